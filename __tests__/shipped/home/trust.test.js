// The real Codex runs our hook, and the user's, with no bypass flag.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, test } from '@jest/globals';
import { defer } from '../../support/cleanup.js';
import { sample } from '../../support/matrix.js';
import { onEach, Rig, TEAM } from '../../support/rig.js';
import { read, Sandbox, snapshot, write } from '../../support/sandbox.js';
import { v1 } from '../../support/surfaces.js';

async function expectGuarded(rig, options) {
  const { calls, workers } = await rig.delegate([{}, 'screener'], options);
  expect(calls[0].spawned).toContain('A spawn needs an agent_type');
  expect(workers).toHaveLength(1);
}

/** Has Codex itself trust the user's hooks, which makes it rewrite config.toml. */
async function letCodexTrustUserHooks({ codex, box }) {
  const server = spawn(codex.binary, ['app-server'], {
    cwd: box.project,
    env: box.env,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  defer(() => server.kill('SIGKILL'));
  const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  const ask = async (method, params) => {
    server.stdin.write(`${JSON.stringify({ id: method, method, params })}\n`);
    for (;;) {
      const { id, result, error } = JSON.parse((await lines.next()).value);
      if (id === method) return result ?? Promise.reject(new Error(JSON.stringify(error)));
    }
  };
  await ask('initialize', { clientInfo: { name: 'test', version: '1' } });
  server.stdin.write('{"method":"initialized"}\n');
  const { data } = await ask('hooks/list', { cwds: [box.project] });
  const untrusted = data[0].hooks.filter(({ trustStatus }) => trustStatus !== 'trusted');
  const value = Object.fromEntries(untrusted.map(({ key, currentHash }) => [key, { trusted_hash: currentHash }]));
  await ask('config/batchWrite', { edits: [{ keyPath: 'hooks.state', mergeStrategy: 'upsert', value }] });
  server.stdin.end();
  await new Promise((resolve) => server.on('exit', resolve));
  return untrusted.length;
}

describe.each(onEach([v1]))('$title', (where) => {
  const ODD = `a b 'c' "d" $HOME \`id\` \\ é`;

  test.each(
    sample([
      ['CODEX_HOME', false],
      ['CODEX_HOME', true],
      ['the default home', false],
      ['the default home', true],
    ]),
  )('an odd path works as %s (through a link: %s)', async (how, isLinked) => {
    const box = new Sandbox({ 'workflow.md': TEAM });
    box.userHome = join(box.root, `user ${ODD}`);
    box.home = join(box.userHome, how === 'CODEX_HOME' ? 'home' : '.codex');
    const real = join(box.root, `real ${ODD}`);
    for (const folder of [box.userHome, real]) fs.mkdirSync(folder);
    if (isLinked) fs.symlinkSync(real, box.home);
    Object.assign(box.env, { HOME: box.userHome, CODEX_HOME: how === 'CODEX_HOME' ? box.home : undefined });

    const rig = await Rig.staged(where, { box });
    await expectGuarded(rig);
    await expectGuarded(rig, { env: { CODEX_HOME: box.home } });
    expect(await box.verify()).toMatchObject({ status: 0 });
    await box.clean();
    expect(read(box.inHome('config.toml'))).toBe(rig.config);
  });

  test("the user's hooks run before, during and after a staging, whenever Codex trusted them", async () => {
    const rig = await Rig.create(where);
    const { box } = rig;
    const log = join(box.root, 'log');
    const userHook = (word) => ({ hooks: [{ type: 'command', command: `echo ${word} >> ${log}` }] });
    const ranIn = async (run) => {
      write(log, '');
      await run();
      return read(log).trim().split('\n').sort();
    };
    write(box.inHome('hooks.json'), { hooks: { Stop: [userHook('early')] } });
    expect(await letCodexTrustUserHooks(rig)).toBe(1);

    await rig.stage();
    const hooks = JSON.parse(read(box.inHome('hooks.json')));
    hooks.hooks.Stop.push(userHook('late'));
    write(box.inHome('hooks.json'), hooks);
    expect(await letCodexTrustUserHooks(rig)).toBe(1);
    expect(await ranIn(() => expectGuarded(rig))).toEqual(['early', 'late']);

    expect(await box.clean()).toMatchObject({ status: 0 });
    expect(await ranIn(() => rig.delegate([]))).toEqual(['early', 'late']);
    expect(
      read(box.inHome('config.toml'))
        .match(/hooks\.json:[\w:]+/g)
        .sort(),
    ).toEqual(['hooks.json:stop:0:0', 'hooks.json:stop:2:0']);
    expect(read(box.inHome('config.toml'))).toContain(rig.config);
  });

  test('a stale trust entry where our hook would go is passed over, and kept', async () => {
    const rig = await Rig.create(where);
    const stale = `\n[hooks.state."${rig.box.home}/hooks.json:pre_tool_use:0:0"]\ntrusted_hash = "sha256:0"\nenabled = false\n`;
    write(rig.box.inHome('config.toml'), rig.config + stale);
    await rig.stage();
    await expectGuarded(rig);
    await rig.box.clean();
    expect(snapshot(rig.box.home)).not.toHaveProperty(['hooks.json']);
    expect(read(rig.box.inHome('config.toml'))).toBe(rig.config + stale);
  });
});
