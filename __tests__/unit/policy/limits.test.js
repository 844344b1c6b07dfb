import { expect, test } from '@jest/globals';
import { configuredOpenWorkers } from '../../../src/codex/surfaces.ts';
import { exceededBudgets } from '../../../src/policy/over-limit.ts';
import { hasTooManyFailed } from '../../../src/policy/rules/max-failed.ts';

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

test('rounding does not pass a budget', () => {
  const policy = { maxTokens: 1, maxCost: 0.3 };
  const passed = (input, dollars) =>
    exceededBudgets(policy, { tokens: { input, output: 0 }, costs: { repository: { dollars } } }).map(({ key }) => key);
  expect(passed(1, 0.1 + 0.2)).toEqual([]);
  expect(passed(2, 0.300001)).toEqual(['max-tokens', 'max-cost']);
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
