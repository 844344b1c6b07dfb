// From the evidence to the diagnostics and the report.
import type { Code } from '../codes.ts';
import { type Diagnostic, hasErrors } from '../diagnostics.ts';
import type { Outcome } from '../outcome.ts';
import { policyDiagnostics } from '../policy/apply.ts';
import { reviewingRoles } from '../policy/reviewing-roles.ts';
import type { FinishedRun } from '../policy/rule.ts';
import { reviewOf } from '../review/review.ts';
import { changeOf } from '../review/stored-change.ts';
import { successfulStop } from '../run/ledger.ts';
import { lossesOf } from '../run/run.ts';
import { count } from '../text/phrases.ts';
import { denialDiagnostics } from './denials.ts';
import { modelDiagnostics } from './diagnostics/models.ts';
import { outcomeDiagnostics, unusedDiagnostics } from './diagnostics/outcomes.ts';
import {
  escapeDiagnostics,
  mainDiagnostics,
  noTrace,
  oldVersionDiagnostics,
  unjudgedDiagnostics,
} from './diagnostics/trace.ts';
import { dispatchOf } from './dispatch.ts';
import type { Expected } from './expected.ts';
import type { Evidence } from './run-reader.ts';
import { taskRows, tasksDone } from './tasks.ts';

/** Causes come before their effects. Null is the position of every other code. */
const ORDER: (Code | null)[][] = [
  ['main_failed'],
  ['command_failed'],
  ['staging_changed', 'role_shadowed', 'evidence_unreadable'],
  ['codex_too_old'],
  ['undeclared_role'],
  ['wrong_model', 'model_not_served', 'wrong_effort'],
  ['nested_spawn', 'history_forked', 'cap_exceeded'],
  ['hook_not_run'],
  ['budget_exceeded', 'deadline_exceeded'],
  ['required_role_missing', 'required_role_skipped', 'too_few_completed'],
  ['role_failed', 'role_abandoned', 'worker_failed', 'worker_silent'],
  ['too_many_failed'],
  [null],
  ['all_spawns_denied', 'spawns_denied', 'tools_denied', 'role_unused', 'run_not_judged'],
];

const placeInOrder = (code: Code | null): number => ORDER.findIndex((codes) => codes.includes(code));

export function inOrder(problems: Diagnostic[]): Diagnostic[] {
  const rank = ({ code }: Diagnostic) => placeInOrder(placeInOrder(code) < 0 ? null : code);
  return problems.toSorted((a, b) => rank(a) - rank(b));
}

/** What the rules judge. The review is worked out here, and nowhere else. */
export function finishedRunOf(activity: Evidence, expected: Expected): FinishedRun {
  const { policy, captured, roles, hasHook, variables, redact } = expected;
  const { workers, tasks, recalled } = activity;
  const sources = { roles: reviewingRoles(policy), workers, tasks, recalled, change: changeOf(captured) };
  return {
    policy,
    captured,
    activity,
    review: reviewOf({ ...sources, paths: captured, dismissals: captured.dismissals, variables, redact }),
    placeOf: (role) => (role === null ? undefined : roles.get(role)?.place),
    variables,
    hasHook,
    redact,
  };
}

const diagnosticsOf = (evidence: Evidence, expected: Expected, finished: FinishedRun): Diagnostic[] => [
  ...mainDiagnostics(evidence, expected),
  ...modelDiagnostics(evidence, expected),
  ...escapeDiagnostics(evidence, expected),
  ...policyDiagnostics(finished),
  ...outcomeDiagnostics(evidence, expected),
  ...denialDiagnostics(evidence),
  ...unusedDiagnostics(evidence, expected),
  ...unjudgedDiagnostics(evidence),
];

export function outcomeOfRuns(
  evidence: Evidence,
  expected: Expected,
  finished = finishedRunOf(evidence, expected),
): Omit<Outcome, 'roles' | 'resolutions'> {
  const { runs, hardStops, tasks } = evidence;
  // With no task left to do, `run` does not start Codex.
  const problems =
    runs.length > 0 || tasks?.every(({ reused }) => reused)
      ? diagnosticsOf(evidence, expected, finished)
      : [noTrace(evidence, expected)];
  const hasFailed = hasErrors(problems) || runs.some((run) => !run.finished);
  const { lost, admitted } = lossesOf(evidence);
  const ofWorkers =
    runs.length > 0 ? `${admitted - lost} of ${count(admitted, 'worker')} completed` : 'Codex did not run';
  return {
    done: tasks ? tasksDone(tasks) : ofWorkers,
    tasks: tasks && taskRows(tasks, expected),
    diagnostics: inOrder([...(hasFailed ? oldVersionDiagnostics(evidence) : []), ...problems]),
    dispatch: dispatchOf(evidence, expected),
    lostWorkers: lost,
    ...finished.review,
    stopped: successfulStop(hardStops)?.limit,
  };
}
