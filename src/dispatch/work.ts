// What there is to do, for each role. Nothing here knows how it is cut into tasks.
import { attempt, type Diagnosed, type Diagnostic } from '../diagnostics.ts';
import type { Project } from '../files/project.ts';
import { mustRun, rolesBefore, rolesWithWork } from '../policy/dispatched.ts';
import { type Policy, policiesOf, rulesOf } from '../policy/policy.ts';
import type { Finding } from '../results.ts';
import type { Change, ChangedFile } from '../review/change.ts';
import { filesToReview } from '../review/coverage.companion.ts';
import type { Item, PlannedTask } from '../run/ledger.ts';
import { unique } from '../values.ts';
import { readItems } from './items.ts';

/** An open finding that goes back to its role, with the files or the item that it is about. */
export interface Question {
  /** Its place among the earlier findings. */
  index: number;
  finding: Finding;
  /** What else the role has said under its id. */
  earlierMessages?: string[];
  files: ChangedFile[];
  item?: Item;
  /** The role has no other work on these files, so it needs a task of its own. */
  isAlone: boolean;
}

export interface Work {
  role: string;
  /** The changed files that its `covers` match. */
  files: ChangedFile[];
  /** The items of its `for-each`. */
  items: Item[];
  /** It has no files and no items, but must still run. */
  isWhole: boolean;
  /** Its `min-completed`. */
  fewestWorkers: number;
  questions?: Question[];
  /** Earlier findings that its workers are told not to raise again. */
  dismissed?: Question[];
  /** What earlier runs have done. The other fields have only what is left. */
  reused?: PlannedTask[];
}

type OwnWork = Omit<Work, 'isWhole'>;

export function workOf(policy: Policy, project: Project, change: Change | undefined): Diagnosed<Work[]> {
  const diagnostics: Diagnostic[] = [];
  const itemsIn = (list: string): Item[] =>
    (attempt(diagnostics, () => readItems(project, list)) ?? []).map((value, index) => ({
      list,
      number: index + 1,
      value,
    }));
  const all = rolesWithWork(policy).map((role): OwnWork => {
    const rules = policiesOf(policy).flatMap((each) => rulesOf(each, role) ?? []);
    const globs = rules.flatMap(({ covers }) => (covers ? [covers] : []));
    return {
      role,
      files: change ? filesToReview(change, globs) : [],
      items: unique(rules.flatMap(({ forEach }) => forEach ?? [])).flatMap(itemsIn),
      fewestWorkers: Math.max(1, ...rules.map(({ minCompleted = 0 }) => minCompleted)),
    };
  });
  const hasOwn = ({ files, items }: OwnWork) => files.length + items.length > 0;
  const busy = new Set(all.flatMap((work) => (hasOwn(work) || mustRun(policy, work.role, false) ? work.role : [])));
  // The loop also visits the roles that it adds.
  for (const role of busy) {
    for (const earlier of rolesBefore(policy, role)) if (mustRun(policy, earlier, true)) busy.add(earlier);
  }
  return { value: all.map((work) => ({ ...work, isWhole: busy.has(work.role) && !hasOwn(work) })), diagnostics };
}
