import { jsonReport } from '../../../src/report/json.ts';
import { outcome, refused, role, run, worker } from './outcomes.js';

const reportOf = (each) => JSON.parse(jsonReport(each));

test('a report without a run has none of the keys of one', () => {
  expect(reportOf(outcome())).toEqual({ version: 1, ok: true, roles: [], resolutions: [], diagnostics: [] });
});

test('workers and usage have their published keys in order, and what is unknown is null', () => {
  const { workers, usage, prices_date, dispatch } = reportOf(run([worker(), refused()]));
  expect(JSON.stringify(workers[0])).toBe(
    '{"id":"thread","role":"reviewer","parent":"main-thread","model":"gpt-5.4-mini","effort":null,' +
      '"status":"completed","reason":null,"limited":null,"seconds":12.4,"tool_calls":7,' +
      '"tokens":{"input":9000,"cached":4000,"output":310},"cost":0.05,"rollout":"rollout.jsonl",' +
      '"lost":false,"retried":false,"answer":null}',
  );
  expect(workers[1]).toMatchObject({ id: null, status: 'refused', seconds: null, tokens: null, cost: null });
  expect(usage).toEqual({
    tokens: { input: 109_000, cached: 64_000, output: 2310 },
    cost: 0.35,
    main: { tokens: { input: 100_000, cached: 60_000, output: 2000 }, cost: 0.3 },
  });
  expect(prices_date).toBe('2026-10-15');
  expect(dispatch).toEqual([
    {
      role: 'reviewer',
      spawned: 1,
      completed: 1,
      failed: 1,
      denied: 0,
      models: ['gpt-5.4-mini'],
      fully_completed: 1,
      lost: 1,
    },
  ]);
});

test('every role has limits, and every checkpoint a detail and a fix', () => {
  const limits = [{ key: 'tools', status: 'partial', detail: 'A shell can write.' }];
  const checklist = [{ title: 'Codex is found', status: 'passed' }];
  const report = reportOf(outcome({ roles: [role('a', { limits }), role('b')], checklist, notes: ['Wrote it.'] }));
  expect(report.roles.map((each) => each.limits)).toEqual([limits, []]);
  expect(report.checklist).toEqual([{ ...checklist[0], detail: null, fix: null }]);
  expect(report.notes).toEqual(['Wrote it.']);
});
