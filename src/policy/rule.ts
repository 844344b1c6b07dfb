// What a key of the policy can do. Each file in rules/ fills in the parts that it needs, and rules/list.ts names it.
// The hook bundles every rule, so a rule loads anything large only where it uses it.

import type { Agent } from '../agents/agent.ts';
import type { Call, Payload } from '../codex/payloads.ts';
import type { Diagnosed, Diagnostic, Place, Sink } from '../diagnostics.ts';
import type { Variables } from '../environment.ts';
import type { Outcome } from '../outcome.ts';
import type { Review } from '../results.ts';
import type { RoleLimit } from '../role.ts';
import type { DenialReason } from '../run/denial-reasons.ts';
import type { AnswerCheck, AnswerChecker } from '../run/ledger.ts';
import type { Activity, Run, RunSoFar, SpawnCounts } from '../run/run.ts';
import type { Mapping } from '../values.ts';
import type { Captured } from './captured.ts';
import type { LimitKey } from './over-limit.ts';
import type { Policy, RoleRules } from './policy.ts';
import type { PolicySection } from './section.ts';

/** With an organisation's policy, each method runs once for that and once for the repository's. */
export interface Rule {
  /** The JSON Schema of each of its keys at the top level. A `$comment` completes "must be" in an error. */
  keys?: Record<string, Mapping>;
  /** The same, for keys that only an organisation's policy has. */
  orgKeys?: Record<string, Mapping>;
  /** The same, under `defaults` and `roles.<name>`. */
  roleKeys?: Record<string, Mapping>;
  /** The `roleKeys` that `roles.main` also takes. */
  mainKeys?: string[];

  /** Fills in its fields of the policy and of each role. A value may have the wrong type: the schema reports that. */
  read?(reading: Reading): void;
  /** Finds settings that no run could pass. Runs after every rule's `read`. */
  check?(reading: Reading): Iterable<Diagnostic>;
  /** Objections to the models that the run is known to use. */
  checkModels?(policy: Policy, uses: ModelUse[]): Iterable<Diagnostic>;

  /** Unless a rule says so, the hook sees only spawns, and other calls cost nothing. */
  needsEveryCall?(policy: Policy): boolean;
  briefMain?(policy: Policy, captured: Captured): Lines;
  briefWorker?(rules: RoleRules, policy: Policy, captured: Captured): Lines;
  /** Why the run must not start. Codex then sends no request. */
  refuseRun?(event: HookEvent): string | undefined;
  /** Any tool call. Every rule sees the call as the model made it, and a denial beats a rewrite. */
  onCall?(event: CallEvent): Denial | Rewrite | undefined;
  /** A spawn that `onCall` let pass. It is also asked about other roles, to show the model a call that would pass. */
  onSpawn?(spawn: NonNullable<Call['spawn']>, event: CallEvent): Denial | undefined;
  /** For a role whose answers have a form. */
  answerCheck?(rules: RoleRules, policy: Policy): AnswerChecker | undefined;
  /** What a worker must fix before it ends. The hook sends back twice at most, and never past a limit. */
  sendWorkerBack?(event: HookEvent & { check?: AnswerCheck }): string | undefined;
  sendMainBack?(event: HookEvent): string | undefined;
  /** Runs at every hook event, after the hook has decided and before it answers Codex. */
  afterEvent?(event: HookEvent): void | Promise<void>;

  /** The diagnostics that need only the run's records. */
  find?(verifying: FinishedRun): Iterable<Diagnostic>;
  /** The diagnostics that need something else too, such as the checkout. The value is merged into the outcome. */
  inspect?(verifying: FinishedRun): Promise<Diagnosed<Partial<Outcome>>>;
}

/** The `rule` of the note that the hook leaves in a run that it did not let start. */
export const REFUSED_RUN = 'refused-run';

export const wasRefused = (run: Run): boolean => run.notes(REFUSED_RUN).length > 0;

/** Whole sentences. Falsy items are left out. */
export type Lines = (string | false | undefined)[];

export interface RoleReading {
  rules: RoleRules;
  /** The role's keys, falling back to `defaults`. */
  section: PolicySection;
  /** For the report: how far each limit is enforced. */
  limits: RoleLimit[];
}

export interface Reading {
  policy: Policy;
  section: PolicySection;
  /** Every role that is declared, allowed or named. */
  roles: RoleReading[];
  /** `roles.main`, to which `defaults` does not apply. It is stored as `policy.main`. */
  main: RoleReading;
  agents: Agent[];
  /** The roles of `require` outside the policy, and their place if that is the config file. */
  required: { names: string[]; place?: Place };
  hasHook: boolean;
  /** A key that an organisation leaves unset restricts nobody, so restrictive defaults do not apply to its policy. */
  isOrg: boolean;
  /** The organisation's keys, while the repository's policy is read. For a switch that applies to both. */
  org?: PolicySection;
  diagnostics: Sink;
}

export interface ModelUse {
  role: string;
  model: string;
  place?: Place;
}

/** `run` and `runs` read only when they are called. */
export interface HookEvent extends Omit<RunSoFar, 'appendAndReadRun'> {
  payload: Payload;
  variables: Variables;
  policy: Policy;
  captured: Captured;
  /** The calling thread's rules: its role's, or `policy.main`. */
  rules?: RoleRules;
}

export interface CallEvent extends HookEvent {
  call: Call;
  /** Records the call in the ledger and returns the spawns before it, so that concurrent hooks agree on the order. */
  spawns(): SpawnCounts;
}

export interface Denial {
  reason: DenialReason;
  /** For the model alone, since it may quote the call. Codex adds the last full stop. */
  text: string;
  /** The key of the agent or the policy that denies a tool. */
  rule?: string;
  limit?: LimitKey;
}

export interface Rewrite {
  /** The input that the call runs with instead. */
  input: Mapping;
}

export interface FinishedRun {
  policy: Policy;
  captured: Captured;
  activity: Activity;
  review: Review;
  variables: Variables;
  /** Where the role's agent is declared. */
  placeOf(role: string | null): Place | undefined;
  hasHook: boolean;
  /** Our own command, where it has only just ended, so that no later step has run. */
  command?: string[];
  /** Hides secrets in the words of a model, a provider or Codex. */
  redact(text: string): string;
}
