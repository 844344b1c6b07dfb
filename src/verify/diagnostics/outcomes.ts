// Whether the workers of each role got their work done.

import { type Diagnostic, error, type Place, warning } from '../../diagnostics.ts';
import { rolesWithWork } from '../../policy/dispatched.ts';
import { nameWorkers } from '../../policy/phrases.ts';
import { policiesOf, rulesOf } from '../../policy/policy.ts';
import { limitsFailures } from '../../policy/rules/max-failed.ts';
import { neededCompletions } from '../../policy/rules/require.ts';
import { reusedCountOf } from '../../run/dispatched.ts';
import { type Activity, lossesOf, type RefusedSpawn, type Status, type Worker } from '../../run/run.ts';
import { count, quote, quoteAll, sentences } from '../../text/phrases.ts';
import type { Redact } from '../../text/redact.ts';
import { groupBy, unique } from '../../values.ts';
import type { Expected } from '../expected.ts';

/** Past this many, unused roles share one warning. */
const MOST_UNUSED_WARNINGS = 10;

const CHECK = 'Check whether that work is missing.';
const WAIT_FOR_IT = 'Have the prompt wait for its answer, and add the role to require.';

export function* outcomeDiagnostics(activity: Activity, expected: Expected): Generator<Diagnostic> {
  const workers = groupBy(
    activity.workers.filter(({ retried }) => !retried),
    ({ role }) => role,
  );
  const refusals = groupBy(activity.refused, ({ role }) => role);
  for (const role of unique([...workers.keys(), ...refusals.keys()])) {
    if (role === null) continue;
    const place = expected.roles.get(role)?.place;
    yield* troubleDiagnostics(
      role,
      workers.get(role) ?? [],
      refusals.get(role) ?? [],
      reusedCountOf(activity, role),
      expected,
      place,
    );
    yield* silenceDiagnostics(role, workers.get(role) ?? [], place);
  }
  const nameless = troublesOf([], refusals.get(null) ?? [], expected.redact).text;
  if (nameless) {
    yield warning('worker_failed', `${nameless}. Its role is not known without the hook.`, CHECK);
  }
}

function* troubleDiagnostics(
  role: string,
  workers: Worker[],
  refused: RefusedSpawn[],
  reused: number,
  { redact, policy }: Expected,
  place?: Place,
) {
  const { text, fix } = troublesOf(workers, refused, redact);
  if (text === '') return;
  const completed = workers.filter((worker) => worker.completed).length + reused;
  if (completed > 0) {
    const later = workers.filter((worker) => worker.completed && worker.lost).length;
    const followUps = later > 0 ? ` ${count(later, 'worker')} got follow-up tasks, and some may have no result.` : '';
    const isJudged =
      limitsFailures(policy, role) ||
      policy.dispatched ||
      policiesOf(policy).some((each) => rulesOf(each, role)?.failAt);
    const wouldFail = lossesOf({ workers, refused }).lost > 0 && !isJudged;
    const advice = wouldFail ? `${CHECK} To fail such a run, set max-failed.` : CHECK;
    const problem = `${count(completed, 'worker')} of ${quote(role)} completed, but ${text}.${followUps}`;
    yield warning('worker_failed', problem, advice, place);
    return;
  }
  const problem = `No worker of ${quote(role)} completed: ${text}.`;
  if (fix) yield error('role_failed', problem, fix, place);
  else yield warning('role_abandoned', problem, WAIT_FOR_IT, place);
}

/** There is a `fix` when any of them is a failure. */
function troublesOf(workers: Worker[], refused: RefusedSpawn[], redact: Redact) {
  const quoting = (messages: (string | undefined)[]) => {
    const first = messages.find(Boolean);
    return first ? ` with ${quote(redact(first), 500)}` : '';
  };
  // The hook's own request for an answer must not make a failure of a silent worker.
  const failed = workers.filter(({ error, status }) => error !== undefined && status !== 'silent');
  const dropped = refused.filter(({ retried }) => !retried);
  const having = (wanted: Status) => workers.filter(({ status }) => status === wanted);
  const unfinished = having('unfinished');
  const abandoned = having('abandoned');
  const invalid = having('invalid');
  const blocked = having('blocked');
  const because = (some: Worker[]) => (some[0]?.reason ? ` (${quote(redact(some[0].reason), 500)})` : '');
  const troubles = [
    failed.length > 0 && `${nameWorkers(failed)} failed${quoting(failed.map((worker) => worker.error))}`,
    dropped.length > 0 &&
      `Codex refused ${count(dropped.length, 'spawn')}${quoting(dropped.map(({ message }) => message))}`,
    unfinished.length > 0 && `${nameWorkers(unfinished)} never finished, and no rollout says why (as with --ephemeral)`,
    blocked.length > 0 && `${nameWorkers(blocked)} could not do the task${because(blocked)}`,
    invalid.length > 0 && `${nameWorkers(invalid)} gave no answer that fits the form${because(invalid)}`,
    abandoned.length > 0 && `Codex stopped ${nameWorkers(abandoned)} mid-task, or ended first`,
  ];
  const fix = sentences(
    failed.length + unfinished.length > 0 &&
      'Check for a rate limit or an outage, and that the provider serves its model and effort to this key.',
    dropped.length > 0 && 'Have the prompt spawn it as Codex asks, or remove the cause that Codex names.',
    blocked.length > 0 && 'Give the role what it lacks for the task.',
    invalid.length > 0 && `Check that the role's instructions do not ask for a format other than its "answer".`,
  );
  return { text: troubles.filter(Boolean).join('; '), fix };
}

function* silenceDiagnostics(role: string, workers: Worker[], place?: Place) {
  const silent = workers.filter(({ status }) => status === 'silent');
  if (silent.length === 0) return;
  const idle = silent.filter(({ lost }) => lost).length;
  const consequence =
    idle > 0 ? ` ${idle} of them called no tool for that task either, and so did not complete it.` : '';
  const fix = "Have the role's instructions ask for a final message, and check that the task reaches it.";
  yield warning(
    'worker_silent',
    `${nameWorkers(silent)} of ${quote(role)} ended with no answer.${consequence}`,
    fix,
    place,
  );
}

export function* unusedDiagnostics(
  { workers, refused }: Activity,
  { policy, captured, roles }: Expected,
): Generator<Diagnostic> {
  const heardOf = new Set([...[...workers, ...refused].map(({ role }) => role), ...neededCompletions(policy).keys()]);
  const isIdle = (role: string) =>
    captured.idleRoles?.includes(role) || (policy.dispatched && rolesWithWork(policy).includes(role));
  const unused = [...roles.keys()].filter((role) => !heardOf.has(role) && !isIdle(role));
  const words = (subject: string) => `No worker of ${subject} was spawned.`;
  const fix = 'If a role must run, add it to require.';
  if (unused.length > MOST_UNUSED_WARNINGS) {
    yield warning('role_unused', words(quoteAll(unused)), fix);
    return;
  }
  for (const role of unused) {
    const cause = { message: `${words('the role')} ${fix}`, subject: role };
    yield { ...warning('role_unused', words(quote(role)), fix, roles.get(role)?.place), cause };
  }
}
