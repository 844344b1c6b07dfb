// The ledger's entries: one JSON object per line, never any prompt text.
import { capReached, type Denial, type LimitDenial, noSpawns, type SpawnCounts } from './decide.ts';
import { countsAsCompleted, type LimitKey, neededCompletions } from './limits.ts';
import { isMeterEvent, type MeterEvent, Meters, type MetersState } from './meter.ts';
import type { Policy } from './policy.ts';

export type LedgerEvent =
  | { event: 'session'; model: string }
  /** A spawn that broke no rule but perhaps a cap. Its place in the ledger decides that. */
  | { event: 'spawn'; call: string; role: string; model: string; task?: string }
  /** `tool` is absent for a spawn. A `LimitDenial` names its `limit`, and a denial by tool limits the key of its `rule`. */
  | {
      event: 'denied';
      call: string;
      role: string | null;
      reason: Denial | LimitDenial;
      tool?: string;
      limit?: LimitKey;
      rule?: string;
    }
  /** Codex has started the worker. Only v1 tells its id. */
  | { event: 'spawned'; call: string; role: string; worker?: string }
  | { event: 'started'; role: string; model: string }
  /** A turn has ended well. `calledTool` comes with a `silent` one, unless there is no rollout to tell. */
  | { event: 'completed'; role: string; model: string; silent?: true; calledTool?: boolean }
  /** The worker was sent back for an answer. It follows a silent `completed`, which stands if no answer comes. */
  | { event: 'asked'; role: string }
  | { event: 'stop'; sentBack: boolean }
  | MeterEvent
  /** What the session's entries in the first `upTo` bytes add up to. It is no evidence, and only saves time. */
  | { event: 'subtotal'; upTo: number; state: TallyState };

interface TallyState {
  byRole: [string, number][];
  pending: [string, string][];
  finished?: [role: string, threads: string[]][];
  sentBack: number;
  since?: number;
  meters?: MetersState;
}

export type LedgerEntry = LedgerEvent & {
  /** Milliseconds since 1970. */
  at: number;
  /** The main thread's id. */
  session: string;
  thread: string;
};

/** Other tools can be called while a spawn is under way, so they do not show that the thread has moved on. */
const showsProgress = (entry: LedgerEntry): boolean =>
  entry.event === 'denied'
    ? entry.tool === undefined
    : ['session', 'spawn', 'spawned', 'completed', 'stop'].includes(entry.event);

/** What the entries of one main thread add up to. */
export class Tally {
  readonly spawns: SpawnCounts = noSpawns();
  readonly meters: Meters;
  sentBack: number;
  /** When the session first started under this staging. What its rollouts hold from before is an earlier run's. */
  since?: number;
  /** By thread, the role of an admitted spawn that Codex has not confirmed. */
  private readonly pending: Map<string, string>;
  private readonly needed: Map<string, number>;
  /** By role, the workers that have completed, up to the number that is needed. */
  private readonly finished: Map<string, string[]>;

  constructor(
    private readonly policy: Policy,
    state?: TallyState,
  ) {
    for (const [role, count] of state?.byRole ?? []) this.count(role, count);
    this.meters = new Meters(state?.meters);
    this.sentBack = state?.sentBack ?? 0;
    this.since = state?.since;
    this.pending = new Map(state?.pending);
    this.needed = neededCompletions(policy);
    this.finished = new Map(state?.finished);
  }

  state(): TallyState {
    const { spawns, pending, finished, sentBack, since, meters } = this;
    return {
      byRole: [...spawns.byRole],
      pending: [...pending],
      finished: [...finished],
      sentBack,
      since,
      meters: meters.state(),
    };
  }

  add(entry: LedgerEntry): void {
    const { thread } = entry;
    if (isMeterEvent(entry)) this.meters.add(entry);
    if (showsProgress(entry)) this.moveOn(thread);
    if (entry.event === 'session') this.since ??= entry.at;
    else if (entry.event === 'spawned') this.count(entry.role, 1);
    else if (entry.event === 'completed' && countsAsCompleted(entry)) this.finish(entry.role, thread);
    else if (entry.event === 'stop' && entry.sentBack) this.sentBack++;
    else if (entry.event === 'spawn' && !capReached(this.policy, entry.role, this.spawns)) {
      this.count(entry.role, 1);
      this.pending.set(thread, entry.role);
    }
  }

  /** The roles of which more workers must complete, and how many more. */
  missing(): [role: string, count: number][] {
    return [...this.needed.keys()].flatMap((role) => (this.lacking(role) > 0 ? [[role, this.lacking(role)]] : []));
  }

  /** If a thread moves on from a spawn without a confirmation, Codex refused it, and it counts no more. */
  moveOn(thread: string): void {
    const role = this.pending.get(thread);
    if (role === undefined) return;
    this.pending.delete(thread);
    this.count(role, -1);
  }

  private lacking(role: string): number {
    return (this.needed.get(role) ?? 0) - (this.finished.get(role)?.length ?? 0);
  }

  private finish(role: string, thread: string): void {
    const threads = this.finished.get(role) ?? [];
    if (this.lacking(role) > 0 && !threads.includes(thread)) this.finished.set(role, [...threads, thread]);
  }

  private count(role: string, change: number): void {
    this.spawns.total += change;
    this.spawns.byRole.set(role, (this.spawns.byRole.get(role) ?? 0) + change);
  }
}
