// The first release stored policies too, so every key that it did not know is optional.
import type { OpenWorkers } from '../codex/surfaces.ts';
import type { Pricing } from '../prices/cost.ts';
import type { ToolLimits } from './tools/tool-limits.ts';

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
  denyTools: string[];
  /** From `read-only`, `allow-tools`, the commands of `deny-tools`, and what the agent declares. */
  toolLimits?: ToolLimits;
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
  /** For the briefing, where Codex's configuration changes its defaults. */
  openWorkers?: OpenWorkers;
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

export const hasBudget = ({ maxTokens, maxCost }: Policy): boolean => (maxTokens ?? maxCost) !== undefined;

export const hasWorkerLimit = (rules: RoleRules | undefined): boolean =>
  (rules?.maxTokens ?? rules?.maxToolCalls ?? rules?.maxSeconds) !== undefined;

export const hasLimits = (policy: Policy): boolean => hasBudget(policy) || policy.roles.some(hasWorkerLimit);

/** Otherwise the hook sees only spawns, and other calls cost nothing. */
export const watchesEveryTool = (policy: Policy): boolean =>
  hasLimits(policy) || policy.roles.some(({ denyTools, toolLimits }) => denyTools.length > 0 || toolLimits);
