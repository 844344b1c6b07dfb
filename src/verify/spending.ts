// Tokens and cost. Each response is priced by itself, since the size of its input picks the tier.
import type { ModelResponse, Turn } from '../codex/thread.ts';
import type { Spending, Tokens } from '../dispatch.ts';
import { costOf, hasPrice, type Pricing } from '../prices/cost.ts';
import { sum, unique } from '../values.ts';

export interface Account {
  /** What the evidence shows. It is all that was spent, unless there is a gap. */
  tokens: Tokens;
  cost: number;
  gap?: 'no rollout' | 'no usage';
  /** The models that responded and have no price. */
  unpriced: string[];
}

const NO_TOKENS: Tokens = { input: 0, cached: 0, output: 0 };
export const NOTHING_SPENT: Account = { tokens: NO_TOKENS, cost: 0, unpriced: [] };
export const NO_ROLLOUT: Account = { ...NOTHING_SPENT, gap: 'no rollout' };

export function totalOf(accounts: Account[]): Account {
  const total = (kind: keyof Tokens) => sum(accounts.map(({ tokens }) => tokens[kind]));
  return {
    tokens: { input: total('input'), cached: total('cached'), output: total('output') },
    cost: sum(accounts.map(({ cost }) => cost)),
    gap: accounts.find(({ gap }) => gap)?.gap,
    unpriced: unique(accounts.flatMap(({ unpriced }) => unpriced)),
  };
}

export function accountOf(turns: Turn[], pricing: Pricing | undefined): Account {
  const ofResponse = ({ model = '', tokens, at }: ModelResponse): Account => {
    if (!tokens) return { ...NOTHING_SPENT, gap: 'no usage' };
    const cost = pricing && costOf(pricing, model, tokens, at);
    return { tokens, cost: cost ?? 0, unpriced: cost === undefined ? [model] : [] };
  };
  return totalOf(turns.flatMap(({ responses }) => responses.map(ofResponse)));
}

/** Of some workers and runs. What is not wholly known is null. */
export function spendingOf(spenders: { models: string[]; account: Account }[], pricing: Pricing | undefined): Spending {
  const { tokens, cost, gap, unpriced } = totalOf(spenders.map(({ account }) => account));
  if (gap || spenders.length === 0) return { tokens: null, cost: null };
  // Where nothing has a price, a worker whose only request failed must not stand out as free.
  const models = unique(spenders.flatMap((spender) => spender.models));
  const isPriced = pricing && (pricing.list || cost > 0 || models.some((model) => hasPrice(pricing, model)));
  // Rounded to a billionth of a dollar, below which a sum holds only the noise of floating point.
  return { tokens, cost: isPriced && unpriced.length === 0 ? Math.round(cost * 1e9) / 1e9 : null };
}
