// Sums of tokens and money. A sum with unknown parts is marked as a lower bound.

import { countedTokens } from '../run/account.ts';
import type { Dispatch, Spending, WorkerReport } from '../run-report.ts';
import { amount, dollars, NONE } from '../text/figures.ts';
import { sum } from '../values.ts';

export const tokensOf = ({ tokens }: Spending): number | null => tokens && countedTokens(tokens);

export const costOf = ({ cost }: Spending): number | null => cost;

/** A spawn that Codex refused spent nothing. */
export const started = (workers: WorkerReport[]): WorkerReport[] =>
  workers.filter(({ status }) => status !== 'refused');

/** The sum of what is known, marked as a lower bound when something is not. */
export function total<T>(items: T[], measure: (item: T) => number | null, format: (value: number) => string): string {
  const known = items.map(measure).filter((value) => value !== null);
  if (known.length === 0) return NONE;
  return `${known.length < items.length ? '≥ ' : ''}${format(sum(known))}`;
}

export const totalTokens = (spenders: Spending[]): string => total(spenders, tokensOf, amount);

export const totalCost = (spenders: Spending[]): string => total(spenders, costOf, dollars);

/** What the whole run used, and which prices its cost is based on. */
export function usageNotes({ usage, pricesDate }: Dispatch): string[] {
  if (!usage.tokens) return [];
  const { input, cached, output } = usage.tokens;
  const basis = pricesDate ? ` The list prices are those of ${pricesDate}.` : '';
  return [
    `Tokens: ${amount(input)} input, of which ${amount(cached)} cached, and ${amount(output)} output.`,
    usage.cost === null
      ? 'The whole cost is unknown. Give each model a price under "prices".'
      : `Cost is an estimate in US dollars.${basis}`,
  ];
}
