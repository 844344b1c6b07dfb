// init --template review, with no key, no catalog and no Codex.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { load } from 'js-yaml';
import { globMatcher } from '../../../src/files/globs.companion.ts';
import { PullRequest } from '../../support/pull-request.js';
import { agentFile, codesOf, ROOT, read, Sandbox, scratch, snapshot } from '../../support/sandbox.js';

const [REVIEWER, CONFIG, WORKFLOW] = ['.github/agents/reviewer.md', 'codex-roles.yml', '.github/workflows/review.yml'];
const GIT = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
const template = (name) => read(join(ROOT, 'templates/review', name));

function withoutCodex(box, ...words) {
  const PATH = scratch();
  fs.symlinkSync(GIT, join(PATH, 'git'));
  return box.cli(words, { env: { PATH } });
}

const init = (box, ...flags) => withoutCodex(box, 'init', '--template', 'review', ...flags);

const check = (box) => box.report(['check', '--catalog', 'catalog.json']);

test('in a repository with no agents it writes three files that pass check, and says what is left', async () => {
  const box = new PullRequest({ 'a.js': '' }, { 'b.js': '' });
  const { status, stdout, stderr } = await init(box);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain(`wrote ${REVIEWER}, ${CONFIG}, ${WORKFLOW}`);
  expect(stdout).toMatch(
    /1\. .*replace each OWNER.*\n2\. .*OPENAI_API_KEY.*Dependabot.*\n3\. .*codex-roles\.yml.*CODEOWNERS.*\n4\. .*\n5\. .*"review"/,
  );
  expect(read(box.path(WORKFLOW))).toBe(template('review.yml'));
  expect(await check(box)).toMatchObject({
    diagnostics: [],
    roles: [{ name: 'reviewer', model: 'gpt-6.1-sol', effort: 'high' }],
  });

  const before = snapshot(box.project);
  const again = await init(box);
  expect(again).toMatchObject({ status: 0, stdout: expect.stringContaining('wrote nothing') });
  expect(again.stdout).not.toMatch(/Compare|Merge these/);
  expect(snapshot(box.project)).toEqual(before);
});

test('plain init points to the template where there are no agents', async () => {
  expect((await new Sandbox().cli(['init'])).stderr).toContain('codex-roles init --template review');
});

test('each model that the reviewer falls back to has a price', async () => {
  const box = new Sandbox();
  await init(box);
  const { model } = load(template('reviewer.md').split('---\n')[1]);
  for (const id of model.map((selector) => selector.replace('openai/', ''))) {
    box.write({ 'catalog.json': { data: [{ id }, { id: 'gpt-6.2-sol' }] } });
    expect(await check(box)).toMatchObject({ diagnostics: [], roles: [{ model: id }] });
  }
});

test('the policy covers everything but lock files', () => {
  const isCovered = globMatcher(load(template(CONFIG)).policy.roles.reviewer.covers);
  const code = ['a.js', 'src/lock.rs', 'web/package.json', 'go.mod', '.env.example', WORKFLOW];
  const locks = ['package-lock.json', 'web/yarn.lock', 'a/b/pnpm-lock.yaml', 'go.sum', 'infra/.terraform.lock.hcl'];
  expect([...code, ...locks].filter((path) => isCovered(path))).toEqual(code);
});

test.each([
  ['sonnet', [], 'gpt-6.1-sol'],
  ['haiku', ['--catalog', 'catalog.json'], 'gpt-5-mini-2025-08-07'],
  [undefined, [], 'gpt-6.1-sol'],
  ['gpt-5.5', [], 'gpt-5.5'],
])("the project's own reviewer on %s is used, whatever its other agents are", async (model, flags, resolved) => {
  const box = new Sandbox({
    '.claude/agents/my review.md': agentFile('reviewer', model),
    '.claude/agents/other.md': agentFile('other', 'gpt-gone'),
  });
  expect(await init(box, ...flags)).toMatchObject({ status: 0, stderr: '' });
  expect(fs.existsSync(box.path(REVIEWER))).toBe(false);
  const report = await check(box);
  expect(report).toMatchObject({ diagnostics: [], roles: [{ source: '.claude/agents/my review.md' }] });
  expect(report.resolutions.map((each) => each.resolved_model)).toEqual([resolved]);
});

test("an agent of another name at the reviewer's path is the reviewer", async () => {
  const box = new Sandbox({ [REVIEWER]: agentFile('critic', 'gpt-5.5') });
  await init(box);
  expect(Object.keys(load(read(box.path(CONFIG))).policy.roles)).toEqual(['critic']);
  expect(await check(box)).toMatchObject({ diagnostics: [], roles: [{ name: 'critic' }] });
});

test('a config file and a workflow are kept, and what they lack is printed', async () => {
  const files = { 'codex-roles.yaml': 'policy: { max-spawns: 3 }\n', [WORKFLOW]: 'name: Mine\n' };
  const box = new Sandbox(files);
  const { status, stdout } = await init(box);
  expect([status, fs.existsSync(box.path(CONFIG))]).toEqual([0, false]);
  for (const [name, text] of Object.entries(files)) expect(read(box.path(name))).toBe(text);
  expect(stdout).toMatch(/1\. codex-roles\.yaml has no role with covers.*fail-at: error/s);
  expect(read(/2\. .* Compare it with (.*)\./.exec(stdout)[1])).toBe(template('review.yml'));
  expect(stdout).toContain(`wrote ${REVIEWER}\n`);
});

test('a reviewer that the config file needs is written', async () => {
  const box = new Sandbox({ [CONFIG]: template(CONFIG) });
  expect((await init(box)).stdout).toContain(`wrote ${REVIEWER}, ${WORKFLOW}\n`);
});

test('a project that already requires a review gets only the workflow', async () => {
  const policy = { defaults: { 'fail-at': 'error' }, roles: { critic: { covers: ['**'] } } };
  const { stdout } = await init(new Sandbox({ [CONFIG]: { policy } }));
  expect(stdout).toContain(`wrote ${WORKFLOW}\n`);
  expect(stdout).not.toContain('Merge these');
});

test.each([
  ['the flag', ['--owner', 'acme'], 'acme'],
  ['another workflow', [], 'tools-team'],
])('the owner of the action comes from %s', async (_, flags, owner) => {
  const box = new Sandbox({ '.github/workflows/ci.yml': 'steps:\r\n  - uses: "tools-team/codex-roles@v1"\r\n' });
  expect((await init(box, ...flags)).stdout).not.toContain('replace each OWNER');
  expect(read(box.path(WORKFLOW)).match(/\S+\/codex-roles@v2/g)).toEqual(Array(2).fill(`${owner}/codex-roles@v2`));
});

test("the command to try names the repository's default branch", async () => {
  const box = new PullRequest({ 'a.js': '' }, { 'b.js': '' });
  expect((await init(box)).stdout).toContain('Next: codex-roles run --base main\n');
  box.git('update-ref', 'refs/remotes/origin/trunk', 'main');
  box.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk');
  expect((await init(box)).stdout).toContain('Next: codex-roles run --base origin/trunk\n');
});

test.each([
  ['an unknown template', {}, ['--template', 'reveiw'], 'usage'],
  ['an owner that is no account', {}, ['--owner', 'acme/codex-roles'], 'usage'],
  ['a subfolder', { 'web/a.js': '' }, ['--working-directory', 'web'], 'usage'],
  ['a broken config file', { [CONFIG]: 'policy: [' }, [], 'invalid_config'],
  ['a reviewer that is not text', { [REVIEWER]: Buffer.from([0xff, 0x41]) }, [], 'not_utf8'],
])('nothing is written for %s', async (_, files, flags, code) => {
  const box = new Sandbox(files);
  const before = snapshot(box.project);
  expect(codesOf(await box.report(['init', '--template', 'review', ...flags]), 'error')).toEqual([code]);
  expect(snapshot(box.project)).toEqual(before);
});

test('run says first that Codex is missing, and on an older branch that its base may have the agents', async () => {
  const box = new PullRequest({ 'a.js': '' }, { 'b.js': '' });
  const run = async (...flags) =>
    JSON.parse((await withoutCodex(box, 'run', '--json', '--base', 'main', ...flags)).stdout);
  expect((await run()).diagnostics[0].fix).toContain('merge it into this branch');
  await init(box);
  // With no Codex to start, no process is looked for.
  box.write({ [CONFIG]: read(box.path(CONFIG)).replace('policy:', 'policy:\n  hard-stop: false') });
  for (const flags of [[], ['--catalog', 'catalog.json']]) {
    const { diagnostics } = await run(...flags);
    expect(diagnostics[0]).toMatchObject({ code: 'codex_not_found', fix: expect.stringContaining('npm install') });
  }
});
