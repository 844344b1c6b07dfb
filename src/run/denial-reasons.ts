// Why a call was denied: the code that the ledger stores, and the words that reports show for it.

/** Ledgers outlive a release, so a code is never renamed. */
const WORDS = {
  no_role: 'no agent_type',
  undeclared_role: 'undeclared role',
  model_override: 'model override',
  effort_override: 'effort override',
  history_fork: 'history fork',
  fork_refused: 'fork_context, which Codex refuses for a role on this model',
  out_of_order: 'out of order',
  nested: 'spawn from a worker',
  total_cap: 'max-spawns reached',
  role_cap: "role's max-spawns reached",
  resume: 'resume_agent',
  tool: 'tool in deny-tools',
  budget: "the run's budget spent",
  deadline: "the run's deadline passed",
  worker_limit: "a worker's limit reached",
  not_judged: 'a limit that cannot be judged',
  hook_failed: 'the hook failed',
  refused: 'refused by Codex',
};

export type DenialReason = keyof typeof WORDS;

/** Releases before 2.0.0 stored the words themselves for some denials, so an unknown reason is shown as it is. */
export const describeDenial = (reason: string): string =>
  Object.hasOwn(WORDS, reason) ? WORDS[reason as DenialReason] : reason;
