// Chooses the model for one selector from one catalog, by gh-aw's rules and this product's few differences.
import type { ResolutionCause } from '../role.ts';
import { type Alias, type Aliases, isFamily } from './aliases.ts';
import type { Catalog, Model } from './catalog.ts';
import { PROVIDERS, type Provider } from './provider.ts';
import { asId, inherits, isPin, type Selector } from './selector.ts';
import { type Leaf, leavesOf } from './walk.ts';

export interface Scope {
  provider: Provider;
  aliases: Aliases;
}

export interface Chosen {
  kind: 'chosen';
  model: Model;
  status: 'exact' | 'resolved';
  /** From an alias entry. */
  effort?: string;
  family?: string;
}

export interface Failed {
  kind: 'failed';
  cause: ResolutionCause;
  why:
    | 'foreign'
    | 'malformed'
    | 'absent'
    | 'no-candidate'
    | 'unserved'
    | 'unknown-support'
    | 'needs-catalog'
    | 'prefix';
  /** The model that was found, but cannot be used. */
  found?: Chosen;
}

export type Choice = Chosen | Failed | { kind: 'inherited'; effort?: string };

const failed = (cause: ResolutionCause, why: Failed['why'], found?: Chosen): Failed => ({
  kind: 'failed',
  cause,
  why,
  found,
});

/** The choices that no catalog can change. */
export function chooseAtOnce(selector: Selector, { provider, aliases }: Scope): Choice | undefined {
  const { prefix, name } = selector;
  if (inherits(selector)) return { kind: 'inherited' };
  if (prefix === '' || name === '' || name.includes('*')) return failed('model_unavailable', 'malformed');
  const isForeign = prefix !== undefined && !PROVIDERS[provider].selectorPrefixes.includes(prefix);
  if (isForeign) return failed('model_unavailable', 'foreign');
  // A name with a digit may be a live id, which wins over an alias.
  const alias = prefix === undefined && !/\d/.test(name) ? aliases.loose(name) : undefined;
  const [first] = alias?.origin === 'input' ? alias.entries() : [];
  return first && inherits(first) ? { kind: 'inherited', effort: first.effort } : undefined;
}

export function choose(selector: Selector, scope: Scope, catalog: Catalog): Choice {
  const { name } = selector;
  const aliases = isPin(selector) ? undefined : scope.aliases;
  const alias = catalog.exact(name)
    ? undefined
    : (aliases?.exact(name) ?? (catalog.loose(name) ? undefined : aliases?.loose(name)));
  if (alias) {
    // gh-aw accepts this prefix only before an id.
    return selector.prefix === 'github_models' ? failed('catalog_unavailable', 'prefix') : walk(alias, scope, catalog);
  }
  const model = catalog.loose(name);
  if (model) return checkSupport({ kind: 'chosen', model, status: 'exact' });
  return failed(catalog.complete ? 'model_unavailable' : 'catalog_unavailable', 'absent');
}

function walk(alias: Alias, scope: Scope, catalog: Catalog): Choice {
  const meansId = (name: string, within: Alias) => within.origin === 'input' && catalog.loose(name) !== undefined;
  const firstHit = (isEligible: (model: Model) => boolean): Choice | undefined => {
    for (const leaf of leavesOf(alias, { ...scope, meansId })) {
      if (leaf.inherits && catalog.complete) return fromLeaf(leaf);
      const model = leaf.name.includes('*') ? catalog.best(leaf.name, isEligible) : catalog.loose(leaf.name);
      if (model && isEligible(model)) return checkSupport(fromLeaf(leaf, model));
    }
    return undefined;
  };
  const mayServe = (model: Model) => model.responses !== 'no';
  const cause = catalog.live.some(mayServe) || (catalog.complete && catalog.live.length === 0);
  return (
    firstHit(mayServe) ??
    firstHit(() => true) ??
    failed(cause ? 'model_unavailable' : 'catalog_unavailable', 'no-candidate')
  );
}

function fromLeaf({ effort, family }: Leaf, model?: Model): Choice {
  return model ? { kind: 'chosen', model, status: 'resolved', effort, family } : { kind: 'inherited', effort };
}

function checkSupport(choice: Choice): Choice {
  if (choice.kind !== 'chosen' || choice.model.responses === 'yes') return choice;
  return choice.model.responses === 'no'
    ? failed('unsupported_endpoint', 'unserved', choice)
    : failed('catalog_unavailable', 'unknown-support', choice);
}

export const deservesRefresh = (choice: Choice): boolean =>
  choice.kind === 'failed' && ['absent', 'no-candidate', 'unknown-support'].includes(choice.why);

/** The choice once the catalog has been fetched again. A second answer that knows less does not overrule the first. */
export function chooseAgain(first: Choice, selector: Selector, scope: Scope, refreshed: Catalog): Choice {
  if (first.kind === 'failed' && first.why === 'unknown-support' && first.found) {
    // As in gh-aw, there is no going back to an alias's next candidate.
    const model = refreshed.loose(first.found.model.id);
    return model ? checkSupport({ ...first.found, model }) : first;
  }
  if (first.kind === 'chosen') {
    const { model } = first;
    if (!refreshed.complete || refreshed.loose(model.id)) return first;
  }
  const second = choose(selector, scope, refreshed);
  const knowsLess = second.kind === 'failed' && second.cause === 'catalog_unavailable' && !second.found;
  return knowsLess && first.kind === 'failed' && first.cause !== 'catalog_unavailable' ? first : second;
}

/** With `catalog: none`, an id passes as written, and an alias resolves only to a literal id. */
export function chooseUnchecked(selector: Selector, scope: Scope): Choice {
  const aliasNamed = (name: string) => scope.aliases.exact(name) ?? scope.aliases.loose(name);
  const assumed = (name: string): Model => ({ id: /\s/.test(name) ? asId(name) : name, responses: 'yes' });
  const alias = isPin(selector) ? undefined : aliasNamed(selector.name);
  if (!alias || isFamily(alias)) return { kind: 'chosen', model: assumed(selector.name), status: 'exact' };

  const meansId = (name: string, within: Alias) => {
    const named = aliasNamed(name);
    return within.origin !== 'built-in' && named !== undefined && isFamily(named);
  };
  for (const leaf of leavesOf(alias, { ...scope, meansId })) {
    if (leaf.inherits) return fromLeaf(leaf);
    if (!leaf.isOwnName && !leaf.name.includes('*')) return fromLeaf(leaf, assumed(leaf.name));
  }
  return failed('catalog_unavailable', 'needs-catalog');
}
