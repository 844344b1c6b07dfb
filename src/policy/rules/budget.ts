// `max-tokens`, `max-cost` and `budget-scope`: what a run may spend with its workers, or all runs together.

import { error, take, warning } from '../../diagnostics.ts';
import { hasPrice, pricesToPaste } from '../../prices/cost.ts';
import { readPrices } from '../../prices/overrides.ts';
import { totalOf } from '../../run/account.ts';
import type { DenialReason } from '../../run/denial-reasons.ts';
import type { Account, Run } from '../../run/run.ts';
import { count, quoteAll, sentences } from '../../text/phrases.ts';
import { unique } from '../../values.ts';
import {
  type BudgetKey,
  costUnder,
  exceededBudgets,
  isMainAgentToolCall,
  spentUnder,
  uncountableBudget,
} from '../over-limit.ts';
import {
  adviceOverLimit,
  amountOf,
  amounts,
  CALLS_WERE_DENIED,
  finishNow,
  GAPS,
  nameRun,
  notJudged,
  uncountableDenial,
  usageIncomplete,
} from '../phrases.ts';
import { attributionOf, hasBudget, type Policy } from '../policy.ts';
import { type Rule, wasRefused } from '../rule.ts';

export const budget: Rule = {
  keys: {
    'max-tokens': {
      description: 'The most input and output tokens of one Codex run, the main agent included.',
      $comment: 'a whole number above 0, such as 5000000, without quotes or separators',
      type: 'integer',
      minimum: 1,
    },
    'max-cost': {
      description: 'The most US dollars of one Codex run at list prices, the main agent included.',
      $comment: 'a number of US dollars above 0, such as 2.50, without quotes or a currency sign',
      type: 'number',
      exclusiveMinimum: 0,
    },
    'budget-scope': {
      description: 'Whether each Codex run has the whole budget, or all runs since the staging share it.',
      enum: ['run', 'job'],
      default: 'run',
    },
  },
  orgKeys: {
    prices: {
      description: "The prices at which this policy's max-cost is counted, where they differ from the list's.",
    },
  },

  read({ policy, section, isOrg, diagnostics }) {
    if (isOrg) policy.pricing = { overrides: take(diagnostics, readPrices(section.part('prices'))), list: false };
    policy.maxTokens = section.number('max-tokens');
    policy.maxCost = section.number('max-cost');
    policy.budgetScope = section.word('budget-scope') === 'job' ? 'job' : undefined;
  },

  *check({ policy, section }) {
    if (hasBudget(policy) && policy.declared.length === 0) {
      const problem = 'The policy sets a budget, but no agent is declared, so nothing would enforce it.';
      yield error('limit_not_judged', problem, 'Declare an agent, or take the budget out.');
    }
    if (policy.budgetScope && (section.value('max-tokens') ?? section.value('max-cost')) === undefined) {
      const problem = 'budget-scope has no effect, because this policy has no budget.';
      yield warning(
        'policy_not_enforced',
        problem,
        'Set max-cost or max-tokens beside it.',
        section.place('budget-scope'),
      );
    }
  },

  *checkModels(policy, uses) {
    const { maxCost, pricing } = policy;
    if (maxCost === undefined || !pricing) return;
    const unpriced = unique(uses.map(({ model }) => model)).filter((model) => !hasPrice(pricing, model));
    if (unpriced.length === 0) return;
    const problem = `max-cost cannot be judged, because no price is known for ${quoteAll(unpriced)}${pricing.list ? '' : ", and OpenAI's list prices do not apply to this provider"}.`;
    yield error('limit_not_judged', problem, `Use max-tokens, or give each a price. ${whereToPrice(policy, unpriced)}`);
  },

  needsEveryCall: hasBudget,

  briefMain(policy) {
    const most = amounts({ 'max-tokens': policy.maxTokens, 'max-cost': policy.maxCost });
    const shared = policy.budgetScope ? ', less what earlier runs of this job have used' : '';
    return [most && `You and your workers together may use at most ${most}${shared}. Past that, the run fails.`];
  },

  refuseRun(event) {
    const { policy } = event;
    const [passed] = policy.budgetScope && hasBudget(policy) ? exceededBudgets(policy, spentUnder(policy, event)) : [];
    return passed && `This job has spent its budget of ${amountOf(passed)}.`;
  },

  onCall(event) {
    const { policy, call } = event;
    if (!hasBudget(policy) || isMainAgentToolCall(call)) return undefined;
    const [passed] = exceededBudgets(policy, spentUnder(policy, event));
    if (passed) {
      const text = `This ${policy.budgetScope ?? 'run'} has spent its budget of ${amountOf(passed)}. ${finishNow(call.caller)}`;
      return { reason: 'budget', limit: passed.key, text };
    }
    // The job would fail anyway, so stop it before it spends without limit.
    const unknown = uncountableBudget(policy, event);
    return unknown && uncountableDenial(unknown, call.caller);
  },

  *find({ policy, activity: { runs } }) {
    if (policy.budgetScope && runs.length > 1)
      yield* diagnosticsOf(policy, runs, `the ${runs.length} Codex runs of the job`);
    else for (const run of runs) yield* diagnosticsOf(policy, [run], nameRun(run, runs));
  },
};

/** `runs` are the runs that share one budget. */
function* diagnosticsOf(policy: Policy, runs: Run[], whom: string) {
  const spent = totalOf(runs.map((run) => run.spent));
  const denied = runs.flatMap((run) => run.denied).filter(({ by }) => by === attributionOf(policy));
  const refused = runs.filter(wasRefused).length;
  const withinBudget: BudgetKey[] = [];
  for (const [key, max] of [
    ['max-tokens', policy.maxTokens],
    ['max-cost', policy.maxCost],
  ] as const) {
    const used = exceededBudgets(policy, spent).find((passed) => passed.key === key)?.used;
    const denials = denied.filter(({ limit }) => limit === key);
    const deniedFor = (reason: DenialReason) => denials.some((call) => call.reason === reason);
    const gap = gapIn(policy, spent, key);
    if (max !== undefined && (used !== undefined || deniedFor('budget'))) {
      const amount = (value: number) => (key === 'max-cost' ? exactDollars(value) : `${value} tokens`);
      const problem = sentences(
        `${key} of ${amount(max)} was exceeded by ${whom}.`,
        used !== undefined &&
          `${runs.length > 1 ? 'They' : 'It'} spent ${gap || spent.dropped > 0 ? 'at least ' : ''}${amount(used)}.`,
        deniedFor('budget') && CALLS_WERE_DENIED,
        refused > 0 && `The hook kept ${count(refused, 'run')} from starting.`,
      );
      yield error('budget_exceeded', problem, adviceOverLimit(key));
    } else if (deniedFor('not_judged')) {
      // The hook also denies for a role's max-tokens, and that role then gets no worker.
      const cause = gap ?? ['it had no rollout or no price', 'Make sure that it has both, or remove the limit.'];
      yield notJudged(key, `${whom}, so the hook denied ${count(denials.length, 'call')}`, cause);
    } else if (max !== undefined && gap) yield notJudged(key, whom, gap);
    else if (max !== undefined) withinBudget.push(key);
  }
  if (withinBudget.length > 0 && spent.dropped > 0)
    yield usageIncomplete(withinBudget.join(' and '), whom, spent.dropped);
}

function gapIn(policy: Policy, spent: Account, key: BudgetKey): [cause: string, fix: string] | undefined {
  if (spent.gap) return GAPS[spent.gap];
  const { unpriced } = costUnder(policy, spent);
  if (key !== 'max-cost' || unpriced.length === 0) return undefined;
  return [
    `there is no price for ${quoteAll(unpriced)}`,
    `Remove the limit, or give each a price. ${whereToPrice(policy, unpriced)}`,
  ];
}

const whereToPrice = ({ isOrg }: Policy, models: string[]): string =>
  isOrg ? 'Only the "prices" in the organisation\'s file count for its budget.' : pricesToPaste(models);

const exactDollars = (amount: number) =>
  amount.toLocaleString('en-US', { style: 'currency', currency: 'USD', maximumFractionDigits: 6 });
