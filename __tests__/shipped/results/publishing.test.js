// From a worker's answer to the log, the annotations, the summary, the outputs and the SARIF file.
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { git } from '../../support/checkout.js';
import { execArguments } from '../../support/codex.js';
import { htmlOf, outsideCode } from '../../support/markdown.js';
import { delegating, onOldest, Rig } from '../../support/rig.js';
import { Job } from '../../support/runner.js';
import { codesOf, read } from '../../support/sandbox.js';
import { sarifErrors } from '../../support/sarif.js';
import { v1 } from '../../support/surfaces.js';
import { testWith } from '../../support/tools.js';
import { answering, branch, done, POLICY } from './review.js';

const where = onOldest(v1);
const INPUTS = { workflow: 'workflow.md', catalog: 'catalog.json', 'policy-file': 'policy.json', base: 'main' };
const FILES = ['src/a.ts', 'src/b.ts'];

testWith('cmark-gfm')('a hostile finding is harmless everywhere, and a sound one stands on its line', async () => {
  const key = 'sk-planted-0123456789abcdef';
  const text = `# [x](https://evil.test) <img src=x> @all\n::error::injected\r##[error]too {0} \u001b[2J ${key}`;
  const sound = { severity: 'note', file: 'src/a.ts', line: 1, message: 'Rename it.' };
  const hostile = ['../../etc/passwd', '/etc/passwd', `src/${text}`].map((file) => ({
    severity: 'error',
    file,
    line: 3,
    message: text,
  }));
  const answers = [done(FILES, sound, ...hostile).replaceAll('sk-p', '\\u0073k-p'), done([], sound)];
  const blocked = JSON.stringify({ status: 'blocked', summary: text });
  const rig = await Rig.create(where, branch(undefined, { 'policy.json': POLICY }));
  const job = new Job(rig.box, { env: { GITHUB_REPOSITORY: 'o/r', GITHUB_SHA: 'abc', OPENAI_API_KEY: key } });
  await job.uses(INPUTS);
  await rig.delegate(['screener', 'screener', 'screener'], { worker: answering(...answers, blocked) });
  const path = join(job.temp, 'out/findings.sarif');
  const { status, output, commands, summary, outputs, report } = await job.uses({ mode: 'verify', sarif: path });

  expect([status, codesOf(report, 'error')]).toEqual([1, ['finding_reported']]);
  for (const view of [output, summary, read(path), outputs.answers, JSON.stringify(report)]) {
    expect(view).not.toMatch(/planted|[^\P{Cc}\n]/u);
  }
  const own = commands.filter(({ title }) => title === 'screener');
  expect(own.map(({ name, file }) => [name, file?.slice(0, 6)])).toEqual([
    ['error', undefined],
    ['error', undefined],
    ['error', undefined],
    ['notice', 'src/a.'],
  ]);
  const others = commands.filter(({ title }) => title !== 'screener');
  expect(others.map(({ title }) => title)).toEqual(['finding_reported', 'worker_failed']);
  expect(outsideCode(htmlOf(summary))).not.toMatch(/<img|<h1|https:\/\/evil|@all|blob\/\w+\/(\.\.|\/?etc)/m);
  expect(
    summary.split(
      `[src/a.ts:1](https://github.com/o/r/blob/${git(rig.box, 'rev-parse', 'HEAD')}/src/a.ts#L1): Rename it.`,
    ),
  ).toHaveLength(2);
  expect(JSON.parse(outputs.answers).screener.map((answer) => answer.status)).toEqual(['done', 'done', 'blocked']);

  const sarif = JSON.parse(read(path));
  expect(sarifErrors(sarif)).toEqual([]);
  const uris = sarif.runs[0].results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri);
  expect(uris).toEqual(['.', '.', '.', 'src/a.ts']);
  expect(sarif.runs[0].results[0].message.text).toContain('# \\[x\\](https://evil.test) \\<img');
});

test('when no changed file matches, there is nothing to review, and the post step writes an empty SARIF file', async () => {
  const rig = await Rig.create(where, branch({ 'README.md': '' }, { 'policy.json': POLICY }));
  const step = await new Job(rig.box).uses({ ...INPUTS, sarif: 'findings.sarif' });
  await rig.delegate([]);
  const { status, summary } = await step.post();
  expect(status).toBe(0);
  expect(summary).toContain('screener had nothing to review');
  expect(summary).toMatch(/No review of 1 changed file that no .*README\.md/);
  const sarif = JSON.parse(read(rig.box.path('findings.sarif')));
  expect(sarifErrors(sarif)).toEqual([]);
  expect(sarif.runs[0]).toMatchObject({ results: [], invocations: [{ executionSuccessful: true }] });
});

test.each([[[]], [['--verify', 'off']]])('stage %j with a command prints each part once', async (flags) => {
  const policy = { roles: { screener: { ...POLICY.roles.screener, 'read-only': true } } };
  const rig = await Rig.create(where, branch(undefined, { 'policy.json': policy }));
  rig.play({ main: delegating(where.surface, ['screener']), worker: answering(done(FILES)) });
  const given = rig.box.flags(['--policy-file', 'policy.json', '--base', 'main', ...flags]);
  const { status, stderr } = await rig.box.cli(['stage', ...given, '--', where.codex.binary, ...execArguments()]);
  expect(status).toBe(0);
  const afterwards = flags.length > 0 ? [] : ['Coverage', 'Dispatch'];
  expect(stderr.match(/^(Models|Limits|Coverage|Dispatch)\b/gm)).toEqual(['Models', 'Limits', ...afterwards]);
  // The home's provider is not OpenAI.
  expect(stderr).toMatch(/screener +gpt-5.4-mini +gpt-5.4-mini +scripted +exact/);
});
