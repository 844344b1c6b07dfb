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

/** The provider's own list, as the host knows it. Without a `url`, nobody can tell which host the key is for. */
export interface CatalogEndpoint {
  url?: URL;
  headers: Record<string, string>;
  /** Completes "It could not be checked: ...", when there is no `url`. */
  whyUnknown?: string;
}

/** Throws when there is no URL that may be asked. */
export function catalogRequest(access: CatalogAccess, provider: Provider, own: CatalogEndpoint): CatalogRequest {
  const url = access.location === undefined ? own.url : new URL(access.location);
  if (!url) throw new Error(own.whyUnknown);
  const isOwn = url.origin === own.url?.origin;
  const key = access.apiKey ?? (isOwn ? access.providerKeys[provider] : undefined);
  const headers: Record<string, string> = key ? { authorization: `Bearer ${key}` } : {};
  return { url, headers: { ...headers, ...(isOwn ? own.headers : {}), ...access.headers } };
}
