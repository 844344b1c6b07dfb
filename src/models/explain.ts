// Says why a selector gave no model, and what to do about it.
import { nearest } from '../text/nearest.ts';
import { quote, quoteAll } from '../text/phrases.ts';
import type { Catalog, Problem } from './catalog.ts';
import { choose, type Failed, type Scope } from './choose.ts';
import { PROVIDERS } from './provider.ts';
import { asId, isPin, parseSelector, type Selector } from './selector.ts';

const SET_CATALOG = 'catalog to a file or URL with the model list, such as the output of "codex debug models".';

const CATALOG_FIXES: Record<Problem['kind'], string> = {
  'no-key': `Give a key (the api-key input, or CODEX_ROLES_API_KEY), or set ${SET_CATALOG}`,
  'key-refused': `Check the key, or set ${SET_CATALOG}`,
  'wrong-place': `Set ${SET_CATALOG}`,
  outage: `Try again, or set ${SET_CATALOG}`,
  partial: 'Set catalog to a file or URL with the whole list.',
  empty: `Set ${SET_CATALOG}`,
};

/** Other makers' models, which agents written for Claude Code and Copilot name, and the sizes that Codex's list lacks. */
const NEEDS_A_STAND_IN = /sonnet|opus|haiku|fable|claude|gemini|^(small|mini)$/i;

export function explain(failure: Failed, selector: Selector, scope: Scope, catalog: Catalog | undefined): string {
  const { why, found } = failure;
  const name = quote(selector.name);
  if (why === 'malformed') return 'A selector is [provider/]name, and "*" works only inside an alias.';
  if (why === 'prefix') return `The prefix github_models works only before an id. Write ${name} without it.`;
  if (why === 'foreign') {
    return `The prefix ${quote(selector.prefix ?? '')} is not this run's provider, ${PROVIDERS[scope.provider].recorded}. Change the model, or the provider input.`;
  }
  if (why === 'needs-catalog' || !catalog) {
    return `The alias ${name} leads to no literal id, and catalog is none. Give a catalog, or map it to an id in the aliases input.`;
  }

  const label = `the catalog ${quote(catalog.label)}`;
  if (found) {
    const id = quote(found.model.id);
    const verdict =
      why === 'unserved'
        ? `According to ${label}, ${id} is not served on /responses, which Codex needs.`
        : `It is not known from ${label} whether ${id} is served on /responses, which Codex needs.`;
    return `${verdict}${remedy(selector, scope, catalog)}`;
  }
  if (failure.cause === 'catalog_unavailable') {
    const { kind, text } = catalog.problem ?? { kind: 'empty', text: 'it lists no model that Codex can use' };
    return `It could not be checked against ${label}: ${text}. ${CATALOG_FIXES[kind]} With catalog set to none, ids pass unchecked.`;
  }
  const alias = why === 'no-candidate' ? scope.aliases.loose(selector.name) : undefined;
  if (alias && alias.origin !== 'built-in') {
    const entries = alias.entries();
    const targets = quoteAll(entries.map(({ target }) => target));
    return `Nothing in ${label} matches the alias ${name}, which stands for ${targets}.${nearestIds(entries[0]?.name ?? '', catalog)}`;
  }
  const gone = catalog.whyGone(selector.name);
  const absent = why === 'absent' ? `${name} is not in ${label}.` : `Nothing in ${label} matches the alias ${name}.`;
  return `${gone ? `According to ${label}, ${name} ${gone}.` : absent}${remedy(selector, scope, catalog)}`;
}

const usableIds = ({ live }: Catalog): string[] =>
  live.filter((model) => model.responses === 'yes').map(({ id }) => id);

function nearestIds(name: string, catalog: Catalog): string {
  const ids = nearest(asId(name), usableIds(catalog), 3);
  return ids.length > 0 ? ` The nearest live ids are ${quoteAll(ids)}.` : '';
}

function standInFor(name: string, scope: Scope, catalog: Catalog): string {
  const ofSize = (size: string) => {
    const choice = choose(parseSelector(size), scope, catalog);
    return choice.kind === 'chosen' ? choice.model.id : undefined;
  };
  // Codex's own list has no mini model, and luna is its lightest line.
  const luna = () => catalog.best('gpt-*-luna', ({ responses }) => responses === 'yes')?.id;
  const light = /haiku|flash|small|\bmini/i.test(name) ? (ofSize('small') ?? luna()) : undefined;
  return light ?? ofSize('large') ?? usableIds(catalog)[0] ?? 'large';
}

function remedy(selector: Selector, scope: Scope, catalog: Catalog): string {
  const { name } = selector;
  const ids = nearestIds(name, catalog);
  if (isPin(selector) && scope.aliases.loose(name)) {
    return `${ids} A pin never becomes another model; write the bare name ${quote(name)} to accept one of its family.`;
  }
  if (!NEEDS_A_STAND_IN.test(name) || isPin(selector)) return ids;

  const id = standInFor(name, scope, catalog);
  const asYaml = (text: string) => (/^\w[\w.-]{0,99}$/.test(text) ? text : quote(text));
  return `${ids} To run this agent on another model, add to the step (or pass the last line to --aliases):\naliases: |\n  ${asYaml(asId(name))}: ${asYaml(id)}`;
}
