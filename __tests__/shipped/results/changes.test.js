// The changed files, as the real git gives them to a staging.

import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { commit, git } from '../../support/checkout.js';
import { Job } from '../../support/runner.js';
import { codesOf, diagnosticOf, readJson, Sandbox, write } from '../../support/sandbox.js';
import { branch, POLICY } from './review.js';

const covering = (...covers) => ({ roles: { screener: { covers } } });
const INPUTS = { workflow: 'workflow.md', catalog: 'catalog.json', 'policy-file': 'policy.json' };

const changeIn = (home) => readJson(join(home, 'codex-roles/change/change.json'));
const reviewedIn = (home) => changeIn(home).files.flatMap(({ file, hunks }) => (hunks ? file : []));

test('moves, deletions, odd names and work in progress count, and the changes of the base do not', async () => {
  const old = {
    'policy.json': covering('**'),
    'old.ts': 'moved',
    'gone.ts': 'gone',
    'kept.ts': '',
    '.gitignore': '*.log',
  };
  const box = branch({ 'with space.ts': '', 'größe/日本.ts': '', 'quo"te\n.ts': '' }, old);
  git(box, 'mv', 'old.ts', 'new.ts');
  git(box, 'rm', 'gone.ts');
  commit(box);
  git(box, 'checkout', 'main');
  commit(box, { 'later.ts': '' });
  git(box, 'checkout', 'topic');
  box.write({ 'kept.ts': 'edited', 'untracked.ts': '', 'ignored.log': '' });
  expect(codesOf(await box.stage('--policy-file', 'policy.json', '--base', 'main'), 'error')).toEqual([]);
  expect(reviewedIn(box.home)).toEqual([
    'gone.ts',
    'größe/日本.ts',
    'kept.ts',
    'new.ts',
    'quo"te\n.ts',
    'untracked.ts',
    'with space.ts',
  ]);
});

test('below the root, paths start at the working directory', async () => {
  const box = branch(
    { 'app/src/a.ts': '', 'src/b.ts': '', 'lib/c.ts': '' },
    { 'app/policy.json': covering('src', '../lib') },
  );
  const flags = ['--workflow', '../workflow.md', '--catalog', '../catalog.json', '--policy-file', 'policy.json'];
  await box.report(['stage', ...flags, '--base', 'main'], { cwd: box.path('app') });
  expect(reviewedIn(box.home)).toEqual(['../lib/c.ts', 'src/a.ts']);
});

/** A pull request whose base has moved on since its event, cloned as actions/checkout does. */
function pullRequest({ depth, ref = 'merge', event = 'pull_request', canFetch = true }) {
  const origin = branch(undefined, { 'policy.json': POLICY });
  const [base, head] = ['main', 'topic'].map((name) => git(origin, 'rev-parse', name));
  git(origin, 'checkout', 'main');
  commit(origin, { 'src/later.ts': '' });
  git(origin, 'checkout', '-b', 'merge');
  git(origin, 'merge', '--no-ff', '--no-edit', 'topic');
  const box = new Sandbox();
  fs.rmSync(box.project, { recursive: true });
  git(origin, 'clone', '--branch', ref, ...(depth ? ['--depth', depth] : []), `file://${origin.project}`, box.project);
  if (!canFetch) git(box, 'remote', 'remove', 'origin');
  box.write({ 'src/left-by-a-step.ts': '' });
  const env = {
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: write(join(box.root, 'event.json'), {
      pull_request: { base: { sha: base }, head: { sha: head } },
    }),
    GITHUB_BASE_REF: 'main',
    GITHUB_REF: event === 'pull_request' ? 'refs/pull/1/merge' : 'refs/heads/main',
    GITHUB_SHA: git(origin, 'rev-parse', event === 'pull_request' ? 'merge' : 'main'),
  };
  return new Job(box, { env });
}

test.each([
  { depth: 1 },
  { depth: 2 },
  { depth: 0 },
  { depth: 0, ref: 'topic' },
  { depth: 0, event: 'pull_request_target' },
])("a pull request's job needs no base: %j", async (clone) => {
  const { outputs, report } = await pullRequest(clone).uses(INPUTS);
  expect(codesOf(report, 'error')).toEqual([]);
  expect(reviewedIn(outputs['codex-home'])).toEqual(['src/a.ts', 'src/b.ts']);
});

test.each([
  [{ depth: 1, canFetch: false }, {}, '"fetch-depth: 2"'],
  [{ depth: 1, ref: 'topic' }, {}, '"fetch-depth: 0"'],
  [{ depth: 1 }, { base: 'main' }, '"fetch-depth: 0"'],
  [{ depth: 0, ref: 'main', event: 'pull_request_target' }, {}, 'take the pull request'],
  [{ depth: 0, ref: 'main', event: 'pull_request_target' }, { base: 'origin/main' }, 'take the pull request'],
  [{ depth: 0 }, { base: 'mian' }, 'Check its name'],
  [{ depth: 0 }, { base: '--all' }, 'Check its name'],
])('%j with %j is refused before Codex starts', async (clone, inputs, fix) => {
  const job = pullRequest(clone);
  const { status, report } = await job.uses({ ...INPUTS, ...inputs });
  expect([status, codesOf(report, 'error')]).toEqual([1, ['base_unavailable']]);
  expect(diagnosticOf(report, 'base_unavailable').fix).toContain(fix);
  expect(job.box.roles()).toEqual({});
});

test('outside a pull request, stage asks for a base, and check needs none', async () => {
  const box = branch(undefined, { 'policy.json': POLICY });
  expect((await box.check('--policy-file', 'policy.json')).diagnostics).toEqual([]);
  expect(diagnosticOf(await box.stage('--policy-file', 'policy.json'), 'base_unavailable').fix).toContain('"base"');
});

test.each([
  [['scr/**'], ['policy_not_enforced']],
  [['docs/**', 'scr/**', '!none/**'], ['policy_not_enforced']],
  [['src/**', 'scr/**'], ['policy_not_enforced']],
  [['docs/**'], []],
  [['../lib'], []],
])('globs that match no file at all get a warning, and those of unchanged files none: %j', async (globs, codes) => {
  const box = branch(
    { 'app/src/a.ts': '' },
    { 'app/policy.json': covering(...globs), 'app/docs/a.md': '', 'lib/b': '' },
  );
  const flags = ['--workflow', '../workflow.md', '--catalog', '../catalog.json', '--policy-file', 'policy.json'];
  for (const mode of ['stage', 'check']) {
    const report = await box.report([mode, ...flags, '--base', 'main'], { cwd: box.path('app') });
    expect([report.status, codesOf(report)]).toEqual([0, codes]);
    for (const { message } of report.diagnostics) expect(message).toMatch(/^"scr\/\*\*" .* Did you mean "src"\?$/);
  }
});
