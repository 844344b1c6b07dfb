// What became of each spawn_agent call: a worker, a denial, or a refusal by Codex.
import type { LedgerEntry } from '../policy/ledger.ts';
import { isSpawnable, type Policy } from '../policy/policy.ts';
import { groupBy } from '../values.ts';
import type { DeniedCall, RefusedSpawn, Worker } from './activity.ts';
import type { Evidence } from './evidence.ts';

interface Admission {
  entry: Extract<LedgerEntry, { event: 'spawn' | 'spawned' }>;
  /** Whether the hook ran before the call. Codex trusts each event's handler apart. */
  guarded: boolean;
  confirmed: boolean;
  worker?: string;
}

/** The spawns that the hook let through, in order. */
export function admissionsOf(entries: LedgerEntry[]): Admission[] {
  const admissions = new Set<Admission>();
  const open = new Map<string, Admission>();
  for (const entry of entries) {
    if (!('call' in entry)) continue;
    const key = `${entry.thread} ${entry.call}`;
    const earlier = open.get(key);
    open.delete(key);
    if (entry.event === 'spawn') {
      const admission = { entry, guarded: true, confirmed: false };
      admissions.add(admission);
      open.set(key, admission);
    } else if (entry.event === 'spawned') {
      admissions.add(Object.assign(earlier ?? { entry, guarded: false }, { confirmed: true, worker: entry.worker }));
    } else if (earlier) admissions.delete(earlier);
  }
  return [...admissions];
}

/**
 * Gives each new worker its spawn, and returns the spawns that are left. v2 tells no id, so it goes by order.
 * A new worker that gets no guarded spawn was missed by the hook.
 */
export function linkAdmissions(admissions: Admission[], workers: Worker[]): Admission[] {
  const byId = new Map(workers.map((worker) => [worker.id, worker]));
  const named = new Set(admissions.map(({ worker }) => worker));
  const waiting = groupBy(
    workers.filter(({ id, isNew }) => isNew && !named.has(id)),
    ({ session, role }) => `${session} ${role}`,
  );
  const confirmedFirst = admissions.toSorted((a, b) => Number(b.confirmed) - Number(a.confirmed));
  const unguarded = new Set(workers.filter(({ isNew }) => isNew));
  const left = confirmedFirst.filter(({ entry, worker: id, guarded }) => {
    const queue = waiting.get(`${entry.session} ${entry.role}`) ?? [];
    const index = id ? -1 : queue.findIndex(({ parent }) => parent === undefined || parent === entry.thread);
    const worker = id ? byId.get(id) : index < 0 ? undefined : queue.splice(index, 1)[0];
    if (!worker) return true;
    if (guarded) unguarded.delete(worker);
    worker.parent ??= entry.thread;
    if (entry.event === 'spawn' && entry.model && worker.parentModels.length === 0)
      worker.parentModels.push(entry.model);
    return false;
  });
  for (const worker of unguarded) worker.missedByHook = true;
  return left;
}

/** The ledger knows the denials and which spawns came to nothing. Only the rollouts know why Codex refused one. */
export function failedCalls(
  { entries, threads }: Evidence,
  policy: Policy,
  workers: Worker[],
  unconfirmed: Admission[],
) {
  const denials = entries.flatMap((entry) => (entry.event === 'denied' ? entry : []));
  const denied: DeniedCall[] = denials.map(({ role, reason, tool }) => ({ role, reason, tool }));
  const deniedCalls = new Set(denials.map(({ thread, call }) => `${thread} ${call}`));
  const traced = new Set(entries.map(({ session }) => session));
  const unexplained = new Set(unconfirmed.map(({ entry }) => entry));
  const started = new Set(workers.map(({ parent, role }) => `${parent} ${role}`));
  const refused: RefusedSpawn[] = [];

  for (const thread of threads) {
    for (const { call, roles, message, hookFailed } of thread.spawnCalls.failed) {
      const isOurDenial =
        call === undefined ? message.includes('codex-roles: ') : deniedCalls.has(`${thread.id} ${call}`);
      if (isOurDenial) continue;
      const admission = [...unexplained].find(
        (entry) =>
          entry.thread === thread.id && (call === undefined ? roles.includes(entry.role) : entry.call === call),
      );
      if (admission) unexplained.delete(admission);
      // Without the ledger, a script's failure is charged to a role that it names and that got no worker.
      const role =
        admission?.role ?? roles.find((each) => !started.has(`${thread.id} ${each}`)) ?? roles.at(-1) ?? null;
      if (hookFailed) denied.push({ role, reason: 'hook_failed' });
      // A script can fail before it spawns, or after. Where the hook ran, its ledger is the better witness.
      else if (call === undefined && !admission && traced.has(thread.session)) continue;
      else if (role !== null && isSpawnable(policy, role)) refused.push({ role, message });
      else denied.push({ role, reason: 'refused' });
    }
  }
  return { denied, refused: [...refused, ...[...unexplained].map(({ role }) => ({ role }))] };
}
