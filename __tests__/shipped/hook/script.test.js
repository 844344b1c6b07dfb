import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { trustEntry } from '../../../src/codex/trust.ts';
import { callHook, spawnOf } from '../../support/hook.js';
import { TEAM } from '../../support/rig.js';
import { ROOT, read, readJson, Sandbox, write } from '../../support/sandbox.js';

async function staged(policy) {
  const box = new Sandbox({ 'workflow.md': TEAM, 'policy.json': policy });
  expect(await box.stage('--policy-file', 'policy.json')).toMatchObject({ status: 0 });
  return box;
}

test('the hooks of 64 threads at once, under a cap of 10, admit exactly 10', async () => {
  const box = await staged({ 'max-spawns': 10, nested: true });
  const threads = Array.from({ length: 64 }, (_, index) => ({ agent_id: `t${index}`, agent_type: 'planner' }));
  const results = await Promise.all(threads.map((thread) => callHook(box, 'PreToolUse', spawnOf('screener', thread))));
  expect(results.filter(({ denied }) => !denied)).toHaveLength(10);
  expect(results.filter(({ stdout }) => stdout.includes('cap of 10'))).toHaveLength(54);
});

test('caps count per main thread, and do not reset at a resume', async () => {
  const box = await staged({ 'max-spawns': 1 });
  const first = spawnOf('screener');
  await callHook(box, 'PreToolUse', first);
  await callHook(box, 'PostToolUse', first);
  await callHook(box, 'SessionStart', { source: 'resume' });
  expect((await callHook(box, 'PreToolUse', spawnOf('ranker'))).denied).toBe(true);
  expect((await callHook(box, 'PreToolUse', spawnOf('ranker', { session_id: 'other' }))).denied).toBe(false);
});

test('the count stays right over a long ledger that keeps growing', async () => {
  const box = await staged({ 'max-spawns': 6001, require: ['ranker', 'heir'] });
  const lines = (count, entry) =>
    `${JSON.stringify({ at: Date.now(), session: 'root', thread: 'root', ...entry })}\n`.repeat(count);
  const ledger = box.inHome('codex-roles/ledger.jsonl');
  const spawned = { event: 'spawned', call: 'c', role: 'screener' };
  fs.appendFileSync(ledger, lines(3000, spawned) + lines(1, { event: 'completed', role: 'heir', thread: 'é' }));
  const waiting = await callHook(box, 'PreToolUse', spawnOf('screener'));
  fs.appendFileSync(ledger, lines(3000, spawned) + lines(3000, { ...spawned, session: 'other' }));
  const last = spawnOf('screener');
  const results = [waiting, await callHook(box, 'PreToolUse', last)];
  await callHook(box, 'PostToolUse', last);
  results.push(await callHook(box, 'PreToolUse', spawnOf('screener')));
  expect(results.map(({ denied }) => denied)).toEqual([false, false, true]);
  expect((await callHook(box, 'Stop')).answer.reason).toContain('have not completed: "ranker".');

  await box.stage('--policy-file', 'policy.json');
  expect((await callHook(box, 'PreToolUse', spawnOf('screener'))).denied).toBe(false);
  await box.clean();
  expect(fs.existsSync(box.home)).toBe(false);
});

test.each(['/bin/sh', '/bin/bash'])(
  'under %s, a payload that is no JSON is denied, and a large one is read',
  async (shell) => {
    const box = await staged({});
    expect(await callHook(box, 'PreToolUse', {}, { shell, input: 'garbage' })).toMatchObject({
      status: 2,
      denied: true,
    });
    const large = spawnOf('screener', { tool_input: { agent_type: 'screener', message: 'x'.repeat(5_000_000) } });
    expect(await callHook(box, 'PreToolUse', large, { shell })).toMatchObject({ status: 0, denied: false });
  },
);

test('a Node that is a forking shim cannot outlast the watchdog', async () => {
  const box = await staged({});
  const pidFile = join(box.root, 'pid');
  const shim = write(join(box.root, 'shim'), `#!/bin/sh\nsleep 600 &\necho $! > ${pidFile}\nwait\n`);
  fs.chmodSync(shim, 0o755);
  write(box.inHome('hooks.json'), read(box.inHome('hooks.json')).replaceAll(process.execPath, shim));
  try {
    expect(await callHook(box, 'PreToolUse', spawnOf('screener'))).toMatchObject({ status: 2 });
  } finally {
    process.kill(Number(read(pidFile)));
  }
});

test('it sees every tool call only when deny-tools is used', async () => {
  const matcherOf = (box) => readJson(box.inHome('hooks.json')).hooks.PreToolUse[0].matcher;
  expect(matcherOf(await staged({}))).toBe('(spawn|resume)_agent$');
  expect(matcherOf(await staged({ roles: { ranker: { 'deny-tools': ['Bash'] } } }))).toBeUndefined();
});

test("it loads only Node's own modules", () => {
  const loaded = [...read(join(ROOT, 'dist/hook.cjs')).matchAll(/\b(?:require|import)\(([^)]*)\)/g)].map(
    ([, name]) => name,
  );
  expect(new Set(loaded)).toEqual(new Set(['"node:fs"']));
});

test('the trust hash is the one that Codex computes for a known handler', () => {
  const handler = { type: 'command', command: 'node /opt/example/hook.cjs', timeout: 10 };
  expect(trustEntry('/h/hooks.json', { event: 'PreToolUse', index: 2, matcher: 'spawn_agent$', handler })).toEqual({
    key: '/h/hooks.json:pre_tool_use:2:0',
    hash: 'sha256:9bb37aff53e45437f3a5fb9e7dbaad8fa03e38c7362997acb59248db5d1a8e54',
  });
});
