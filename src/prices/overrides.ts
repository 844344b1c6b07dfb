// The user's own prices: the `prices` input, or that key of the config file.
import { collect, type Diagnosed, type Diagnostic, error, type Sink, take } from '../diagnostics.ts';
import { didYouMean } from '../text/nearest.ts';
import { quote } from '../text/phrases.ts';
import type { YamlDocument } from '../text/yaml.ts';
import { inInput, parseYamlInput } from '../text/yaml-input.ts';
import { isMapping } from '../values.ts';
import type { Price, Pricing } from './cost.ts';

type Overrides = Pricing['overrides'];

const KEYS = ['input', 'cached', 'output', 'searches'];
const OPTIONAL_KEYS = ['cached', 'searches'];
const EXAMPLE = '{ input: 0.75, cached: 0.075, output: 4.5 }';
const AMOUNT = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** Takes numbers and text, since the YAML may have been parsed with or without types. */
function asDollars(value: unknown): number | undefined {
  const text = typeof value === 'number' || typeof value === 'string' ? String(value).trim() : '';
  return AMOUNT.test(text) && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

function readPrice(model: string, price: unknown, { placeOf }: YamlDocument, diagnostics: Sink): Price | undefined {
  const refuse = (problem: string, fix: string, ...key: string[]) => {
    diagnostics.push(error('invalid_prices', `The price of ${quote(model)} ${problem}`, fix, placeOf(model, ...key)));
    return undefined;
  };
  if (!isMapping(price)) return refuse(`must be a map such as ${EXAMPLE}, in dollars for a million tokens.`, '');

  const takes = `It takes ${EXAMPLE}.`;
  const unknownKeys = Object.keys(price).filter((key) => !KEYS.includes(key));
  for (const key of unknownKeys) refuse(`has no key ${quote(key)}.${didYouMean(key, KEYS)}`, takes, key);
  const [input, cached, output, searches] = KEYS.map((key) => {
    if (key in price) {
      const unit = key === 'searches' ? 'a thousand web searches' : 'a million tokens';
      const problem = `needs a plain number of dollars for ${unit} under "${key}", such as 0.75.`;
      return asDollars(price[key]) ?? refuse(problem, '', key);
    }
    // A misspelt key has been reported already, so do not also report it as missing.
    return OPTIONAL_KEYS.includes(key) || unknownKeys.length > 0 ? undefined : refuse(`lacks "${key}".`, takes);
  });
  return input === undefined || output === undefined ? undefined : { input, cached: cached ?? input, output, searches };
}

/** Reads every model, so that one mistake does not hide the next. */
export function readPrices(document: YamlDocument): Diagnosed<Overrides> {
  const { value, placeOf } = document;
  if (value === null || value === undefined) return { value: {}, diagnostics: [] };
  if (!isMapping(value) || Object.keys(value).some((key) => KEYS.includes(key))) {
    const message = `Prices must be a map from each model to its price, such as "my-model: ${EXAMPLE}".`;
    return { value: {}, diagnostics: [error('invalid_prices', message, '', placeOf())] };
  }
  const diagnostics: Diagnostic[] = [];
  const prices = Object.entries(value).flatMap(([model, written]) => {
    const price = readPrice(model, written, document, diagnostics);
    return price ? [[model.trim(), price] as const] : [];
  });
  return { value: Object.fromEntries(prices), diagnostics };
}

export function readPricesInput(text: string): Diagnosed<Overrides> {
  const { value = {}, diagnostics } = collect((sink) => take(sink, readPrices(parseYamlInput(text, 'invalid_prices'))));
  return { value, diagnostics: diagnostics.map((diagnostic) => inInput('prices', diagnostic)) };
}
