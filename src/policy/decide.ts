import type { Call } from '../codex/payloads.ts';
import { matchesWildcard } from '../text/wildcard.ts';
import { isSpawnable, type Policy, rulesOf } from './policy.ts';

/** The spawns that count against the caps of one main thread. */
export interface SpawnCounts {
  total: number;
  byRole: Map<string, number>;
}

export type Denial =
  | 'tool'
  | 'resume'
  | 'nested'
  | 'no_role'
  | 'undeclared_role'
  | 'model_override'
  | 'effort_override'
  | 'history_fork'
  | 'total_cap'
  | 'role_cap';

export type LimitDenial = 'budget' | 'worker_limit' | 'not_judged';

export const noSpawns = (): SpawnCounts => ({ total: 0, byRole: new Map() });

/** The hook's whole decision: the first rule that the call breaks, or undefined when it may go on. */
export function decide(
  policy: Policy,
  { tool, caller, spawn, resumes }: Call,
  spawns: SpawnCounts,
): Denial | undefined {
  if (rulesOf(policy, caller)?.denyTools.some((pattern) => matchesWildcard(pattern, tool))) return 'tool';
  if (resumes) return 'resume';
  if (!spawn) return undefined;
  if (caller !== null && !policy.nested) return 'nested';
  if (spawn.role === null) return 'no_role';
  if (!isSpawnable(policy, spawn.role)) return 'undeclared_role';
  if (spawn.overridesModel) return 'model_override';
  if (spawn.overridesEffort) return 'effort_override';
  if (spawn.forksHistory && !policy.forkHistory) return 'history_fork';
  return capReached(policy, spawn.role, spawns);
}

export function capReached(policy: Policy, role: string, spawns: SpawnCounts): Denial | undefined {
  if (spawns.total >= policy.maxSpawns) return 'total_cap';
  const cap = rulesOf(policy, role)?.maxSpawns;
  return cap !== undefined && (spawns.byRole.get(role) ?? 0) >= cap ? 'role_cap' : undefined;
}
