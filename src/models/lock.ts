// Looks up a selector in a lock, and compares two locks.
import { matchesWildcard } from '../text/wildcard.ts';
import { groupBy, unique, uniqueBy } from '../values.ts';
import { type Alias, isFamily } from './aliases.ts';
import { isNameOf } from './catalog.ts';
import type { Scope } from './choose.ts';
import { identityOf, type LockEntry, type LockKey, type ModelLock } from './lock-file.ts';
import { PROVIDERS, type Provider } from './provider.ts';
import { EFFORTS, inherits, type Selector, withoutEffort } from './selector.ts';

/**
 * Built-in aliases are not part of a key, and we always follow our own built-ins to find the user's aliases.
 * So a lock written on a laptop stays valid in a gh-aw job, whose built-ins differ, and after an upgrade.
 */
export function lockKeyOf(selectors: Selector[], { provider, aliases }: Scope): LockKey | undefined {
  const [first] = selectors;
  if (!first?.text || inherits(first)) return undefined;
  const reached = aliases.own.length > 0 ? [...aliases.withShipped().reachedFrom(selectors)] : [];
  const own = reached
    .filter(({ origin }) => origin !== 'built-in')
    .map((alias) => [alias.name, alias.entries().map(({ text }) => text)]);
  return {
    provider: PROVIDERS[provider].recorded,
    selector: selectors.map(({ text }) => withoutEffort(text)).join(' | '),
    aliases: own.length > 0 ? Object.fromEntries(own) : undefined,
  };
}

const isSameSelector = (a: LockKey, b: LockKey): boolean => a.provider === b.provider && a.selector === b.selector;

export const entryFor = ({ models }: ModelLock, key: LockKey): LockEntry | undefined =>
  models.find((entry) => isSameSelector(entry, key) && identityOf(entry) === identityOf(key));

/** Completes "The model ... ". */
export function whyOutdated({ models }: ModelLock, key: LockKey): string {
  if (models.some((entry) => isSameSelector(entry, key))) return 'was locked with other aliases';
  const hasOtherProvider = models.some(({ selector }) => selector === key.selector);
  return hasOtherProvider ? `is not in the lock for the provider ${key.provider}` : 'is not in the lock';
}

/** Whether the selector could ever resolve to the entry's model. A manual edit or a merge can break that. */
export function canResolveTo(selector: Selector, { model }: LockEntry, { aliases }: Scope): boolean {
  const gives = (each: Selector) =>
    model === null
      ? inherits(each)
      : [each.target, each.name].some((name) => isNameOf(model, name) || matchesWildcard(name, model));
  if (gives(selector)) return true;
  const reached = [aliases, aliases.withShipped()].flatMap((each) => [...each.reachedFrom([selector])]);
  // A built-in alias such as `small` may have had other entries where the lock was written.
  const mayDiffer = (alias: Alias) => alias.origin === 'built-in' && !isFamily(alias);
  return reached.some((alias) => mayDiffer(alias) || alias.entries().some(gives));
}

export function lockOf(resolutions: { lockEntry?: LockEntry; effort: string | null }[]): ModelLock {
  const entries = resolutions.flatMap(({ lockEntry }) => lockEntry ?? []);
  return {
    models: uniqueBy(entries, identityOf),
    efforts: unique(resolutions.flatMap(({ effort }) => (effort === null || EFFORTS.includes(effort) ? [] : effort))),
  };
}

/** Keeps the earlier entries that other jobs may use. `seen` is the provider for which this run saw every use. */
export function withOtherJobs(lock: ModelLock, before: ModelLock | undefined, seen: Provider | undefined): ModelLock {
  const recorded = seen && PROVIDERS[seen].recorded;
  const others = before?.models.filter((entry) => entry.provider !== recorded && !entryFor(lock, entry)) ?? [];
  if (others.length === 0) return lock;
  return {
    models: [...lock.models, ...others],
    efforts: unique([...(lock.efforts ?? []), ...(before?.efforts ?? [])]),
  };
}

const answerOf = ({ model, effort }: LockEntry): string => `${model ?? 'inherit'}${effort ? `?effort=${effort}` : ''}`;

/** One sentence for each selector that is new, has moved or is gone. */
export function lockChanges(before: ModelLock | undefined, after: ModelLock): string[] {
  const old = before?.models ?? [];
  const hasProviders = groupBy([...old, ...after.models], ({ provider }) => provider).size > 1;
  const nameOf = ({ selector, provider }: LockKey) => (hasProviders ? `${selector} (${provider})` : selector);
  const left = old.filter((entry) => !entryFor(after, entry));
  const changes = after.models.flatMap((entry) => {
    const kept = before && entryFor(before, entry);
    const index = kept ? -1 : left.findIndex((other) => isSameSelector(other, entry));
    const was = index < 0 ? kept : left.splice(index, 1)[0];
    if (!was) return `Locked ${nameOf(entry)} to ${answerOf(entry)}.`;
    if (answerOf(was) !== answerOf(entry)) return `Moved ${nameOf(entry)} from ${answerOf(was)} to ${answerOf(entry)}.`;
    return kept ? [] : `Kept ${nameOf(entry)} on ${answerOf(entry)}, with its new aliases.`;
  });
  return [...changes, ...left.map((entry) => `Dropped ${nameOf(entry)}, which was ${answerOf(entry)}.`)].sort();
}
