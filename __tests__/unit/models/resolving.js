// The resolver on catalogs that are held in memory.
import { Aliases, builtInAliases, readAliases, readAliasesInput } from '../../../src/models/aliases.ts';
import { BUILT_IN_ALIASES } from '../../../src/models/built-in-aliases.ts';
import { Catalog } from '../../../src/models/catalog.ts';
import { parseListing } from '../../../src/models/listing.ts';
import { resolveModels } from '../../../src/models/resolve.ts';
import { fixture, readJson } from '../../support/sandbox.js';

export const OPENAI = readJson(fixture('catalogs/openai.json'));
export const COPILOT = { provider: 'github', catalog: readJson(fixture('catalogs/copilot.json')) };
export const NONE = { catalog: 'none' };

export const codexList = (efforts) => ({
  models: Object.entries(efforts).map(([slug, levels]) => ({
    slug,
    supported_reasoning_levels: levels.map((effort) => ({ effort })),
  })),
});

/** A catalog that could not be read, for this kind of reason. */
export const missing = (kind, publicListOf) =>
  new Catalog('list', { models: [], complete: false, problem: { kind, text: `it is ${kind}` } }, publicListOf);

/** Gives `catalog` at first and `refreshed` later, and counts its `fetches`. */
export function sourceOf({ catalog = OPENAI, refreshed = catalog, provider = 'openai', publicListOf }) {
  if (catalog === 'none') return undefined;
  const source = async () => {
    const document = source.fetches++ === 0 ? catalog : refreshed;
    if (document instanceof Catalog) return document;
    return new Catalog('list', parseListing(JSON.stringify(document), provider, Date.now()), publicListOf);
  };
  return Object.assign(source, { fetches: 0 });
}

/** `aliases` is the text of the input, and `models` the map of a workflow. */
export function requestsOf(selectors, { provider = 'openai', aliases = '', models = {}, builtIn, effort } = {}) {
  const layers = [
    builtInAliases(builtIn ?? BUILT_IN_ALIASES),
    readAliases({ value: models, placeOf: () => ({ file: 'workflow.md', line: 2 }) }, 'workflow').value,
    readAliasesInput(aliases).value,
  ];
  const scope = { provider, aliases: new Aliases(layers.flat()) };
  return selectors.map((model, index) => ({
    role: `r${index}`,
    model,
    scope,
    place: { file: `r${index}.md`, line: 4 },
    effort: effort && { value: effort, place: { file: `r${index}.md`, line: 5 } },
  }));
}

export const resolveAll = (selectors, settings = {}) =>
  resolveModels(requestsOf(selectors, settings), sourceOf(settings), settings.lock);

export async function resolve(selector, settings) {
  const [resolution] = await resolveAll([selector], settings);
  const { diagnostics } = resolution;
  return { ...resolution, codes: diagnostics.map(({ code }) => code), message: diagnostics.at(-1)?.message };
}
