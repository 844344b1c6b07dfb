// Decides whether a limit is exceeded. The hook, `verify` and the watcher of a command all use this, so they agree.
import type { Call } from '../codex/payloads.ts';
import { countedTokens, totalOf } from '../run/account.ts';
import type { HardStop } from '../run/ledger.ts';
import type { Account, Activity, Cost, Run, RunSoFar, Usage, Worker } from '../run/run.ts';
import { groupBy } from '../values.ts';
import { attributionOf, hasBudget, type Policy, policiesOf, type RoleRules, rulesOf } from './policy.ts';

export type BudgetKey = 'max-tokens' | 'max-cost';
export type WorkerLimitKey = 'max-tokens' | 'max-tool-calls' | 'max-seconds';
export type LimitKey = BudgetKey | WorkerLimitKey;

export interface Limit<Key extends LimitKey = LimitKey> {
  key: Key;
  max: number;
}

interface ExceededLimit<Key extends LimitKey> extends Limit<Key> {
  used: number;
}

/** A sum of prices has rounding errors, which must not exceed a limit that is met exactly. */
export const isPast = (max: number, used: number): boolean => used > max + 1e-9;

/** Unknown usage exceeds no limit. */
const passed = <Key extends LimitKey>(key: Key, max?: number, used?: number): ExceededLimit<Key>[] =>
  max !== undefined && used !== undefined && isPast(max, used) ? [{ key, max, used }] : [];

export const costUnder = ({ isOrg }: Policy, { costs }: Account): Cost => costs[isOrg ? 'organisation' : 'repository'];

export const exceededBudgets = (policy: Policy, spent: Account): ExceededLimit<BudgetKey>[] => [
  ...passed('max-tokens', policy.maxTokens, countedTokens(spent.tokens)),
  ...passed('max-cost', policy.maxCost, costUnder(policy, spent).dollars),
];

export const exceededDeadline = ({ maxSeconds }: Policy, { startedAt }: Pick<Run, 'startedAt'>, now: number) =>
  passed('max-seconds', maxSeconds, (now - startedAt) / 1000).at(0);

export const exceededWorkerLimits = (
  rules: RoleRules | undefined,
  { account, toolCalls, milliseconds }: Usage,
): ExceededLimit<WorkerLimitKey>[] => [
  ...passed('max-tokens', rules?.maxTokens, countedTokens(account.tokens)),
  ...passed('max-tool-calls', rules?.maxToolCalls, toolCalls),
  ...passed('max-seconds', rules?.maxSeconds, milliseconds && milliseconds / 1000),
];

export type Runs = Pick<RunSoFar, 'run' | 'runs'>;

/** What counts against the budget that this run draws on. */
export const spentUnder = ({ budgetScope }: Policy, { run, runs }: Runs): Account =>
  budgetScope === 'job' ? totalOf(runs().map(({ spent }) => spent)) : run().spent;

export type OverLimit = Pick<HardStop, 'limit' | 'by'>;

/**
 * The budget or deadline that the run has exceeded, in the repository's policy or the organisation's. A budget
 * that cannot be counted is treated as spent: the job fails either way, and nothing else would limit the spending.
 */
export function overLimit(whole: Policy, runs: Runs, now: number): OverLimit | undefined {
  for (const policy of policiesOf(whole)) {
    const [budget] = hasBudget(policy) ? exceededBudgets(policy, spentUnder(policy, runs)) : [];
    const limit = budget ?? (policy.maxSeconds === undefined ? undefined : exceededDeadline(policy, runs.run(), now));
    if (limit) return { limit: limit.key, by: attributionOf(policy) };
  }
  for (const policy of policiesOf(whole)) {
    const budget = uncountableBudget(policy, runs);
    if (budget) return { limit: budget.key, by: attributionOf(policy) };
  }
  return undefined;
}

/** Past a limit the main agent keeps every tool but the spawn, so that it can collect the results and finish. */
export const isMainAgentToolCall = ({ caller, spawn }: Call): boolean => caller === null && !spawn;

/** The budget that cannot be counted in this run, because there is no rollout or no price. */
export function uncountableBudget(policy: Policy, runs: Runs): Limit<BudgetKey> | undefined {
  const { maxTokens, maxCost } = policy;
  if (maxTokens !== undefined && !runs.run().hasRollouts) return { key: 'max-tokens', max: maxTokens };
  if (maxCost === undefined) return undefined;
  const isKnown = runs.run().hasRollouts && costUnder(policy, spentUnder(policy, runs)).unpriced.length === 0;
  return isKnown ? undefined : { key: 'max-cost', max: maxCost };
}

export interface HitLimit {
  key: string;
  /** Whether it is a limit of the whole run, and not the worker's own. */
  isBudget: boolean;
  /** False if the limit was exceeded but nothing was denied: without the hook, or in the worker's last response. */
  cutShort: boolean;
  by?: 'org';
}

/** For each worker, the limits for which the hook denied it a call, followed by the limits that it exceeded. */
export function limitsHit({ workers, denied }: Pick<Activity, 'workers' | 'denied'>, whole: Policy) {
  const denials = groupBy(denied, ({ thread }) => thread);
  const hitsOf = (worker: Worker): HitLimit[] => [
    ...(denials.get(worker.id ?? '') ?? []).flatMap(({ limit: key, reason, by }) =>
      key && reason !== 'not_judged' ? { key, isBudget: reason !== 'worker_limit', cutShort: true, by } : [],
    ),
    ...policiesOf(whole).flatMap((policy) =>
      exceededWorkerLimits(rulesOf(policy, worker.role), worker).map(({ key }) => ({
        key,
        isBudget: false,
        cutShort: false,
        by: attributionOf(policy),
      })),
    ),
  ];
  return new Map(workers.map((worker) => [worker, hitsOf(worker)]));
}
