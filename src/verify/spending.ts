// Tokens and cost. Each response is priced by itself, since the size of its input picks the tier.
import type { ModelResponse } from '../codex/thread.ts';
import type { Spending, Tokens } from '../dispatch.ts';
import { costOf, hasPrice, type Pricing } from '../prices/cost.ts';
import { sum, unique } from '../values.ts';

/** A worker or a run. */
interface Spender {
  models: string[];
  responses?: ModelResponse[];
}

export interface Account {
  /** What the evidence shows. It is all that was spent, unless there is a gap. */
  tokens: Tokens;
  cost: number;
  gap?: 'no rollout' | 'no usage';
  /** The models that responded and have no price. */
  unpriced: string[];
}

export function accountOf(spenders: Spender[], pricing: Pricing | undefined): Account {
  const responses = spenders.flatMap((spender) => spender.responses ?? []);
  const total = (kind: keyof Tokens) => sum(responses.map(({ tokens }) => tokens?.[kind] ?? 0));
  const costs = responses.map(({ model, tokens, at }) =>
    tokens ? pricing && costOf(pricing, model ?? '', tokens, at) : 0,
  );
  const lacksUsage = responses.some(({ tokens }) => !tokens);
  return {
    tokens: { input: total('input'), cached: total('cached'), output: total('output') },
    cost: sum(costs.map((cost) => cost ?? 0)),
    gap: spenders.some((spender) => !spender.responses) ? 'no rollout' : lacksUsage ? 'no usage' : undefined,
    unpriced: unique(responses.flatMap(({ model }, index) => (costs[index] === undefined ? (model ?? '') : []))),
  };
}

/** What is not wholly known is null. */
export function spendingOf(spenders: Spender[], pricing: Pricing | undefined): Spending {
  const { tokens, cost, gap, unpriced } = accountOf(spenders, pricing);
  if (gap || spenders.length === 0) return { tokens: null, cost: null };
  // Where nothing has a price, a worker whose only request failed must not stand out as free.
  const models = unique(spenders.flatMap((spender) => spender.models));
  const isPriced = pricing && (pricing.list || cost > 0 || models.some((model) => hasPrice(pricing, model)));
  // Rounded to a billionth of a dollar, below which a sum holds only the noise of floating point.
  return { tokens, cost: isPriced && unpriced.length === 0 ? Math.round(cost * 1e9) / 1e9 : null };
}
