import { Progress } from '../../../src/watch/progress.ts';

const account = (input, dollars, unpriced = []) => ({
  tokens: { input, cached: 0, output: 0 },
  costs: { repository: { dollars, unpriced }, organisation: { dollars: 2 * dollars, unpriced } },
  dropped: 0,
});
const workerOf = (id, tasks, spent = account(1000, 0.25)) => ({
  id,
  role: 'reviewer',
  models: ['gpt-5.4'],
  tasks,
  isOpen: tasks.at(-1).endedAt === undefined,
  account: spent,
});
const task = (startedAt, endedAt) => ({ startedAt, endedAt, status: endedAt ? 'completed' : 'abandoned' });

function linesOf(progress, workers, { spent = account(4000, 1), isOver = false } = {}) {
  const run = { startedAt: 0, spent, workers };
  return progress.linesFor(run, { runs: [{ spent: account(500, 0.5) }, run] }, 9000, isOver);
}

test('each task is told once at its start and once at its end, also one that Codex leaves open', () => {
  const progress = new Progress({});
  const both = [workerOf('a', [task(1000, 3000), task(4000)])];
  expect([
    ...linesOf(progress, [{ ...workerOf('a', [task(1000)]), models: [] }]),
    ...linesOf(progress, [workerOf('a', [task(1000)])]),
    ...linesOf(progress, both),
    ...linesOf(progress, both),
    ...linesOf(progress, both, { isOver: true }),
  ]).toEqual([
    '#1 reviewer on gpt-5.4 started (run: $1.00)',
    '#1 reviewer on gpt-5.4 completed after 2.0 s, $0.25 (run: $1.00)',
    '#1 reviewer on gpt-5.4 got another task (run: $1.00)',
    '#1 reviewer on gpt-5.4 was cut off after 5.0 s, $0.25 (run: $1.00)',
  ]);
});

test('200 workers take two short lines each, in the order of events', () => {
  const workers = Array.from({ length: 200 }, (_, index) => workerOf(`w${index}`, [task(10 * index, 10 * index + 15)]));
  const lines = linesOf(new Progress({ maxCost: 2.5, maxSeconds: 900 }), workers);
  expect(lines.map((line) => /^#(\d+) .* (started|completed)/.exec(line).slice(1).join(' ')).slice(0, 4)).toEqual([
    '1 started',
    '2 started',
    '1 completed',
    '3 started',
  ]);
  expect(new Set(lines).size).toBe(400);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(100);
});

test.each([
  [{ maxCost: 2.5, maxSeconds: 900 }, '$1.00 of $2.50, 9.0 s of 15 min 0 s'],
  [{ maxTokens: 30_000, budgetScope: 'job' }, '4,500 of 30,000 tokens'],
  [{ org: { isOrg: true, maxCost: 3 } }, '$2.00 of $3.00'],
])('under %j the run stands at %s', (policy, total) => {
  expect(linesOf(new Progress(policy), [workerOf('a', [task(0)])])).toEqual([
    expect.stringContaining(`(run: ${total})`),
  ]);
});

test('without a price it tells tokens, and no cost', () => {
  const spent = account(4000, 0, ['gpt-5.4']);
  expect(linesOf(new Progress({}), [workerOf('a', [task(0, 1000)], spent)], { spent }).at(-1)).toBe(
    '#1 reviewer on gpt-5.4 completed after 1.0 s, 4,000 tokens (run: 4,000 tokens)',
  );
});
