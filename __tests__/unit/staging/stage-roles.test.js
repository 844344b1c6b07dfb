import { expect, test } from '@jest/globals';
import { InProcess } from '../../support/in-process.js';
import { agentBlock, agentFile, codesOf, snapshot } from '../../support/sandbox.js';

const WORKING = agentBlock('a', 'small');

test.each([
  ['a wrong catalog path', WORKING, ['--catalog', 'catalgo.json']],
  ['a catalog that is none', WORKING, ['--catalog', 'workflow.md']],
  ['an empty alias', `---\nmodels: {x: []}\n---\n${agentBlock('a', 'x')}`, []],
  ['broken aliases', agentBlock('a', 'x'), ['--aliases', 'x: [']],
  ['a wrong import, which holds the alias', `---\nimports: [typo.md]\n---\n${agentBlock('a', 'x')}`, []],
  ['a wrong workflow, which holds the alias', WORKING, ['--workflow', 'typo.md', '--agents', 'b.md']],
  ['a wrong effort', agentBlock('a', 'small?effort=hihg'), []],
  ['a wrong prefix', agentBlock('a', 'opnai/gpt-5.4'), []],
  ['an expression', agentBlock('a', '${{ x }}'), []],
  ['a wrong required role', WORKING, ['--require', 'b']],
  ['a warning under fail-on', agentBlock('worker'), ['--fail-on', 'builtin_replaced']],
])('%s fails, and leaves the working staging as it was', async (_, workflow, flags) => {
  const box = new InProcess({ 'workflow.md': WORKING, 'b.md': agentFile('b', 'x') });
  await box.stage();
  const staged = snapshot(box.home);
  box.write({ 'workflow.md': workflow });
  expect([(await box.stage(...flags)).status, snapshot(box.home)]).toEqual([1, staged]);
});

test('fail-on keeps a step from replacing a staging that Codex has not used', async () => {
  const box = new InProcess({ 'workflow.md': WORKING });
  box.env.RUNNER_TEMP = box.path('../temp');
  await box.stage();
  box.write({ 'workflow.md': agentBlock('b') });
  const report = await box.stage('--fail-on', 'staging_replaced');
  expect([codesOf(report, 'error'), Object.keys(box.roles())]).toEqual([['staging_replaced'], ['a']]);
});

test('a dead model withdraws the staging, and leaves its records', async () => {
  const box = new InProcess({ 'workflow.md': WORKING });
  await box.stage();
  box.write({ 'workflow.md': agentBlock('a', 'gone') });
  expect(codesOf(await box.stage())).toEqual(['model_unavailable']);
  expect(Object.keys(snapshot(box.home))).toEqual([
    'codex-roles/',
    'codex-roles/manifest.json',
    'codex-roles/model-resolution.json',
  ]);
});

test("the hook's companions come and go with it, are watched, and are staged the same twice", async () => {
  const box = new InProcess({ 'workflow.md': WORKING, 'policy.yml': 'defaults: {read-only: true}' });
  const limited = ['--policy-file', 'policy.yml'];
  await box.stage(...limited);
  const staged = snapshot(box.home);
  await box.stage(...limited);
  expect(snapshot(box.home)).toEqual(staged);
  box.write({ '../home/codex-roles/shell.companion.cjs': 'x' });
  expect(codesOf(await box.verify())).toContain('staging_changed');
  await box.stage(...limited);
  expect(codesOf(await box.verify())).toEqual(['no_codex_trace']);
  await box.stage('--no-hook');
  expect(Object.keys(snapshot(box.home)).filter((name) => name.includes('shell'))).toEqual([]);
  await box.stage(...limited);
  await box.clean();
  expect(snapshot(box.home)).toBeNull();
});

test.each([
  [{ CODEX_HOME: undefined }, ['staged_for_every_project']],
  [{ CODEX_HOME: undefined, CI: 'true' }, []],
  [{}, []],
])('a lasting staging with %j says %j', async (env, codes) => {
  const box = new InProcess({ 'workflow.md': WORKING });
  const report = await box.report(['stage', ...box.flags([])], { env });
  expect(report.diagnostics).toMatchObject(
    codes.map((code) => ({ code, message: expect.stringContaining('codex-roles sync') })),
  );
});

test('a staging that fails does not say that it lasts', async () => {
  const box = new InProcess({ 'workflow.md': agentBlock('a', 'gone') });
  const report = await box.report(['stage', ...box.flags([])], { env: { CODEX_HOME: undefined } });
  expect(codesOf(report)).toEqual(['model_unavailable']);
});

test.each([
  ['team-large', [{ code: 'limit_not_judged', severity: 'warning', message: expect.stringContaining('"team-large"') }]],
  ['gpt-5.4', []],
])("under max-cost, the home's main model %s gives %j", async (model, diagnostics) => {
  const box = new InProcess({
    'workflow.md': WORKING,
    'p.yml': 'max-cost: 1',
    '../home/config.toml': `model = "${model}"`,
  });
  expect((await box.stage('--policy-file', 'p.yml')).diagnostics).toMatchObject(diagnostics);
});
