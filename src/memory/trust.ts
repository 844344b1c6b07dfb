// Which results of a run may be reused. Its findings are always kept.
import { join, relative } from 'node:path';
import { type Checkout, differences, type Snapshot, takeSnapshot } from '../checkout/snapshot.ts';
import type { Code } from '../codes.ts';
import type { Config } from '../config/config.ts';
import { type Diagnostic, isError } from '../diagnostics.ts';
import { globMatcher } from '../files/globs.companion.ts';
import type { Outcome } from '../outcome.ts';
import { type Policy, policiesOf, rulesOf } from '../policy/policy.ts';
import type { TaskRun } from '../run/run.ts';
import { editedBy } from './reuse.ts';

/** These errors are about a finding, or about work that was not done. The completed tasks can still be reused. */
const ABOUT_OTHER_WORK: Code[] = [
  'finding_reported',
  'not_covered',
  'task_failed',
  'role_failed',
  'role_abandoned',
  'worker_failed',
  'worker_silent',
  'too_many_failed',
  'too_few_completed',
  'required_role_missing',
  'budget_exceeded',
  'deadline_exceeded',
  'stop_not_possible',
  'limit_not_judged',
  'command_failed',
  'main_failed',
];

/** These prevent reuse even as warnings. */
const ABOUT_EVIDENCE: Code[] = ['wrong_model', 'wrong_effort', 'model_not_served', 'hook_not_run', 'run_not_judged'];

/** A diagnostic that prevents reuse: a run that reused the results would not have it, and could wrongly pass. */
export const doubtIn = (diagnostics: Diagnostic[]): Diagnostic | undefined =>
  diagnostics.find(
    (each) =>
      ABOUT_EVIDENCE.includes(each.code) || ((isError(each) || each.wasError) && !ABOUT_OTHER_WORK.includes(each.code)),
  );

/** Undefined outside a git checkout. */
export const snapshotOf = (checkout: Checkout, { environment }: Config): Promise<Snapshot | undefined> =>
  takeSnapshot(checkout, environment.variables).catch(() => undefined);

/** Whether a file has changed that no role's `writes` accounts for. Any worker that called a tool may have done it. */
export async function hasStrayEdits(checkout: Checkout, before: Snapshot, config: Config, policy: Policy) {
  const after = await snapshotOf(checkout, config);
  const edits = after && (await differences(checkout, config.environment.variables, before, after).catch(() => null));
  const matchers = policiesOf(policy)
    .flatMap(({ roles }) => roles.flatMap(({ name }) => editedBy(policy, name)))
    .map((globs) => globMatcher(globs));
  const names = edits?.map(([path]) => relative(config.project.directory, join(checkout.root, path)));
  return !names?.every((name) => matchers.some((matches) => matches(name)));
}

/** Whether a task's result may be stored. A try whose answer could not be read may have had a finding. */
export function soundTaskTest(policy: Policy, { unreadable = [] }: Outcome, wasEdited: boolean) {
  const unread = new Set(unreadable.map(({ worker }) => worker));
  return ({ role, isDone, tries = [] }: TaskRun): boolean => {
    const hasFailAt = policiesOf(policy).some((each) => rulesOf(each, role)?.failAt);
    return (
      isDone &&
      editedBy(policy, role).length === 0 &&
      tries.every(
        ({ id = '', status, toolCalls }) =>
          !unread.has(id) && !(hasFailAt && status === 'invalid') && !(wasEdited && toolCalls !== 0),
      )
    );
  };
}
