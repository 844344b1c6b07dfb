import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { isolate, isolatedTest } from '../../support/namespace.js';
import { TEAM } from '../../support/rig.js';
import { codesOf, ROOT, readJson, Sandbox, snapshot, until } from '../../support/sandbox.js';

const sandbox = (files) => new Sandbox({ 'workflow.md': TEAM, ...files });

test.each([[[]], [['stage']]])('%j has --help and --version', async (words) => {
  const box = sandbox();
  const usage = expect.stringMatching(`^Usage: codex-roles ${words[0] ?? '<subcommand>'}`);
  expect(await box.cli([...words, '--help'])).toMatchObject({ status: 0, stdout: usage });
  expect(await box.cli(['help', ...words])).toMatchObject({ status: 0, stdout: usage });
  expect(await box.cli([...words, '--version'])).toMatchObject({
    status: 0,
    stdout: `${readJson(join(ROOT, 'package.json')).version}\n`,
  });
});

test.each([
  [[], 'Give a subcommand'],
  [['stgae'], 'Did you mean "stage"?'],
  [['stage', '--api-key', 'SECRET_VALUE'], 'CODEX_ROLES_API_KEY'],
  [['stage', '--agents', 'x', '--'], 'The command is empty'],
])('%j is wrong usage', async (args, text) => {
  const { status, stderr, output } = await sandbox().cli(args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(text)]);
  expect(output).not.toContain('SECRET_VALUE');
});

test('a key in the wrong place is not repeated', async () => {
  const { status, output } = await sandbox().cli(['--key', 'SECRET_VALUE', 'stage'], {
    env: { OPENAI_API_KEY: 'SECRET_VALUE' },
  });
  expect([status, output]).toEqual([2, expect.stringContaining('There is no subcommand "***"')]);
});

test('a flag that a subcommand does not use is named', async () => {
  expect(codesOf(await sandbox().clean('--policy-file', 'x'))).toEqual(['input_ignored']);
});

test('--json prints the report and nothing else', async () => {
  const box = sandbox({ 'workflow.md': '\n## agent: `a`\n---\ndescription: d\nmodel: small?effort=low\n---\nWork.' });
  const { stdout, stderr } = await box.cli(['stage', '--json', ...box.flags([])]);
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual({
    version: 1,
    ok: true,
    roles: [
      {
        name: 'a',
        description: 'd',
        model: 'gpt-5-mini-2025-08-07',
        effort: 'low',
        source: 'workflow.md',
        line: 2,
        limits: [],
      },
    ],
    resolutions: [expect.objectContaining({ role: 'a', configured_model: 'small?effort=low' })],
    diagnostics: [],
  });
});

describe('a command', () => {
  const run = (box, flags, script, options) =>
    box.cli(['stage', ...box.flags(['--verify', 'off', ...flags]), '--', 'node', '-e', script], options);
  const WAITING = 'console.log("READY"); setInterval(() => {}, 99)';

  test('has stdin and stdout to itself, passes its status on, and is cleaned after', async () => {
    const box = sandbox();
    const script = 'process.stdout.write(fs.readFileSync(0)); process.exitCode = 9';
    expect(await run(box, [], script, { input: 'typed' })).toMatchObject({ status: 9, stdout: 'typed' });
    expect(snapshot(box.home)).toBeNull();
  });

  test('writes to stderr under --json', async () => {
    const { stdout, stderr } = await run(sandbox(), ['--json'], 'console.log("noise")');
    expect([JSON.parse(stdout).ok, stderr]).toEqual([true, 'noise\n']);
  });

  test('is not run after a dead model, and nothing of the failure is left', async () => {
    const box = sandbox();
    const { status, stdout } = await run(box, ['--model', 'gone'], 'console.log("ran")');
    expect([status, stdout, snapshot(box.home)]).toEqual([1, '', null]);
  });

  test('that is missing gives 127, and is cleaned after', async () => {
    const box = sandbox();
    const report = await box.stage('--', 'no-such-program');
    expect([report.status, codesOf(report), snapshot(box.home)]).toEqual([127, ['command_failed'], null]);
  });

  isolatedTest.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ])('gets %s, and is cleaned after', async (signal, status) => {
    const box = sandbox();
    await isolate(box);
    const running = run(box, [], WAITING);
    await until(() => running.output().includes('READY'));
    running.signal(signal);
    expect([(await running).status, snapshot(box.home)]).toEqual([status, null]);
  });

  isolatedTest('holds the home against a second stage and a clean', async () => {
    const box = sandbox();
    await isolate(box);
    const running = run(box, [], WAITING);
    await until(() => running.output().includes('READY'));
    const held = snapshot(box.home);
    for (const report of [await box.stage(), await box.clean()]) {
      expect(report.diagnostics).toMatchObject([
        { code: 'home_in_use', message: expect.stringContaining('codex-home') },
      ]);
    }
    expect(snapshot(box.home)).toEqual(held);
    running.signal('SIGTERM');
    await running;
    expect(await box.stage()).toMatchObject({ status: 0 });
  });
});
