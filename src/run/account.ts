// Tokens and cost. Each response is priced by itself, since the size of its input picks the rates.

import { costOf, type Pricing, type ResponseTokens, searchFee } from '../prices/cost.ts';
import type { Tokens } from '../run-report.ts';
import { sum, unique } from '../values.ts';
import type { Account, Cost, PriceList, ReadingRules } from './run.ts';

/** What `max-tokens` counts. */
export const countedTokens = ({ input, output }: Tokens): number => input + output;

export function totalOf(accounts: Account[]): Account {
  const tokens = (kind: keyof Tokens) => sum(accounts.map((account) => account.tokens[kind]));
  const cost = (list: PriceList): Cost => ({
    dollars: sum(accounts.map(({ costs }) => costs[list].dollars)),
    unpriced: unique(accounts.flatMap(({ costs }) => costs[list].unpriced)),
  });
  return {
    tokens: { input: tokens('input'), cached: tokens('cached'), output: tokens('output') },
    costs: { repository: cost('repository'), organisation: cost('organisation') },
    gap: accounts.find(({ gap }) => gap)?.gap,
    dropped: sum(accounts.map(({ dropped }) => dropped)),
  };
}

export const NOTHING_SPENT = totalOf([]);
export const NO_ROLLOUT: Account = { ...NOTHING_SPENT, gap: 'no rollout' };
export const NO_USAGE: Account = { ...NOTHING_SPENT, gap: 'no usage' };

type Prices = ReadingRules['prices'];

function costsOf(prices: Prices, name: string, dollarsUnder: (pricing: Pricing) => number | undefined) {
  const cost = (pricing: Pricing | undefined): Cost => {
    const dollars = pricing && dollarsUnder(pricing);
    return { dollars: dollars ?? 0, unpriced: dollars === undefined ? [name] : [] };
  };
  return { repository: cost(prices.repository), organisation: cost(prices.organisation) };
}

export function responseAccount(
  prices: Prices,
  model: string,
  tokens: ResponseTokens,
  at: number,
  tier?: string,
): Account {
  const name = tier && tier !== 'default' ? `${model} (${tier})` : model;
  return { tokens, costs: costsOf(prices, name, (pricing) => costOf(pricing, model, tokens, at, tier)), dropped: 0 };
}

export const searchAccount = (prices: Prices, model: string, at: number): Account => ({
  ...NOTHING_SPENT,
  costs: costsOf(prices, `${model} (web search)`, (pricing) => searchFee(pricing, model, at)),
});
