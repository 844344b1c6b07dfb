import { parseSelector } from './selector.ts';

export type Provider = 'openai' | 'github';

interface ProviderNames {
  /** Its name in records and in AWF's /reflect. */
  recorded: string;
  selectorPrefixes: string[];
  entryPrefixes: string[];
  publicOrigin: RegExp;
  /** Matches only this provider's keys. */
  ownKey: RegExp;
  /** Matches the keys of other providers. */
  foreignKey: RegExp;
}

export const PROVIDERS: Record<Provider, ProviderNames> = {
  openai: {
    recorded: 'openai',
    selectorPrefixes: ['openai'],
    entryPrefixes: ['openai', 'codex'],
    publicOrigin: /^https:\/\/(\w+\.)?api\.openai\.com$/,
    ownKey: /^sk-((proj|svcacct)-|.*T3BlbkFJ)/,
    foreignKey: /^(gh[a-z]_|github_pat_|sk-(ant|or)-)/,
  },
  github: {
    recorded: 'copilot',
    selectorPrefixes: ['copilot', 'github', 'github-copilot', 'github_models'],
    entryPrefixes: ['copilot', 'github-copilot'],
    publicOrigin: /^https:\/\/(api\.(\w+\.)?githubcopilot\.com|copilot-api\.[\w-]+\.ghe\.com)$/,
    ownKey: /^(gh[a-z]_|github_pat_)/,
    foreignKey: /^sk-/,
  },
};

export function providerNamed(name: string | undefined): Provider | undefined {
  const prefix = name?.toLowerCase() ?? '';
  return (['openai', 'github'] as const).find((provider) => PROVIDERS[provider].selectorPrefixes.includes(prefix));
}

export const providerOfModel = (selector: string | undefined): Provider | undefined =>
  providerNamed(parseSelector(selector ?? '').prefix);
