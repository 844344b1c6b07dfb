// Says why a selector gave no model, and what to do about it.
import { nearest } from '../text/nearest.ts';
import { quote, quoteAll } from '../text/phrases.ts';
import type { Catalog, Problem } from './catalog.ts';
import type { Failed, Scope } from './choose.ts';
import type { LockEntry } from './lock-file.ts';
import { PROVIDERS } from './provider.ts';
import { asId, isPin, type Selector } from './selector.ts';
import { aliasLine, needsStandIn, standInFor } from './stand-ins.ts';

const SET_CATALOG = 'catalog to a file or URL with the model list, such as the output of "codex debug models".';

const CATALOG_FIXES: Record<Problem['kind'], string> = {
  'no-key': `Give a key (the api-key input, or CODEX_ROLES_API_KEY), or set ${SET_CATALOG}`,
  'key-refused': `Check the key, or set ${SET_CATALOG}`,
  'wrong-place': `Set ${SET_CATALOG}`,
  outage: `Try again, or set ${SET_CATALOG}`,
  partial: 'Set catalog to a file or URL with the whole list.',
  empty: `Set ${SET_CATALOG}`,
};

const labelOf = (catalog: Catalog): string => `the catalog ${quote(catalog.label)}`;

/** Whether the fault is the catalog's alone, and so the same for every selector. */
export const isCatalogFault = ({ cause, why }: Failed): boolean =>
  cause === 'catalog_unavailable' && (why === 'absent' || why === 'no-candidate');

/** Completes "It could not be checked ...". */
export function whyUnchecked(catalog: Catalog, isLocked: boolean): string {
  const { kind, text } = catalog.problem ?? { kind: 'empty', text: 'it lists no model that Codex can use' };
  const unchecked = isLocked ? 'the locked models pass unchecked, with no key' : 'ids pass unchecked';
  return `against ${labelOf(catalog)}: ${text}. ${CATALOG_FIXES[kind]} With catalog set to none, ${unchecked}.`;
}

export function explain(failure: Failed, selector: Selector, scope: Scope, catalog: Catalog | undefined): string {
  const { why } = failure;
  const name = quote(selector.name);
  if (why === 'malformed') return 'A selector is [provider/]name, and "*" works only inside an alias.';
  if (why === 'prefix') return `The prefix github_models works only before an id. Write ${name} without it.`;
  if (why === 'foreign') return foreign(selector, scope, catalog);
  if (why === 'needs-catalog' || !catalog) {
    return catalog
      ? `The alias ${name} leads to no literal id, and Azure lists base models, not deployments. Map it to the name of a deployment under aliases.`
      : `The alias ${name} leads to no literal id, and catalog is none. Give a catalog, commit a lock ("codex-roles lock"), or map it to an id under aliases.`;
  }
  if (failure.found) return `${unserved(failure, catalog)}${remedy(selector, scope, catalog)}`;

  const alias =
    why === 'no-candidate' ? (scope.aliases.mapping(selector) ?? scope.aliases.named(selector.name)) : undefined;
  if (alias && alias.origin !== 'built-in') {
    const entries = alias.entries();
    const targets = quoteAll(entries.map(({ target }) => target));
    return `Nothing in ${labelOf(catalog)} matches the alias ${quote(alias.name)}, which stands for ${targets}.${nearestIds(entries[0]?.name ?? '', catalog)}`;
  }
  const id = selector.prefix && catalog.hasNamespaces ? selector.target : selector.name;
  if (catalog.whyGone(id)) return `${absence(id, catalog)}${remedy(selector, scope, catalog)}`;
  if (alias) return `Nothing in ${labelOf(catalog)} matches the alias ${name}.${remedy(selector, scope, catalog)}`;
  const deployment = needsStandIn(id)
    ? ''
    : ` If it is a deployment, which a provider's list does not show, set catalog to a file that lists it: {"data": [{"id": ${quote(id)}}]}.`;
  return `${absence(id, catalog)}${remedy(selector, scope, catalog)}${deployment}`;
}

export function explainLocked(failure: Failed, { model }: LockEntry, catalog: Catalog): string {
  const fact = failure.found ? unserved(failure, catalog) : absence(model ?? '', catalog);
  return `It is locked to ${quote(model ?? '')}. ${fact} Run "codex-roles lock --update", and commit the lock.`;
}

function absence(id: string, catalog: Catalog): string {
  const gone = catalog.whyGone(id);
  return gone
    ? `According to ${labelOf(catalog)}, ${quote(id)} ${gone}.`
    : `${quote(id)} is not in ${labelOf(catalog)}.`;
}

function unserved({ why, found }: Failed, catalog: Catalog): string {
  const id = quote(found?.model.id ?? '');
  return why === 'unserved'
    ? `According to ${labelOf(catalog)}, ${id} is not served on /responses, which Codex needs.`
    : `It is not known from ${labelOf(catalog)} whether ${id} is served on /responses, which Codex needs.`;
}

function foreign({ prefix = '', target }: Selector, { provider }: Scope, catalog: Catalog | undefined): string {
  const own = PROVIDERS[provider].recorded;
  const asWholeId = catalog ? '' : ` If all of it is the id, write ${quote(`${own}/${target}`)}.`;
  return `The prefix ${quote(prefix)} is not this run's provider, ${own}. Change the model, or the provider input.${asWholeId}`;
}

function nearestIds(name: string, { live }: Catalog): string {
  const usable = live.filter(({ responses, id }) => responses === 'yes' && !id.includes('*')).map(({ id }) => id);
  const ids = nearest(asId(name), usable, 3);
  return ids.length > 0 ? ` The nearest live ids are ${quoteAll(ids)}.` : '';
}

function remedy(selector: Selector, scope: Scope, catalog: Catalog): string {
  const { name, target } = selector;
  const ids = nearestIds(catalog.hasNamespaces ? target : name, catalog);
  if (isPin(selector) && scope.aliases.loose(name) && !catalog.hasNamespaces) {
    return `${ids} A pin never becomes another model; write the bare name ${quote(name)} to accept one of its family.`;
  }
  if (!needsStandIn(name)) return ids;
  const line = aliasLine(standInFor(selector, scope, catalog));
  return `${ids} To run it on another model, add this line under "aliases:" in codex-roles.yml, or to the aliases input:\n  ${line}`;
}
