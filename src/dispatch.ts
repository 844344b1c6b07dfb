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

export interface WorkerReport extends Spending {
  /** The thread's id. A spawn that Codex refused has none. */
  id: string | null;
  role: string | null;
  parent: string | null;
  model: string | null;
  effort: string | null;
  status: 'completed' | 'silent' | 'failed' | 'refused' | 'abandoned';
  /** The provider's or Codex's words, when it did not complete. */
  reason: string | null;
  /** The policy key that cut it short. */
  limited: string | null;
  /** Milliseconds since 1970. */
  startedAt: number | null;
  seconds: number | null;
  toolCalls: number | null;
  rollout: string | null;
}

export interface RoleDispatch {
  role: string;
  /** Null for a role that was not declared. */
  declaredModel: string | null;
  resolvedModel: string | null;
  models: string[];
  spawned: number;
  completed: number;
  failed: number;
  denied: number;
  tokens: number | null;
  milliseconds: number | null;
}

export interface Dispatch {
  roles: RoleDispatch[];
  /** `from` is null for the main agent. */
  edges: { from: string | null; to: string; count: number }[];
  denials: { reason: string; count: number; roles: string[] }[];
  workers?: WorkerReport[];
  /** The totals include the main agent. */
  usage?: Spending & { main: Spending };
}
