// Each way of installing, outside this checkout and without a dev dependency.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { review } from '../support/dispatching.js';
import { sample } from '../support/matrix.js';
import { isolate, isolatedTest } from '../support/namespace.js';
import { PullRequest } from '../support/pull-request.js';
import { onNewest, Rig } from '../support/rig.js';
import { Job } from '../support/runner.js';
import { fixture, ROOT, Sandbox } from '../support/sandbox.js';
import { captured } from '../support/shared.js';
import { v2 } from '../support/surfaces.js';

const where = onNewest(v2);

const [agents, role] = process.env.CODEX_ROLES_CAPTURED
  ? [captured.path('agents/arxiv'), 'paper-screener']
  : [fixture('agents'), 'link-checker'];

async function bareCheckout() {
  const rig = await Rig.create(where, new Sandbox());
  const checkout = join(rig.box.root, 'checkout');
  fs.cpSync(ROOT, checkout, { recursive: true, filter: (path) => !['node_modules', '.git'].includes(basename(path)) });
  fs.cpSync(agents, rig.box.path('agents'), { recursive: true });
  const run = (program, ...args) =>
    execFileSync(program, args, { cwd: checkout, env: rig.box.env, encoding: 'utf8', stdio: 'pipe' }).trim();
  return { rig, checkout, run };
}

async function expectGuarded(rig) {
  const { calls, workers } = await rig.delegate([{}, role]);
  expect(calls[0].spawned).toContain('A spawn needs an agent_type');
  expect(workers).toMatchObject([{ model: 'gpt-5.4-mini' }]);
}

const SOURCES = sample([
  ['the npm pack tarball', ({ run, checkout }) => join(checkout, run('npm', 'pack', '--silent'))],
  [
    'a git URL',
    ({ run, checkout }) => {
      run('git', 'init');
      run('git', 'add', '.');
      run('git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'test');
      return `git+file://${checkout}`;
    },
  ],
]);

/** Gives the path of the command. The checkout that it came from is gone by then. */
function install({ rig: { box }, run, checkout }, source) {
  const prefix = join(box.root, 'prefix');
  run('npm', 'install', '--global', '--offline', '--prefix', prefix, source);
  fs.rmSync(checkout, { recursive: true });
  expect(fs.readdirSync(join(prefix, 'lib/node_modules/codex-roles'))).not.toContain('node_modules');
  return join(prefix, 'bin/codex-roles');
}

test.each(SOURCES)('the command that is installed from %s stages, guards and verifies', async (_, sourceOf) => {
  const scene = await bareCheckout();
  const program = install(scene, sourceOf(scene));
  const { box } = scene.rig;
  const command = (...args) => box.start(program, args);
  expect(await command('stage', ...box.flags(['--agents', 'agents/*.md']))).toMatchObject({ status: 0 });
  await expectGuarded(scene.rig);
  const { status, stderr } = await command('verify', '--require', role);
  expect(status).toBe(0);
  expect(fs.existsSync(/^See (.*)#/m.exec(stderr)[1])).toBe(true);
});

isolatedTest.each(SOURCES)(
  'the command that is installed from %s sets up a review, and runs it',
  async (_, sourceOf) => {
    const scene = await bareCheckout();
    const program = install(scene, sourceOf(scene));
    const box = new PullRequest({ 'README.md': 'Shop\n' }, { 'src/cart.js': 'cart[0].name;\n' });
    box.git('update-ref', 'refs/remotes/origin/main', 'main');
    const rig = await Rig.create(where, box);
    await isolate(box);
    const env = { PATH: `${dirname(where.codex.binary)}:${box.env.PATH}` };
    const { stdout } = await box.start(program, ['init', '--template', 'review'], { env });
    expect(stdout).toContain('Next: codex-roles run --base origin/main\n');

    rig.play({
      async *worker() {
        return review({ severity: 'warning', file: 'src/cart.js', line: 1, message: 'The cart may be empty.' });
      },
    });
    // The scripted provider has neither a list nor prices, so it is given OpenAI's.
    const asOpenAi = ['--provider', 'openai', '--catalog', 'catalog.json'];
    const run = await box.start(program, ['run', '--base', 'origin/main', '--json', ...asOpenAi], { env });
    expect(JSON.parse(run.stdout)).toMatchObject({ ok: true, diagnostics: [], findings: [{ path: 'src/cart.js' }] });
    expect(rig.model.requests.map(({ body }) => body.model)).toEqual(['gpt-6.1-sol']);
  },
);

test('the action runs from a bare checkout', async () => {
  const { rig, checkout } = await bareCheckout();
  const step = await new Job(rig.box, { actionFolder: checkout }).uses({
    agents: 'agents/*.md',
    catalog: 'catalog.json',
    require: role,
  });
  expect(step.status).toBe(0);
  await expectGuarded(rig);
  expect(await step.post()).toMatchObject({ status: 0, summary: expect.stringContaining('1 of 1 worker completed') });
});
