// Tokens and cost.
import type { Tokens } from '../dispatch.ts';
import { sum, unique } from '../values.ts';
import type { Account, Cost, PriceList } from './run.ts';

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
