// The outcome of each task of a `run`. The ledger records which spawn was for which task.
import type { LedgerEntry, PlannedTask } from './ledger.ts';
import type { TaskRun, Worker } from './run.ts';

function reusedAnswer({ reused }: PlannedTask): string | undefined {
  const answer = reused?.answer ?? undefined;
  return answer === undefined || typeof answer === 'string' ? answer : JSON.stringify(answer);
}

/** A reused task counts as a worker that has completed. Null means every role. */
export const reusedCountOf = ({ tasks = [] }: { tasks?: TaskRun[] }, role: string | null): number =>
  tasks.filter((task) => task.reused && (role === null || task.role === role)).length;

/** Undefined if no dispatcher ran. As a side effect, it sets each worker's `retried` and `assignedFiles`. */
export function tasksOfWorkers(entries: LedgerEntry[], workers: Worker[]): TaskRun[] | undefined {
  const plan = entries.find((entry) => entry.event === 'tasks');
  if (!plan) return undefined;
  const tasks = plan.tasks.map(
    (task): TaskRun => ({ ...task, isDone: task.reused !== undefined, answer: reusedAnswer(task) }),
  );
  const taskOfCall = new Map(
    entries.flatMap((entry) => (entry.event === 'assigned' ? [[entry.call, entry.task]] : [])),
  );
  const workerById = new Map(workers.map((worker) => [worker.id, worker]));
  for (const entry of entries) {
    if (entry.event !== 'spawned' || entry.thread !== entry.session) continue;
    const task = tasks[taskOfCall.get(entry.call) ?? -1];
    const worker = workerById.get(entry.worker);
    if (!task || !worker) continue;
    // The last try decides, so that a task counts once.
    if (task.worker) Object.assign(task.worker, { lost: false, retried: true });
    const answer = worker.lost ? undefined : worker.tasks.at(-1)?.answers.at(-1);
    Object.assign(task, { worker, tries: [...(task.tries ?? []), worker], isDone: !worker.lost, answer });
  }
  assignFiles(tasks);
  return tasks;
}

/** A large file is cut into several parts, and no worker answers for it until all of them are done. */
function assignFiles(tasks: TaskRun[]): void {
  const keyOf = (role: string, file: string) => JSON.stringify([role, file]);
  const open = new Set(
    tasks.flatMap(({ role, files = [], isDone }) => (isDone ? [] : files.map((file) => keyOf(role, file)))),
  );
  for (const { role, files = [], worker } of tasks) {
    if (worker) worker.assignedFiles = files.filter((file) => !open.has(keyOf(role, file)));
  }
}
