// The tasks of a `run`, in the shape of the report.
import { answersOf } from '../answers/workers.ts';
import { formsOf } from '../policy/rules/answer.ts';
import type { TaskRun } from '../run/dispatched.ts';
import type { TaskReport } from '../run-report.ts';
import { count } from '../text/phrases.ts';
import { redactedData } from '../text/redact.ts';
import { reportedStatus } from './dispatch.ts';
import type { Expected } from './expected.ts';

export const tasksDone = (tasks: TaskRun[]): string =>
  tasks.length === 0
    ? 'no role had anything to do'
    : `${tasks.filter(({ isDone }) => isDone).length} of ${count(tasks.length, 'task')} done`;

export const taskRows = (tasks: TaskRun[], { policy, redact }: Expected): TaskReport[] =>
  tasks.map(({ role, files, item, worker, isDone, answer }) => {
    const form = formsOf(policy, role).at(-1);
    const said = worker && form ? answersOf(worker, form, ['completed', 'blocked']).at(-1) : answer;
    return {
      role,
      files,
      item: item && redactedData(item.value, redact),
      status: isDone ? 'completed' : worker ? reportedStatus(worker) : 'not_run',
      answer: redactedData(said ?? null, redact),
      worker: worker?.id ?? null,
      reused: false,
    };
  });
