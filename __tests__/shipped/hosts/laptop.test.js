// `codex-roles stage ... -- codex` on a home that is in daily use.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { defer } from '../../support/cleanup.js';
import { execArguments } from '../../support/codex.js';
import { MARKER } from '../../support/model.js';
import { delegating, onEach, Rig, TEAM, WORKER_MODEL } from '../../support/rig.js';
import { agentFile, CLI, codesOf, read, Sandbox, snapshot, until, write } from '../../support/sandbox.js';
import { delegate, v1 } from '../../support/surfaces.js';
import { testWith } from '../../support/tools.js';

const USER_FILES = {
  'agents/mine.toml': 'name = "mine"\ndescription = "My own"\ndeveloper_instructions = "Mine."\n',
  'hooks.json': '{"hooks": {"Stop": [{"hooks": []}]}}',
};

async function laptop(where) {
  const box = new Sandbox({ 'workflow.md': TEAM }, 'user/.codex');
  box.env.CODEX_HOME = undefined;
  const rig = await Rig.create(where, box);
  const config = `${rig.config}\n[projects."${box.project}"]\ntrust_level = "trusted"\n`;
  const files = { ...USER_FILES, 'config.toml': config };
  for (const [name, content] of Object.entries(files)) write(box.inHome(name), content);
  const expectRestored = () => {
    for (const [name, content] of Object.entries(USER_FILES)) expect(read(box.inHome(name))).toBe(content);
    expect(read(box.inHome('config.toml'))).toBe(config);
    expect([Object.keys(box.roles()), fs.existsSync(box.inHome('codex-roles'))]).toEqual([['mine'], false]);
  };
  return { rig, box, expectRestored };
}

describe.each(onEach([v1]))('$title', (where) => {
  const { binary } = where.codex;

  test('it guards and judges its own Codex, and leaves a second one alone, also once it has cleaned', async () => {
    const { rig, box, expectRestored } = await laptop(where);
    box.write({ 'models.json': (await box.start(binary, ['debug', 'models', '--bundled'])).stdout });
    box.write({ 'workflow.md': '## agent: `screener`\n---\ndescription: d\nmodel: gpt-5.5\n---\nWork.' });
    const [ours, theirs] = [[], []];
    let second;
    let isCleaned = false;
    async function* ourMain() {
      second = box.start(binary, [...execArguments().slice(0, -1), 'SECOND_PROMPT']);
      await until(() => theirs.length === 1);
      yield* delegating(v1, [{}, 'screener'], ours)();
    }
    async function* theirMain() {
      theirs.push(yield* delegate(v1, {}));
      await until(() => isCleaned);
      theirs.push(yield* delegate(v1, { agent_type: 'mine' }));
    }
    rig.play({ main: ({ text }) => (text.includes('SECOND_PROMPT') ? theirMain() : ourMain()) });

    const report = await box.stage(
      '--catalog',
      'models.json',
      '--require',
      'screener',
      '--',
      binary,
      ...execArguments(),
    );
    isCleaned = true;
    expect(await second).toMatchObject({ status: 0 });
    expect([report.status, codesOf(report)]).toEqual([0, ['spawns_denied', 'run_not_judged']]);
    expect(ours.map(({ answer }) => Boolean(answer))).toEqual([false, true]);
    expect(theirs.map(({ answer }) => answer)).toEqual(Array(2).fill(expect.stringContaining(MARKER)));
    expectRestored();
  });

  test('a Codex whose hook never saw the token is a failure, also in a folder below', async () => {
    const { rig, box } = await laptop(where);
    box.write({ 'sub/file': '' });
    rig.play({ main: delegating(v1, ['screener']) });
    const report = await box.stage('--', 'env', '-u', 'CODEX_ROLES_TOKEN', binary, ...execArguments('-C', 'sub'));
    expect(report.diagnostics).toMatchObject([
      { code: 'hook_not_run', message: expect.stringContaining('--no-daemon') },
    ]);
  });

  test('a command that runs Codex once more with hooks off is told so, and can be failed for it', async () => {
    const { rig, box } = await laptop(where);
    rig.play({ main: delegating(v1, ['screener']) });
    const twice = ['sh', '-c', '"$0" "$@" && "$0" "$@" --disable hooks', binary, ...execArguments()];
    const report = await box.stage('--fail-on', 'run_not_judged', '--', ...twice);
    expect([report.status, codesOf(report, 'error')]).toEqual([1, ['run_not_judged']]);
  });

  test('without the hook, it judges the threads of its working directory', async () => {
    const { rig, box } = await laptop(where);
    rig.play({ main: ({ text }) => delegating(v1, text.includes(`<cwd>${box.project}<`) ? ['screener'] : [{}])() });
    const both = `"$0" "$@" && cd .. && "$0" "$@"`;
    const report = await box.stage(
      '--no-hook',
      '--require',
      'screener',
      '--',
      'sh',
      '-c',
      both,
      binary,
      ...execArguments(),
    );
    expect(rig.model.workerRequests().map(({ model }) => model)).toEqual([WORKER_MODEL, v1.mainModel]);
    expect(codesOf(report, 'error')).toEqual([]);
  });
});

describe('in a terminal', () => {
  /** Runs the command under tmux. `screen()` has the colours' escapes too. */
  function inTerminal(box, args, env) {
    const tmux = (...words) =>
      execFileSync('tmux', ['-S', join(box.root, 'tmux'), '-f', '/dev/null', ...words], {
        env: { ...box.env, LANG: 'C.UTF-8', ...env },
        encoding: 'utf8',
      });
    const script = 'trap : INT; "$@"; echo "status $?"; read x';
    tmux(
      'new-session',
      '-d',
      '-x',
      '150',
      '-y',
      '50',
      '-c',
      box.project,
      'sh',
      '-c',
      script,
      'sh',
      'node',
      CLI,
      ...args,
    );
    defer(() => tmux('kill-server'));
    const screen = () => tmux('capture-pane', '-p', '-e', '-J', '-S', '-200');
    const shows = (text) => until(() => screen().includes(text), 30_000).catch(() => expect(screen()).toContain(text));
    return { screen, shows, type: (...keys) => tmux('send-keys', ...keys) };
  }

  // The interactive Codex looks up an outside host even when configured to be quiet, so a small program stands in for it.
  testWith('tmux')(
    'a command has the keyboard, gets each Ctrl-C once, and ends in a verdict and a clean home',
    async () => {
      const program = `let presses = 0;
      process.on('SIGINT', () => (++presses === 2 ? process.exit(130) : console.log('PRESSED ONCE')));
      process.stdin.on('data', (line) => console.log('HEARD', String(line).trim(), 'AFTER ' + presses));
      console.log('TERMINAL ' + (process.stdin.isTTY && process.stdout.isTTY));`;
      const box = new Sandbox({ 'workflow.md': TEAM, 'program.cjs': program });
      const { screen, shows, type } = inTerminal(box, ['stage', ...box.flags([]), '--', 'node', 'program.cjs']);
      await shows('TERMINAL true');
      type('C-c');
      await shows('PRESSED ONCE');
      type('typed', 'Enter');
      await shows('HEARD typed AFTER 1');
      type('C-c');
      await shows('status 130');
      expect([screen(), snapshot(box.home)]).toEqual([expect.stringContaining('no_codex_trace'), null]);
    },
  );

  testWith('tmux')('the output has colour unless NO_COLOR is set, and names the next command', async () => {
    for (const NO_COLOR of [undefined, '1']) {
      const box = new Sandbox({ '.claude/agents/a.md': agentFile('a') });
      const { screen, shows } = inTerminal(box, ['check'], { NO_COLOR });
      await shows('status 0');
      expect([screen().includes('\x1b['), screen()]).toEqual([!NO_COLOR, expect.stringContaining('codex-roles init')]);
    }
  });
});

test('an interactive codex without --no-daemon is warned about', async () => {
  const box = new Sandbox({ 'workflow.md': TEAM, codex: '#!/bin/sh\n' });
  fs.chmodSync(box.path('codex'), 0o755);
  const codesFor = async (...args) => codesOf(await box.stage('--verify', 'off', '--', './codex', ...args));
  expect([await codesFor(), await codesFor('--no-daemon'), await codesFor('exec')]).toEqual([
    ['daemon_may_bypass_hook'],
    [],
    [],
  ]);
});
