import { readFileSync } from 'node:fs';
import { calcPrice, findProvider } from '@pydantic/genai-prices';
import { priceList } from '../../../scripts/prices.js';
import { costOf, hasPrice, searchFee, withCacheInInput } from '../../../src/prices/cost.ts';

const LIST = { overrides: {}, list: true };
const TOKENS = { input: 9000, cached: 4000, output: 310 };

function theirCost(id, { input, cached, cacheWrite, output }, time, tier) {
  const usage = {
    input_tokens: input,
    cache_read_tokens: cached,
    cache_write_tokens: cacheWrite,
    output_tokens: output,
  };
  const priceContext = tier && { service_tier: tier };
  return calcPrice(usage, id, { providerId: 'openai', timestamp: new Date(time), priceContext })?.total_price;
}

const namedBy = ({ or, equals, starts_with, contains }) =>
  or?.flatMap(namedBy) ?? equals ?? starts_with ?? contains ?? [];
const { models } = findProvider({ providerId: 'openai' });
const ids = models.flatMap(({ match }) => namedBy(match));
const isForText = (id) => !/audio|image|realtime|transcribe|tts|whisper|live|embedding|moderation/.test(id);
const rounded = (cost) => cost?.toFixed(9);

test('the committed list is what the installed package gives', () => {
  expect(JSON.parse(readFileSync('src/prices/list.json', 'utf8'))).toEqual(priceList());
});

test('every text model costs what the library says, in each tier and on both sides of each change of price', () => {
  const cases = models.flatMap(({ match, prices }) => {
    const changes = [prices].flat().flatMap(({ constraint }) => (constraint ? Date.parse(constraint.start_date) : []));
    const times = [Date.UTC(2030, 0), ...changes, ...changes.map((time) => time - 1)];
    return [namedBy(match)]
      .flat()
      .filter(isForText)
      .flatMap((id) =>
        times.flatMap((time) => [272_000, 272_001].map((input) => [id, { ...TOKENS, input, cacheWrite: 700 }, time])),
      );
  });
  expect(cases.length).toBeGreaterThan(300);
  const table = (cost) => cases.map((each) => `${JSON.stringify(each)} ${rounded(cost(...each))}`);
  expect(table((...each) => costOf(LIST, ...each))).toEqual(table(theirCost));
});

test('an id near a listed one has a price only where the library has the same', () => {
  const near = ids.flatMap((id) => ['-2031-01-02', '-20260305', '-mini', 'x'].map((ending) => id + ending));
  const priced = near.filter((id) => hasPrice(LIST, id));
  expect(priced).toEqual(expect.arrayContaining(['gpt-6-sol-2031-01-02', 'gpt-5.4-20260305', 'gpt-5.4-mini']));
  const table = (cost) => priced.map((id) => `${id} ${rounded(cost(id, TOKENS, Date.UTC(2030, 0)))}`);
  expect(table((...each) => costOf(LIST, ...each))).toEqual(table(theirCost));
});

test.each(['gpt-5.4-mini', 'openai/gpt-5.4-mini', 'GPT-5.4-Mini', 'gpt-5.4-mini-2026-03-17'])('%s', (model) => {
  expect(costOf(LIST, model, TOKENS)).toBeCloseTo((5000 * 0.75 + 4000 * 0.075 + 310 * 4.5) / 1e6, 12);
});

test.each(['gpt-5.4-turbo', 'gpt-5.4-2031-01-02', 'azure/gpt-5.4', 'claude-opus-4', 'constructor', ''])(
  '%j has no price',
  (model) => {
    expect([costOf(LIST, model, TOKENS), hasPrice(LIST, model)]).toEqual([undefined, false]);
  },
);

test('an override beats the list, and is the only price where the list does not apply', () => {
  const overrides = { 'gpt-5.4': { input: 1, cached: 0.5, output: 2 }, local: { input: 0, cached: 0, output: 0 } };
  const million = { input: 1e6, cached: 2e5, output: 1e6 };
  const costs = (list) =>
    ['gpt-5.4', 'openai/GPT-5.4', 'local', 'gpt-5-mini'].map((id) => costOf({ overrides, list }, id, million));
  expect(costs(true)).toEqual([2.9, 2.9, 0, 2.205]);
  expect(costs(false)).toEqual([2.9, 2.9, 0, undefined]);
});

test('cached tokens that a gateway counts beside the input are paid on top of it', () => {
  const reported = { input: 1000, cached: 5000, output: 0 };
  expect(withCacheInInput(reported)).toEqual({ input: 6000, cached: 5000, output: 0 });
  expect(withCacheInInput({ ...reported, input: 5000 }).input).toBe(5000);
  expect(costOf(LIST, 'gpt-5.4', reported)).toBe((1000 * 2.5 + 5000 * 0.25) / 1e6);
});

test('each service tier costs what the library says, and is unknown where the library would guess', () => {
  const time = Date.UTC(2030, 0);
  const cases = models
    .flatMap(({ match, price_variants: variants = [] }) =>
      ['priority', 'fast', 'flex', 'scale'].flatMap((tier) =>
        [272_000, 272_001].map((input) => ({
          isListed: variants.some(({ when }) => when.service_tier === tier),
          given: [[namedBy(match)].flat()[0] ?? '', { ...TOKENS, input, cacheWrite: 700 }, time, tier],
        })),
      ),
    )
    .filter(({ given }) => isForText(given[0]));
  expect(cases.filter(({ isListed }) => isListed).length).toBeGreaterThan(100);
  expect(cases.map(({ given }) => `${JSON.stringify(given)} ${rounded(costOf(LIST, ...given))}`)).toEqual(
    cases.map(
      ({ given, isListed }) => `${JSON.stringify(given)} ${rounded(isListed ? theirCost(...given) : undefined)}`,
    ),
  );
});

test.each(['default', 'auto', ''])('the tier %j is the standard one', (tier) => {
  expect(costOf(LIST, 'gpt-5.4', { input: 1e5, cached: 0, output: 0 }, Date.now(), tier)).toBe(0.25);
});

test("a web search has the fee of the user's price, or else of the list, or none that is known", () => {
  const price = { input: 1, cached: 1, output: 1 };
  const overrides = { 'gpt-5.4': price, 'gpt-5.5': { ...price, searches: 25 }, local: price };
  const fees = (list) => ['gpt-5.4', 'gpt-5.5', 'gpt-6-sol', 'local'].map((id) => searchFee({ overrides, list }, id));
  expect(fees(true)).toEqual([0.01, 0.025, 0.01, undefined]);
  expect(fees(false)).toEqual([undefined, 0.025, undefined, undefined]);
});
