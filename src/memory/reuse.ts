// Splits the work into what the memory has a result for, and what is left to do.
import type { Work } from '../dispatch/work.ts';
import { rolesBefore } from '../policy/dispatched.ts';
import { type Policy, policiesOf, rulesOf } from '../policy/policy.ts';
import { allLimits } from '../policy/tools/tool-limits.ts';
import type { Finding } from '../results.ts';
import type { ChangedFile } from '../review/change.ts';
import type { Item } from '../run/ledger.ts';
import { groupBy, unique } from '../values.ts';
import { digestOf, type StoredResult } from './format.ts';
import { nameOfItem, type Present, versionOf } from './present.ts';

/** The smallest piece of work that can be reused: a file, an item, or else the role's whole job. */
export interface Unit {
  file?: ChangedFile;
  item?: Item;
  key: string;
  /** The tasks that did it. Empty where it is left to do. */
  results: StoredResult[];
}

export interface ReuseTerms {
  policy: Policy;
  present: Present;
  /** The merge base. Absent where there is no change. */
  base?: string;
  /** A digest of what the role's worker is told and may do, for that file or else for the working directory. */
  setUpOf(role: string, file?: ChangedFile): string;
  isDismissed(finding: Pick<Finding, 'id' | 'role'>): boolean;
  /** Whether an open finding is sent back with this unit. With no unit: whether one needs a task of its own. */
  isAskedAbout(role: string, unit?: Pick<Unit, 'file' | 'item'>): boolean;
}

/** The globs of the files that the role may edit. */
export const editedBy = (whole: Policy, role: string): string[][] =>
  policiesOf(whole)
    .flatMap((policy) => allLimits(rulesOf(policy, role)).allow)
    .flatMap(({ paths }) => (paths?.length ? [paths] : []));

type UnitScope = Pick<Unit, 'file' | 'item'>;
const kindOf = ({ file, item }: UnitScope): string => (file ? 'files' : item ? `items of ${item.list}` : 'whole');
const placeOf = ({ file, item }: UnitScope) => file?.file ?? item?.number;

interface UnitInput {
  key: string;
  isReused: boolean;
}

const inputOf = (units: Unit[]): UnitInput => ({
  key: digestOf(units.map(({ key }) => key)),
  isReused: units.every(({ results }) => results.length > 0),
});

/** The answers of an earlier role that a unit is sent: those about the same file or item, and all of any other kind. */
function inputsFrom(earlier: Unit[]): (scope: UnitScope) => UnitInput[] {
  const kinds = [...groupBy(earlier, kindOf)].map(([kind, units]) => ({
    kind,
    all: inputOf(units),
    byPlace: groupBy(units, placeOf),
  }));
  return (scope) =>
    kinds.map(({ kind, all, byPlace }) => (kind === kindOf(scope) ? inputOf(byPlace.get(placeOf(scope)) ?? []) : all));
}

function scopesOf({ files, items, isWhole }: Work, present: Present): (UnitScope & { content: unknown })[] {
  const times = new Map<string, number>();
  return [
    ...files.map((file) => ({ file, content: [file.path, file.from, versionOf(file)] })),
    ...items.map((item) => {
      const name = nameOfItem(item);
      times.set(name, (times.get(name) ?? 0) + 1);
      return { item, content: [present.item(item)?.version, times.get(name)] };
    }),
    ...(isWhole ? [{ content: present.versions }] : []),
  ];
}

/** By role. */
export function unitsOf(work: Work[], stored: StoredResult[], terms: ReuseTerms): Map<string, Unit[]> {
  const { policy, present, base } = terms;
  const byKey = groupBy(
    stored.flatMap((result) => result.keys.map((key) => ({ key, result }))),
    ({ key }) => key,
  );
  const resultsFor = (key: string) => byKey.get(key)?.map(({ result }) => result) ?? [];
  const units = new Map<string, Unit[]>();

  /** Edits are not stored, so a role that makes them runs each time, and so does every role after it. */
  const dependsOnEdits = (role: string): boolean =>
    (editedBy(policy, role).length > 0 && unitsFor(role).length > 0) || rolesBefore(policy, role).some(dependsOnEdits);

  function unitsFor(role: string): Unit[] {
    const own = work.find((each) => each.role === role);
    if (!own || units.has(role)) return units.get(role) ?? [];
    const before = rolesBefore(policy, role);
    const earlier = before.map((name) => inputsFrom(unitsFor(name)));
    const mustRun =
      editedBy(policy, role).length > 0 ||
      before.some((name) => dependsOnEdits(name) || terms.isAskedAbout(name)) ||
      // Without a base, we cannot know what a whole job depends on.
      (own.isWhole && base === undefined);
    const found = scopesOf(own, present).map(({ content, ...scope }): Unit => {
      const inputs = earlier.flatMap((inputsFor) => inputsFor(scope));
      const key = digestOf(terms.setUpOf(role, scope.file), content, ...inputs.map((input) => input.key));
      const results = resultsFor(key);
      const isReused =
        !mustRun &&
        !terms.isAskedAbout(role, scope) &&
        inputs.every((input) => input.isReused) &&
        results.every((result) => (result.base ?? base) === base) &&
        results.every(({ unraised = [] }) => unraised.every((id) => terms.isDismissed({ id, role })));
      return { ...scope, key, results: isReused ? results : [] };
    });
    const hasTooFewWorkers =
      own.items.length === 0 &&
      inputOf(found).isReused &&
      unique(found.flatMap(({ results }) => results)).length < own.fewestWorkers;
    units.set(role, hasTooFewWorkers ? found.map((unit) => ({ ...unit, results: [] })) : found);
    return unitsFor(role);
  }
  return new Map(work.map(({ role }) => [role, unitsFor(role)]));
}
