// Joins the ledger with the rollouts. Either may be missing: `--ephemeral` leaves no rollouts, `hook: false` no ledger.
import type { Thread } from '../codex/thread.ts';
import type { Denial, LimitDenial } from '../policy/decide.ts';
import type { Policy } from '../policy/policy.ts';
import { groupBy, unique } from '../values.ts';
import type { Evidence } from './evidence.ts';
import { admissionsOf, failedCalls, linkAdmissions } from './spawns.ts';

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
  /** Whether the ledger lacks the guard's word on its spawn, or the end of one of its turns. */
  missedByHook: boolean;
  tokens?: number;
  milliseconds?: number;
}

export interface DeniedCall {
  role: string | null;
  reason: Denial | LimitDenial | 'hook_failed' | 'refused';
  /** Absent for a spawn. */
  tool?: string;
}

/** A spawn that the policy admitted and Codex refused. */
export interface RefusedSpawn {
  role: string;
  message?: string;
}

export interface Activity {
  /** The main threads that did anything. One that has not `finished` broke off, or was a review. */
  sessions: { id: string; escapedHook: boolean; finished: boolean }[];
  workers: Worker[];
  denied: DeniedCall[];
  refused: RefusedSpawn[];
}

export function activityOf(evidence: Evidence, policy: Policy): Activity {
  const { entries, threads } = evidence;
  const workers = [...workersOf(evidence).values()];
  const unmatched = linkAdmissions(admissionsOf(entries), workers);
  // A worker that is abandoned at once may leave nothing but its spawn.
  for (const { entry, worker, guarded } of unmatched.filter(({ confirmed }) => confirmed)) {
    const hasRollouts = threads.some(({ id }) => id === entry.session);
    const outcome = hasRollouts ? 'abandoned' : 'unfinished';
    workers.push({
      ...ledgerWorker(worker ?? entry.call, entry),
      parent: entry.thread,
      outcome,
      missedByHook: !guarded,
    });
  }

  const traced = new Set(entries.map(({ session }) => session));
  // A review has turns but asks no model on its main thread, and Codex runs no hook there.
  const asksModel = (thread: Thread) => thread.models.some(({ at }) => at >= evidence.since);
  const active = threads.filter((thread) => thread.isActive);
  const mains = active.filter((thread) => thread.kind === 'main' && asksModel(thread));
  const escaped = new Set(mains.filter(({ id }) => !traced.has(id)).map(({ id }) => id));
  const finished = new Set([
    ...mains.filter(({ completedTurns }) => completedTurns > 0).map(({ id }) => id),
    ...entries.filter((entry) => entry.event === 'stop' && !entry.sentBack).map(({ session }) => session),
  ]);
  return {
    sessions: unique([...traced, ...active.map(({ session }) => session)]).map((id) => ({
      id,
      escapedHook: escaped.has(id),
      finished: finished.has(id),
    })),
    workers,
    ...failedCalls(
      evidence,
      policy,
      workers,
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
  missedByHook: false,
});

function workersOf({ entries, threads, since }: Evidence): Map<string, Worker> {
  const threadsById = new Map(threads.map((thread) => [thread.id, thread]));
  const completions = groupBy(
    entries.filter(({ event }) => event === 'completed'),
    ({ thread }) => thread,
  );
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
      missedByHook: thread.answers > (completions.get(thread.id)?.length ?? 0),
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
    if (entry.model && !worker.models.includes(entry.model)) worker.models.push(entry.model);
    if (entry.event === 'started') startedAt.set(worker.id, entry.at);
    // Codex may exit between the hook and the rollout's last record.
    else if (worker.outcome !== 'failed') worker.outcome = 'completed';
    if (!rollout) worker.milliseconds = entry.at - (startedAt.get(worker.id) ?? entry.at);
  }
  return workers;
}
