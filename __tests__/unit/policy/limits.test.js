import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { configuredOpenWorkers } from '../../../src/codex/surfaces.ts';
import { hasTooManyFailed, passedBudgets } from '../../../src/policy/limits.ts';
import { Meters } from '../../../src/policy/meter.ts';

test.each([
  [undefined, 9, 9, false],
  [0, 0, 5, false],
  [0, 1, 5, true],
  [{ percent: 20 }, 1, 5, false],
  [{ percent: 20 }, 3, 14, true],
  [{ percent: 0 }, 0, 0, false],
  [{ percent: 18.4 }, 69, 375, false],
])('under max-failed %j, %i failed of %i is too many: %s', (max, failed, workers, tooMany) => {
  expect(hasTooManyFailed(max, failed, workers)).toBe(tooMany);
});

test('neither rounding nor an unknown amount passes a budget', () => {
  const policy = { maxTokens: 1, maxCost: 0.3 };
  expect(passedBudgets(policy, { tokens: null, cost: 0.1 + 0.2 })).toEqual([]);
  expect(passedBudgets(policy, { tokens: 2, cost: 0.300001 }).map(({ key }) => key)).toEqual([
    'max-tokens',
    'max-cost',
  ]);
});

test("in whatever order hooks record their readings, the run has spent the sum of each thread's furthest", () => {
  const threads = ['a', 'b', 'c'];
  const readings = fc.array(fc.record({ of: fc.constantFrom(...threads), tokens: fc.nat(50) }));
  const property = fc.property(readings, (recorded) => {
    const meters = new Meters();
    for (const { of, tokens } of recorded) {
      meters.add({ event: 'meter-start', thread: of, meter: {} });
      meters.add({ event: 'meter-reading', thread: 'reader', of, reading: { tokens, cost: 2 * tokens } });
    }
    const furthest = (thread) => Math.max(0, ...recorded.filter(({ of }) => of === thread).map(({ tokens }) => tokens));
    const tokens = threads.reduce((sum, thread) => sum + furthest(thread), 0);
    expect(meters.run).toMatchObject({ tokens, cost: 2 * tokens });
  });
  fc.assert(property, { seed: 20262 });
});

const v2Threads = (count) => ({ features: { multi_agent_v2: { max_concurrent_threads_per_session: count } } });

test.each([
  [{ agents: {}, features: { multi_agent_v2: true } }, undefined],
  [{ agents: { max_threads: 2 } }, { v1: 2, v2: 2 }],
  [{ agents: { max_concurrent_threads_per_session: 9 } }, { v1: 9, v2: 9 }],
  [v2Threads(3), { v1: 6, v2: 2 }],
  [
    { agents: { max_threads: 2 }, ...v2Threads(5) },
    { v1: 2, v2: 4 },
  ],
])('the configuration %j lets %j workers be open', (config, open) => {
  expect(configuredOpenWorkers(config)).toEqual(open);
});
