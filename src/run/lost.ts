// The work that gave no result, and that nobody did again.
import { groupBy } from '../values.ts';
import { type RefusedSpawn, type Run, type Worker, wasRunAgain } from './run.ts';

/** The last try of a task decides. Several workers may be given the same words, so each try follows one loss only. */
function notDoneAgain(workers: Worker[]): Worker[] {
  const keyOf = ({ role, task }: Worker) => task && `${task} ${role}`;
  const tries = groupBy(workers.filter(keyOf), keyOf);
  return workers.filter((worker) => {
    // One that has completed a task has lost a follow-up, which no new worker gets.
    if (!worker.lost || worker.completed) return worker.lost;
    const lostAt = Math.max(worker.tasks.at(-1)?.endedAt ?? 0, worker.spawnedAt);
    const others: Worker[] = tries.get(keyOf(worker)) ?? [];
    const index = others.findIndex(({ spawnedAt }) => spawnedAt > lostAt);
    if (index >= 0) others.splice(index, 1);
    return index < 0;
  });
}

/** A run that broke off and was run again has left all its work to that later run. */
export function lostForGood(runs: Run[]): (Worker | RefusedSpawn)[] {
  const counted = runs.filter((run) => !wasRunAgain(run, runs));
  return [
    ...notDoneAgain(counted.flatMap(({ workers }) => workers)),
    ...counted.flatMap(({ refused }) => refused.filter(({ retried }) => !retried)),
  ];
}
