// The tasks of a `run`, in the shape of the report.
import { answersOf } from '../answers/workers.ts';
import { formsOf } from '../policy/rules/answer.ts';
import { reusedCountOf } from '../run/dispatched.ts';
import type { TaskRun } from '../run/run.ts';
import type { TaskReport } from '../run-report.ts';
import { count } from '../text/phrases.ts';
import { redactedData } from '../text/redact.ts';
import { reportedStatus } from './dispatch.ts';
import type { Expected } from './expected.ts';

export function tasksDone(tasks: TaskRun[]): string {
  if (tasks.length === 0) return 'no role had anything to do';
  const done = `${tasks.filter(({ isDone }) => isDone).length} of ${count(tasks.length, 'task')} done`;
  const reused = reusedCountOf({ tasks }, null);
  return reused > 0 ? `${done}, ${reused} of them by an earlier run` : done;
}

export const taskRows = (tasks: TaskRun[], { policy, redact }: Expected): TaskReport[] =>
  tasks.map(({ role, files, item, worker, isDone, answer, reused }) => {
    const form = formsOf(policy, role).at(-1);
    const said = worker && form ? answersOf(worker, form, ['completed', 'blocked']).at(-1) : answer;
    return {
      role,
      files,
      item: item && redactedData(item.value, redact),
      status: isDone ? 'completed' : worker ? reportedStatus(worker) : 'not_run',
      answer: redactedData((reused ? reused.answer : said) ?? null, redact),
      worker: worker?.id ?? null,
      reused: reused !== undefined,
    };
  });
