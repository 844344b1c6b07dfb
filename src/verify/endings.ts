// How a worker ended. Each of its turns is one task.
import type { Turn } from '../codex/thread.ts';
import type { LedgerEntry } from '../policy/ledger.ts';
import { countsAsCompleted } from '../policy/limits.ts';

export interface Ending {
  /** `unfinished` is failed or abandoned: without a rollout, nothing tells which. */
  status: 'completed' | 'silent' | 'failed' | 'abandoned' | 'unfinished';
  /** Whether any task got a result: an answer, or silence after a tool call. That counts for `require`. */
  completed: boolean;
  /** Whether any task was left without one. That counts for `max-failed`. */
  lost: boolean;
}

interface Task {
  status: Ending['status'];
  hasResult: boolean;
}

type Completion = Extract<LedgerEntry, { event: 'completed' }>;

export const completionsIn = (entries: LedgerEntry[]): Completion[] =>
  entries.flatMap((entry) => (entry.event === 'completed' ? entry : []));

const taskOfCompletion = (completion: Completion): Task => ({
  status: completion.silent ? 'silent' : 'completed',
  hasResult: countsAsCompleted(completion),
});

/** `completion` is the hook's last word on the turn. */
function taskOfTurn({ ending, calledTool }: Partial<Turn>, completion: Completion | undefined): Task {
  if (ending === 'answered') return { status: 'completed', hasResult: true };
  if (ending === 'silent') return { status: 'silent', hasResult: calledTool === true };
  // A worker that the hook asked for an answer stays silent when that second try fails, whatever it began then.
  if (completion?.silent) return { status: 'silent', hasResult: countsAsCompleted(completion) && calledTool !== false };
  // Codex may exit between the hook and the rollout's last record.
  if (completion && ending !== 'failed') return taskOfCompletion(completion);
  return { status: ending === 'failed' ? 'failed' : 'abandoned', hasResult: false };
}

/** Nothing tells a retry from a new task, so each result makes good one task before it that had none. */
function endingOf(tasks: Task[]): Ending {
  const open: Task[] = [];
  for (const task of tasks) {
    // A parent interrupts a worker to tell it something else.
    if (open.at(-1)?.status === 'abandoned') open.pop();
    if (task.hasResult) open.pop();
    else open.push(task);
  }
  const telling = open.find(({ status }) => status === 'failed') ?? open.at(-1) ?? tasks.at(-1);
  const completed = tasks.some(({ hasResult }) => hasResult);
  return { status: telling?.status ?? 'unfinished', completed, lost: !completed || open.length > 0 };
}

export function endingInRollout(turns: Turn[], entries: LedgerEntry[]): Ending {
  const completions = completionsIn(entries);
  if (turns.length === 0) return endingOf([taskOfTurn({}, completions.at(-1))]);
  return endingOf(
    turns.map((turn, index) => {
      const next = turns[index + 1]?.startedAt ?? Number.POSITIVE_INFINITY;
      return taskOfTurn(
        turn,
        completions.findLast(({ at }) => at >= turn.startedAt && at < next),
      );
    }),
  );
}

/** The hook hears only of the turns that end well, and twice of one that it sends back. */
export function endingInLedger(entries: LedgerEntry[]): Ending {
  const tasks: Task[] = [];
  let wasAsked = false;
  for (const entry of entries) {
    if (entry.event === 'completed') tasks.splice(tasks.length - Number(wasAsked), 1, taskOfCompletion(entry));
    if (entry.event === 'completed' || entry.event === 'asked') wasAsked = entry.event === 'asked';
  }
  return endingOf(tasks);
}
