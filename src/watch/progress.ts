// One plain line for each start and end of a worker's task. It never includes a worker's own text.
import { costUnder, spentUnder } from '../policy/over-limit.ts';
import type { Policy } from '../policy/policy.ts';
import { countedTokens } from '../run/account.ts';
import type { Account, Activity, Run, Status, Task, Worker } from '../run/run.ts';
import { amount, dollars, duration } from '../text/figures.ts';
import { clip, count } from '../text/phrases.ts';

interface Printed {
  /** Distinguishes the workers of one role. */
  number: number;
  starts: number;
  ends: number;
}

const ENDINGS: Record<Status, string> = {
  completed: 'completed',
  silent: 'ended without an answer',
  invalid: 'gave an answer that does not fit',
  blocked: 'was blocked',
  failed: 'failed',
  abandoned: 'was cut off',
  unfinished: 'did not finish',
};

const costIn = ({ costs: { repository }, gap }: Account): string | undefined =>
  repository.unpriced.length > 0 || (gap && repository.dollars === 0) ? undefined : dollars(repository.dollars);

const tokensIn = ({ tokens }: Account): string => amount(countedTokens(tokens));

const spending = (account: Account): string => costIn(account) ?? `${tokensIn(account)} tokens`;

/** The run's usage against each of its limits: the repository's, or else the organisation's. */
function usageSoFar(run: Run, runs: Run[], whole: Policy, now: number): string {
  const limit = (key: 'maxCost' | 'maxTokens' | 'maxSeconds') => {
    const policy = [whole, whole.org].find((each) => each?.[key] !== undefined);
    return policy && { policy, max: policy[key] ?? 0, spent: spentUnder(policy, { run: () => run, runs: () => runs }) };
  };
  const [cost, tokens, seconds] = [limit('maxCost'), limit('maxTokens'), limit('maxSeconds')];
  const parts = [
    cost && `${dollars(costUnder(cost.policy, cost.spent).dollars)} of ${dollars(cost.max)}`,
    tokens && `${tokensIn(tokens.spent)} of ${amount(tokens.max)} tokens`,
    !cost && !tokens && spending(run.spent),
    seconds && `${duration((now - run.startedAt) / 1000)} of ${duration(seconds.max)}`,
  ];
  return parts.filter(Boolean).join(', ');
}

export class Progress {
  private readonly printed = new Map<string, Printed>();

  constructor(private readonly policy: Policy) {}

  /** What has happened since the last call, in its order. `isOver` ends the tasks that Codex left open. */
  linesFor(run: Run, { runs, tasks }: Pick<Activity, 'runs' | 'tasks'>, now: number, isOver: boolean): string[] {
    const events = run.workers.flatMap((worker) => this.eventsOf(worker, now, isOver));
    if (events.length === 0) return [];
    const done = tasks ? `${tasks.filter(({ isDone }) => isDone).length} of ${count(tasks.length, 'task')} done, ` : '';
    const total = done + usageSoFar(run, runs, this.policy, now);
    return events.sort((a, b) => a.at - b.at).map(({ text }) => `${text} (run: ${total})`);
  }

  private eventsOf(worker: Worker, now: number, isOver: boolean): { at: number; text: string }[] {
    const { id, role, models, tasks, isOpen } = worker;
    // Its model is on record a moment after its thread.
    if (id === undefined || (models.length === 0 && isOpen && !isOver)) return [];
    const printed = this.printed.get(id) ?? { number: this.printed.size + 1, starts: 0, ends: 0 };
    this.printed.set(id, printed);
    const who = `#${printed.number} ${clip(role ?? 'no role', 60)} on ${clip(models.at(-1) ?? 'an unknown model', 80)}`;
    const start = ({ startedAt }: Task) => ({
      at: startedAt,
      text: `${who} ${printed.starts++ === 0 ? 'started' : 'got another task'}`,
    });
    const end = ({ startedAt, endedAt = now, status }: Task) => ({
      at: endedAt,
      text: `${who} ${ENDINGS[status]} after ${duration((endedAt - startedAt) / 1000)}, ${spending(worker.account)}`,
    });
    const ended = tasks.slice(printed.ends, isOpen && !isOver ? -1 : undefined);
    printed.ends += ended.length;
    return [...tasks.slice(printed.starts).map(start), ...ended.map(end)];
  }
}
