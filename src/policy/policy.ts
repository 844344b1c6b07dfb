// The first release stored policies too, so every key that it did not know is optional.
import type { Pricing } from '../prices/cost.ts';

/** A number of workers, or a share of them. */
export type MaxFailed = number | { percent: number };

/** The policy's `defaults` are already folded in. */
export interface RoleRules {
  name: string;
  maxSpawns?: number;
  minCompleted?: number;
  maxFailed?: MaxFailed;
  // These hold for each worker:
  maxTokens?: number;
  maxToolCalls?: number;
  maxSeconds?: number;
  readOnly?: boolean;
  allowTools?: string[];
  denyTools: string[];
}

export interface Policy {
  declared: string[];
  allow: string[];
  require: string[];
  maxSpawns: number;
  nested: boolean;
  forkHistory: boolean;
  roles: RoleRules[];
  maxFailed?: MaxFailed;
  // The budgets of one main thread with its workers:
  maxTokens?: number;
  maxCost?: number;
  /** Only with `maxCost`, which the hook judges by it. */
  pricing?: Pricing;
}

/** What lies beside the hook as policy.json. */
export interface HookSettings {
  version: 1;
  ledger: string;
  policy: Policy;
}

export const rulesOf = (policy: Policy, role: string | null): RoleRules | undefined =>
  policy.roles.find((rules) => rules.name === role);

export const isSpawnable = (policy: Policy, role: string | null): boolean =>
  role !== null && (policy.declared.includes(role) || policy.allow.includes(role));

export const deniesTools = (policy: Policy): boolean => policy.roles.some((rules) => rules.denyTools.length > 0);
