// The budgets of each run, and the limits of each worker.
import { type Diagnostic, error, type Place, warning } from '../../diagnostics.ts';
import { type BudgetKey, countedTokens, type LimitKey, passedBudgets } from '../../policy/limits.ts';
import { type RoleRules, rulesOf } from '../../policy/policy.ts';
import { count, quote, quoteAll } from '../../text/phrases.ts';
import { groupBy } from '../../values.ts';
import type { Activity, Run } from '../activity.ts';
import type { Expected } from '../expected.ts';
import { type HitLimit, limitsHit } from '../limited.ts';
import { type Account, totalOf } from '../spending.ts';
import type { Worker } from '../workers.ts';
import { nameRun, nameWorkers } from './phrases.ts';

const GAPS = {
  'no rollout': 'there is no rollout. Run Codex without --ephemeral',
  'no usage': 'the provider reported no usage for some responses. Use one that does',
};

const notJudged = (key: LimitKey, whom: string, cause: string, place?: Place) =>
  error('limit_not_judged', `${key} cannot be judged for ${whom}: ${cause}, or remove the limit.`, place);

export function* limitFindings(activity: Activity, expected: Expected): Generator<Diagnostic> {
  for (const run of activity.runs) yield* budgetFindings(run, activity, expected);
  const hit = limitsHit(activity.workers, activity.denied, expected.policy);
  for (const [role, workers] of groupBy(activity.workers, (worker) => worker.role)) {
    const rules = rulesOf(expected.policy, role);
    if (rules) yield* workerFindings(rules, workers, hit, expected);
  }
}

function* workerFindings(rules: RoleRules, workers: Worker[], hit: Map<Worker, HitLimit[]>, expected: Expected) {
  const place = expected.roles.get(rules.name)?.place;
  const whom = (some: Worker[]) => `${nameWorkers(some)} of ${quote(rules.name)}`;
  const ownHit = (worker: Worker, key: LimitKey) => hit.get(worker)?.find((each) => each.key === key && !each.isBudget);
  for (const [key, max] of workerLimitsOf(rules)) {
    const limited = workers.filter((worker) => ownHit(worker, key));
    if (limited.length === 0) continue;
    const cut = limited.filter((worker) => ownHit(worker, key)?.cutShort).length;
    const message = `${whom(limited)} went past ${key} of ${max}. ${consequence(cut, limited.length, expected)} If the task needs more, raise ${key}.`;
    yield warning('worker_limited', message, place);
  }
  // Calls and seconds need no usage: the rollouts show them, or else the hook counts them.
  const unsure = rules.maxTokens === undefined ? [] : workers.filter((worker) => !ownHit(worker, 'max-tokens'));
  for (const [gap, some] of groupBy(unsure, (worker) => worker.account.gap)) {
    if (gap) yield notJudged('max-tokens', whom(some), GAPS[gap], place);
  }
}

const workerLimitsOf = ({ maxTokens, maxToolCalls, maxSeconds }: RoleRules): [LimitKey, number | undefined][] => [
  ['max-tokens', maxTokens],
  ['max-tool-calls', maxToolCalls],
  ['max-seconds', maxSeconds],
];

function consequence(cut: number, all: number, { hasHook }: Expected): string {
  if (cut > 0) return `The hook denied further tools${cut < all ? ` to ${cut} of them` : ''}, so work may be missing.`;
  return hasHook ? 'No call was left for the hook to deny.' : 'Turn the hook on to cut such a worker short.';
}

function* budgetFindings(run: Run, { runs, workers, denied }: Activity, { policy }: Expected) {
  const spenders = [run, ...workers.filter(({ session }) => session === run.id)];
  const account = totalOf(spenders.map((spender) => spender.account));
  const used = { 'max-tokens': countedTokens(account.tokens), 'max-cost': account.cost };
  const passed = passedBudgets(policy, { tokens: used['max-tokens'], cost: used['max-cost'] }).map(({ key }) => key);
  const budgets: [BudgetKey, number | undefined][] = [
    ['max-tokens', policy.maxTokens],
    ['max-cost', policy.maxCost],
  ];
  for (const [key, max] of budgets) {
    const denials = denied.filter(({ session, limit }) => session === run.id && limit === key);
    const deniedFor = (reason: string) => denials.some((call) => call.reason === reason);
    const gap = gapIn(account, key);
    if (max !== undefined && (passed.includes(key) || deniedFor('budget'))) {
      const amount = (value: number) => (key === 'max-cost' ? dollars(value) : `${value} tokens`);
      const spent = passed.includes(key) ? ` It spent ${gap ? 'at least ' : ''}${amount(used[key])}.` : '';
      const effect = deniedFor('budget') ? ' The hook denied further calls, so work may be missing.' : '';
      const message = `${key} of ${amount(max)} was exceeded by ${nameRun(run, runs)}.${spent}${effect} Give the agents less to do, or raise ${key}.`;
      yield error('budget_exceeded', message);
    } else if (deniedFor('not_judged')) {
      // The hook does so also for the max-tokens of a role, which then gets no worker.
      const cause = gap ?? 'it had no rollout or no price. See that it has both';
      yield notJudged(key, `${nameRun(run, runs)}, so the hook denied ${count(denials.length, 'call')}`, cause);
    } else if (max !== undefined && gap) yield notJudged(key, nameRun(run, runs), gap);
  }
}

/** Why the account may be short of what was spent, and what to do. */
function gapIn({ gap, unpriced }: Account, key: BudgetKey): string | undefined {
  if (gap) return GAPS[gap];
  if (key !== 'max-cost' || unpriced.length === 0) return undefined;
  return `there is no price for ${quoteAll(unpriced)}. Give one in prices`;
}

const dollars = (amount: number) =>
  amount.toLocaleString('en-US', { style: 'currency', currency: 'USD', maximumFractionDigits: 6 });
