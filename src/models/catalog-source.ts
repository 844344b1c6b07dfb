import { type CodexProvider, providerUrl } from '../codex/provider.ts';
import type { Setup } from '../codex/setup.ts';
import { messageOf, Refusal } from '../diagnostics.ts';
import type { Variables } from '../environment.ts';
import { errorCode } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import { decode } from '../files/read.ts';
import { LIMITS } from '../input-limits.ts';
import { isUrl } from '../values.ts';
import { Catalog, type Listing, NoCatalog, type Problem } from './catalog.ts';
import {
  type CatalogAccess,
  type CatalogEndpoint,
  type CatalogRequest,
  catalogRequest,
  providerRequest,
} from './catalog-request.ts';
import { parseListing } from './listing.ts';
import { PROVIDERS, type Provider } from './provider.ts';

/** Fetches the catalog again on each call. Undefined means `catalog: none`. */
export type CatalogSource = (() => Promise<Catalog>) | undefined;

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
    return () => load(project.label(path), async () => parse(project.readText(project.locate(path), LIMITS.catalog)));
  }
  const url = location === undefined ? endpoint.url : URL.canParse(location) && new URL(location);
  const read = async () => parse(await fetchText(catalogRequest(access, provider, endpoint), access.timeoutSeconds));
  if (!url) return () => load(location ? 'URL' : PROVIDERS[provider].recorded, read);
  return () => load(labelOf(url), read, PROVIDERS[provider].publicOrigin.test(url.origin) ? provider : undefined);
}

/** The `/models` of the provider that Codex is set up for, asked as Codex would ask it. */
export function providerSource(provider: CodexProvider, access: CatalogAccess): CatalogSource {
  const url = providerUrl(provider, 'models');
  const read = async (): Promise<Listing> => {
    const text = await fetchText(providerRequest(provider, access), access.timeoutSeconds);
    const listing = parseListing(text, 'openai', Date.now());
    const isAzure = listing.listsBaseModels || (provider.isAzure && listing.problem?.kind !== 'wrong-place');
    // No alias may pick from these: a base model need not be deployed.
    return isAzure ? { models: [], complete: false, listsBaseModels: true } : listing;
  };
  return () => load(url ? labelOf(url) : provider.id, read);
}

/** The list that the installed Codex has for this home and its login. */
export function codexSource(
  setup: Setup,
  variables: Variables,
  timeoutSeconds: number,
  withoutCodex: CatalogSource,
): CatalogSource {
  return async () => {
    const { debugModels } = await import('../codex/provider-models.ts');
    const answer = await debugModels(setup, variables, timeoutSeconds);
    if (answer.failure === 'not-found' && withoutCodex) return withoutCodex();
    return load('codex debug models', async () => {
      if (answer.failure) throw new NoCatalog(CODEX_FAILURES[answer.failure], answer.text);
      return parseListing(answer.text, 'openai', Date.now());
    });
  };
}

const CODEX_FAILURES = { 'not-found': 'no-key', timeout: 'outage', error: 'wrong-place' } as const;

/** The query and the user part of a URL may hold a secret. */
const labelOf = (url: URL): string => url.origin + url.pathname;

async function fetchText(request: CatalogRequest, timeoutSeconds: number): Promise<string> {
  const { download } = await import('./download.ts');
  return decode(await download(request, timeoutSeconds), labelOf(request.url));
}

/** A list that cannot be read becomes an empty catalog with a `problem`. */
async function load(label: string, read: () => Promise<Listing>, publicListOf?: Provider): Promise<Catalog> {
  const listing = await read().catch((thrown) => ({ models: [], complete: false, problem: problemOf(thrown) }));
  return new Catalog(label, listing, publicListOf);
}

function problemOf(thrown: unknown): Problem {
  const text = messageOf(thrown).replace(/^The /, 'the ').replace(/\.$/, '');
  if (thrown instanceof NoCatalog) return { kind: thrown.kind, text };
  if (thrown instanceof Refusal) return { kind: 'wrong-place', text };
  // A host with several addresses fails with a code and no message.
  return { kind: 'outage', text: `the request failed (${text || errorCode(thrown)})` };
}
