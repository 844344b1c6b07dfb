import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { callHook, spawnOf } from '../../support/hook.js';
import { onEach, onNewest, Rig, TEAM } from '../../support/rig.js';
import { codesOf, read, Sandbox, write } from '../../support/sandbox.js';
import { v1 } from '../../support/surfaces.js';

const own = (box, name) => box.inHome(`codex-roles/${name}`);

const BREAKAGES = {
  'the script is missing': (box) => fs.rmSync(own(box, 'hook.cjs')),
  'the script is empty': (box) => write(own(box, 'hook.cjs'), ''),
  'the policy is no JSON': (box) => write(own(box, 'policy.json'), '{"version":1,'),
  'the policy has another shape': (box) =>
    write(own(box, 'policy.json'), { version: 1, ledger: own(box, 'ledger.jsonl'), policy: {} }),
  // A folder is unwritable for root too.
  'the ledger is unwritable': (box) => {
    fs.rmSync(own(box, 'ledger.jsonl'));
    fs.mkdirSync(own(box, 'ledger.jsonl'));
  },
};

/** The role is required, so a working hook would send the main agent back. A broken one must let it stop. */
async function expectDenialAndStop(rig) {
  const { calls, workers, requests } = await rig.delegate(['screener']);
  expect(calls[0].spawned).toContain('codex-roles hook failed');
  expect(workers).toEqual([]);
  expect(requests).toHaveLength(2);
  expect(codesOf(await rig.box.verify())).toEqual(expect.arrayContaining(['all_spawns_denied', 'hook_not_run']));
}

const REQUIRE = ['--require', 'screener'];

// The shell turns every failure into one answer, so only one of them needs every Codex and surface.
test.each(onEach())('the call is denied, and Codex stops, when the script crashes: $title', async (where) => {
  const rig = await Rig.staged(where, { flags: REQUIRE });
  write(own(rig.box, 'hook.cjs'), 'console.log("starting"); throw new Error("crash")');
  await expectDenialAndStop(rig);
});

describe.each([onNewest(v1)])('$title', (where) => {
  test.each(Object.entries(BREAKAGES))('the call is denied, and Codex stops, when %s', async (_, breakIt) => {
    const rig = await Rig.staged(where, { flags: REQUIRE });
    breakIt(rig.box);
    await expectDenialAndStop(rig);
  });

  test('the call is denied, and Codex stops, when Node is missing', async () => {
    const rig = await Rig.create(where);
    // Staged as by a Node that has since been uninstalled.
    const moved = write(join(rig.box.root, 'moved.cjs'), `process.execPath = __dirname + '/gone/node'`);
    expect(await rig.box.cli(['stage', ...rig.box.flags(REQUIRE)], { node: ['--require', moved] })).toMatchObject({
      status: 0,
    });
    await expectDenialAndStop(rig);
  });
});

const HANGING_SCRIPT = `process.on('SIGTERM', () => {});
  if (require('node:fs').readFileSync(0, 'utf8').includes('SessionStart')) console.log('{}');
  else setInterval(() => {}, 1000);`;

async function expectHangDenied(where) {
  const rig = await Rig.staged(where, { flags: REQUIRE });
  write(own(rig.box, 'hook.cjs'), HANGING_SCRIPT);
  await expectDenialAndStop(rig);
}

async function expectForkingShimDenied() {
  const box = new Sandbox({ 'workflow.md': TEAM });
  await box.stage();
  const pidFile = join(box.root, 'pid');
  const shim = write(join(box.root, 'shim'), `#!/bin/sh\nsleep 600 &\necho $! > ${pidFile}\nwait\n`);
  fs.chmodSync(shim, 0o755);
  write(box.inHome('hooks.json'), read(box.inHome('hooks.json')).replaceAll(process.execPath, shim));
  try {
    expect(await callHook(box, 'PreToolUse', spawnOf('screener'))).toMatchObject({ status: 2 });
  } finally {
    process.kill(Number(read(pidFile)));
  }
}

// Each waits out the watchdog, so they run side by side.
test('the call is denied, and Codex stops, when the script hangs, or a Node that is a forking shim does', async () => {
  await Promise.all([...onEach([v1]).map(expectHangDenied), expectForkingShimDenied()]);
});
