// The denied calls, counted by their reason.
import type { Dispatch } from '../dispatch.ts';
import { compareText, groupBy, unique } from '../values.ts';
import type { DeniedCall } from './spawns.ts';

/** A ledger may hold a reason that is not among these, which is then shown as it is. */
const REASONS: Record<string, string> = {
  no_role: 'no agent_type',
  undeclared_role: 'undeclared role',
  model_override: 'model override',
  effort_override: 'effort override',
  history_fork: 'history fork',
  nested: 'spawn from a worker',
  total_cap: 'max-spawns reached',
  role_cap: "role's max-spawns reached",
  resume: 'resume_agent',
  tool: 'tool in deny-tools',
  budget: "the run's budget spent",
  worker_limit: "a worker's limit reached",
  not_judged: 'a limit that cannot be judged',
  hook_failed: 'the hook failed',
  refused: 'refused by Codex',
};

const inWords = ({ reason, rule = 'deny-tools' }: DeniedCall): string =>
  rule === 'deny-tools' ? (REASONS[reason] ?? reason) : `tool denied by ${rule}`;

export function denialsByReason(denied: DeniedCall[]): Dispatch['denials'] {
  return [...groupBy(denied, inWords)]
    .map(([reason, calls]) => ({
      reason,
      count: calls.length,
      roles: unique(calls.flatMap(({ role }) => role ?? [])).sort(),
    }))
    .sort((a, b) => b.count - a.count || compareText(a.reason, b.reason));
}
