// The ledger's entries: one JSON object per line, never any prompt text.
import { capReached, type Denial, noSpawns, type SpawnCounts } from './decide.ts';
import type { LimitKey } from './limits.ts';
import type { Policy } from './policy.ts';

export type LedgerEvent =
  | { event: 'session'; model: string }
  /** A spawn that broke no rule but perhaps a cap. Its place in the ledger decides that. */
  | { event: 'spawn'; call: string; role: string; model: string }
  /** `limit` comes with the reasons `budget`, `worker_limit` and `not_judged`. `tool` is absent for a spawn. */
  | { event: 'denied'; call: string; role: string | null; reason: Denial; tool?: string; limit?: LimitKey }
  /** Codex has started the worker. Only v1 tells its id. */
  | { event: 'spawned'; call: string; role: string; worker?: string }
  | { event: 'started'; role: string; model: string }
  /** A turn has ended well. `calledTool` comes with a `silent` one, unless there is no rollout to tell. */
  | { event: 'completed'; role: string; model: string; silent?: true; calledTool?: boolean }
  /** The worker was sent back for an answer. It follows a silent `completed`, which stands if no answer comes. */
  | { event: 'asked'; role: string }
  | { event: 'stop'; sentBack: boolean }
  /** What the session's entries in the first `upTo` bytes add up to. It is no evidence, and only saves time. */
  | { event: 'subtotal'; upTo: number; state: TallyState };

interface TallyState {
  byRole: [string, number][];
  pending: [string, string][];
  completed: string[];
  sentBack: number;
}

export type LedgerEntry = LedgerEvent & {
  /** Milliseconds since 1970. */
  at: number;
  /** The main thread's id. */
  session: string;
  thread: string;
};

export type Entry = LedgerEntry;

/** What the entries of one main thread add up to. */
export class Tally {
  readonly spawns: SpawnCounts = noSpawns();
  readonly completed: Set<string>;
  sentBack: number;
  /** By thread, the role of an admitted spawn that Codex has not confirmed. */
  private readonly pending: Map<string, string>;

  constructor(
    private readonly policy: Policy,
    state?: TallyState,
  ) {
    for (const [role, count] of state?.byRole ?? []) this.count(role, count);
    this.pending = new Map(state?.pending);
    this.completed = new Set(state?.completed);
    this.sentBack = state?.sentBack ?? 0;
  }

  state(): TallyState {
    const { spawns, pending, completed, sentBack } = this;
    return { byRole: [...spawns.byRole], pending: [...pending], completed: [...completed], sentBack };
  }

  add(entry: LedgerEntry): void {
    const { thread } = entry;
    if (entry.event === 'subtotal' || entry.event === 'started') return;
    // Other tools can be called while a spawn is under way, so they do not show that the thread has moved on.
    if (entry.event === 'denied' && entry.tool !== undefined) return;
    this.moveOn(thread);
    if (entry.event === 'spawned') this.count(entry.role, 1);
    else if (entry.event === 'completed') this.completed.add(entry.role);
    else if (entry.event === 'stop' && entry.sentBack) this.sentBack++;
    else if (entry.event === 'spawn' && !capReached(this.policy, entry.role, this.spawns)) {
      this.count(entry.role, 1);
      this.pending.set(thread, entry.role);
    }
  }

  /** If a thread moves on from a spawn without a confirmation, Codex refused it, and it counts no more. */
  moveOn(thread: string): void {
    const role = this.pending.get(thread);
    if (role === undefined) return;
    this.pending.delete(thread);
    this.count(role, -1);
  }

  private count(role: string, change: number): void {
    this.spawns.total += change;
    this.spawns.byRole.set(role, (this.spawns.byRole.get(role) ?? 0) + change);
  }
}
