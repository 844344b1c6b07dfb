// Whether the workers of each role got their work done.
import { type Diagnostic, error, type Place, warning } from '../../diagnostics.ts';
import { hasTooManyFailed, maxFailedText, neededCompletions } from '../../policy/limits.ts';
import { count, quote, quoteAll } from '../../text/phrases.ts';
import { groupBy, unique } from '../../values.ts';
import { type Activity, lossesOf } from '../activity.ts';
import type { Expected } from '../expected.ts';
import type { RefusedSpawn } from '../spawns.ts';
import type { Worker } from '../workers.ts';
import { nameRun, nameWorkers } from './phrases.ts';

/** Past this many, unused roles share one warning. */
const MOST_UNUSED_WARNINGS = 10;

type Redact = Expected['redact'];

export function* outcomeFindings(activity: Activity, expected: Expected): Generator<Diagnostic> {
  const workers = groupBy(activity.workers, ({ role }) => role);
  const refusals = groupBy(activity.refused, ({ role }) => role);
  for (const role of unique([...workers.keys(), ...refusals.keys()])) {
    if (role === null) continue;
    const place = expected.roles.get(role)?.place;
    yield* troubleFindings(role, workers.get(role) ?? [], refusals.get(role) ?? [], expected.redact, place);
    yield* silenceFindings(role, workers.get(role) ?? [], place);
  }
  const nameless = troublesOf([], refusals.get(null) ?? [], expected.redact).text;
  if (nameless) {
    const message = `${nameless}, of a role that only the hook could have told. Check whether that work is missing.`;
    yield warning('worker_failed', message);
  }
  yield* maxFailedFindings(activity, expected);
}

function* troubleFindings(role: string, workers: Worker[], refused: RefusedSpawn[], redact: Redact, place?: Place) {
  const { text, isFailure } = troublesOf(workers, refused, redact);
  if (text === '') return;
  const completed = workers.filter((worker) => worker.completed).length;
  if (completed > 0) {
    const later = workers.filter((worker) => worker.completed && worker.lost).length;
    const followUps = later > 0 ? ` ${count(later, 'worker')} got follow-up tasks, and some may have no result.` : '';
    const advice = lossesOf({ workers, refused }).lost > 0 ? ' To fail such a run, set max-failed.' : '';
    const message = `${count(completed, 'worker')} of ${quote(role)} completed, but ${text}.${followUps} Check whether that work is missing.${advice}`;
    yield warning('worker_failed', message, place);
  } else if (isFailure) {
    const message = `No worker of ${quote(role)} completed: ${text}. Check that the provider serves its model and effort to this key.`;
    yield error('role_failed', message, place);
  } else {
    const message = `No worker of ${quote(role)} completed: ${text}. Have the prompt wait for its answer, and add the role to require.`;
    yield warning('role_abandoned', message, place);
  }
}

function troublesOf(workers: Worker[], refused: RefusedSpawn[], redact: Redact) {
  const quoting = (messages: (string | undefined)[]) => {
    const first = messages.find(Boolean);
    return first ? ` with ${quote(redact(first), 500)}` : '';
  };
  // The hook's own request for an answer must not make a failure of a silent worker.
  const failed = workers.filter(({ error, status }) => error !== undefined && status !== 'silent');
  const dropped = refused.filter(({ retried }) => !retried);
  const unfinished = workers.filter(({ status }) => status === 'unfinished');
  const abandoned = workers.filter(({ status }) => status === 'abandoned');
  const failures = [
    failed.length > 0 && `${nameWorkers(failed)} failed${quoting(failed.map((worker) => worker.error))}`,
    dropped.length > 0 &&
      `Codex refused ${count(dropped.length, 'spawn')}${quoting(dropped.map(({ message }) => message))}`,
    unfinished.length > 0 && `${nameWorkers(unfinished)} never finished, and no rollout says why (as with --ephemeral)`,
  ].filter(Boolean);
  const others = abandoned.length > 0 ? [`Codex stopped ${nameWorkers(abandoned)} at work, or ended first`] : [];
  return { text: [...failures, ...others].join('; '), isFailure: failures.length > 0 };
}

function* silenceFindings(role: string, workers: Worker[], place?: Place) {
  const silent = workers.filter(({ status }) => status === 'silent');
  if (silent.length === 0) return;
  const idle = silent.filter(({ lost }) => lost).length;
  const consequence =
    idle > 0 ? ` ${idle} of them called no tool for that task either, and so did not complete it.` : '';
  const message = `${nameWorkers(silent)} of ${quote(role)} ended with no answer.${consequence} Have the role's instructions ask for a final message, and check that the task reaches it.`;
  yield warning('worker_silent', message, place);
}

function* maxFailedFindings({ runs, workers, refused }: Activity, { policy, roles }: Expected) {
  const limits = [{ name: undefined, maxFailed: policy.maxFailed }, ...policy.roles];
  for (const { name: role, maxFailed: max } of limits) {
    if (max === undefined) continue;
    for (const run of runs) {
      const counts = (each: Worker | RefusedSpawn) => each.session === run.id && (!role || each.role === role);
      const { lost, admitted } = lossesOf({ workers: workers.filter(counts), refused: refused.filter(counts) });
      if (!hasTooManyFailed(max, lost, admitted)) continue;
      const whose = role ? `${quote(role)} in ${nameRun(run, runs)}` : nameRun(run, runs);
      const message = `${lost} of ${count(admitted, 'worker')} of ${whose} did not complete, and max-failed is ${maxFailedText(max)}. The report's workers say why. Remove the cause, or raise max-failed.`;
      yield error('too_many_failed', message, role ? roles.get(role)?.place : undefined);
    }
  }
}

export function* unusedFindings({ workers, refused }: Activity, { policy, roles }: Expected): Generator<Diagnostic> {
  const heardOf = new Set([...[...workers, ...refused].map(({ role }) => role), ...neededCompletions(policy).keys()]);
  const unused = [...roles.keys()].filter((role) => !heardOf.has(role));
  const words = (subject: string) => `No worker of ${subject} was spawned. If a role must run, add it to require.`;
  if (unused.length > MOST_UNUSED_WARNINGS) {
    yield warning('role_unused', words(quoteAll(unused)));
    return;
  }
  for (const role of unused) {
    const cause = { message: words('the role'), subject: role };
    yield { ...warning('role_unused', words(quote(role)), roles.get(role)?.place), cause };
  }
}
