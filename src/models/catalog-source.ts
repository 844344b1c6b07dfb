import { messageOf, Refusal } from '../diagnostics.ts';
import type { Project } from '../files/project.ts';
import { decode } from '../files/read.ts';
import { LIMITS } from '../limits.ts';
import { Catalog } from './catalog.ts';
import { type CatalogAccess, type CatalogEndpoint, catalogRequest } from './catalog-request.ts';
import { noListing, parseListing } from './listing.ts';
import type { Provider } from './provider.ts';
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

  const loading = (label: string, read: () => Promise<string>) => async () => {
    try {
      return new Catalog(label, parseListing(await read(), provider, Date.now()));
    } catch (thrown) {
      const problem = thrown instanceof Refusal ? thrown.message.replace(/^The /, 'the ') : messageOf(thrown);
      return new Catalog(label, noListing(problem.replace(/\.$/, '')));
    }
  };
  if (location !== undefined && !isUrl(location)) {
    const path = project.resolve(location);
    return loading(project.label(path), async () => project.readText(project.locate(path), LIMITS.catalog));
  }

  const request = catalogRequest(access, provider, endpoint);
  // The query and the user part of a URL may hold a secret.
  const label = request.url.origin + request.url.pathname;
  return loading(label, async () => {
    if (location === undefined && !request.headers.authorization) throw new Error('it needs a key, and none was given');
    const { download } = await import('./download.ts');
    return decode(await download(request, access.timeoutSeconds), label);
  });
}
