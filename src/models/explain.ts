// Says why a selector gave no model, and what to do about it.
import { nearest } from '../text/nearest.ts';
import { quote, quoteAll, sentences } from '../text/phrases.ts';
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

interface Explanation {
  why: string;
  fix: string;
}

/** `why` completes "It could not be checked ...". */
export function whyUnchecked(catalog: Catalog, isLocked: boolean): Explanation {
  const { kind, text } = catalog.problem ?? { kind: 'empty', text: 'it lists no model that Codex can use' };
  const unchecked = isLocked ? 'the locked models pass unchecked, with no key' : 'ids pass unchecked';
  return {
    why: `against ${labelOf(catalog)}: ${text}.`,
    fix: `${CATALOG_FIXES[kind]} With catalog set to none, ${unchecked}.`,
  };
}

export function explain(failure: Failed, selector: Selector, scope: Scope, catalog: Catalog | undefined): Explanation {
  const name = quote(selector.name);
  if (failure.why === 'malformed')
    return { why: 'A selector is [provider/]name, and "*" works only inside an alias.', fix: '' };
  if (failure.why === 'prefix')
    return { why: 'The prefix github_models works only before an id.', fix: `Write ${name} without it.` };
  if (failure.why === 'foreign') return foreign(selector, scope, catalog);
  if (!catalog) {
    return {
      why: `The alias ${name} leads to no literal id, and catalog is none.`,
      fix: 'Give a catalog, commit a lock ("codex-roles lock"), or map it to an id under aliases.',
    };
  }
  if (failure.why === 'needs-catalog') {
    return {
      why: `The alias ${name} leads to no literal id, and Azure lists base models, not deployments.`,
      fix: 'Map it to the name of a deployment under aliases.',
    };
  }
  const fix = remedy(selector, scope, catalog);
  if (failure.found) return { why: unserved(failure, catalog), fix };

  const { aliases } = scope;
  const alias = failure.why === 'no-candidate' && (aliases.mapping(selector) ?? aliases.named(selector.name));
  if (alias && alias.origin !== 'built-in') {
    const entries = alias.entries();
    const targets = quoteAll(entries.map(({ target }) => target));
    return {
      why: `Nothing in ${labelOf(catalog)} matches the alias ${quote(alias.name)}, which maps to ${targets}.`,
      fix: nearestIds(entries[0]?.name ?? '', catalog),
    };
  }
  const id = selector.prefix && catalog.hasNamespaces ? selector.target : selector.name;
  if (catalog.whyGone(id)) return { why: absence(id, catalog), fix };
  if (alias) return { why: `Nothing in ${labelOf(catalog)} matches the alias ${name}.`, fix };
  const deployment = `If it is a deployment, which a provider's list does not show, set catalog to a file that lists it: {"data": [{"id": ${quote(id)}}]}.`;
  return { why: absence(id, catalog), fix: sentences(fix, !needsStandIn(id) && deployment) };
}

export function explainLocked(failure: Failed, { model }: LockEntry, catalog: Catalog): Explanation {
  const fact = failure.found ? unserved(failure, catalog) : absence(model ?? '', catalog);
  return {
    why: `It is locked to ${quote(model ?? '')}. ${fact}`,
    fix: 'Run "codex-roles lock --update", and commit the lock.',
  };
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

function foreign({ prefix = '', target }: Selector, { provider }: Scope, catalog: Catalog | undefined): Explanation {
  const own = PROVIDERS[provider].recorded;
  const asWholeId = `If all of it is the id, write ${quote(`${own}/${target}`)}.`;
  return {
    why: `The prefix ${quote(prefix)} is not this run's provider, ${own}.`,
    fix: sentences('Change the model, or the provider input.', !catalog && asWholeId),
  };
}

function nearestIds(name: string, { live }: Catalog): string {
  const usable = live.filter(({ responses, id }) => responses === 'yes' && !id.includes('*')).map(({ id }) => id);
  const ids = nearest(asId(name), usable, 3);
  return ids.length > 0 ? `The nearest live ids are ${quoteAll(ids)}.` : '';
}

function remedy(selector: Selector, scope: Scope, catalog: Catalog): string {
  const { name, target } = selector;
  const ids = nearestIds(catalog.hasNamespaces ? target : name, catalog);
  if (isPin(selector) && scope.aliases.loose(name) && !catalog.hasNamespaces) {
    return sentences(
      ids,
      `A pin never becomes another model; write the bare name ${quote(name)} to accept one of its family.`,
    );
  }
  if (!needsStandIn(name)) return ids;
  const line = aliasLine(standInFor(selector, scope, catalog));
  return sentences(
    ids,
    `To run it on another model, add this line under "aliases:" in codex-roles.yml, or to the aliases input:\n  ${line}`,
  );
}
