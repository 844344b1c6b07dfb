// Resolves a batch of selectors. The catalog is fetched only when one of them needs it, and at most once more.
import { quote } from '../text/phrases.ts';
import { unique } from '../values.ts';
import type { Catalog } from './catalog.ts';
import type { CatalogSource } from './catalog-source.ts';
import {
  type Choice,
  choose,
  chooseAgain,
  chooseAtOnce,
  chooseLocked,
  chooseUnchecked,
  deservesRefresh,
  type Scope,
} from './choose.ts';
import { canResolveTo, entryFor, lockKeyOf, whyOutdated } from './lock.ts';
import type { LockEntry, ModelLock } from './lock-file.ts';
import {
  type Candidate,
  conclude,
  effortOf,
  type ModelRequest,
  type Preference,
  type Resolution,
} from './resolution.ts';
import { EFFORTS, parsePreference, parseSelector, type Selector, withoutEffort } from './selector.ts';

/** The first fetch, which all selectors share. Undefined means `catalog: none`. */
type FirstCatalog = () => Promise<Catalog> | undefined;

/** With a lock, a selector gives its locked model or fails. */
export async function resolveModels(
  requests: ModelRequest[],
  source: CatalogSource,
  lock?: ModelLock,
): Promise<Resolution[]> {
  let fetched: Promise<Catalog> | undefined;
  const catalog: FirstCatalog = () => {
    fetched ??= source?.();
    return fetched;
  };

  // Thousands of agents share a few selectors, so each is chosen once per scope.
  const scopes = new Map<Scope, Map<string, Preference>>();
  const asked: [ModelRequest, Preference][] = [];
  for (const request of requests) {
    const { model, scope } = request;
    const known = scopes.get(scope) ?? new Map<string, Preference>();
    const written = JSON.stringify(model ?? '');
    const preference = known.get(written) ?? (await prefer(request, catalog, lock));
    scopes.set(scope, known.set(written, preference));
    asked.push([request, preference]);
  }

  if (source && asked.some(([, preference]) => isStuck(preference))) {
    const refreshed = await source();
    for (const [scope, known] of scopes) {
      for (const preference of known.values()) {
        preference.candidates = preference.candidates.map((each) => reconsider(each, scope, refreshed));
      }
    }
  }

  const usual = [...EFFORTS, ...(lock?.efforts ?? [])];
  const resolutions: Resolution[] = [];
  for (const [request, preference] of asked) {
    const efforts = needsOtherEfforts(request, preference, usual) ? allEfforts(await catalog()) : [];
    resolutions.push(conclude(request, preference, [...usual, ...efforts]));
  }
  return resolutions;
}

/** For `lock`: a locked model that is still live stays, and the rest are resolved again. */
export async function resolveKeeping(
  requests: ModelRequest[],
  source: CatalogSource,
  lock: ModelLock,
): Promise<Resolution[]> {
  const fetched: Catalog[] = [];
  const remembering =
    source &&
    (async () => {
      const catalog = await source();
      fetched.push(catalog);
      return catalog;
    });
  const kept = await resolveModels(requests, remembering, lock);
  const isStale = ({ record, diagnostics }: Resolution) =>
    record?.cause ? record.cause !== 'catalog_unavailable' : diagnostics.some(({ code }) => code === 'lock_outdated');
  const known = fetched.findLast(({ complete }) => complete);
  const stale = requests.filter((_, index) => isStale(kept[index] as Resolution));
  const fresh = (await resolveModels(stale, known ? async () => known : source)).values();
  return kept.map((resolution) => (isStale(resolution) ? (fresh.next().value as Resolution) : resolution));
}

function selectorsOf(model: unknown, isListed?: (id: string) => boolean): Selector[] {
  // A value that is neither text nor a list of texts fails as an empty selector.
  const selectors = parsePreference(model ?? '', isListed) ?? [parseSelector('')];
  return selectors.length > 0 ? selectors : [parseSelector('inherit')];
}

async function prefer(
  { model, scope }: ModelRequest,
  firstCatalog: FirstCatalog,
  lock: ModelLock | undefined,
): Promise<Preference> {
  const selectors = selectorsOf(model);
  const key = lockKeyOf(selectors, scope);
  if (lock && key) {
    const entry = entryFor(lock, key);
    if (!entry) return { key, candidates: [], outdated: whyOutdated(lock, key) };
    const selector = lockedSelector(model, entry);
    if (!canResolveTo(selector, entry, scope))
      return {
        key,
        candidates: [],
        outdated: `is locked to ${quote(entry.model ?? 'inherit')}, which it cannot resolve to`,
      };
    const catalog = entry.model === null ? undefined : await firstCatalog();
    return { key, candidates: [{ selector, choice: chooseLocked(entry, selector, catalog), catalog, locked: entry }] };
  }
  const needsCatalog = selectors.some((selector) => !chooseAtOnce(selector, scope));
  const catalog = needsCatalog ? await firstCatalog() : undefined;
  const candidates = selectorsOf(model, (id) => catalog?.exact(id) !== undefined).map((selector): Candidate => {
    const atOnce = chooseAtOnce(selector, scope);
    if (atOnce || !catalog) return { selector, choice: atOnce ?? chooseUnchecked(selector, scope) };
    return { selector, choice: choose(selector, scope, catalog), catalog };
  });
  return { key, candidates };
}

function lockedSelector(model: unknown, locked: LockEntry): Selector {
  const selectors = selectorsOf(model, (id) => id === locked.model);
  return (selectors.find(({ text }) => withoutEffort(text) === locked.chosen) ?? selectors[0]) as Selector;
}

const isStuck = ({ candidates }: Preference): boolean =>
  candidates.every(
    ({ choice }) => choice.kind === 'failed' || (choice.kind === 'inherited' && candidates.length > 1),
  ) && candidates.some(({ choice }) => deservesRefresh(choice));

function reconsider(candidate: Candidate, scope: Scope, refreshed: Catalog): Candidate {
  const { selector, locked } = candidate;
  if (!candidate.catalog) return candidate;
  const chooseIn = (catalog: Catalog): Choice =>
    locked ? chooseLocked(locked, selector, catalog) : choose(selector, scope, catalog);
  const choice = chooseAgain(candidate.choice, chooseIn, refreshed);
  return choice === candidate.choice ? candidate : { ...candidate, choice, catalog: refreshed };
}

/** Without a model there is no list of efforts, so an effort is valid if any model in the catalog has it. */
const needsOtherEfforts = (request: ModelRequest, { candidates }: Preference, usual: string[]): boolean =>
  candidates.some((candidate) => {
    const effort = effortOf(request, candidate);
    return candidate.choice.kind !== 'chosen' && effort !== undefined && !usual.includes(effort);
  });

const allEfforts = (catalog: Catalog | undefined): string[] =>
  unique(catalog?.live.flatMap(({ efforts = [] }) => efforts) ?? []);
