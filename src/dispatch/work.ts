// What there is to do, for each role. Nothing here knows how it is cut into tasks.
import { attempt, type Diagnosed, type Diagnostic } from '../diagnostics.ts';
import type { Project } from '../files/project.ts';
import { mustRun, rolesWithWork } from '../policy/dispatched.ts';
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
  /** Those that its `covers` take. */
  files: ChangedFile[];
  /** Those of its `for-each`. */
  items: Item[];
  /** It has neither, and must run all the same. */
  isWhole: boolean;
  /** Its `min-completed`. */
  fewestWorkers: number;
  questions?: Question[];
  /** Earlier findings that its workers are told not to raise again. */
  dismissed?: Question[];
  /** What earlier runs have done. The other fields have only what is left. */
  reused?: PlannedTask[];
}

export function workOf(policy: Policy, project: Project, change: Change | undefined): Diagnosed<Work[]> {
  const diagnostics: Diagnostic[] = [];
  const itemsIn = (list: string): Item[] =>
    (attempt(diagnostics, () => readItems(project, list)) ?? []).map((value, index) => ({
      list,
      number: index + 1,
      value,
    }));
  const value = rolesWithWork(policy).map((role): Work => {
    const rules = policiesOf(policy).flatMap((each) => rulesOf(each, role) ?? []);
    const globs = rules.flatMap(({ covers }) => (covers ? [covers] : []));
    const files = change ? filesToReview(change, globs) : [];
    const items = unique(rules.flatMap(({ forEach }) => forEach ?? [])).flatMap(itemsIn);
    const isWhole = files.length + items.length === 0 && mustRun(policy, role);
    return {
      role,
      files,
      items,
      isWhole,
      fewestWorkers: Math.max(1, ...rules.map(({ minCompleted = 0 }) => minCompleted)),
    };
  });
  return { value, diagnostics };
}
