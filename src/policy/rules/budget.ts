// `max-tokens` and `max-cost`: what a run may spend, with its workers.
import { error } from '../../diagnostics.ts';
import type { Pricing } from '../../prices/cost.ts';
import { amounts } from '../phrases.ts';
import { hasBudget } from '../policy.ts';
import type { Rule } from '../rule.ts';

declare module '../policy.ts' {
  interface Policy {
    maxTokens?: number;
    maxCost?: number;
    /** The prices of `maxCost`. */
    pricing?: Pricing;
  }
}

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
  },

  read({ policy, written }) {
    policy.maxTokens = written.number('max-tokens');
    policy.maxCost = written.number('max-cost');
  },

  *check({ policy }) {
    if (!hasBudget(policy) || policy.declared.length > 0) return;
    const problem = 'The policy sets a budget, but no agent is declared, so nothing would judge it.';
    yield error('limit_not_judged', problem, 'Declare an agent, or take the budget out.');
  },

  needsEveryCall: hasBudget,

  briefMain(policy) {
    const most = amounts({ 'max-tokens': policy.maxTokens, 'max-cost': policy.maxCost });
    return [most && `You and your workers together may use at most ${most}. Past that, the run fails.`];
  },

  onCall({ call, live }) {
    const stop = live.limitStop();
    if (!stop) return undefined;
    const limit = `${amounts({ [stop.key]: stop.max })} (${stop.key})`;
    const causes = {
      budget: `This run has spent its budget of ${limit}`,
      worker_limit: `You have reached your limit of ${limit}`,
      not_judged: `The limit of ${limit} cannot be judged in this run, for want of a rollout or a price`,
    };
    const advice =
      call.caller === null
        ? 'Spawn no more workers. Finish now with the results that you have'
        : 'Call no more tools. Answer now with what you have, and say what is left undone';
    return { reason: stop.reason, limit: stop.key, text: `${causes[stop.reason]}. ${advice}` };
  },
};
