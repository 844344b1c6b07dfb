// The calls that were denied by the hook or refused by Codex.
import { groupBy, unique } from '../values.ts';
import type { Admission } from './admissions.ts';
import { type Attempt, retriedAmong } from './retries.ts';
import type { DeniedCall, ReadingRules, RefusedSpawn } from './run.ts';
import type { SpawnCall } from './spawn-calls.ts';
import { spawnCallsOf } from './thread.ts';
import type { Records } from './workers.ts';

/** The ledger shows the denials, and which spawns started no worker. Only the rollouts show why Codex refused one. */
export function failedCalls({ entries, threads }: Records, admissions: Admission[], { isSpawnable }: ReadingRules) {
  const denials = entries.flatMap((entry) => (entry.event === 'denied' ? entry : []));
  const denied: DeniedCall[] = [...denials];
  const deniedCalls = new Set(denials.map(({ thread, call }) => `${thread} ${call}`));
  const admissionsByThread = groupBy(admissions, ({ entry }) => entry.thread);
  const callOf = new Map<Admission, SpawnCall>();
  const attempts: Attempt[] = [];

  for (const thread of threads) {
    const { id, session } = thread;
    const calls = spawnCallsOf(thread).filter(({ call, message }) =>
      call === undefined ? !message?.includes('codex-roles: ') : !deniedCalls.has(`${id} ${call}`),
    );
    const admitted = matchCalls(calls, admissionsByThread.get(id) ?? []);
    const roleOf = roleFinder(calls);
    for (const call of calls) {
      const admission = admitted.get(call);
      const role = admission?.entry.role ?? roleOf(call);
      const isRefusedInScript = call.inScript && call.call !== undefined && role === null;
      if (admission) callOf.set(admission, call);
      if (call.hookFailed) denied.push({ session, thread: id, role, reason: 'hook_failed' });
      // A script can fail before it spawns, or after. Where the hook ran, its ledger knows better.
      else if (admission || (call.call === undefined && entries.length > 0)) continue;
      else if (isSpawnable(role) || isRefusedInScript) attempts.push({ ...call, session, parent: id, role });
      // Codex has refused a spawn that the policy would have denied.
      else if (!call.started) denied.push({ session, thread: id, role, reason: 'refused' });
    }
  }
  for (const admission of admissions) {
    const { entry, started } = admission;
    const call = callOf.get(admission);
    const task = (entry.event === 'spawn' && entry.task) || call?.task;
    const { at, session, thread: parent, role } = entry;
    if (!call?.hookFailed) attempts.push({ ...call, at, session, parent, role, task, started });
  }
  const retried = retriedAmong(attempts);
  const refused = attempts.filter(({ started }) => !started);
  return { denied, refused: refused.map((spawn): RefusedSpawn => ({ ...spawn, retried: retried.has(spawn) })) };
}

/**
 * Matches by call id. A script's failure has no id,
 * so it is matched to the first refused spawn that the script could have made.
 */
function matchCalls(calls: SpawnCall[], admissions: Admission[]): Map<SpawnCall, Admission> {
  const byCall = groupBy(admissions, ({ entry }) => entry.call);
  const matches = new Map<SpawnCall, Admission>();
  for (const call of calls) {
    const admission = call.call === undefined ? undefined : byCall.get(call.call)?.shift();
    if (admission) matches.set(call, admission);
  }
  const unexplained = [...byCall.values()].flat().filter(({ started }) => !started);
  for (const call of calls.filter((each) => each.call === undefined)) {
    const index = unexplained.findIndex(({ entry }) => call.roles.length === 0 || call.roles.includes(entry.role));
    for (const admission of index < 0 ? [] : unexplained.splice(index, 1)) matches.set(call, admission);
  }
  return matches;
}

/**
 * Without the ledger, no record names the role of a script's refused spawn, so it is inferred.
 * Null if that would be a guess.
 */
function roleFinder(calls: SpawnCall[]): (call: SpawnCall) => string | null {
  const started = calls.filter((call) => call.started);
  const rolesOf = (some: SpawnCall[] = []) => unique(some.flatMap(({ roles }) => roles));
  const only = (roles: string[]) => (roles.length === 1 ? roles[0] : undefined);
  const startedRoles = rolesOf(started);
  const byTask = groupBy(started, ({ task }) => task);
  const byScript = groupBy(started, ({ script }) => script);
  return ({ at, roles, inScript, started: hasStarted, task, script, message }) => {
    if (!inScript || hasStarted) return roles[0] ?? null;
    const sameTask = (task && byTask.get(task)) || [];
    const retriedAs = only(rolesOf(sameTask.filter((call) => call.at >= at)));
    // A script that died of the refusal never reached the roles that have no worker.
    // One that continued may have skipped them.
    const missed = message === undefined ? undefined : roles.find((role) => !startedRoles.includes(role));
    const candidates = roles.length > 0 ? roles : rolesOf(byScript.get(script));
    return retriedAs ?? missed ?? only(candidates) ?? only(rolesOf(sameTask)) ?? null;
  };
}
