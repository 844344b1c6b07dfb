// The ledger's entries: one JSON object per line, never any prompt text.
import { capReached, type Denial, noUsage, type Usage } from './decide.ts';
import type { Policy } from './policy.ts';

export type Happening =
  | { event: 'session'; model: string }
  /** A spawn that broke no rule but perhaps a cap. Its place in the ledger decides that. */
  | { event: 'spawn'; call: string; role: string; model: string }
  | { event: 'denied'; call: string; role: string | null; reason: Denial; tool?: string }
  /** Codex has started the worker. Only v1 tells its id. */
  | { event: 'spawned'; call: string; role: string; worker?: string }
  | { event: 'started' | 'completed'; role: string; model: string }
  | { event: 'stop'; sentBack: boolean }
  /** What the session's entries in the first `upTo` bytes add up to. It is no evidence, and only saves time. */
  | { event: 'subtotal'; upTo: number; state: TallyState };

interface TallyState {
  byRole: [string, number][];
  pending: [string, string][];
  completed: string[];
  sentBack: number;
}

export type Entry = Happening & {
  /** Milliseconds since 1970. */
  at: number;
  /** The main thread's id. */
  session: string;
  thread: string;
};

/** What the entries of one main thread add up to. */
export class Tally {
  readonly usage: Usage = noUsage();
  readonly completed: Set<string>;
  sentBack: number;
  /** By thread, the role of an admitted spawn that Codex has not confirmed. */
  private readonly pending: Map<string, string>;

  constructor(
    private readonly policy: Policy,
    state?: TallyState,
  ) {
    for (const [role, spawns] of state?.byRole ?? []) this.count(role, spawns);
    this.pending = new Map(state?.pending);
    this.completed = new Set(state?.completed);
    this.sentBack = state?.sentBack ?? 0;
  }

  state(): TallyState {
    const { usage, pending, completed, sentBack } = this;
    return { byRole: [...usage.byRole], pending: [...pending], completed: [...completed], sentBack };
  }

  add(entry: Entry): void {
    const { thread } = entry;
    if (entry.event === 'subtotal' || entry.event === 'started') return;
    // Other tools can be called while a spawn is under way, so they do not show that the thread has moved on.
    if (entry.event === 'denied' && entry.tool !== undefined) return;
    this.moveOn(thread);
    if (entry.event === 'spawned') this.count(entry.role, 1);
    else if (entry.event === 'completed') this.completed.add(entry.role);
    else if (entry.event === 'stop' && entry.sentBack) this.sentBack++;
    else if (entry.event === 'spawn' && !capReached(this.policy, entry.role, this.usage)) {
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
    this.usage.total += change;
    this.usage.byRole.set(role, (this.usage.byRole.get(role) ?? 0) + change);
  }
}
