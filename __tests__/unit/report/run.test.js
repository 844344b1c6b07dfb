import { failuresOf } from '../../../src/report/failures.ts';
import { dollars, duration } from '../../../src/text/figures.ts';
import { failed, refused, run, worker } from './outcomes.js';
import { diagramsOf, readSummary, summaryOf, terminalOf } from './views.js';

const rateLimit = (id) => `429 Too Many Requests, request id: ${id}`;
const MIXED = run(
  [
    worker({ role: 'triager', cost: 0.1 }),
    worker({ role: 'auditor', cost: 0.15, limited: 'max-tool-calls' }),
    worker(),
    failed(rateLimit('a1')),
    failed(rateLimit('b2')),
    refused({ lost: false, retried: true }),
  ],
  { done: '3 of 5 workers completed', unused: ['idle', 'spare'] },
);

test('the terminal has cost by role beside that of the main agent, and each failure with its count', () => {
  expect(terminalOf(MIXED)).toBe(`Dispatch
  Role        Model                 Spawned  Completed  Lost  Denied        Time   Tokens    Cost  Share
  reviewer    small → gpt-5.4-mini        3          1     2       0      12.8 s    9,310  $0.050     8%
  auditor     small → gpt-5.4-mini        1          1     0       0      12.4 s    9,310   $0.15    25%
  triager     small → gpt-5.4-mini        1          1     0       0      12.4 s    9,310   $0.10    17%
  main agent  gpt-5.5                                                 1 min 15 s  102,000   $0.30    50%
  total                                   5          3     2       0              129,930   $0.60
  Tokens: 127,000 input, of which 72,000 cached, and 2,930 output.
  Cost is an estimate in US dollars. The list prices are those of 2026-10-15.
  2 roles had no worker.

What went wrong
  ✗ 2 failed: reviewer
      429 Too Many Requests, request id: …
  ! 1 cut short by max-tool-calls: auditor
  ! 1 refused, then retried: reviewer
      agent thread limit reached

codex-roles passed, but lost 2 workers: 3 of 5 workers completed
`);
});

test('the summary has the same facts, and each worker with those that fell short first', () => {
  const summary = readSummary(MIXED);
  expect(summary).toMatch(/^## ⚠️ codex-roles passed, but lost 2 workers: 3 of 5 workers completed\n/);
  expect(summary).not.toContain('✅');
  expect(summary).toContain('| auditor | small → gpt-5.4-mini | 1 | 1 | 0 | 0 | 12.4 s | 9,310 | $0.15 | 25% |');
  expect(summary).toContain('| *main agent* | gpt-5.5 |  |  |  |  | 1 min 15 s | 102,000 | $0.30 | 50% |');
  expect(summary).toContain('| 2 | failed | reviewer | 429 Too Many Requests, request id: … |');
  expect(summary).toMatch(
    /Each worker<\/summary>\n\n.*\n.*\n\| auditor \| cut short by max-tool-calls \|.* 7 \| 9,310 /,
  );
});

test.each([
  ['refused', refused({ lost: false, retried: true })],
  ['failed', failed('no', { lost: false, retried: true })],
])('a %s worker whose task was started again keeps its own status', (status, retried) => {
  expect(terminalOf(run([retried, worker()]))).toContain(`1 ${status}, then retried: reviewer`);
});

test('only a run that lost nobody has the green tick, and a failed one counts its losses too', () => {
  expect(summaryOf(run([worker()]))).toMatch(/^## ✅ codex-roles passed: done\n/);
  const diagnostics = [{ severity: 'error', code: 'too_many_failed', message: 'Too many.' }];
  expect(summaryOf(run([failed('no')], { diagnostics }))).toMatch(
    /^## ❌ codex-roles failed: 1 error \(too_many_failed\), 1 worker lost\n/,
  );
});

test('a cost that is unknown is never 0, a partial sum says so, and the share is then of tokens', () => {
  const text = terminalOf(run([worker(), worker({ cost: null }), worker({ role: 'local', cost: null })]));
  expect(text).toMatch(/reviewer .* 18,620 +≥ \$0\.050 +14%\n +local .* 9,310 +- +7%\n/);
  expect(text).toMatch(/total .* ≥ \$0\.35\n.*\n +The whole cost is unknown/);
});

test.each([
  [{ declaredModel: 'm', resolvedModel: 'm', models: ['m'] }, 'm'],
  [{ declaredModel: 'm', resolvedModel: 'm', models: ['m', 'x'] }, 'm, but ran on m, x'],
  [{ declaredModel: '["gone","m"]', resolvedModel: 'm', models: ['m'] }, 'a list → m'],
  [{ declaredModel: 'small', resolvedModel: 'm', models: [] }, 'small → m'],
  [{ declaredModel: 'inherit', resolvedModel: null, models: ['x'] }, 'inherit → x'],
  [{ declaredModel: null, resolvedModel: null, models: [] }, 'not declared'],
])('the model of %j reads %j', (models, cell) => {
  const verified = run([worker()]);
  Object.assign(verified.dispatch.roles[0], models);
  expect(summaryOf(verified)).toContain(`| reviewer | ${cell} | 1 |`);
});

test('the graph of spawns is drawn once a worker has spawned another', () => {
  const verified = run([worker({ role: 'planner' }), failed('no')]);
  expect(summaryOf(verified)).not.toContain('flowchart');
  verified.dispatch.edges[1].from = 'planner';
  expect(diagramsOf(summaryOf(verified))[1]).toContain(
    'r0["planner<br>gpt-5.4-mini"]\n  r1["reviewer<br>gpt-5.4-mini"]:::unfinished\n  main -->|1| r0\n  r0 -->|1| r1\n',
  );
});

test.each([
  ['cf-ray: 8f1a2b-IAD, request id: abc', 'cf-ray: 77c0de-SJC, request id: xyz'],
  ['Quote req_8Fa1 to support', 'Quote req_9bc2 to support'],
  ['thread 019b7a3c-1111-7000-8000-00000000000a is gone', 'thread 019b7a3c-2222-7000-8000-00000000000b is gone'],
  [
    'Limit 30000, Used 29,100, Requested 1200. Try again in 1.2s.',
    'Limit 30000, Used 5, Requested 9. Try again in 1m4s.',
  ],
  ['down since 2026-10-20T10:00:00Z', 'down  since\n2026-10-20T10:00:07.5Z'],
])('%j and %j are one failure', (...reasons) => {
  expect(failuresOf(reasons.map((reason) => failed(reason)))).toMatchObject([{ count: 2 }]);
});

test('other statuses and other models are other failures, and a lone one keeps its request id', () => {
  const reasons = ['status 429', 'status 500', 'no gpt-5.4', 'no gpt-5.5', 'no o3-2025-04-16', rateLimit('a1')];
  expect(failuresOf(reasons.map((reason) => failed(reason))).map(({ reason }) => reason)).toEqual(reasons);
});

test('figures keep their meaning when rounded', () => {
  expect([null, 0, 0.00001, 0.0054, 0.031, 1234.5].map(dollars).join(' ')).toBe(
    '- $0 <$0.0001 $0.0054 $0.031 $1234.50',
  );
  expect([null, 0.04, 59.96, 3599.7].map(duration)).toEqual(['-', '0.0 s', '1 min 0 s', '1 h 0 min']);
});
