// What a response costs. This is part of the hook, so it imports nothing but the list.
import type { Tokens } from '../run-report.ts';
import list from './list.json' with { type: 'json' };

/** US dollars for a million tokens. */
export interface Price {
  input: number;
  cached: number;
  output: number;
  /** For a thousand web searches. */
  searches?: number;
}

/** Stored with a staging, so that the hook and `verify` count alike. */
export interface Pricing {
  /** Keyed by model. They override the list, in every service tier. */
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
  /** The service tier, where it is not the standard one. */
  tier?: string;
  since?: string;
  rates: Rates;
  /** A response with more input than this is charged entirely at the `long` rates. */
  above?: number;
  long?: Rates;
  searches?: number;
}

/**
 * Each key lists one model's ids, separated by spaces.
 * Dots are written as hyphens, `<date>` is any day and `*` any ending.
 */
const MODELS: Record<string, Period[]> = list.models;

/** The day on which the list prices were published. */
export const PRICES_DATE: string = list.date;

const bareId = (model: string): string => model.toLowerCase().replace(/^openai\//, '');

export function overrideOf({ overrides }: Pricing, model: string): Price | undefined {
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

/** Codex's "fast" is the API's "priority". */
function listedTier(tier: string | undefined): string | undefined {
  if (tier === 'fast') return 'priority';
  return !tier || tier === 'default' || tier === 'auto' ? undefined : tier;
}

function listedPeriod(pricing: Pricing, model: string, time: number, tier?: string): Period | undefined {
  const periods = pricing.list ? periodsOf(model) : undefined;
  return periods?.findLast((each) => each.tier === listedTier(tier) && (!each.since || Date.parse(each.since) <= time));
}

function ratesOf(pricing: Pricing, model: string, input: number, time: number, tier?: string): Rates | undefined {
  const override = overrideOf(pricing, model);
  if (override) return [override.input, override.cached, override.output];
  const period = listedPeriod(pricing, model, time, tier);
  return period?.above && input > period.above ? period.long : period?.rates;
}

/**
 * Some gateways leave cached tokens out of the input. We can detect that only when there are more of them than input.
 */
export function withCacheInInput<T extends ResponseTokens>(tokens: T): T {
  const cache = tokens.cached + (tokens.cacheWrite ?? 0);
  return cache > tokens.input ? { ...tokens, input: tokens.input + cache } : tokens;
}

/**
 * US dollars for ONE response, since the size of its input picks the rates. Undefined for a model without a price
 * in that service tier. `time` is that of the response, in milliseconds since 1970.
 */
export function costOf(
  pricing: Pricing,
  model: string,
  reported: ResponseTokens,
  time = Date.now(),
  tier?: string,
): number | undefined {
  const { input, cached, output, cacheWrite = 0 } = withCacheInInput(reported);
  const rates = ratesOf(pricing, model, input, time, tier);
  if (!rates) return undefined;
  const [ofInput = 0, ofCached = 0, ofOutput = 0, ofCacheWrite = ofInput] = rates;
  const uncached = input - cached - cacheWrite;
  return (uncached * ofInput + cached * ofCached + cacheWrite * ofCacheWrite + output * ofOutput) / 1e6;
}

/** US dollars for one web search, on top of its tokens. Undefined where the fee is not known. */
export function searchFee(pricing: Pricing, model: string, time = Date.now()): number | undefined {
  const thousand = overrideOf(pricing, model)?.searches ?? listedPeriod(pricing, model, time)?.searches;
  return thousand === undefined ? undefined : thousand / 1000;
}

export const hasPrice = (pricing: Pricing, model: string): boolean =>
  ratesOf(pricing, model, 0, Date.now()) !== undefined;

/** Lines for users to paste under `prices`. DOLLARS is a placeholder for numbers that they must look up. */
export const priceLines = (models: string[]): string[] =>
  models.map((model) => `${JSON.stringify(model)}: { input: DOLLARS, cached: DOLLARS, output: DOLLARS }`);

/** The fix for models without a price. */
export const pricesToPaste = (models: string[]): string =>
  [
    'Add the dollars for a million tokens under "prices:" in codex-roles.yml, or to the prices input:',
    ...priceLines(models),
  ].join('\n  ');
