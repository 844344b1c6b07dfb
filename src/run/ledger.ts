// The ledger's entries: one JSON object per line.
// They never contain a prompt, and contain an answer only if its role has a form.
import { appendFileSync } from 'node:fs';
import type { Recalled } from '../results.ts';
import type { DenialReason } from './denial-reasons.ts';

export interface AnswerCheck {
  status: 'done' | 'blocked' | 'invalid';
  reason?: string;
}

/** The text is null for no answer. */
export type AnswerChecker = (text: string | null) => AnswerCheck;

export interface DeniedEvent {
  event: 'denied';
  call: string;
  role: string | null;
  /** An older ledger may have words here. `describeDenial` shows both. */
  reason: DenialReason;
  /** Absent for a spawn. */
  tool?: string;
  /** The policy key of a limit that was reached. */
  limit?: string;
  /** The key of the agent or the policy that denies the tool. */
  rule?: string;
  by?: 'org';
}

/** An attempt to end Codex because of the policy key `limit`. */
export interface HardStop {
  event: 'hard-stop';
  limit: string;
  by?: 'org';
  /** The command hung while no Codex was running. */
  whileIdle?: true;
  /** Why Codex could not be ended. Absent if it got the signal. */
  failure?: string;
}

/** The first of these stops that reached Codex. */
export const successfulStop = (stops: HardStop[]): HardStop | undefined =>
  stops.find(({ failure }) => failure === undefined);

/** What a rule writes down for itself. */
export interface Note {
  event: 'note';
  rule: string;
  [key: string]: unknown;
}

/** One item of a `for-each`. */
export interface Item {
  /** The file, as the policy names it. */
  list: string;
  /** Counted from 1. */
  number: number;
  value: unknown;
}

/** A task of `run`: a part of the change, an item, or else the role's whole job. */
export interface PlannedTask {
  role: string;
  files?: string[];
  item?: Item;
  /** An earlier run did it, so no worker gets it. */
  reused?: { answer: unknown };
  /** The earlier findings that it is asked about, by their places in `recalled`. */
  asked?: number[];
  /** The same in words, for the roles that come after it. */
  askedText?: string;
}

export type LedgerEvent =
  /** `tasks` lists all tasks of a `run`. `assigned` then links a spawn to a task by its index. */
  | { event: 'tasks'; tasks: PlannedTask[]; recalled?: Recalled }
  | { event: 'assigned'; task: number; call: string }
  | { event: 'session'; model: string }
  /** A spawn that broke no rule, except perhaps a cap. Its position in the ledger decides that. */
  | { event: 'spawn'; call: string; role: string; model: string; task?: string }
  | DeniedEvent
  /** Codex has started the worker. Only v1 reports its id. */
  | { event: 'spawned'; call: string; role: string; worker?: string }
  /** `metered` promises a `meter-call` for each of its tool calls. */
  | { event: 'started'; role: string; model: string; turn?: string; metered?: boolean }
  | { event: 'meter-call'; id: string; turn: string }
  /** A worker's turn ended normally. `answer` and `check` are set if its role has a form of answer. */
  | {
      event: 'completed';
      role: string;
      model: string;
      turn?: string;
      silent?: true;
      answer?: string;
      check?: AnswerCheck;
      /** Only version 1.0.0 wrote this. */
      calledTool?: boolean;
    }
  /** The worker was sent back. This follows a `completed`, which counts unless another one comes. */
  | { event: 'asked'; role: string; turn?: string }
  | { event: 'stop'; sentBack: boolean }
  | HardStop
  | Note;

export type LedgerEntry = LedgerEvent & {
  /** Milliseconds since 1970. */
  at: number;
  /** The main thread's id. Empty for an entry about the whole command. */
  session: string;
  thread: string;
};

/** What version 1.0.0 wrote for a worker with limits. */
export interface EarlierMeterEntry {
  event: 'meter-start' | 'meter-stop';
  thread: string;
  meter?: { milliseconds?: number };
}

export const lineOf = (session: string, thread: string, { event, ...details }: LedgerEvent): string =>
  `${JSON.stringify({ event, session, thread, at: Date.now(), ...details })}\n`;

/** For the watcher and the dispatcher. A command may have no hook, and so no ledger yet. */
export function recordForCommand(ledger: string, event: LedgerEvent): void {
  appendFileSync(ledger, lineOf('', '', event));
}
