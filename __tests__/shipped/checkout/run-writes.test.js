// The run's `writes` against a full shell, on the real Codex.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { COMMIT, commitAll, sh, shell } from '../../support/checkout.js';
import { execArguments } from '../../support/codex.js';
import { httpError, say } from '../../support/model.js';
import { onEach, onNewest, onSome, Rig } from '../../support/rig.js';
import { Job } from '../../support/runner.js';
import { agentFile, codesOf, diagnosticOf, Sandbox } from '../../support/sandbox.js';
import { delegate, v1 } from '../../support/surfaces.js';

const FULL_ACCESS = ['-s', 'danger-full-access'];
const LATEST = onNewest(v1);

const filesWith = (writes) => ({
  'agents/helper.md': agentFile('helper'),
  'codex-roles.yml': { agents: 'agents', policy: { writes } },
  '.gitignore': '*.log\n',
  'src/a.js': 'a\n',
  'docs/old.md': 'old\n',
  'README.md': 'Read me.\n',
});

async function checkout(where, writes = ['src/**'], home = undefined) {
  const box = new Sandbox(filesWith(writes), home);
  commitAll(box);
  return Rig.create(where, box);
}

/** A worker with a full shell runs the command. */
const running = (surface, command) => ({
  async *main() {
    yield* delegate(surface, { agent_type: 'helper' });
  },
  async *worker() {
    yield* shell(surface, command);
    return 'Done.';
  },
});

const run = (rig, command, ...args) => rig.run(running(rig.surface, command), { args: [...FULL_ACCESS, ...args] });
const listed = ({ written }) => written.map(({ path, change, allowed }) => `${change} ${path}${allowed ? '' : '!'}`);

/** Our step, a step that prepares, Codex, a step that builds, and our post step. */
async function job(rig, inputs, command, later = 'mkdir out; echo >out/a.js; echo built >>README.md') {
  const step = await new Job(rig.box).uses(inputs);
  expect(step.status).toBe(0);
  sh(rig.box, 'echo >prepared.txt');
  await run(rig, command);
  sh(rig.box, later);
  return step.post();
}

describe.each([
  [true, onEach()],
  [false, onSome()],
])('with hook: %s', (hook, places) => {
  test.each(places)(
    "a full shell fails the job, committed or not, and other steps' changes do not count: $title",
    async (where) => {
      const rig = await checkout(where);
      const command = `echo b >src/a.js; echo x >docs/old.md; echo >run.log; ${COMMIT}; echo >docs/new.md`;
      const { status, report, summary } = await job(rig, { hook }, command);
      expect([status, codesOf(report, 'error')]).toEqual([1, ['write_outside']]);
      expect(listed(report)).toEqual(['added docs/new.md!', 'modified docs/old.md!', 'modified src/a.js']);
      expect(summary).toMatch(/src\/a\\?\.js/);
    },
  );

  test.each(onSome(undefined, 1))('a run inside its paths passes, after a build step too: $title', async (where) => {
    const { status, report } = await job(await checkout(where), { hook }, 'mv src/a.js src/b.js');
    expect([status, listed(report)]).toEqual([0, ['deleted src/a.js', 'added src/b.js']]);
    expect(codesOf(report)).toEqual(hook ? [] : ['limit_not_judged']);
  });

  test('[matrix] a folder that is moved out of the paths counts, and so does a deletion', async () => {
    const { report } = await job(await checkout(LATEST), { hook }, 'mv src docs/src; rm docs/old.md', 'true');
    expect(listed(report)).toEqual(['deleted docs/old.md!', 'added docs/src/a.js!', 'deleted src/a.js']);
  });
});

test.each([
  ['', true],
  ['[matrix] ', false],
])(
  '%san ignored file or folder that is gone is a change, and what a build renews is none, with hook: %s',
  async (_, hook) => {
    const rig = await checkout(LATEST, ['cache/**']);
    const ignored = ['.env', 'keys/', 'cache/', 'modules/', 'dist/*'];
    rig.box.write({ '.gitignore': ignored.join('\n') });
    sh(rig.box, `${COMMIT}; mkdir keys cache modules dist; touch .env keys/a cache/a modules/old dist/app.1.js`);
    const build = 'mkdir modules dist; touch modules/new dist/app.2.js';
    const { status, report } = await job(rig, { hook }, `git clean -fdxq -e prepared.txt; ${build}`, 'true');
    expect([status, listed(report)]).toEqual([1, ['deleted .env!', 'deleted cache', 'deleted keys!']]);
  },
);

test.each([
  ['', []],
  ['[matrix] ', ['--no-hook']],
])('%swhat a detached command writes while our command still runs counts, with %j', async (_, flags) => {
  const rig = await checkout(LATEST, []);
  const wait = (file) => `for i in $(seq 600); do [ -e ../${file} ] && break; sleep 0.1; done`;
  rig.box.write({ '../later.sh': `touch ../up; ${wait('go')}; echo x >README.md; touch ../done` });
  rig.play(running(v1, `setsid sh ../later.sh >/dev/null 2>&1 & ${wait('up')}`));
  const script = `echo >prepared.txt; sleep 0.1; "$@" -o answer.md; touch ../go; ${wait('done')}`;
  const command = ['sh', '-c', script, 'sh', rig.codex.binary, ...execArguments(...FULL_ACCESS)];
  const report = await rig.box.report(['stage', ...flags, '--', ...command]);
  expect([codesOf(report, 'error'), listed(report)]).toEqual([['write_outside'], ['modified README.md!']]);
});

test('a later step that takes the changes away does not hide them', async () => {
  const { status, report } = await job(await checkout(LATEST), {}, 'echo x >README.md', 'git reset -q --hard');
  expect([status, listed(report)]).toEqual([1, ['modified README.md!']]);
});

test.each(onEach([v1]))('a compaction starts no new run: $title', async (where) => {
  const rig = await checkout(where);
  await rig.box.report(['stage']);
  let responses = 0;
  const script = {
    async *main() {
      yield* shell(v1, 'echo x >README.md');
      yield say('The summary.');
      yield* shell(v1, 'echo b >src/a.js');
    },
    usage: () => ({ input: responses++ === 0 ? 5000 : 10, output: 1 }),
  };
  const { requests } = await rig.run(script, { args: [...FULL_ACCESS, '-c', 'model_auto_compact_token_limit=2000'] });
  expect(requests.at(-1).text).not.toContain('echo x >README.md');
  sh(rig.box, 'git reset -q --hard; rm docs/old.md');
  const report = await rig.box.verify();
  expect(listed(report)).toEqual(['modified README.md!', 'modified src/a.js']);
  expect(codesOf(report, 'error')).toEqual(['write_outside']);
});

test.each([true, false])('[matrix] with hook: %s, the files of a submodule count one by one', async (hook) => {
  const rig = await checkout(LATEST, ['lib/src/**']);
  sh(rig.box, `mkdir -p lib/src; (cd lib; git init -q; echo >src/a; echo >src/b; echo >c; ${COMMIT})`);
  sh(rig.box, `git submodule add -q ./lib lib; ${COMMIT}`);
  const { report } = await job(rig, { hook }, 'echo x >lib/src/a; echo x >lib/c', 'true');
  expect(listed(report)).toEqual(['modified lib/c!', 'modified lib/src/a']);
});

test('with no hook, a deletion that cannot be timed is not passed', async () => {
  const { status, report } = await job(await checkout(LATEST), { hook: false }, 'rm README.md', 'mkdir out');
  expect([status, codesOf(report, 'error')]).toEqual([1, ['limit_not_judged']]);
});

test('[matrix] a run that fails fires no Stop, and still answers for its changes once another has passed', async () => {
  const rig = await checkout(LATEST);
  await rig.box.report(['stage']);
  rig.play({
    async *main() {
      yield* shell(v1, 'echo x >README.md');
      yield httpError(401, 'No key');
    },
  });
  await rig.box.start(rig.codex.binary, execArguments(...FULL_ACCESS));
  sh(rig.box, 'echo >between.txt');
  await run(rig, 'true');
  expect(listed(await rig.box.verify())).toEqual(['modified README.md!']);
});

test('[matrix] what a step changes before a thread is resumed does not count', async () => {
  const rig = await checkout(LATEST);
  await rig.box.report(['stage']);
  await run(rig, 'echo b >src/a.js');
  sh(rig.box, 'echo >between.txt');
  await run(rig, 'echo >src/b.js', 'resume', '--last');
  expect(listed(await rig.box.verify())).toEqual(['modified src/a.js', 'added src/b.js']);
});

test('[matrix] under --ephemeral, and with the home inside the checkout, [] admits a run that changes nothing', async () => {
  const rig = await checkout(LATEST, [], 'project/.home');
  await rig.box.report(['stage']);
  await run(rig, 'cat README.md; touch src/a.js', '--ephemeral');
  expect(await rig.box.verify()).toMatchObject({ status: 0, written: [] });
  await run(rig, 'echo b >src/a.js', '--ephemeral');
  expect(diagnosticOf(await rig.box.verify(), 'write_outside').message).toContain('allows no file');
});

test('[matrix] a file that the run only comes to ignore is not deleted', async () => {
  const rig = await checkout(LATEST, ['.gitignore']);
  const { status, report } = await job(rig, {}, 'echo prepared.txt >>.gitignore', 'true');
  expect([status, listed(report)]).toEqual([0, ['modified .gitignore']]);
});

test('paths start at the working directory, and the rest of the repository is outside them', async () => {
  const box = new Sandbox({ 'top.txt': 'top\n' });
  const root = box.project;
  box.project = join(root, 'app');
  box.write(filesWith(['**']));
  sh(box, `cd ..; git init -q; ${COMMIT}`);
  const rig = await Rig.create(LATEST, box);
  await box.report(['stage']);
  await run(rig, 'echo b >src/a.js; echo b >../top.txt');
  expect(listed(await box.verify())).toEqual(['modified ../top.txt!', 'modified src/a.js']);
});

test('a working directory that git ignores is refused, since no change there would be seen', async () => {
  const box = new Sandbox({ '.gitignore': 'tmp/\n' });
  commitAll(box);
  box.project = box.path('tmp/app');
  box.write(filesWith(['src/**']));
  expect(diagnosticOf(await box.report(['stage']), 'invalid_policy').message).toContain('git ignores');
});

test('[matrix] a checkout that is gone by the verdict is not passed', async () => {
  const rig = await checkout(LATEST);
  const { status, report } = await job(rig, { hook: false }, 'echo x >README.md', 'rm -r .git');
  expect([status, codesOf(report, 'error')]).toEqual([1, ['limit_not_judged']]);
});

test('without a git checkout nothing is staged, and a glob that can match nothing fails check', async () => {
  const box = new Sandbox(filesWith(['src/**']));
  const { diagnostics } = await box.report(['stage']);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([
    { code: 'invalid_policy', message: expect.stringContaining('needs a git checkout') },
  ]);
  expect(fs.existsSync(box.home)).toBe(false);

  box.write({ 'codex-roles.yml': 'agents: agents\npolicy:\n  writes:\n    - src/**\n    - /etc/**' });
  expect((await box.report(['check'])).diagnostics).toMatchObject([{ code: 'invalid_policy', line: 5 }]);
});
