// `codex-roles stage ... -- codex` on a home that is in daily use.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { defer } from '../../support/cleanup.js';
import { execArguments } from '../../support/codex.js';
import { MARKER } from '../../support/model.js';
import { delegating, onEach, Rig, TEAM, WORKER_MODEL } from '../../support/rig.js';
import { CLI, codesOf, read, Sandbox, until, write } from '../../support/sandbox.js';
import { catalogServer, status } from '../../support/servers.js';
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
    // The interactive Codex adds settings of its own.
    expect(read(box.inHome('config.toml'))).toContain(config);
    expect(read(box.inHome('config.toml'))).not.toContain('hooks.state');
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
    expect([report.status, codesOf(report)]).toEqual([0, ['spawns_denied']]);
    expect(ours.map(({ answer }) => Boolean(answer))).toEqual([false, true]);
    expect(theirs.map(({ answer }) => answer)).toEqual(Array(2).fill(expect.stringContaining(MARKER)));
    expectRestored();
  });

  test('a Codex whose hook never saw the token is a failure', async () => {
    const { rig, box } = await laptop(where);
    rig.play({ main: delegating(v1, ['screener']) });
    const report = await box.stage('--', 'env', '-u', 'CODEX_ROLES_TOKEN', binary, ...execArguments());
    expect(report.diagnostics).toMatchObject([
      { code: 'no_codex_trace', message: expect.stringContaining('--no-daemon') },
    ]);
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

  testWith('tmux')(
    'the interactive Codex has the terminal, and Ctrl-C ends in a verdict and a clean home',
    async () => {
      const { rig, box, expectRestored } = await laptop(where);
      const calls = [];
      rig.play({ main: ({ text }) => delegating(v1, text.includes('spawn_agent') ? [{}, 'screener'] : [], calls)() });
      // Even when configured to be quiet, the interactive Codex fetches its tips from GitHub. This proxy ends that here.
      Object.assign(box.env, { HTTPS_PROXY: `http://127.0.0.1:${(await catalogServer(status(403))).port}` });
      const tmux = (...args) =>
        execFileSync('tmux', ['-S', join(box.root, 'tmux'), '-f', '/dev/null', ...args], {
          env: { ...box.env, LANG: 'C.UTF-8' },
          encoding: 'utf8',
        });
      const screen = () => tmux('capture-pane', '-p', '-J', '-S', '-200');
      const shows = (text) =>
        until(() => screen().includes(text), 20_000).catch(() => expect(screen()).toContain(text));
      // Codex takes keys that come in a burst as pasted text.
      const pressUntil = (key, isDone) =>
        until(async () => {
          await new Promise((resolve) => setTimeout(resolve, 500));
          return isDone() || void tmux('send-keys', key);
        });
      const command = ['node', CLI, 'stage', ...box.flags(['--require', 'screener']), '--', binary, '--no-daemon'];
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
        'trap : INT; "$@"; echo "status $?"; read x',
        'sh',
        ...command,
      );
      defer(() => tmux('kill-server'));

      await shows(`${v1.mainModel} default`);
      tmux('send-keys', 'TYPED_PROMPT');
      await shows('TYPED_PROMPT');
      await pressUntil('Enter', () => rig.model.requests.length > 0);
      await shows('DONE');
      await pressUntil('C-c', () => !fs.existsSync(box.inHome('codex-roles')));
      await shows('status ');
      // Codex ends with 130 when one more Ctrl-C reaches it on its way out.
      expect(screen()).toMatch(/screener +(gpt-5.4-mini +){3}1 +1 +0 .*\nstatus (0|130)/s);
      expect(calls[0].spawned).toContain('A spawn needs an agent_type');
      expectRestored();
    },
  );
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
