import fc from 'fast-check';
import { timeline } from '../../../src/report/timeline.ts';
import { sum } from '../../../src/values.ts';
import { failed, refused, run, START, worker } from './outcomes.js';

const chartOf = (workers, options) => timeline(run(workers, options).dispatch);
const barsOf = (chart) => chart.match(/^ {2}.* :.*2001-.*/gm).map((line) => line.trim());

test('each worker has a bar under its role, counted from the start of the run', () => {
  const chart = chartOf([
    worker(),
    worker({ role: 'writer', startedAt: START + 40_000, limited: 'max-seconds' }),
    failed('429', { startedAt: START + 1000 }),
    refused({ lost: false, retried: true }),
    worker({ startedAt: null }),
  ]);
  expect(chart.slice(chart.indexOf('  section')).replaceAll('2001-01-01 00:', '').replaceAll('#36;', '$')).toBe(
    `  section main agent
  1 min 15 s, $0.30 :done, 00:00.000, 01:15.000
  section reviewer
  failed, 0.2 s :crit, 00:01.000, 00:01.375
  12.4 s, $0.050 :00:02.000, 00:14.400
  section writer
  cut short, 12.4 s, $0.050 :active, 00:40.000, 00:52.400
\`\`\`

`,
  );
});

test('roles whose names read alike keep sections of their own', () => {
  const names = ['main agent', `${'long-'.repeat(6)}a`, `${'long-'.repeat(6)}b`];
  const sections = chartOf(names.map((role) => worker({ role }))).match(/section .*/g);
  expect(new Set(sections).size).toBe(4);
});

test('without a known start there is no chart', () => {
  expect([chartOf([]), chartOf([worker({ startedAt: null })])]).toEqual(['', '']);
});

test.each([
  [2, '%-S.%L s'],
  [600, '%-M:%S'],
  [7200, '%-H:%M:%S'],
  [200_000, 'day %-j, %H:%M'],
])('the axis of a run of %d seconds is %s', (seconds, format) => {
  expect(chartOf([worker({ seconds: 0 })], { seconds })).toContain(`axisFormat ${format}\n`);
});

test('however many workers and roles there are, the chart fits a screen, and its bars count them all', () => {
  const amounts = fc.record({ size: fc.integer({ min: 1, max: 600 }), roles: fc.integer({ min: 1, max: 60 }) });
  const property = fc.property(amounts, ({ size, roles }) => {
    const workers = Array.from({ length: size }, (_, index) => {
      const fields = { role: `role${index % roles}`, startedAt: START + 100 * index };
      return index % 7 === 3 ? failed('429', fields) : worker({ ...fields, limited: index % 11 ? null : 'max-tokens' });
    });
    const [, ...bars] = barsOf(chartOf(workers));
    const counted = (some) => sum(some.map((bar) => Number(/^(\d+) (workers|failed|cut short)/.exec(bar)?.[1] ?? 1)));
    expect(bars.length).toBeLessThanOrEqual(30);
    expect(counted(bars)).toBe(size);
    expect(counted(bars.filter((bar) => bar.includes(':crit')))).toBe(workers.filter(({ lost }) => lost).length);
  });
  fc.assert(property, { seed: 12, numRuns: 15 });
});
