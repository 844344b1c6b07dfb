// What a response costs. This is part of the hook, so it imports nothing but the list.
import type { Tokens } from '../dispatch.ts';
import list from './list.json' with { type: 'json' };

/** US dollars for a million tokens. */
export interface Price {
  input: number;
  cached: number;
  output: number;
}

/** Stored with a staging, so that the hook and `verify` count alike. */
export interface Pricing {
  /** By model. They beat the list. */
  overrides: Record<string, Price>;
  /** Whether OpenAI's list prices apply. */
  list: boolean;
}

export interface ResponseTokens extends Tokens {
  /** The part of `input` that was written to the cache, which some models charge more for. */
  cacheWrite?: number;
}

/** Input, cached input, output and, where it has a price of its own, input that is written to the cache. */
type Rates = number[];

interface Period {
  since?: string;
  rates: Rates;
  /** A response with more input than this is charged wholly at the `long` rates. */
  above?: number;
  long?: Rates;
}

/** By the ids of one model, with spaces between them, dots as hyphens, `<date>` for any day and `*` for any ending. */
const MODELS: Record<string, Period[]> = list.models;

/** The day on which the list prices were published. */
export const PRICES_DATE: string = list.date;

const bareId = (model: string): string => model.toLowerCase().replace(/^openai\//, '');

function overrideOf({ overrides }: Pricing, model: string): Price | undefined {
  const entries = Object.entries(overrides);
  return (entries.find(([id]) => id === model) ?? entries.find(([id]) => bareId(id) === bareId(model)))?.[1];
}

function periodsOf(model: string): Period[] | undefined {
  const id = bareId(model)
    .replaceAll('.', '-')
    .replace(/-(20\d\d)(\d\d)(\d\d)$/, '-$1-$2-$3');
  const anyDay = id.replace(/-\d{4}-\d\d-\d\d$/, '-<date>');
  const matches = (listed: string) =>
    listed.endsWith('*') ? id.startsWith(listed.slice(0, -1)) : listed === id || listed === anyDay;
  return Object.entries(MODELS).find(([ids]) => ids.split(' ').some(matches))?.[1];
}

function ratesOf(pricing: Pricing, model: string, input: number, time: number): Rates | undefined {
  const override = overrideOf(pricing, model);
  if (override) return [override.input, override.cached, override.output];
  if (!pricing.list) return undefined;
  const period = periodsOf(model)?.findLast(({ since }) => !since || Date.parse(since) <= time);
  return period?.above && input > period.above ? period.long : period?.rates;
}

/**
 * US dollars for ONE response, since the size of its input picks the tier. Undefined for a model without a price.
 * `time` is that of the response, in milliseconds since 1970.
 */
export function costOf(pricing: Pricing, model: string, tokens: ResponseTokens, time = Date.now()): number | undefined {
  const rates = ratesOf(pricing, model, tokens.input, time);
  if (!rates) return undefined;
  const [input = 0, cached = 0, output = 0, cacheWrite = input] = rates;
  const read = Math.min(tokens.cached, tokens.input);
  const written = Math.min(tokens.cacheWrite ?? 0, tokens.input - read);
  return (
    ((tokens.input - read - written) * input + read * cached + written * cacheWrite + tokens.output * output) / 1e6
  );
}

export const hasPrice = (pricing: Pricing, model: string): boolean =>
  ratesOf(pricing, model, 0, Date.now()) !== undefined;
