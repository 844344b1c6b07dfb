import { messageOf, Refusal } from '../diagnostics.ts';
import { errorCode } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import { decode } from '../files/read.ts';
import { LIMITS } from '../limits.ts';
import { Catalog, type Listing, NoCatalog, type Problem } from './catalog.ts';
import { type CatalogAccess, type CatalogEndpoint, type CatalogRequest, catalogRequest } from './catalog-request.ts';
import { parseListing } from './listing.ts';
import { PROVIDERS, type Provider } from './provider.ts';
import type { CatalogSource } from './resolve.ts';

export const isUrl = (location: string): boolean => /^https?:\/\//i.test(location);

export function catalogSource(
  access: CatalogAccess,
  provider: Provider,
  project: Project,
  endpoint: CatalogEndpoint,
): CatalogSource {
  const { location } = access;
  if (location?.toLowerCase() === 'none') return undefined;

  const parse = (text: string) => parseListing(text, provider, Date.now());
  if (location !== undefined && !isUrl(location)) {
    const path = project.resolve(location);
    return loading(project.label(path), async () => parse(project.readText(project.locate(path), LIMITS.catalog)));
  }
  const url = location === undefined ? endpoint.url : URL.canParse(location) && new URL(location);
  return loading(url ? labelOf(url) : location ? 'URL' : PROVIDERS[provider].recorded, async () =>
    parse(await fetchText(catalogRequest(access, provider, endpoint), access.timeoutSeconds)),
  );
}

/** The query and the user part of a URL may hold a secret. */
const labelOf = (url: URL): string => url.origin + url.pathname;

async function fetchText(request: CatalogRequest, timeoutSeconds: number): Promise<string> {
  const { download } = await import('./download.ts');
  return decode(await download(request, timeoutSeconds), labelOf(request.url));
}

const loading = (label: string, read: () => Promise<Listing>) => async () => {
  try {
    return new Catalog(label, await read());
  } catch (thrown) {
    return new Catalog(label, { models: [], complete: false, problem: problemOf(thrown) });
  }
};

function problemOf(thrown: unknown): Problem {
  const text = messageOf(thrown).replace(/^The /, 'the ').replace(/\.$/, '');
  if (thrown instanceof NoCatalog) return { kind: thrown.kind, text };
  if (thrown instanceof Refusal) return { kind: 'wrong-place', text };
  // A host with several addresses fails with a code and no message.
  return { kind: 'outage', text: `the request failed (${text || errorCode(thrown)})` };
}
