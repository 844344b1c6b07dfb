// What verifying found out about a run. What is unknown is null, never 0.

/** `input` includes `cached`, as Codex counts it. */
export interface Tokens {
  input: number;
  cached: number;
  output: number;
}

export interface Spending {
  tokens: Tokens | null;
  /** An estimate in US dollars. */
  cost: number | null;
}

export interface Span {
  /** Milliseconds since 1970. */
  startedAt: number | null;
  /** The total length of its turns. */
  seconds: number | null;
}

export interface WorkerReport extends Spending, Span {
  /** The thread's id. A spawn that Codex refused has none. */
  id: string | null;
  role: string | null;
  parent: string | null;
  model: string | null;
  effort: string | null;
  status: 'completed' | 'silent' | 'invalid' | 'blocked' | 'failed' | 'refused' | 'abandoned';
  /** The provider's or Codex's words, when it did not complete. */
  reason: string | null;
  /** The policy key that cut it short. */
  limited: string | null;
  /** True if it exceeded that limit but was denied nothing: without the hook, or in its last response. */
  onlyPassedLimit?: boolean;
  /** Whether one of its tasks got no result. A silent worker that called a tool is not lost. */
  lost: boolean;
  /** True for a refused spawn, or a worker of `run`, whose task a later spawn started. It is not lost, and no tally counts it. */
  retried: boolean;
  toolCalls: number | null;
  rollout: string | null;
}

/** One task of a `run`: a part of the change, an item, or else the role's whole job. */
export interface TaskReport {
  role: string;
  files?: string[];
  item?: unknown;
  /** The status of its last try. */
  status: WorkerReport['status'] | 'not_run';
  /** Parsed, where the role has a form. Otherwise the worker's last message. */
  answer: unknown;
  worker: string | null;
  reused: boolean;
}

/** The name of the row that a worker or a spawn counts in. */
export const roleOf = ({ role }: { role: string | null }): string => role ?? '(none)';

export interface RoleDispatch {
  role: string;
  /** Null for a role that was not declared. */
  declaredModel: string | null;
  resolvedModel: string | null;
  models: string[];
  /** The workers that Codex started. */
  spawned: number;
  /** The workers with a result for at least one task. `require` counts these. */
  completed: number;
  /** The workers with no result that failed or gave no usable answer, and all refused spawns, even retried ones. */
  failed: number;
  /** The workers with a result for every task. The headline and the table count these. */
  fullyCompleted: number;
  /** The workers and refused spawns that left a task without a result. `max-failed` counts these. */
  lost: number;
  /** The spawns that the policy denied. */
  denied: number;
  tokens: number | null;
  cost: number | null;
  milliseconds: number | null;
}

export interface Dispatch {
  /** Under `run` there is no main agent. */
  byProgram?: boolean;
  roles: RoleDispatch[];
  /** `from` is null for the main agent. */
  edges: { from: string | null; to: string; count: number }[];
  denials: { reason: string; count: number; roles: string[] }[];
  /** In the order in which they started. */
  workers: WorkerReport[];
  /** The main threads: one for each Codex run. */
  runs: (Span & { id: string; models: string[] })[];
  /** The totals include the main agent. */
  usage: Spending & { main: Spending };
  /** The day of the list prices. Null where they do not apply. */
  pricesDate: string | null;
}
