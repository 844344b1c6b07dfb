// Chooses the model for one selector from one catalog, by gh-aw's rules and this product's few differences.
import type { ResolutionCause } from '../role.ts';
import { type Alias, type Aliases, isFamily } from './aliases.ts';
import { assumedModel, type Catalog, isNameOf, type Model } from './catalog.ts';
import type { LockEntry } from './lock-file.ts';
import { PROVIDERS, type Provider, providerNamed } from './provider.ts';
import { asId, inherits, isPin, type Selector } from './selector.ts';
import { type Leaf, leavesOf } from './walk.ts';

export interface Scope {
  provider: Provider;
  aliases: Aliases;
  /** Set when writing a lock: a model that is about to retire loses to any later candidate that is not. */
  avoidsRetiring?: boolean;
}

export interface Chosen {
  kind: 'chosen';
  model: Model;
  status: 'exact' | 'resolved';
  /** The effort that an alias entry sets. */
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
export function chooseAtOnce(selector: Selector, { aliases }: Scope): Choice | undefined {
  if (inherits(selector)) return { kind: 'inherited' };
  if (selector.text === '') return failed('model_unavailable', 'malformed');
  // A name with a digit may be a live id, which wins over an alias.
  return /\d/.test(selector.target) ? undefined : mappedToInherit(aliases.mapping(selector));
}

function mappedToInherit(alias: Alias | undefined): Choice | undefined {
  const [first] = alias?.entries() ?? [];
  return first && inherits(first) ? { kind: 'inherited', effort: first.effort } : undefined;
}

/** What is wrong with the form of a selector that is not a listed id. */
function formError({ prefix, name }: Selector, provider: Provider): Failed | undefined {
  if (prefix === '' || name === '' || name.includes('*')) return failed('model_unavailable', 'malformed');
  const isForeign = prefix !== undefined && !PROVIDERS[provider].selectorPrefixes.includes(prefix);
  return isForeign ? failed('model_unavailable', 'foreign') : undefined;
}

const absentFrom = (catalog: Catalog): Failed =>
  failed(catalog.complete ? 'model_unavailable' : 'catalog_unavailable', 'absent');

/** Whether `acme/coder` may be an id that this catalog lacks, rather than a model of another provider. */
const mayBeNamespace = ({ prefix }: Selector, catalog: Catalog): boolean =>
  !providerNamed(prefix) && !catalog.publicListOf && (catalog.hasNamespaces || !catalog.complete);

export function choose(selector: Selector, scope: Scope, catalog: Catalog): Choice {
  const listed = chooseListed(selector, scope, catalog);
  if (!catalog.listsBaseModels) return listed;
  // A name that the list lacks may be a deployment, so it is not replaced by another model of its family.
  const isAsNamed = listed.kind === 'inherited' || (listed.kind === 'chosen' && !listed.family);
  return isAsNamed ? listed : chooseUnchecked(selector, scope);
}

function chooseListed(selector: Selector, scope: Scope, catalog: Catalog): Choice {
  const { target, prefix, name } = selector;
  const fault = formError(selector, scope.provider);
  const whole = prefix !== undefined || fault ? catalog.loose(target) : undefined;
  const model = whole ?? (fault ? undefined : catalog.loose(name));
  const mapping = scope.aliases.mapping(selector);
  if (mapping && (!model || model.responses === 'no' || (scope.avoidsRetiring && model.retirement))) {
    // Without a key we cannot check whether a live id would win, and this alias asks for no particular model.
    const inherited = catalog.problem?.kind === 'no-key' ? mappedToInherit(mapping) : undefined;
    return inherited ?? chooseByAlias(mapping, scope, catalog);
  }
  const routed = routedModel({ target, name: fault ? undefined : name }, catalog);
  if (fault && !whole && !routed)
    return fault.why === 'foreign' && mayBeNamespace(selector, catalog) ? absentFrom(catalog) : fault;

  const aliases = whole || fault || isPin(selector) || catalog.exact(name) ? undefined : scope.aliases;
  const alias = aliases?.exact(name) ?? (model ? undefined : aliases?.loose(name));
  const named = model ?? routed;
  if (!alias) return named ? checkSupport({ kind: 'chosen', model: named, status: 'exact' }) : absentFrom(catalog);
  // gh-aw accepts this prefix only before an id.
  return prefix === 'github_models' ? failed('catalog_unavailable', 'prefix') : chooseByAlias(alias, scope, catalog);
}

function chooseByAlias(alias: Alias, scope: Scope, catalog: Catalog): Choice {
  const isPartial = catalog.problem?.kind === 'partial';
  const meansId = (name: string, within: Alias) => within.origin === 'input' && catalog.loose(name) !== undefined;
  const leaves = () => leavesOf(alias, { ...scope, meansId });
  const firstHit = (isEligible: (model: Model) => boolean): Choice | undefined => {
    for (const leaf of leaves()) {
      if (leaf.inherits && catalog.complete) return fromLeaf(leaf);
      // The named id may be in the missing part of the list, so it is not replaced by another model of its family.
      if (isPartial && leaf.family) return absentFrom(catalog);
      const model = modelOf(leaf, catalog, isEligible);
      if (model && isEligible(model)) return checkSupport(fromLeaf(leaf, model));
    }
    return undefined;
  };
  const mayServe = (model: Model) => model.responses !== 'no';
  const lasting = scope.avoidsRetiring ? firstHit((model) => mayServe(model) && !model.retirement) : undefined;
  if (lasting?.kind === 'chosen') return lasting;
  const firstRouted = (): Choice | undefined => {
    for (const leaf of leaves()) {
      // Only an id that the user wrote can be meant for a route.
      const isWritten = leaf.isOwnName ? leaf.family === leaf.name : alias.origin !== 'built-in';
      const model = isWritten ? routedModel(leaf, catalog) : undefined;
      if (model) return fromLeaf(leaf, model);
    }
    return undefined;
  };
  const isDead = !isPartial && (catalog.live.some(mayServe) || (catalog.complete && catalog.live.length === 0));
  return (
    firstHit(mayServe) ??
    firstHit(() => true) ??
    firstRouted() ??
    failed(isDead ? 'model_unavailable' : 'catalog_unavailable', 'no-candidate')
  );
}

function modelOf({ target, name }: Leaf, catalog: Catalog, isEligible: (model: Model) => boolean): Model | undefined {
  if (!target.includes('*')) return catalog.loose(target) ?? (name ? catalog.loose(name) : undefined);
  return (name ? catalog.best(name, isEligible) : undefined) ?? catalog.best(target, isEligible);
}

const routedModel = ({ target, name }: Pick<Leaf, 'target' | 'name'>, catalog: Catalog): Model | undefined =>
  (name ? catalog.routed(name) : undefined) ?? catalog.routed(target);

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

/**
 * The choice after the catalog has been fetched again.
 * A second answer with less information does not override the first.
 */
export function chooseAgain(first: Choice, chooseIn: (catalog: Catalog) => Choice, refreshed: Catalog): Choice {
  if (first.kind === 'failed' && first.why === 'unknown-support' && first.found) {
    // As in gh-aw, there is no going back to an alias's next candidate.
    const model = refreshed.loose(first.found.model.id);
    return model ? checkSupport({ ...first.found, model }) : first;
  }
  if (first.kind === 'chosen') {
    const { model } = first;
    if (!refreshed.complete || refreshed.loose(model.id)) return first;
  }
  const second = chooseIn(refreshed);
  const knowsLess = second.kind === 'failed' && second.cause === 'catalog_unavailable' && !second.found;
  return knowsLess && first.kind === 'failed' && first.cause !== 'catalog_unavailable' ? first : second;
}

/** With `catalog: none`, an id passes as written, and an alias resolves only to a literal id. */
export function chooseUnchecked(selector: Selector, scope: Scope): Choice {
  const { aliases } = scope;
  const assumed = (name: string) => assumedModel(/\s/.test(name) ? asId(name) : name);
  const mapping = aliases.mapping(selector);
  const fault = mapping ? undefined : formError(selector, scope.provider);
  if (fault) return fault;
  const alias = mapping ?? (isPin(selector) ? undefined : aliases.named(selector.name));
  if (!alias || isFamily(alias)) return { kind: 'chosen', model: assumed(selector.name), status: 'exact' };

  const meansId = (name: string, within: Alias) => {
    const named = aliases.named(name);
    return within.origin !== 'built-in' && named !== undefined && isFamily(named);
  };
  for (const leaf of leavesOf(alias, { ...scope, meansId })) {
    if (leaf.inherits) return fromLeaf(leaf);
    if (leaf.name && !leaf.isOwnName && !leaf.name.includes('*')) return fromLeaf(leaf, assumed(leaf.name));
  }
  return failed('catalog_unavailable', 'needs-catalog');
}

/** The lock decides the model. The catalog, if there is one, only shows whether that model is still live. */
export function chooseLocked({ model: id, effort }: LockEntry, selector: Selector, catalog?: Catalog): Choice {
  if (id === null) return { kind: 'inherited', effort };
  const status = isNameOf(id, selector.target) || isNameOf(id, selector.name) ? 'exact' : 'resolved';
  if (!catalog || catalog.listsBaseModels) return { kind: 'chosen', model: assumedModel(id), status, effort };
  const model = catalog.loose(id) ?? catalog.routed(id);
  return model ? checkSupport({ kind: 'chosen', model, status, effort }) : absentFrom(catalog);
}
