// The spawns that the hook let through, and the worker that each became.
import { withoutName } from '../codex/thread-task.ts';
import { groupBy } from '../values.ts';
import type { LedgerEntry } from './ledger.ts';
import type { Worker } from './run.ts';
import { neverBegun, type Records, unfinishedWorker } from './workers.ts';

export interface Admission {
  entry: Extract<LedgerEntry, { event: 'spawn' | 'spawned' }>;
  /** Whether the hook ran before the call. Codex trusts each event's handler separately. */
  guarded: boolean;
  /** False when Codex refused it. */
  started: boolean;
  /** The worker's id, which only v1 reports. */
  worker?: string;
}

/** Adds what the spawns show to their workers, and adds the workers whose spawn is their only record. */
export function withAdmissions({ entries, threads }: Records, found: Worker[]) {
  const admissions = admissionsIn(entries);
  const links = link(admissions, found);
  const linked = new Set(links.values());
  const known = found.map((worker): Worker => {
    const admission = links.get(worker);
    const inherited = admission?.entry.event === 'spawn' && admission.entry.model ? [admission.entry.model] : [];
    return {
      ...worker,
      task:
        worker.task ??
        (admission?.entry.event === 'spawn' ? admission.entry.task && withoutName(admission.entry.task) : undefined),
      parent: worker.parent ?? admission?.entry.thread,
      spawnedAt: Math.min(admission?.entry.at ?? worker.spawnedAt, worker.spawnedAt),
      parentModels: worker.parentModels.length > 0 ? worker.parentModels : inherited,
      missedByHook: worker.missedByHook || (worker.isNew && !admission?.guarded),
    };
  });
  const abandonedAtOnce = admissions
    .filter((admission) => admission.started && !linked.has(admission))
    .map(
      ({ entry, worker, guarded }): Worker => ({
        ...(threads.length > 0 ? neverBegun(entry) : unfinishedWorker(entry)),
        id: worker,
        parent: entry.thread,
        missedByHook: !guarded,
      }),
    );
  return {
    workers: [...known, ...abandonedAtOnce],
    admissions: admissions.map((admission) => ({ ...admission, started: admission.started || linked.has(admission) })),
  };
}

function admissionsIn(entries: LedgerEntry[]): Admission[] {
  const admissions = new Set<Admission>();
  const open = new Map<string, Admission>();
  for (const entry of entries) {
    if (entry.event !== 'spawn' && entry.event !== 'spawned' && entry.event !== 'denied') continue;
    const key = `${entry.thread} ${entry.call}`;
    const earlier = open.get(key);
    open.delete(key);
    if (entry.event === 'spawn') {
      const admission = { entry, guarded: true, started: false };
      admissions.add(admission);
      open.set(key, admission);
    } else if (entry.event === 'spawned') {
      admissions.add(Object.assign(earlier ?? { entry, guarded: false }, { started: true, worker: entry.worker }));
    } else if (earlier) admissions.delete(earlier);
  }
  return [...admissions];
}

/**
 * v2 reports no id, so its spawns are matched by order.
 * Codex may exit before it confirms a spawn whose worker has begun.
 */
function link(admissions: Admission[], workers: Worker[]): Map<Worker, Admission> {
  const byId = new Map(workers.map((worker) => [worker.id, worker]));
  const named = new Set(admissions.map(({ worker }) => worker));
  const waiting = groupBy(
    workers.filter(({ id, isNew }) => isNew && !named.has(id)),
    ({ role }) => role,
  );
  const links = new Map<Worker, Admission>();
  for (const admission of admissions.toSorted((a, b) => Number(b.started) - Number(a.started))) {
    const { entry, worker: id } = admission;
    const queue = waiting.get(entry.role) ?? [];
    const index = id ? -1 : queue.findIndex(({ parent }) => parent === undefined || parent === entry.thread);
    const worker = id ? byId.get(id) : index < 0 ? undefined : queue.splice(index, 1)[0];
    if (worker) links.set(worker, admission);
  }
  return links;
}
