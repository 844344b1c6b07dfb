import type { Variables } from '../environment.ts';
import type { Provider } from '../models/provider.ts';

export function providerEndpoint(
  provider: Provider,
  variables: Variables,
): { url: URL; headers: Record<string, string> } {
  if (provider === 'openai') return { url: new URL('https://api.openai.com/v1/models'), headers: {} };
  const tenant = /^https:\/\/([\w-]+\.ghe\.com)\/?$/.exec(variables.GITHUB_SERVER_URL ?? '')?.[1];
  const url = new URL(tenant ? `https://copilot-api.${tenant}/models` : 'https://api.githubcopilot.com/models');
  return { url, headers: { 'x-github-api-version': '2026-07-01' } };
}
