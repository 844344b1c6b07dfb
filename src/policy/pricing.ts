import { type Diagnosed, error } from '../diagnostics.ts';
import { hasPrice, type Pricing } from '../prices/cost.ts';
import { quoteAll } from '../text/phrases.ts';
import { unique } from '../values.ts';
import type { Policy } from './policy.ts';

/** Gives a `max-cost` the prices that it is judged by. `models` are those that the run is known to use. */
export function withPricing(policy: Policy, pricing: Pricing, models: (string | null)[]): Diagnosed<Policy> {
  if (policy.maxCost === undefined) return { value: policy, diagnostics: [] };
  const unpriced = unique(models.flatMap((model) => (model === null || hasPrice(pricing, model) ? [] : model)));
  const message = `max-cost cannot be judged, because no price is known for ${quoteAll(unpriced)}${pricing.list ? '' : ", and OpenAI's list prices do not apply to this provider"}. Give each a price under "prices", or use max-tokens.`;
  return {
    value: { ...policy, pricing },
    diagnostics: unpriced.length > 0 ? [error('limit_not_judged', message)] : [],
  };
}
