import { describe, expect, test } from '@jest/globals';
import { costOf, PRICES_DATE } from '../../../src/prices/cost.ts';
import { endingOf } from '../../../src/report/failures.ts';
import { assessed, entry, ledgerOf, main, response, turn, worker } from '../../support/evidence.js';

const spending = (...responses) => ({ turns: [turn('answered', { responses })] });
const UNKNOWN = { tokens: null, cost: null };

/** 3300 tokens and 0.6 cents, of which the main agent has a third. */
const usual = () => [
  main(spending(response(1000, 100))),
  worker('screener', spending(response(1000, 100), response(1000, 100))),
];
const withoutUsage = () => worker('ranker', spending(response(5), response(0, 0, { tokens: undefined })));
const unpriced = () => worker('ranker', spending(response(5, 0, { model: 'exotic' })));

describe('usage', () => {
  test('is summed by worker, by role and with the main agent', () => {
    const run = assessed({ threads: [...usual(), worker('screener', { turns: ['failed'] })] });
    expect(run.workers).toMatchObject([
      { tokens: { input: 2000, cached: 0, output: 200 }, cost: 0.004 },
      { tokens: { input: 0, cached: 0, output: 0 }, cost: 0 },
    ]);
    expect([run.row('screener'), run.row('ranker')]).toMatchObject([{ tokens: 2200, cost: 0.004 }, UNKNOWN]);
    expect(run.usage).toEqual({
      tokens: { input: 3000, cached: 0, output: 300 },
      cost: 0.006,
      main: { tokens: { input: 1000, cached: 0, output: 100 }, cost: 0.002 },
    });
  });

  test("counts Codex's own helpers with the main agent", () => {
    const helper = worker(null, { kind: 'internal', ...spending(response(7)) });
    expect(assessed({ threads: [...usual(), helper] }).usage.main.tokens.input).toBe(1007);
  });

  test('is priced by the response, so many short ones do not reach the tier of long contexts', () => {
    const pricing = { list: true, overrides: {} };
    const of = (...inputs) => {
      const responses = inputs.map((input) => response(input, 0, { model: 'gpt-5.4' }));
      return assessed({ threads: [main(spending(...responses))] }, { pricing });
    };
    const short = costOf(pricing, 'gpt-5.4', { input: 200_000, cached: 0, output: 0 }, 0);
    expect(of(200_000, 200_000).usage.cost).toBeCloseTo(2 * short, 9);
    expect(of(400_000).usage.cost).toBeGreaterThan(2 * short);
    expect([of(1).pricesDate, assessed({ threads: usual() }).pricesDate]).toEqual([PRICES_DATE, null]);
  });

  test('is unknown without rollouts', () => {
    const run = assessed({ entries: ledgerOf(usual()) });
    expect(run.workers).toMatchObject([{ ...UNKNOWN, toolCalls: null, effort: null, rollout: null, model: 'small' }]);
    expect(run.usage).toEqual({ ...UNKNOWN, main: UNKNOWN });
  });

  test('is unknown in each sum that holds a response without usage, or without a price', () => {
    const gap = assessed({ threads: [...usual(), withoutUsage()] });
    expect([gap.usage, ...gap.workers]).toMatchObject([
      { ...UNKNOWN, main: { cost: 0.002 } },
      { cost: 0.004 },
      UNKNOWN,
    ]);
    const exotic = assessed({ threads: [...usual(), unpriced()] });
    expect(exotic.usage).toMatchObject({ tokens: { input: 3005 }, cost: null, main: { cost: 0.002 } });
  });

  test.each([[undefined], [{ list: false, overrides: {} }]])(
    'has no cost, not even 0, with the pricing %j',
    (pricing) => {
      const run = assessed({ threads: [...usual(), worker('ranker', { turns: ['failed'] })] }, { pricing });
      expect([run.usage, run.usage.main, ...run.workers].map(({ cost }) => cost)).toEqual([null, null, null, null]);
      expect(run.usage.tokens.input).toBe(3000);
    },
  );
});

describe.each([
  ['max-tokens', 'maxTokens', 3300, 3299, 'max-tokens of 3299 tokens was exceeded by the run. It spent 3300 tokens.'],
  ['max-cost', 'maxCost', 0.006, 0.0059, 'max-cost of $0.0059 was exceeded by the run. It spent $0.006.'],
])("the run's %s", (limit, key, exact, less, words) => {
  const under = (max, evidence) => assessed(evidence, { policy: { [key]: max } });

  test('may be met, but not passed', () => {
    expect(under(exact, { threads: usual() }).codes).toEqual([]);
    expect(under(less, { threads: usual() })).toMatchObject({
      codes: ['budget_exceeded'],
      workers: [{ limited: null }],
    });
    expect(under(less, { threads: usual() }).message('budget_exceeded')).toContain(words);
  });

  test('holds for each run', () => {
    expect(under(exact, { threads: [...usual(), main({ id: 'other' })] }).codes).toEqual([]);
  });

  test('cannot be judged without rollouts or usage, unless what is known has passed it', () => {
    const threads = [...usual(), withoutUsage()];
    expect(under(1e6, { entries: ledgerOf(usual()) }).message('limit_not_judged')).toContain('--ephemeral');
    expect(under(1e6, { threads }).codes).toEqual(['limit_not_judged']);
    expect(under(less, { threads }).message('budget_exceeded')).toContain('at least');
  });

  test("is exceeded on the hook's word, which names the worker that it cut short", () => {
    const threads = usual();
    const denial = entry('denied', { thread: threads[1].id, call: 'c', reason: 'budget', limit, tool: 'Bash' });
    const run = under(1e6, { threads, entries: [...ledgerOf(threads), denial] });
    expect(run).toMatchObject({ codes: ['budget_exceeded'], workers: [{ limited: limit }] });
  });
});

test('a model without a price keeps only max-cost from being judged', () => {
  const run = assessed({ threads: [...usual(), unpriced()] }, { policy: { maxCost: 1, maxTokens: 1e6 } });
  expect(run.codes).toEqual(['limit_not_judged']);
  expect(run.message('limit_not_judged')).toMatch(/^max-cost .* no price for "exotic"/);
});

describe.each([
  ['max-tokens', 'maxTokens', 220],
  ['max-tool-calls', 'maxToolCalls', 4],
  ['max-seconds', 'maxSeconds', 3],
])("a worker's %s", (limit, key, exact) => {
  const busy = () =>
    worker('screener', { turns: [1, 2].map(() => turn('answered', { toolCalls: 2, milliseconds: 1500 })) });
  const under = (max, evidence) => assessed(evidence, { policy: { roles: { screener: { [key]: max } } } });

  test('holds for each worker over all its turns, also without the hook', () => {
    const threads = [main(), busy(), worker('screener'), { ...busy(), role: 'heir', contexts: [] }];
    expect(under(exact, { threads }).codes).toEqual([]);
    const run = under(exact - 1, { threads });
    expect([run.codes, run.workers.map(({ limited }) => limited)]).toEqual([['worker_limited?'], [limit, null, null]]);
    expect(run.message('worker_limited')).toMatch(/^1 worker .* Turn the hook on/);
  });

  test("is told once when the hook cut the worker short, also by the ledger's word alone", () => {
    const threads = [main(), busy()];
    const denial = entry('denied', { thread: threads[1].id, call: 'c', reason: 'worker_limit', limit, tool: 'Bash' });
    const entries = [...ledgerOf(threads), denial, denial];
    for (const run of [under(exact - 1, { threads, entries }), under(exact - 1, { entries })]) {
      expect(run).toMatchObject({ codes: ['worker_limited?'], workers: [{ limited: limit, status: 'completed' }] });
      expect(run.message('worker_limited')).toContain('The hook denied further tools');
    }
  });

  test('needs a rollout only for tokens', () => {
    const codes = under(1e6, { entries: ledgerOf(usual()) }).codes;
    expect(codes).toEqual(limit === 'max-tokens' ? ['limit_not_judged'] : []);
  });
});

test("a worker's max-tokens cannot be judged without usage", () => {
  const run = assessed({ threads: [main(), withoutUsage()] }, { policy: { roles: { ranker: { maxTokens: 100 } } } });
  expect(run.findings[0]).toMatchObject({ code: 'limit_not_judged', severity: 'error', line: 2 });
});

test('a spawn that the hook denied because there is no rollout fails the run', () => {
  const denial = entry('denied', { call: 'c', role: 'ranker', reason: 'not_judged', limit: 'max-tokens' });
  const run = assessed({ entries: [denial] }, { policy: { roles: { ranker: { maxTokens: 100 } } } });
  expect(run.codes).toEqual(['limit_not_judged']);
  expect(run.message('limit_not_judged')).toMatch(/denied 1 call: there is no rollout/);
});

test("without a rollout, a worker's seconds are those of the hook's clock", () => {
  const threads = usual();
  const stop = entry('meter-stop', { thread: threads[1].id, meter: { milliseconds: 2500 } });
  const run = assessed(
    { entries: [...ledgerOf(threads), stop] },
    { policy: { roles: { screener: { maxSeconds: 2 } } } },
  );
  expect(run.workers).toMatchObject([{ seconds: 2.5, limited: 'max-seconds' }]);
});

test('where the hook counted tool calls, its count holds', () => {
  const threads = [main(), worker('screener', { turns: [turn('answered', { toolCalls: 1 })] })];
  const metered = ['meter-start', 'meter-call', 'meter-call'].map((event) => entry(event, { thread: threads[1].id }));
  const entries = [...ledgerOf(threads), ...metered];
  for (const evidence of [{ threads, entries }, { entries }]) {
    expect(assessed(evidence).workers).toMatchObject([{ toolCalls: 2 }]);
  }
});

test('a worker that passed a limit and was denied nothing is not said to be cut short', () => {
  const threads = usual();
  const denial = entry('denied', { thread: threads[1].id, call: 'c', reason: 'worker_limit', limit: 'max-tokens' });
  const policy = { roles: { screener: { maxTokens: 1 } } };
  const endings = [{ threads }, { threads, entries: [...ledgerOf(threads), denial] }].map((evidence) =>
    endingOf(assessed(evidence, { policy }).workers[0]),
  );
  expect(endings).toEqual(['past max-tokens', 'cut short by max-tokens']);
});
