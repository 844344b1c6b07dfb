import type { Variables } from '../environment.ts';
import type { Provider } from './provider.ts';

export interface CatalogAccess {
  /** A file, a URL or `none`. Undefined stands for the provider's own list. */
  location?: string;
  /** Sent to whichever URL the catalog has. */
  apiKey?: string;
  /** Each provider's own variable, sent only to that provider's host. */
  providerKeys: Partial<Record<Provider, string>>;
  /** With names in lower case. */
  headers: Record<string, string>;
  timeoutSeconds: number;
}

export interface CatalogRequest {
  url: URL;
  /** For the URL's own origin only. */
  headers: Record<string, string>;
}

function providerUrl(provider: Provider, variables: Variables): URL {
  if (provider === 'openai') return new URL('https://api.openai.com/v1/models');
  const tenant = /^https:\/\/([\w-]+\.ghe\.com)\/?$/.exec(variables.GITHUB_SERVER_URL ?? '')?.[1];
  return new URL(tenant ? `https://copilot-api.${tenant}/models` : 'https://api.githubcopilot.com/models');
}

export function catalogRequest(
  access: CatalogAccess,
  provider: Provider,
  variables: Variables,
  inGhAw: boolean,
): CatalogRequest {
  const own = providerUrl(provider, variables);
  const url = access.location === undefined ? own : new URL(access.location);
  const isOwn = url.origin === own.origin;
  const key = access.apiKey ?? (isOwn ? access.providerKeys[provider] : undefined);
  const headers: Record<string, string> = key ? { authorization: `Bearer ${key}` } : {};
  if (isOwn && provider === 'github') {
    headers['x-github-api-version'] = '2026-07-01';
    // Copilot's list depends on the integration, so ask as the one that will run the models.
    if (inGhAw) headers['copilot-integration-id'] = 'agentic-workflows';
  }
  return { url, headers: { ...headers, ...access.headers } };
}
