// What is known about the Codex runs since a staging. The hook, `verify` and the watcher all use this model.

import type { Transcript } from '../outcome.ts';
import type { Pricing } from '../prices/cost.ts';
import type { Recalled } from '../results.ts';
import type { Tokens } from '../run-report.ts';
import type { AnswerChecker, DeniedEvent, HardStop, LedgerEvent, Note, PlannedTask } from './ledger.ts';

/** The organisation's budget is counted at its own prices. */
export type PriceList = 'repository' | 'organisation';

export interface Cost {
  /** The cost of the responses that have a price. */
  dollars: number;
  /** What has no price: a model's name, perhaps followed by its service tier or `web search` in brackets. */
  unpriced: string[];
}

export interface Account {
  /** What the evidence shows. It is all that was spent, unless there is a gap or a response was dropped. */
  tokens: Tokens;
  costs: Record<PriceList, Cost>;
  gap?: 'no rollout' | 'no usage';
  /** How many responses ended before reporting their usage, after which Codex continued. */
  dropped: number;
}

/** What a worker's own limits count. */
export interface Usage {
  account: Account;
  toolCalls?: number;
  /** Time inside turns only: a worker that waits for its next task uses none. */
  milliseconds?: number;
}

/** `unfinished` means failed or abandoned: without a rollout we cannot know which. */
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
  /** Whether it ended with a valid answer or, if no form is required, silently after a tool call. */
  hasResult: boolean;
  /** Why it is `invalid` or `blocked`. */
  reason?: string;
  /** Only for a role with a form of answer. First the answers that the hook sent back, then the final one. */
  answers: string[];
  /** For the same roles, all that the worker said, its answers too. Without a rollout, only the answers are known. */
  messages: Message[];
}

export interface Worker extends Usage {
  /** Absent for a v2 worker whose spawn is its only record. */
  id?: string;
  session: string;
  parent?: string;
  role: string | null;
  /** A digest of its first task's words, where they are known. */
  task?: string;
  /** Never empty. */
  tasks: Task[];
  /**
   * A failed task that was not redone decides the status.
   * Otherwise the last task without a result does, or else the last task.
   */
  status: Status;
  /** Whether any task got a result. That counts for `require`. */
  completed: boolean;
  /** Whether any task was left without one. That counts for `max-failed`. */
  lost: boolean;
  /** Under `run`: its task went to another worker after it. It is then not `lost`, and no tally counts it. */
  retried?: true;
  /** Under `run`: the files that it was assigned. Its answer covers these, whatever files it lists. */
  assignedFiles?: string[];
  /** Whether its last task has no end. A worker that has not begun is open too. */
  isOpen: boolean;
  /** The error of its last failed turn, even if another turn completed. */
  error?: string;
  /** Why it is `invalid` or `blocked`, or the reason that Codex gave for aborting a turn. */
  reason?: string;
  models: string[];
  efforts: (string | null)[];
  /** The parent's models, which it would have inherited. */
  parentModels: string[];
  /** False for a worker that was spawned before the staging and has only been given more work. */
  isNew: boolean;
  forked: boolean;
  /** Whether the ledger lacks the hook's decision on its spawn, or the end of one of its turns. */
  missedByHook: boolean;
  /** When the hook admitted it, or else when Codex made its thread. */
  spawnedAt: number;
  startedAt: number;
  rollout?: string;
  /** Not redacted yet. */
  transcript?: Transcript;
}

/** What became of a task of `run`. */
export interface TaskRun extends PlannedTask {
  /** The worker of its last try. Absent if no worker began it. */
  worker?: Worker;
  /** The workers of all its tries. */
  tries?: Worker[];
  isDone: boolean;
  /** The last message of a worker that has done it. */
  answer?: string;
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
  /** Null if a script made the spawn, and its source does not show the role. */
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

/** A main thread with all the workers that it started. The members are computed lazily. */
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
  /** What all threads spent. During a run, a worker that has only just started can cause a gap of `no rollout`. */
  spent: Account;
  /** What the main agent spent, together with Codex's own helper threads, such as approval reviews. */
  spentByMain: Account;
  usedBy(thread: string): Usage;

  // These go through the whole ledger, so a hook asks for them only where a rule needs them.
  workers: Worker[];
  denied: DeniedCall[];
  refused: RefusedSpawn[];
  notes(rule: string): Note[];
  /** How the main agent's last turn ended. `cut` means that it has no end: Codex was killed, or is still running. */
  ending: { how: 'ended' | 'failed' | 'interrupted' | 'cut'; reason?: string; startedAt: number };
  /** Digests of the main agent's prompts, each with its folder. Only rollouts show them. */
  tasks: string[];
  /** The first of those prompts since the last turn that ended normally. */
  unfinishedTask?: string;
  /** Whether Codex has yet to end that turn. Another hook can make it go on after ours has seen it end. */
  isOpen: boolean;
  /** Whether any turn of the main agent ended normally. False for a review. */
  finished: boolean;
  isInteractive: boolean;
  escapedHook: boolean;
  models: string[];
  /** The time of its last record. */
  endedAt: number;
  milliseconds?: number;
  codexVersion?: string;
}

/** All runs since the staging, in the order in which they started, and their lists joined. */
export interface Activity extends Pick<Run, 'workers' | 'denied' | 'refused' | 'hardStops'> {
  runs: Run[];
  /** Only under `run`. */
  tasks?: TaskRun[];
  /** Only under `run` with a memory. */
  recalled?: Recalled;
}

/** What the reader must know of the policy. */
export interface ReadingRules {
  prices: Partial<Record<PriceList, Pricing>>;
  isSpawnable(role: string | null): boolean;
  /** Whether the caps leave room for one more spawn of the role. */
  hasRoom(role: string, spawns: SpawnCounts): boolean;
  /**
   * Undefined for a role whose answers have no form.
   * The hook's reader uses the `check` in each `completed` entry instead.
   */
  answerCheckOf?(role: string | null): AnswerChecker | undefined;
  keepsTranscripts?: boolean;
  /** The main thread is then a program: it has no model, and spends nothing. */
  hasDispatcher?: boolean;
  /** Whether to keep the answers of roles that have no form too. */
  keepsEveryAnswer?: boolean;
}

/** The run, as one call of the hook sees it. */
export interface RunSoFar {
  run(): Run;
  /** Every run since the staging, including this one. */
  runs(): Run[];
  append(event: LedgerEvent): void;
  /**
   * Appends a `spawn` or a `meter-call`, and returns the run as it was at that line,
   * so that concurrent hooks agree on the order. Its `spawns` leave this spawn out, and `usedBy` counts this call.
   */
  appendAndReadRun(event: LedgerEvent): Run;
}

/** How many workers and refused spawns got no result, and how many there were in all. A retried spawn counts once. */
export function lossesOf({ workers, refused }: Pick<Run, 'workers' | 'refused'>) {
  const dropped = refused.filter(({ retried }) => !retried).length;
  return {
    lost: workers.filter(({ lost }) => lost).length + dropped,
    admitted: workers.filter(({ retried }) => !retried).length + dropped,
  };
}

/** The runs that began after this run's last record. */
export const runsAfter = (run: Run, runs: Run[]): Run[] =>
  runs.filter((other) => other !== run && other.ending.startedAt >= run.endedAt);

/** Whether a later run had the task that this one left unfinished, as when a script tries again. */
export const wasRunAgain = (run: Run, runs: Run[]): boolean =>
  runsAfter(run, runs).some(({ tasks }) => tasks.some((task) => task === run.unfinishedTask));
