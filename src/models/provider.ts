export type Provider = 'openai' | 'github';

interface ProviderNames {
  /** In records and in AWF's /reflect. */
  recorded: string;
  selectorPrefixes: string[];
  entryPrefixes: string[];
}

export const PROVIDERS: Record<Provider, ProviderNames> = {
  openai: { recorded: 'openai', selectorPrefixes: ['openai'], entryPrefixes: ['openai', 'codex'] },
  github: {
    recorded: 'copilot',
    selectorPrefixes: ['copilot', 'github', 'github-copilot', 'github_models'],
    entryPrefixes: ['copilot', 'github-copilot'],
  },
};

export function providerNamed(name: string | undefined): Provider | undefined {
  const prefix = name?.toLowerCase() ?? '';
  return (['openai', 'github'] as const).find((provider) => PROVIDERS[provider].selectorPrefixes.includes(prefix));
}
