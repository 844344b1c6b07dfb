import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { InProcess } from '../../support/in-process.js';
import { sample, WHOLE_MATRIX } from '../../support/matrix.js';
import { agentBlock, codesOf, ROOT, read, readJson, Sandbox, snapshot, write } from '../../support/sandbox.js';
import { catalogServer } from '../../support/servers.js';

const KEY = 'sk-test-0123456789';
const USER_HOOK = { matcher: 'Bash', hooks: [{ type: 'command', command: 'true' }] };
const USER_ROLE = 'agents/mine.toml';
const USER_FILES = {
  'config.toml': '# mine\nmodel = "x"',
  'hooks.json': JSON.stringify({ hooks: { PreToolUse: [USER_HOOK] } }),
  [USER_ROLE]: 'name = "mine"\n',
};

const team = (from, count, text) =>
  Array.from({ length: count }, (_, index) =>
    agentBlock(`r${from + index}`, 'small', `${text} ${'text '.repeat(50)}END`),
  ).join('');

/** A home with the user's files and an earlier staging, which `reset` brings back. */
async function scene(roles, { fetchesCatalog } = {}) {
  // Only the runs that a fault hits need a process of their own.
  const box = new InProcess({
    'old.md': team(0, roles, 'OLD'),
    'new.md': team(1, roles, 'NEW'),
    // This changes the hook's matcher, so that the user's files are written again too.
    'policy.yml': 'roles: {r1: {deny-tools: [Bash]}}',
  });
  box.env.CODEX_ROLES_API_KEY = KEY;
  for (const [name, content] of Object.entries(USER_FILES)) write(box.inHome(name), content);
  const pristine = snapshot(box.home);
  const catalog = [
    '--catalog',
    fetchesCatalog ? (await catalogServer(readJson(box.path('catalog.json')))).url : 'catalog.json',
  ];
  const flags = ['--workflow', 'new.md', '--policy-file', 'policy.yml', ...catalog];
  await box.stage('--workflow', 'old.md');
  const saved = join(box.root, 'saved');
  fs.cpSync(box.home, saved, { recursive: true });
  const reset = () => {
    fs.rmSync(box.home, { recursive: true });
    fs.cpSync(saved, box.home, { recursive: true });
  };
  const faulty = async (env, args = ['stage', '--json', ...flags]) => {
    reset();
    const result = await box.cli(args, { env, node: ['--require', join(ROOT, '__tests__/support/faults.cjs')] });
    expect(result.output + JSON.stringify(snapshot(box.home))).not.toContain(KEY);
    return result;
  };
  const stepsOf = async (args) => {
    await faulty({ FAULT_COUNT_FILE: join(box.root, 'count') }, args);
    return Array.from({ length: Number(read(join(box.root, 'count'))) }, (_, index) => index + 1);
  };
  return { box, pristine, flags, faulty, stepsOf };
}

function expectUserContentIntact(box) {
  expect(read(box.inHome('config.toml')).startsWith(USER_FILES['config.toml'])).toBe(true);
  expect(readJson(box.inHome('hooks.json')).hooks.PreToolUse[0]).toEqual(USER_HOOK);
  const { mine, ...ours } = box.roles();
  expect(mine).toEqual({ name: 'mine' });
  for (const role of Object.values(ours))
    expect(role.developer_instructions).toMatch(/^(OLD|NEW) .*END($|\n\ncodex-roles enforces .*\n.*\.$)/);
}

const stagedTexts = (box) =>
  new Set(Object.values(box.roles()).flatMap((role) => role.developer_instructions?.slice(0, 3) ?? []));

/** Every third, unless the whole matrix runs. */
const some = (steps) => steps.filter((step) => WHOLE_MATRIX || step % 3 === 0);

test('stage killed at each step loses nothing, and the next run repairs the home', async () => {
  const { box, pristine, flags, faulty, stepsOf } = await scene(3);
  for (const [index, moment] of some(await stepsOf()).entries()) {
    expect(await faulty({ FAULT: 'SIGKILL', FAULT_AT: moment })).toMatchObject({ signal: 'SIGKILL' });
    expectUserContentIntact(box);
    if (index % 2 === 0) {
      expect(await box.stage(...flags)).toMatchObject({ status: 0 });
      expect([Object.keys(box.roles()).length, stagedTexts(box)]).toEqual([4, new Set(['NEW'])]);
    }
    expect(await box.clean()).toMatchObject({ status: 0 });
    expect(snapshot(box.home)).toEqual(pristine);
  }
});

test('clean killed at each step loses nothing, and the next one finishes', async () => {
  const { box, pristine, faulty, stepsOf } = await scene(2);
  for (const step of some(await stepsOf(['clean']))) {
    await faulty({ FAULT: 'SIGKILL', FAULT_AT: step }, ['clean']);
    expectUserContentIntact(box);
    expect(await box.clean()).toMatchObject({ status: 0 });
    expect(snapshot(box.home)).toEqual(pristine);
  }
});

test.each(
  sample([
    ['a full disk', { FAULT: 'ENOSPC', FAULT_LASTS: '1' }, true],
    ['a missing permission', { FAULT: 'EACCES' }, false],
  ]),
)('%s at each step in turn gives a clear error, no new role, and loses nothing', async (_, fault, fetchesCatalog) => {
  const { box, pristine, faulty, stepsOf } = await scene(2, { fetchesCatalog });
  const outcomes = [];
  for (const step of await stepsOf()) {
    const report = JSON.parse((await faulty({ ...fault, FAULT_AT: step })).stdout);
    expectUserContentIntact(box);
    outcomes.push(report.ok ? 'staged' : [...stagedTexts(box)].join());
    if (report.ok) expect(stagedTexts(box)).toEqual(new Set(['NEW']));
    else
      expect(report.diagnostics[0]).toMatchObject({
        code: 'write_failed',
        message: expect.stringContaining(fault.FAULT),
      });
    await box.clean();
    expect(snapshot(box.home)).toEqual(pristine);
  }
  // Drafting fails with the earlier staging intact, renaming with both gone, and only tidying up may fail unnoticed.
  expect(outcomes.join('|')).toMatch(/^(OLD\|){10,}\|{5,}staged(\|staged){0,3}$/);
});

test('a folder that really cannot be written is a clear error', async () => {
  const box = new Sandbox({ 'workflow.md': team(0, 2, 'NEW') });
  for (const [name, content] of Object.entries(USER_FILES)) write(box.inHome(name), content);
  fs.cpSync(join(ROOT, 'dist'), join(box.root, 'dist'), { recursive: true });
  // Permissions do not bind root.
  const asNobody = write(join(box.root, 'nobody.cjs'), 'if (process.getuid() === 0) process.setuid(65534)');
  for (const name of ['', 'config.toml', 'hooks.json']) fs.chmodSync(box.inHome(name), 0o777);
  fs.chmodSync(box.root, 0o755);
  fs.chmodSync(box.inHome('agents'), 0o555);
  const before = snapshot(box.home);
  const result = await box.start('node', [
    '--require',
    asNobody,
    join(box.root, 'dist/cli.cjs'),
    'stage',
    ...box.flags([]),
  ]);
  fs.chmodSync(box.inHome('agents'), 0o755);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/write_failed.*EACCES/) });
  expect(snapshot(box.home)).toEqual(before);
});

test('eight stagings at once leave one consistent result', async () => {
  const { box, pristine } = await scene(2);
  const names = Array.from({ length: 8 }, (_, index) => `w${index}.md`);
  box.write(Object.fromEntries(names.map((name, index) => [name, team(index, 20, `W_${index}`)])));
  const staging = (name) => box.cli(['stage', '--json', ...box.flags(['--workflow', name])]);
  const reports = (await Promise.all(names.map(staging))).map(({ stdout }) => JSON.parse(stdout));
  for (const report of reports) expect([[], ['home_in_use']]).toContainEqual(codesOf(report));
  const [winner, ...others] = stagedTexts(box);
  expect([reports[winner.at(-1)].ok, others, Object.keys(box.roles()).length]).toEqual([true, [], 21]);
  expect(codesOf(await box.verify())).toEqual(['no_codex_trace']);
  await box.clean();
  expect(snapshot(box.home)).toEqual(pristine);
});

describe.each([
  ['corrupt', () => '{"version":1,"fil', 'corrupt'],
  ['from a later version', (manifest) => ({ ...manifest, version: 2 }), 'version 2'],
  ['listing a path outside the home', (manifest) => ({ ...manifest, files: ['agents/../../victim.toml'] }), 'outside'],
  ["listing a file of the user's", (manifest) => ({ ...manifest, files: ['config.toml'] }), 'outside'],
  ["listing a role of the user's", (manifest) => ({ ...manifest, files: [...manifest.files, USER_ROLE] }), 'corrupt'],
])('a manifest that is %s', (_, change, text) => {
  test('is a clear error for every subcommand, and nothing is removed', async () => {
    const { box, flags } = await scene(2);
    write(join(box.root, 'victim.toml'), 'x');
    const path = box.inHome('codex-roles/manifest.json');
    write(path, change(readJson(path)));
    const before = snapshot(box.root);
    for (const report of [await box.stage(...flags), await box.verify(), await box.clean()]) {
      expect(report).toMatchObject({
        status: 1,
        diagnostics: [{ code: 'invalid_manifest', message: expect.stringContaining(text) }],
      });
      expect(report.output).not.toContain(KEY);
    }
    expect(snapshot(box.root)).toEqual(before);
  });
});

test('the advice for a corrupt manifest leads to a home that can be staged again', async () => {
  const { box, flags } = await scene(2);
  write(box.inHome('codex-roles/manifest.json'), '{');
  const [, firstLine] = /starts with "(.+?)"/.exec((await box.clean()).diagnostics[0].message);
  fs.rmSync(box.inHome('codex-roles/manifest.json'));
  for (const file of fs.readdirSync(box.inHome('agents')).map((name) => box.inHome(`agents/${name}`))) {
    if (read(file).startsWith(firstLine)) fs.rmSync(file);
  }
  expect(fs.readdirSync(box.inHome('agents')).map((name) => `agents/${name}`)).toEqual([USER_ROLE]);
  expect((await box.cli(['clean'])).stdout).toContain('removed what was left');
  expect(await box.stage(...flags)).toMatchObject({ status: 0 });
});
