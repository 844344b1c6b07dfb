// What is known of the Codex runs since a staging. The hook, `verify` and the watcher all ask their questions of this.

import type { Transcript } from '../outcome.ts';
import type { Pricing } from '../prices/cost.ts';
import type { Tokens } from '../run-report.ts';
import type { TaskRun } from './dispatched.ts';
import type { AnswerChecker, DeniedEvent, HardStop, LedgerEvent, Note } from './ledger.ts';

/** The organisation's budget is counted at its own prices. */
export type PriceList = 'repository' | 'organisation';

export interface Cost {
  /** Of the responses that have a price. */
  dollars: number;
  /** What has no price: a model, or one with its service tier or `web search` behind it in brackets. */
  unpriced: string[];
}

export interface Account {
  /** What the evidence shows. It is all that was spent, unless there is a gap or a response was dropped. */
  tokens: Tokens;
  costs: Record<PriceList, Cost>;
  gap?: 'no rollout' | 'no usage';
  /** Responses whose stream broke off before the usage, and after which Codex went on. */
  dropped: number;
}

/** What a worker's own limits count. */
export interface Usage {
  account: Account;
  toolCalls?: number;
  /** Inside turns: a worker that waits for its next task uses no time. */
  milliseconds?: number;
}

/** `unfinished` is failed or abandoned: without a rollout, nothing tells which. */
export type Status = 'completed' | 'silent' | 'invalid' | 'blocked' | 'failed' | 'abandoned' | 'unfinished';

export interface Message {
  at: number;
  text: string;
}

/** One turn of a worker. All times are milliseconds since 1970. */
export interface Task {
  startedAt: number;
  /** Absent while it is under way, and when Codex was killed. */
  endedAt?: number;
  status: Status;
  /** A sound answer or, where no form is asked for, silence after a tool call. */
  hasResult: boolean;
  /** Why it is `invalid` or `blocked`. */
  reason?: string;
  /** Only for a role with a form of answer. In order: those that the hook sent back, and then the last. */
  answers: string[];
  /** For the same roles, all that the worker said, its answers too. Without a rollout, only the answers are known. */
  messages: Message[];
}

export interface Worker extends Usage {
  /** Absent for a worker on v2 that left nothing but its spawn. */
  id?: string;
  session: string;
  parent?: string;
  role: string | null;
  /** Never empty. */
  tasks: Task[];
  /** That of the task which tells most. */
  status: Status;
  /** Whether any task got a result. That counts for `require`. */
  completed: boolean;
  /** Whether any task was left without one. That counts for `max-failed`. */
  lost: boolean;
  /** Under `run`: its task went to another worker after it. It is then not `lost`, and no tally counts it. */
  retried?: true;
  /** Under `run`: the files that its answer stands for, whatever that lists. */
  assignedFiles?: string[];
  /** Whether its last task has no end. A worker that has not begun is open too. */
  isOpen: boolean;
  /** Of a failed turn, also when another turn completed. */
  error?: string;
  /** Why it is `invalid` or `blocked`, or Codex's word for why it aborted a turn. */
  reason?: string;
  models: string[];
  efforts: (string | null)[];
  /** What it would have inherited. */
  parentModels: string[];
  /** False for a worker that was spawned before the staging and has only been given more work. */
  isNew: boolean;
  forked: boolean;
  /** Whether the ledger lacks the guard's word on its spawn, or the end of one of its turns. */
  missedByHook: boolean;
  /** When the hook admitted it, or else when Codex made its thread. */
  spawnedAt: number;
  startedAt: number;
  rollout?: string;
  /** With its secrets still in it. */
  transcript?: Transcript;
}

export interface DeniedCall extends Omit<DeniedEvent, 'event' | 'call'> {
  session: string;
  thread: string;
}

/** A spawn that the policy admitted and Codex refused. */
export interface RefusedSpawn {
  at: number;
  session: string;
  parent: string;
  /** Null where only a script's source could tell, and does not. */
  role: string | null;
  message?: string;
  /** Whether a later spawn started its task. */
  retried: boolean;
}

/** The spawns that count against the caps of one run. */
export interface SpawnCounts {
  total: number;
  byRole: Map<string, number>;
}

/** A main thread with all that it started. A member is worked out when it is first asked for. */
export interface Run {
  /** The main thread's id. */
  id: string;

  // From the ledger's running counts. These cost a hook call nothing.
  /** When it first started under this staging. */
  startedAt: number;
  spawns: SpawnCounts;
  /** How often the hook has sent the main thread back, or a worker in that turn. */
  timesSentBack(thread: string, turn?: string): number;
  /** The stops that were tried, for this run or for all. */
  hardStops: HardStop[];

  // These also read what is new in the rollouts.
  /** False under `--ephemeral`. */
  hasRollouts: boolean;
  /** By every thread. While a run is under way, a worker that has only just started can make a gap of `no rollout`. */
  spent: Account;
  /** By the main agent and by Codex's own helpers, such as reviews of approvals. */
  spentByMain: Account;
  usedBy(thread: string): Usage;

  // These go through the whole ledger, so a hook asks for them only where a rule needs them.
  workers: Worker[];
  denied: DeniedCall[];
  refused: RefusedSpawn[];
  notes(rule: string): Note[];
  /** Of the main agent's last turn. `cut` has no ending: Codex was killed, or is at work. */
  ending: { how: 'ended' | 'failed' | 'interrupted' | 'cut'; reason?: string; startedAt: number };
  /** Digests of the main agent's prompts, each with its folder. Only rollouts tell them. */
  tasks: string[];
  /** The first of them since the last turn that ended well. */
  unfinishedTask?: string;
  /** Whether Codex has yet to end that turn. Another hook can make it go on after ours has seen it end. */
  isOpen: boolean;
  /** Whether any turn of the main agent ended well. False for a review. */
  finished: boolean;
  isInteractive: boolean;
  escapedHook: boolean;
  models: string[];
  /** Its last sign of life. */
  endedAt: number;
  milliseconds?: number;
  codexVersion?: string;
}

/** All runs since the staging, in the order in which they started, and their lists joined. */
export interface Activity extends Pick<Run, 'workers' | 'denied' | 'refused' | 'hardStops'> {
  runs: Run[];
  /** Only under `run`. */
  tasks?: TaskRun[];
}

/** What the reader must know of the policy. */
export interface ReadingRules {
  prices: Partial<Record<PriceList, Pricing>>;
  isSpawnable(role: string | null): boolean;
  /** Whether the caps leave room for one more spawn of the role. */
  hasRoom(role: string, spawns: SpawnCounts): boolean;
  /** Undefined for a role whose answers have no form. The hook's reader goes by the `check` in each `completed`. */
  answerCheckOf?(role: string | null): AnswerChecker | undefined;
  keepsTranscripts?: boolean;
  /** The main thread is then a program: it has no model, and spends nothing. */
  hasDispatcher?: boolean;
  /** Also those that have no form. */
  keepsEveryAnswer?: boolean;
}

/** What one call of the hook has of the run that it belongs to. */
export interface RunSoFar {
  run(): Run;
  /** Every run since the staging, its own too. */
  runs(): Run[];
  append(event: LedgerEvent): void;
  /**
   * Appends a `spawn` or a `meter-call`, and gives the run as it was at that place, so that a race has one outcome.
   * Its `spawns` leave this spawn out, and `usedBy` counts this call.
   */
  takePlace(event: LedgerEvent): Run;
}

/** The workers and the refused spawns whose task got no result, out of how many. A retried spawn counts once. */
export function lossesOf({ workers, refused }: Pick<Run, 'workers' | 'refused'>) {
  const dropped = refused.filter(({ retried }) => !retried).length;
  return {
    lost: workers.filter(({ lost }) => lost).length + dropped,
    admitted: workers.filter(({ retried }) => !retried).length + dropped,
  };
}

/** The runs that began after its last sign of life. */
export const runsAfter = (run: Run, runs: Run[]): Run[] =>
  runs.filter((other) => other !== run && other.ending.startedAt >= run.endedAt);

/** Whether a later run had the task that this one left unfinished, as when a script tries again. */
export const wasRunAgain = (run: Run, runs: Run[]): boolean =>
  runsAfter(run, runs).some(({ tasks }) => tasks.some((task) => task === run.unfinishedTask));
