// How a worker ended. Each of its turns is one task.
import { timeOfId } from '../codex/ids.ts';
import type { AnswerChecker, LedgerEntry } from './ledger.ts';
import type { Message, Task, Worker } from './run.ts';
import type { Turn } from './thread.ts';

/** The hook sees only the turns that end normally. It sees a turn again after it has sent it back. */
export type Completion = Extract<LedgerEntry, { event: 'completed' }> & { wasSentBack?: boolean };

export function completionsIn(entries: LedgerEntry[]): Completion[] {
  const completions: Completion[] = [];
  for (const entry of entries) {
    if (entry.event === 'completed') completions.push({ ...entry });
    const last = completions.at(-1);
    if (entry.event === 'asked' && last) last.wasSentBack = true;
  }
  return completions;
}

function statusOf(turn: Turn | undefined, last: Completion | undefined): Pick<Task, 'status' | 'hasResult'> {
  if (turn?.ending === 'answered') return { status: 'completed', hasResult: true };
  if (turn?.ending === 'silent') return { status: 'silent', hasResult: turn.calledToolAt !== undefined };
  if (last?.silent) {
    // It stays silent if its second try fails, whatever it began in that try.
    // Without a rollout, we assume that it did some work.
    const hadWorked = !turn || (turn.calledToolAt ?? Number.POSITIVE_INFINITY) <= last.at;
    return { status: 'silent', hasResult: hadWorked && last.calledTool !== false };
  }
  if (turn?.ending === 'failed') return { status: 'failed', hasResult: false };
  // Codex may exit between the hook and the rollout's last record.
  return last ? { status: 'completed', hasResult: true } : { status: 'abandoned', hasResult: false };
}

/** Codex may exit before the rollout has an answer that the hook saw. The ledger holds only the start of a long one. */
function messagesOf(turn: Turn | undefined, completions: Completion[]): Message[] {
  const messages = [...(turn?.messages ?? [])];
  for (const { at, answer } of [...completions, ...(turn ? [{ at: turn.endedAt, answer: turn.answer }] : [])]) {
    if (answer && !messages.some(({ text }) => text.includes(answer.trim())))
      messages.push({ at, text: answer.trim() });
  }
  return messages;
}

function taskOf(startedAt: number, turn: Turn | undefined, completions: Completion[], check?: AnswerChecker): Task {
  const last = completions.at(-1);
  const final = last?.wasSentBack ? undefined : last;
  const endedAt = final?.at ?? (turn?.ending && turn.endedAt);
  const sentBack = completions.flatMap(({ wasSentBack, answer }) => (wasSentBack && answer) || []);
  const answer = turn?.answer ?? final?.answer;
  const answers = answer === undefined ? sentBack : [...sentBack, answer];
  const task = { startedAt, endedAt, ...statusOf(turn, last), answers, messages: messagesOf(turn, completions) };
  if (task.status !== 'completed' && task.status !== 'silent') return task;
  const checked = check ? check(task.status === 'silent' ? null : (answer ?? last?.answer ?? null)) : last?.check;
  if (!checked || checked.status === 'done') return task;
  return { ...task, status: checked.status, hasResult: false, reason: checked.reason };
}

export function tasksInRollout(
  createdAt: number,
  turns: Turn[],
  completions: Completion[],
  check?: AnswerChecker,
): Task[] {
  if (turns.length === 0) return [taskOf(createdAt, undefined, completions, check)];
  return turns.map((turn, index) => {
    const next = turns[index + 1]?.startedAt ?? Number.POSITIVE_INFINITY;
    const own = completions.filter(({ at }) => at >= turn.startedAt && at < next);
    return taskOf(turn.startedAt, turn, own, check);
  });
}

export function tasksInLedger(startedAt: number, completions: Completion[], check?: AnswerChecker): Task[] {
  const turns: Completion[][] = [];
  for (const completion of completions) {
    const earlier = turns.at(-1)?.at(-1);
    if (earlier?.wasSentBack && earlier.turn === completion.turn) turns.at(-1)?.push(completion);
    else turns.push([completion]);
  }
  if (turns.length === 0) return [{ startedAt, status: 'unfinished', hasResult: false, answers: [], messages: [] }];
  const startOf = (first?: Completion) => timeOfId(first?.turn ?? '') ?? first?.at ?? startedAt;
  return turns.map((own, index) => taskOf(index === 0 ? startedAt : startOf(own[0]), undefined, own, check));
}

type TaskSummary = Pick<Worker, 'tasks' | 'status' | 'reason' | 'completed' | 'lost' | 'isOpen'>;

/** A retry looks the same as a new task, so each result cancels one earlier task that had none. */
export function summarizeTasks(tasks: Task[]): TaskSummary {
  const unanswered: Task[] = [];
  for (const task of tasks) {
    // A parent interrupts a worker to give it other instructions,
    // so an abandoned task that another follows is not lost.
    if (unanswered.at(-1)?.status === 'abandoned') unanswered.pop();
    if (task.hasResult) unanswered.pop();
    else unanswered.push(task);
  }
  const deciding = unanswered.find(({ status }) => status === 'failed') ?? unanswered.at(-1) ?? tasks.at(-1);
  const completed = tasks.some(({ hasResult }) => hasResult);
  return {
    tasks,
    status: deciding?.status ?? 'unfinished',
    reason: deciding?.reason,
    completed,
    lost: !completed || unanswered.length > 0,
    isOpen: tasks.at(-1)?.endedAt === undefined,
  };
}
