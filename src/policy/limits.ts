// When a limit is passed. The hook and `verify` both ask here, so they agree.
import type { Tokens } from '../dispatch.ts';
import type { Policy, RoleRules } from './policy.ts';
import type { MaxFailed } from './rules/max-failed.ts';

export type BudgetKey = 'max-tokens' | 'max-cost';
type WorkerLimitKey = 'max-tokens' | 'max-tool-calls' | 'max-seconds';
export type LimitKey = BudgetKey | WorkerLimitKey;

interface PassedLimit<Key extends LimitKey = LimitKey> {
  key: Key;
  max: number;
  used: number;
}

/** What is unknown passes no limit. The caller must say that it could not be judged. */
type Amount = number | null | undefined;

/** A sum of prices carries rounding errors, which must not pass a budget that is met exactly. */
const ROUNDING = 1e-9;

const passed = <Key extends LimitKey>(key: Key, max: number | undefined, used: Amount): PassedLimit<Key>[] =>
  max !== undefined && typeof used === 'number' && used > max + ROUNDING ? [{ key, max, used }] : [];

/** What `max-tokens` counts. */
export const countedTokens = ({ input, output }: Tokens): number => input + output;

export const passedBudgets = (policy: Policy, run: { tokens: Amount; cost: Amount }): PassedLimit<BudgetKey>[] => [
  ...passed('max-tokens', policy.maxTokens, run.tokens),
  ...passed('max-cost', policy.maxCost, run.cost),
];

export const passedWorkerLimits = (
  rules: RoleRules | undefined,
  worker: { tokens: Amount; toolCalls: Amount; seconds: Amount },
): PassedLimit<WorkerLimitKey>[] => [
  ...passed('max-tokens', rules?.maxTokens, worker.tokens),
  ...passed('max-tool-calls', rules?.maxToolCalls, worker.toolCalls),
  ...passed('max-seconds', rules?.maxSeconds, worker.seconds),
];

export function hasTooManyFailed(max: MaxFailed | undefined, failed: number, workers: number): boolean {
  if (max === undefined) return false;
  return typeof max === 'number' ? failed > max : failed * 100 > max.percent * workers + ROUNDING;
}

/** As the policy file spells it. */
export const maxFailedText = (max: MaxFailed): string => (typeof max === 'number' ? `${max}` : `${max.percent}%`);

/** By role, how many workers must complete in each run, by `require` or `min-completed`. */
export function neededCompletions({ require, roles }: Policy): Map<string, number> {
  const needed = new Map(require.map((role) => [role, 1]));
  for (const { name, minCompleted } of roles) if (minCompleted) needed.set(name, minCompleted);
  return needed;
}

/** A worker with no answer has done its job only if it called a tool. Where nothing tells, it is not held against it. */
export const countsAsCompleted = ({ silent, calledTool }: { silent?: boolean; calledTool?: boolean }): boolean =>
  !silent || calledTool !== false;
