import { annotationsOf } from '../../../src/report/annotations.ts';
import { jsonReport } from '../../../src/report/json.ts';
import { sarifOf } from '../../../src/report/sarif.ts';
import { jobSummary } from '../../../src/report/summary.ts';
import { sarifErrors } from '../../support/sarif.js';
import { DOCS, failed, finding, run, worker } from './outcomes.js';
import { readSummary, summaryOf, terminalOf } from './views.js';

const errorOf = (code) => ({ severity: 'error', code, message: 'Why.' });
const headingsOf = (summary) => summary.match(/(?<=^### ).*/gm);

const REVIEW = run([worker(), failed('no')], {
  diagnostics: [errorOf('finding_reported'), errorOf('not_covered')],
  findings: [
    finding({ severity: 'note', file: null, path: null, line: null, message: 'Add tests.' }),
    finding({ severity: 'warning', role: 'security', message: 'one  unchecked index' }),
    finding(),
  ],
  coverage: [
    { role: 'docs', covered: [], missing: [] },
    { role: 'reviewer', covered: ['src/a.ts'], missing: ['src/b.ts'] },
  ],
  written: [
    { path: 'src/a.ts', change: 'modified', allowed: true },
    { path: 'ci.yml', change: 'deleted', allowed: false },
  ],
});

test('the summary has the findings, then the files that nobody examined, and only then the cost', () => {
  const summary = jobSummary(REVIEW, DOCS, 'https://host.test/blob');
  expect(headingsOf(summary)).toEqual([
    'Findings: 1 error, 1 note',
    'Not examined',
    'Diagnostics',
    'What went wrong',
    'Files that the run changed',
    'Dispatch',
    'Timeline',
  ]);
  expect(summary).toContain(
    '- ❌ [src/a.ts:12](https://host.test/blob/abc/app/src/a.ts#L12): One unchecked index. <i>(reviewer, security)</i>\n',
  );
});

test('the files that nobody had to review are listed, and read as no gap', () => {
  const coverage = [{ role: 'reviewer', covered: ['a.ts'], missing: [], skipped: ['logo.png'] }];
  expect(terminalOf({ ...REVIEW, coverage, unassigned: ['ci.yml', 'x.md'] })).toContain(`Coverage
  ✓ reviewer examined 1 of 1 changed file
  - No review of 1 changed file with binary or generated content
      logo.png
  - No review of 2 changed files that no "covers" takes
      ci.yml
      x.md
`);
});

test('the terminal has the same facts', () => {
  expect(terminalOf(REVIEW).split('Dispatch')[0]).toBe(`Findings: 1 error, 1 note
  ✗ error at src/a.ts:12 (reviewer, security)
      One unchecked index.
  - note (reviewer)
      Add tests.

Not examined
  ✗ reviewer examined 1 of 2 changed files
      src/b.ts
  - docs had nothing to review: its "covers" takes no changed text file

Files that the run changed
  File      Change    Within writes
  ci.yml    deleted   no
  src/a.ts  modified  yes

`);
});

test('of 3,000 findings, ten of each severity are annotated after the cause of failure, and the summary has all', () => {
  const findings = Array.from({ length: 3000 }, (_, index) =>
    finding({ severity: ['note', 'warning', 'error'][index % 3], line: index + 1 }),
  );
  const outcome = { ...REVIEW, findings };
  const annotations = annotationsOf(outcome, DOCS);
  expect(annotations.map(({ severity }) => severity[0]).join('')).toBe(
    'e'.repeat(10) + 'w'.repeat(10) + 'n'.repeat(10),
  );
  expect(annotations.slice(0, 2).map(({ title }) => title)).toEqual(['not_covered', 'reviewer']);
  expect(summaryOf(outcome).match(/src\/a\.ts:\d+/g)).toHaveLength(3000);
});

test('SARIF has each finding once, from the root', () => {
  const sarif = JSON.parse(sarifOf({ ...REVIEW, diagnostics: [] }));
  expect(sarifErrors(sarif)).toEqual([]);
  expect(sarifErrors({ ...sarif, runs: [{ ...sarif.runs[0], results: [{ level: 'fatal' }] }] })).toHaveLength(2);
  expect(sarif.runs[0].results.map(({ level, locations }) => [level, locations[0].physicalLocation])).toEqual([
    ['error', { artifactLocation: { uri: 'app/src/a.ts' }, region: { startLine: 12 } }],
    ['note', { artifactLocation: { uri: '.' }, region: { startLine: 1 } }],
  ]);
});

test('the verdict names the key that stopped the run, and an error that fails nothing takes the green tick away', () => {
  const stopped = run([worker()], { stopped: 'max-cost', diagnostics: [errorOf('budget_exceeded')] });
  expect(readSummary(stopped)).toMatch(
    /^## ❌ codex-roles failed: max-cost stopped the run, 1 error \(budget_exceeded\)\n/,
  );
  expect([stopped, run([])].map((each) => JSON.parse(jsonReport(each)).stopped)).toEqual(['max-cost', null]);
  expect(readSummary(run([worker()], { findings: [finding()] }))).toMatch(
    /^## ⚠️ codex-roles passed: done, 1 finding\n/,
  );
});

test('a transcript is in the report, and folded in the summary', () => {
  const transcripts = { thread: { task: 'Read a.ts', lastMessage: null, lastCommands: ['cat a.ts', 'ls'] } };
  const outcome = run([worker()], { transcripts });
  expect(JSON.parse(jsonReport(outcome)).workers[0]).toMatchObject({
    task: 'Read a.ts',
    last_message: null,
    last_commands: ['cat a.ts', 'ls'],
  });
  expect(summaryOf(outcome)).toMatch(
    /<summary>Transcript<\/summary>\n\n#### reviewer.*Read a\.ts.*cat a\.ts\nls\n```/s,
  );
});
