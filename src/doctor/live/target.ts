// Where --live sends its requests, and with which key. A key goes only to the host that it is for.
import { type CodexProvider, providerUrl } from '../../codex/provider.ts';
import { Refusal } from '../../diagnostics.ts';
import { NoCatalog } from '../../models/catalog.ts';
import { type CatalogAccess, type CatalogEndpoint, catalogRequest } from '../../models/catalog-request.ts';
import type { Provider } from '../../models/provider.ts';
import { isUrl } from '../../values.ts';

export interface ProbeTarget {
  url: URL;
  headers: Record<string, string>;
}

export interface ProviderAccess {
  catalog: CatalogAccess;
  provider: Provider;
  endpoint: CatalogEndpoint;
  /** The provider that Codex's own set-up names. */
  ofCodex?: CodexProvider;
  /** `provider: codex`, which makes the api-key that provider's. */
  asksCodex: boolean;
}

const LIST = /\/models\/?$/;

const cannotProbe = (why: string, fix: string) =>
  new Refusal('model_not_probed', `No model could be tried at the provider: ${why}.`, fix);

export function probeTarget(access: ProviderAccess): ProbeTarget {
  const { catalog, ofCodex } = access;
  const listUrl = catalog.location && isUrl(catalog.location) ? new URL(catalog.location) : undefined;
  // codex-action's proxy has no address to ask, and only passes requests on.
  const passesOn = ofCodex?.reachesOpenAi && ofCodex.baseUrl === undefined;
  return ofCodex && !passesOn ? atCodexProvider(ofCodex, access, listUrl) : besideList(access, listUrl);
}

function atCodexProvider(provider: CodexProvider, { catalog, asksCodex }: ProviderAccess, listUrl?: URL): ProbeTarget {
  const url = providerUrl(provider, 'responses');
  if (!url) throw cannotProbe(provider.whyUnknown ?? '', 'Run doctor without live.');
  const isForIt = listUrl ? listUrl.origin === url.origin : asksCodex;
  const given = isForIt ? catalog : undefined;
  const key = provider.missingKey && given?.apiKey;
  const headers = { ...provider.headers, ...(key && { authorization: `Bearer ${key}` }), ...given?.headers };
  if (provider.missingKey && !headers.authorization)
    throw cannotProbe(`it needs a key, and ${provider.missingKey}`, 'Give it its key, or run doctor without live.');
  return { url, headers };
}

/** Responses are served beside the list of models: the one that `catalog` names, else the provider's own. */
function besideList({ catalog, provider, endpoint }: ProviderAccess, listUrl?: URL): ProbeTarget {
  const isProviders = listUrl !== undefined && LIST.test(listUrl.pathname);
  const isElsewhere = listUrl !== undefined && !isProviders && listUrl.origin !== endpoint.url?.origin;
  const access = {
    ...catalog,
    location: isProviders ? catalog.location : undefined,
    ...(isElsewhere && { apiKey: undefined, headers: {} }),
  };
  try {
    const { url: list, headers } = catalogRequest(access, provider, endpoint);
    const url = new URL(list);
    url.pathname = url.pathname.replace(LIST, '/responses');
    return { url, headers };
  } catch (thrown) {
    if (!(thrown instanceof NoCatalog)) throw thrown;
    const fix = thrown.kind === 'no-key' ? "Give the provider's key" : "Give the provider's /models URL as catalog";
    throw cannotProbe(thrown.message, `${fix}, or run doctor without live.`);
  }
}
