import { type CodexProvider, providerUrl } from '../codex/provider.ts';
import { secretsIn } from '../text/redact.ts';
import { NoCatalog } from './catalog.ts';
import { PROVIDERS, type Provider } from './provider.ts';

export interface CatalogAccess {
  /** A file, a URL or `none`. Undefined means the provider's own list. */
  location?: string;
  /** Sent to whichever URL the catalog has. */
  apiKey?: string;
  /** The keys from each provider's own variable. They are never sent to a host that a file names. */
  providerKeys: Partial<Record<Provider, string>>;
  /** Header names are in lower case. */
  headers: Record<string, string>;
  timeoutSeconds: number;
}

export interface CatalogRequest {
  url: URL;
  /** For the URL's own origin only. */
  headers: Record<string, string>;
  hasKey: boolean;
}

/** The provider's own list, as the host knows it. There is no `url` if we do not know which host the key is for. */
export interface CatalogEndpoint {
  url?: URL;
  headers: Record<string, string>;
  /** Completes "It could not be checked: ...", when there is no `url`. */
  whyUnknown?: string;
  /** Whether the host comes from the user's own environment, and not from a file in the repository. */
  isUsersOwn?: boolean;
  /** Keys that Codex sends to a gateway, and that are therefore not the provider's. */
  gatewayKeys?: string[];
  /** Whether one of the run's workflows may use a gateway, in which case the key may be the gateway's. */
  hasGatewayBeside?: boolean;
}

/** Throws when no request may be made. */
export function catalogRequest(access: CatalogAccess, provider: Provider, own: CatalogEndpoint): CatalogRequest {
  const { location } = access;
  if (location !== undefined && !URL.canParse(location)) throw new NoCatalog('wrong-place', 'it is not a valid URL');
  const url = location === undefined ? own.url : new URL(location);
  if (!url) throw new NoCatalog('wrong-place', own.whyUnknown ?? 'it is not known which host the key is for');
  const isOwn = url.origin === own.url?.origin;
  const isPublic = isOwn && PROVIDERS[provider].publicOrigin.test(url.origin);
  const key = access.apiKey ?? (isPublic || (isOwn && own.isUsersOwn) ? access.providerKeys[provider] : undefined);
  // The provider can come from a file that a pull request changes, and the key must not follow it.
  const doubt = key && isPublic && location === undefined && whyKeyIsForeign(key, provider, own);
  if (doubt) throw new NoCatalog('wrong-place', `${doubt}, so it was not sent there`);
  const headers = { ...bearer(key), ...(isOwn ? own.headers : {}), ...access.headers };
  if (location === undefined && !headers.authorization) {
    throw new NoCatalog('no-key', 'it needs a key, and none was given');
  }
  return { url, headers, hasKey: Boolean(key || url.password || url.search) || namesKey(access.headers) };
}

function whyKeyIsForeign(key: string, provider: Provider, own: CatalogEndpoint): string | undefined {
  const { ownKey, foreignKey } = PROVIDERS[provider];
  if (own.gatewayKeys?.includes(key)) return 'the key belongs to the provider that Codex is set up for';
  if (foreignKey.test(key)) return 'the key belongs to another provider';
  if (own.hasGatewayBeside && !ownKey.test(key)) return 'a workflow names a gateway, and the key may be for that';
  return undefined;
}

/** The catalog's key goes to this provider only if the provider needs a key and has none. */
export function providerRequest(provider: CodexProvider, access: CatalogAccess): CatalogRequest {
  const url = providerUrl(provider, 'models');
  if (!url) throw new NoCatalog('wrong-place', provider.whyUnknown ?? '');
  const headers = { ...provider.headers, ...bearer(provider.missingKey && access.apiKey), ...access.headers };
  if (provider.missingKey && !headers.authorization) {
    throw new NoCatalog('no-key', `it needs a key, and ${provider.missingKey}`);
  }
  return { url, headers, hasKey: provider.secrets.length > 0 || namesKey(headers) };
}

const bearer = (key: string | undefined): Record<string, string> => (key ? { authorization: `Bearer ${key}` } : {});

const namesKey = (headers: Record<string, string>): boolean => secretsIn(headers).length > 0;
