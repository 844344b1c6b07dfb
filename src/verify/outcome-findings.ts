// Whether the roles got their work done.
import { type Diagnostic, error, warning } from '../diagnostics.ts';
import { count, quote, quoteAll } from '../text/phrases.ts';
import { groupBy, unique } from '../values.ts';
import type { Activity, DeniedCall, RefusedSpawn, Worker } from './activity.ts';
import { denialsByReason } from './dispatch.ts';
import { type Standard, witnesses } from './rule-findings.ts';

/** Past this many, unused roles share one warning. */
const MOST_UNUSED_WARNINGS = 10;

export function* outcomeFindings(
  activity: Activity,
  { policy, roles }: Standard,
  redact: (text: string) => string,
): Generator<Diagnostic> {
  const workers = groupBy(activity.workers, ({ role }) => role);
  const refusals = groupBy(activity.refused, ({ role }) => role);
  const completedOf = (role: string) => workers.get(role)?.filter(({ outcome }) => outcome === 'completed') ?? [];

  for (const role of policy.require) {
    const place = roles.get(role)?.place;
    const sessions = new Set(completedOf(role).map(({ session }) => session));
    const lacking = activity.sessions.filter(({ id }) => !sessions.has(id));
    const finished = lacking.filter((session) => session.finished).map(({ id }) => id);
    if (sessions.size === 0) {
      const spawned = workers.get(role);
      const evidence = spawned ? `${witnesses(spawned)} started, and none finished` : 'no worker of it was spawned';
      const message = `The required role ${quote(role)} never completed: ${evidence}. Have the prompt delegate to it and wait for its answer, or stop requiring it.`;
      yield error('required_role_missing', message, place);
    } else if (finished.length > 0) {
      const message = `The required role ${quote(role)} never completed in ${finished.length} of ${activity.sessions.length} Codex runs (thread ${quoteAll(finished, 1)}). If a run does not need it, stage again before that run, without requiring it.`;
      yield error('required_role_missing', message, place);
    } else if (lacking.length > 0) {
      const message = `The required role ${quote(role)} completed in ${sessions.size} of ${activity.sessions.length} Codex runs. The others broke off, or were reviews. Check that no work is missing.`;
      yield warning('required_role_skipped', message, place);
    }
  }

  for (const role of unique([...workers.keys(), ...refusals.keys()])) {
    if (role === null) continue;
    const troubles = troublesOf(workers.get(role) ?? [], refusals.get(role) ?? [], redact);
    const place = roles.get(role)?.place;
    const completed = completedOf(role).length;
    if (troubles.text === '') continue;
    if (completed > 0) {
      yield warning(
        'worker_failed',
        `${count(completed, 'worker')} of ${quote(role)} completed, but ${troubles.text}. Check whether that work is missing.`,
        place,
      );
    } else if (troubles.isFailure) {
      yield error(
        'role_failed',
        `No worker of ${quote(role)} completed: ${troubles.text}. Check that the provider serves its model and effort to this key.`,
        place,
      );
    } else {
      yield warning(
        'role_abandoned',
        `No worker of ${quote(role)} completed: ${troubles.text}. Have the prompt wait for its answer, and add the role to require.`,
        place,
      );
    }
  }

  yield* denialFindings(activity);
  const unused = [...roles.keys()].filter(
    (role) => !workers.has(role) && !refusals.has(role) && !policy.require.includes(role),
  );
  for (const group of unused.length > MOST_UNUSED_WARNINGS ? [unused] : unused.map((role) => [role])) {
    const place = group.length === 1 ? roles.get(group[0] ?? '')?.place : undefined;
    yield warning(
      'role_unused',
      `No worker of ${quoteAll(group)} was spawned. If a role must run, add it to require.`,
      place,
    );
  }
}

function troublesOf(workers: Worker[], refused: RefusedSpawn[], redact: (text: string) => string) {
  const quoting = (messages: (string | undefined)[]) => {
    const first = messages.find(Boolean);
    return first ? ` with ${quote(redact(first), 500)}` : '';
  };
  const failed = workers.filter((worker) => worker.error !== undefined);
  const unfinished = workers.filter(({ outcome }) => outcome === 'unfinished');
  const abandoned = workers.filter(({ outcome }) => outcome === 'abandoned');
  const failures = [
    failed.length > 0 && `${witnesses(failed)} failed${quoting(failed.map((worker) => worker.error))}`,
    refused.length > 0 &&
      `Codex refused ${count(refused.length, 'spawn')}${quoting(refused.map(({ message }) => message))}`,
    unfinished.length > 0 && `${witnesses(unfinished)} never finished, and no rollout says why (as with --ephemeral)`,
  ].filter(Boolean);
  const others = abandoned.length > 0 ? [`Codex ended without waiting for ${witnesses(abandoned)}`] : [];
  return { text: [...failures, ...others].join('; '), isFailure: failures.length > 0 };
}

function* denialFindings({ denied, workers, refused }: Activity): Generator<Diagnostic> {
  const reasons = (calls: DeniedCall[]) =>
    denialsByReason(calls)
      .map(
        ({ reason, count: times, roles }) =>
          `${times} for ${reason}${roles.length > 0 ? ` (${quoteAll(roles, 5)})` : ''}`,
      )
      .join('; ');
  const spawns = denied.filter(({ tool }) => tool === undefined);
  const tools = denied.filter(({ tool }) => tool !== undefined);
  const fix = 'Tell the main agent in the prompt how to call the roles, or loosen the policy.';
  if (spawns.length > 0 && workers.length + refused.length === 0) {
    yield error('all_spawns_denied', `Every spawn was denied, so no worker ran: ${reasons(spawns)}. ${fix}`);
  } else if (spawns.length > 0) {
    yield warning('spawns_denied', `Some spawns were denied: ${reasons(spawns)}. ${fix}`);
  }
  if (tools.length > 0) {
    const names = quoteAll(unique(tools.map(({ tool }) => tool ?? '')));
    yield warning(
      'tools_denied',
      `Calls to ${names} were denied: ${reasons(tools)}. If they are needed, loosen the policy.`,
    );
  }
}
