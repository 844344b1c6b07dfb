// What the rollouts show about a thread.
import { basename } from 'node:path';
import type { Transcript } from '../outcome.ts';
import { groupBy, sum, unique } from '../values.ts';
import { totalOf } from './account.ts';
import type { Account, Message } from './run.ts';
import type { SpawnCall } from './spawn-calls.ts';

export interface Turn {
  id?: string;
  /** The prompted turn that led to this one. In a main thread it differs from `id` when Codex continues by itself. */
  rootId?: string;
  /** A digest of a main agent's prompt and folder, or of the task of a worker whose answers have a form. */
  task?: string;
  startedAt: number;
  /** If the turn has no ending, the time of its last record. */
  endedAt: number;
  /** Absent when Codex was killed, or is still running. */
  ending?: 'answered' | 'silent' | 'failed' | 'aborted';
  /** Why it failed or was aborted. */
  reason?: string;
  /** Kept only where its role has a form of answer. */
  answer?: string;
  messages?: Message[];
  account: Account;
  /** Counts only the calls that a hook would see. */
  toolCalls: number;
  /** When it first called any tool, a hosted search too. */
  calledToolAt?: number;
  spawnCalls: SpawnCall[];
}

interface TurnContext {
  at: number;
  model: string;
  /** As the role or the configuration spells it. Codex maps `ultra` and `persistent` only on the wire. */
  effort: string | null;
}

export interface Thread {
  id: string;
  /** The main thread's id. */
  session: string;
  /** Codex's own helpers, such as review threads, are internal. */
  kind: 'main' | 'worker' | 'internal';
  /** Whether a person is using it. */
  isInteractive?: boolean;
  parent?: string;
  role: string | null;
  forked: boolean;
  createdAt: number;
  directory?: string;
  /** The version of the Codex that began the rollout, if that was after the staging. */
  version?: string;
  /** The path of its latest rollout. */
  rollout: string;
  /** Includes the contexts from before the staging, since a worker may have inherited one of those models. */
  contexts: TurnContext[];
  /** Since the staging, in order. */
  turns: Turn[];
  transcript?: Transcript;
}

export const contextsSince = ({ contexts }: Thread, since: number) => contexts.filter(({ at }) => at >= since);

/** Whether it has done anything since the staging. */
export const isActive = ({ turns, kind, createdAt }: Thread, since: number): boolean =>
  turns.length > 0 || (kind === 'worker' && createdAt >= since);

/** A review has turns but asks no model on its main thread, and Codex runs no hook there. */
export const hasAskedModel = (thread: Thread, since: number): boolean =>
  contextsSince(thread, since).length > 0 || thread.turns.some(({ account }) => account.tokens.input > 0);

export function accountOf(turns: Turn[]): Account {
  const account = totalOf(turns.map((turn) => turn.account));
  // Until one response has come with its usage, a dropped stream looks like a provider that reports none.
  return account.dropped > 0 && account.tokens.input === 0 ? { ...account, gap: 'no usage' } : account;
}

export const modelAt = ({ contexts }: Thread, time: number): string | undefined =>
  contexts.findLast(({ at }) => at <= time)?.model;

export const modelsIn = (sources: { model: string }[]): string[] => unique(sources.flatMap(({ model }) => model || []));

export const spawnCallsOf = ({ turns }: Thread): SpawnCall[] => turns.flatMap(({ spawnCalls }) => spawnCalls);

export const endedWell = ({ ending }: Turn): boolean => ending === 'answered' || ending === 'silent';

export const millisecondsOf = (turns: Turn[]): number => sum(turns.map((turn) => turn.endedAt - turn.startedAt));

/** After a revert Codex continues in another file. The reverted turns still ran, so they count. */
export function joinFiles(files: Thread[]): Thread[] {
  const inOrder = files.toSorted((a, b) => lastActive(a) - lastActive(b));
  return [...groupBy(inOrder, ({ id }) => id).values()]
    .map((parts) => withoutCopiedTurns(parts).reduce(join))
    .sort((a, b) => a.createdAt - b.createdAt);
}

export const lastActive = ({ turns, createdAt }: Thread): number => turns.at(-1)?.endedAt ?? createdAt;

/** A turn that is in two files ran only once, and the later file has more about it. */
function withoutCopiedTurns(parts: Thread[]): Thread[] {
  // A turn has no id if it was under way when the reading began. A copy of its file keeps the name.
  const keyOf = ({ rollout }: Thread, { id, startedAt }: Turn) => id ?? `${basename(rollout)} ${startedAt}`;
  const lastHolder = new Map(parts.flatMap((part) => part.turns.map((turn) => [keyOf(part, turn), part] as const)));
  return parts.map((part) => ({
    ...part,
    turns: part.turns.filter((turn) => lastHolder.get(keyOf(part, turn)) === part),
  }));
}

function join(earlier: Thread, later: Thread): Thread {
  return {
    ...later,
    forked: earlier.forked || later.forked,
    createdAt: Math.min(earlier.createdAt, later.createdAt),
    version: later.version ?? earlier.version,
    contexts: [...earlier.contexts, ...later.contexts].sort((a, b) => a.at - b.at),
    turns: [...earlier.turns, ...later.turns].sort((a, b) => a.startedAt - b.startedAt),
  };
}
