// What a run and each of its threads have used. Hooks run at once, so each adds up the same entries in the same order.
import { timeOfId } from '../codex/ids.ts';
import type { RolloutPosition } from '../codex/usage.ts';
import type { LimitDenial } from './decide.ts';
import { type LimitKey, passedBudgets, passedWorkerLimits } from './limits.ts';
import { type Policy, rulesOf } from './policy.ts';

interface Spent {
  tokens: number;
  /** Of the responses that have a price. */
  cost: number;
  hasUnpriced?: boolean;
}

/** What a thread has spent up to a position in its rollout. */
export type Reading = Spent & RolloutPosition;

export interface Meter {
  toolCalls: number;
  /** Inside turns: a worker that waits for its next task uses no time. */
  milliseconds: number;
  /** Where the clock was last read. */
  turn: string;
  at: number;
  reading?: Reading;
}

/** A meter is kept only while its thread works, so that a call's work does not grow with the finished workers. */
export type MeterEvent =
  | { event: 'meter-start' | 'meter-stop'; meter: Meter }
  | { event: 'meter-call'; id: string; turn: string }
  /** Any hook may read any thread's rollout. A reading is a total, so two hooks that read the same count it once. */
  | { event: 'meter-reading'; of: string; reading: Reading };

export const isMeterEvent = <Entry extends { event: string }>(entry: Entry): entry is Entry & MeterEvent =>
  entry.event.startsWith('meter-');

export interface MetersState {
  run: Spent;
  running: [thread: string, Meter][];
}

export function clocked(meter: Meter, turn: string, at: number): Meter {
  // No hook runs when a follow-up begins.
  const since = turn === meter.turn ? meter.at : Math.max(meter.at, timeOfId(turn) ?? at);
  return { ...meter, milliseconds: meter.milliseconds + at - since, turn, at };
}

export const withCall = (meter: Meter, turn: string, at: number): Meter => ({
  ...clocked(meter, turn, at),
  toolCalls: meter.toolCalls + 1,
});

export class Meters {
  readonly run: Spent;
  readonly running: Map<string, Meter>;

  constructor(state?: MetersState) {
    this.run = state?.run ?? { tokens: 0, cost: 0 };
    this.running = new Map(state?.running);
  }

  state(): MetersState {
    return { run: this.run, running: [...this.running] };
  }

  add(entry: MeterEvent & { thread: string; at: number }): void {
    const thread = entry.event === 'meter-reading' ? entry.of : entry.thread;
    const meter = this.running.get(thread);
    if (entry.event === 'meter-start') {
      this.running.set(thread, meter ?? entry.meter);
    } else if (entry.event === 'meter-stop') {
      this.running.delete(thread);
    } else if (meter && entry.event === 'meter-call') {
      this.running.set(thread, withCall(meter, entry.turn, entry.at));
    } else if (meter && entry.event === 'meter-reading') {
      this.addReading(meter, entry.reading);
    }
  }

  private addReading(meter: Meter, reading: Reading): void {
    const { tokens = 0, cost = 0 } = meter.reading ?? {};
    // A slower hook can come later with an older reading.
    if (reading.tokens < tokens) return;
    meter.reading = reading;
    this.run.tokens += reading.tokens - tokens;
    this.run.cost += reading.cost - cost;
    this.run.hasUnpriced ||= reading.hasUnpriced;
  }
}

/** Why a limit stops a call. */
export interface LimitStop {
  reason: LimitDenial;
  key: LimitKey;
  max: number;
}

interface Metered {
  run?: Spent;
  /** Absent for the main agent. */
  worker?: { role: string; meter: Meter };
  /** The role that the call would spawn. */
  spawns?: string | null;
  hasRollout: boolean;
}

/** A limit that cannot be judged stops the call too: the job would fail anyway, after spending without a bound. */
export function limitStop(policy: Policy, { run, worker, spawns, hasRollout }: Metered): LimitStop | undefined {
  const [budget] = run ? passedBudgets(policy, run) : [];
  if (budget) return { reason: 'budget', ...budget };
  const rules = rulesOf(policy, worker?.role ?? null);
  if (worker) {
    const { reading, toolCalls, milliseconds } = worker.meter;
    const [own] = passedWorkerLimits(rules, { tokens: reading?.tokens, toolCalls, seconds: milliseconds / 1000 });
    if (own) return { reason: 'worker_limit', ...own };
  }
  const maxTokens = policy.maxTokens ?? rules?.maxTokens ?? rulesOf(policy, spawns ?? null)?.maxTokens;
  if (maxTokens !== undefined && !hasRollout) return { reason: 'not_judged', key: 'max-tokens', max: maxTokens };
  if (policy.maxCost !== undefined && (!hasRollout || run?.hasUnpriced)) {
    return { reason: 'not_judged', key: 'max-cost', max: policy.maxCost };
  }
  return undefined;
}
