import { type Policy, rulesOf } from './policy.ts';

/** The spawns that count against the caps of one main thread. */
export interface SpawnCounts {
  total: number;
  byRole: Map<string, number>;
}

export type Denial = string;

export type LimitDenial = 'budget' | 'worker_limit' | 'not_judged';

export const noSpawns = (): SpawnCounts => ({ total: 0, byRole: new Map() });

export function capReached(policy: Policy, role: string, spawns: SpawnCounts): Denial | undefined {
  if (spawns.total >= policy.maxSpawns) return 'total_cap';
  const cap = rulesOf(policy, role)?.maxSpawns;
  return cap !== undefined && (spawns.byRole.get(role) ?? 0) >= cap ? 'role_cap' : undefined;
}
