// Joins the ledger with the rollouts. Either may be missing: `--ephemeral` leaves no rollouts, `hook: false` no ledger.
import type { Thread } from '../codex/thread.ts';
import type { Denial } from '../policy/decide.ts';
import type { Entry } from '../policy/ledger.ts';
import { isSpawnable, type Policy } from '../policy/policy.ts';
import { groupBy, unique } from '../values.ts';
import type { Evidence } from './evidence.ts';

export interface Worker {
  id: string;
  session: string;
  parent?: string;
  role: string | null;
  /** `unfinished` is failed or abandoned: without a rollout, nothing tells which. */
  outcome: 'completed' | 'failed' | 'abandoned' | 'unfinished';
  /** Of a failed turn, also when another turn completed. */
  error?: string;
  models: string[];
  /** What it would have inherited. */
  parentModels: string[];
  /** False for a worker that was spawned before the staging and has only been given more work. */
  isNew: boolean;
  forked: boolean;
  inLedger: boolean;
  tokens?: number;
  milliseconds?: number;
}

export interface DeniedCall {
  role: string | null;
  reason: Denial | 'hook_failed' | 'refused';
  /** Absent for a spawn. */
  tool?: string;
}

/** A spawn that the policy admitted and Codex refused. */
export interface RefusedSpawn {
  role: string;
  message?: string;
}

export interface Activity {
  /** The main threads that did anything. */
  sessions: { id: string; escapedHook: boolean }[];
  workers: Worker[];
  denied: DeniedCall[];
  refused: RefusedSpawn[];
}

interface Admission {
  entry: Extract<Entry, { event: 'spawn' | 'spawned' }>;
  confirmed: boolean;
  worker?: string;
}

export function activityOf(evidence: Evidence, policy: Policy): Activity {
  const { entries, threads } = evidence;
  const workers = [...workersOf(evidence).values()];
  const unmatched = linkAdmissions(admissionsOf(entries), workers);
  // A worker that is abandoned at once may leave nothing but its spawn.
  for (const { entry, worker } of unmatched.filter(({ confirmed }) => confirmed)) {
    const hasRollouts = threads.some(({ id }) => id === entry.session);
    const outcome = hasRollouts ? 'abandoned' : 'unfinished';
    workers.push({ ...ledgerWorker(worker ?? entry.call, entry), parent: entry.thread, outcome });
  }

  const traced = new Set(entries.map(({ session }) => session));
  // A review has turns but asks no model on its main thread, and Codex runs no hook there.
  const asksModel = (thread: Thread) => thread.models.some(({ at }) => at >= evidence.since);
  const active = threads.filter((thread) => thread.isActive);
  const escaped = new Set(
    active.filter((each) => each.kind === 'main' && asksModel(each) && !traced.has(each.id)).map(({ id }) => id),
  );
  return {
    sessions: unique([...traced, ...active.map(({ session }) => session)]).map((id) => ({
      id,
      escapedHook: escaped.has(id),
    })),
    workers,
    ...failedCalls(
      evidence,
      policy,
      unmatched.filter(({ confirmed }) => !confirmed),
    ),
  };
}

const ledgerWorker = (id: string, { session, role }: { session: string; role: string }): Worker => ({
  id,
  session,
  role,
  outcome: 'unfinished',
  models: [],
  parentModels: [],
  isNew: true,
  forked: false,
  inLedger: true,
});

function workersOf({ entries, threads, since }: Evidence): Map<string, Worker> {
  const threadsById = new Map(threads.map((thread) => [thread.id, thread]));
  const workers = new Map<string, Worker>();
  for (const thread of threads) {
    if (thread.kind !== 'worker' || !thread.isActive) continue;
    const turns = thread.models.filter(({ at }) => at >= since);
    const parent = threadsById.get(thread.parent ?? '');
    const unfinished = thread.error === undefined ? 'abandoned' : 'failed';
    workers.set(thread.id, {
      id: thread.id,
      session: thread.session,
      parent: thread.parent,
      role: thread.role,
      outcome: thread.completedTurns > 0 ? 'completed' : unfinished,
      error: thread.error,
      models: unique(turns.map(({ model }) => model)),
      parentModels: unique([thread.createdAt, ...turns.map(({ at }) => at)].flatMap((at) => parent?.modelAt(at) ?? [])),
      isNew: thread.createdAt >= since,
      forked: thread.forked,
      inLedger: false,
      tokens: thread.tokens,
      milliseconds: thread.milliseconds,
    });
  }

  const startedAt = new Map<string, number>();
  for (const entry of entries) {
    if (entry.event !== 'started' && entry.event !== 'completed') continue;
    const rollout = threadsById.get(entry.thread);
    if (rollout?.kind === 'internal') continue;
    const worker = workers.get(entry.thread) ?? ledgerWorker(entry.thread, entry);
    workers.set(worker.id, worker);
    worker.inLedger = true;
    if (entry.model && !worker.models.includes(entry.model)) worker.models.push(entry.model);
    if (entry.event === 'started') startedAt.set(worker.id, entry.at);
    // Codex may exit between the hook and the rollout's last record.
    else if (worker.outcome !== 'failed') worker.outcome = 'completed';
    if (!rollout) worker.milliseconds = entry.at - (startedAt.get(worker.id) ?? entry.at);
  }
  return workers;
}

/** The spawns that the hook let through, in order. */
function admissionsOf(entries: Entry[]): Admission[] {
  const admissions = new Set<Admission>();
  const open = new Map<string, Admission>();
  for (const entry of entries) {
    if (!('call' in entry)) continue;
    const key = `${entry.thread} ${entry.call}`;
    const earlier = open.get(key);
    open.delete(key);
    if (entry.event === 'spawn') {
      const admission = { entry, confirmed: false };
      admissions.add(admission);
      open.set(key, admission);
    } else if (entry.event === 'spawned') {
      admissions.add(Object.assign(earlier ?? { entry }, { confirmed: true, worker: entry.worker }));
    } else if (earlier) admissions.delete(earlier);
  }
  return [...admissions];
}

/** Gives each new worker its spawn, and returns the spawns that are left. v2 tells no id, so it goes by order. */
function linkAdmissions(admissions: Admission[], workers: Worker[]): Admission[] {
  const byId = new Map(workers.map((worker) => [worker.id, worker]));
  const named = new Set(admissions.map(({ worker }) => worker));
  const waiting = groupBy(
    workers.filter(({ id, isNew }) => isNew && !named.has(id)),
    ({ session, role }) => `${session} ${role}`,
  );
  const confirmedFirst = admissions.toSorted((a, b) => Number(b.confirmed) - Number(a.confirmed));
  return confirmedFirst.filter(({ entry, worker: id }) => {
    const queue = waiting.get(`${entry.session} ${entry.role}`) ?? [];
    const index = id ? -1 : queue.findIndex(({ parent }) => parent === undefined || parent === entry.thread);
    const worker = id ? byId.get(id) : index < 0 ? undefined : queue.splice(index, 1)[0];
    if (!worker) return true;
    worker.inLedger = true;
    worker.parent ??= entry.thread;
    if (entry.event === 'spawn' && entry.model && worker.parentModels.length === 0)
      worker.parentModels.push(entry.model);
    return false;
  });
}

/** The ledger knows the denials and which spawns came to nothing. Only the rollouts know why Codex refused one. */
function failedCalls({ entries, threads }: Evidence, policy: Policy, unconfirmed: Admission[]) {
  const denials = entries.flatMap((entry) => (entry.event === 'denied' ? entry : []));
  const denied: DeniedCall[] = denials.map(({ role, reason, tool }) => ({ role, reason, tool }));
  const deniedCalls = new Set(denials.map(({ thread, call }) => `${thread} ${call}`));
  const traced = new Set(entries.map(({ session }) => session));
  const unexplained = new Set(unconfirmed.map(({ entry }) => entry));
  const refused: RefusedSpawn[] = [];

  for (const thread of threads) {
    for (const { call, role, message, hookFailed } of thread.failedSpawns) {
      const isOurDenial =
        call === undefined ? message.includes('codex-roles: ') : deniedCalls.has(`${thread.id} ${call}`);
      if (isOurDenial) continue;
      const admission = [...unexplained].find(
        (entry) => entry.thread === thread.id && (call === undefined ? entry.role === role : entry.call === call),
      );
      if (admission) unexplained.delete(admission);
      if (hookFailed) denied.push({ role, reason: 'hook_failed' });
      // A script can fail before it spawns, or after. Where the hook ran, its ledger is the better witness.
      else if (call === undefined && !admission && traced.has(thread.session)) continue;
      else if (role !== null && isSpawnable(policy, role)) refused.push({ role, message });
      else denied.push({ role, reason: 'refused' });
    }
  }
  return { denied, refused: [...refused, ...[...unexplained].map(({ role }) => ({ role }))] };
}
