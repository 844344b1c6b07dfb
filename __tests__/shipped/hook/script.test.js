import fs from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { basename, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { trustEntry } from '../../../src/codex/trust.ts';
import { callHook, spawnOf } from '../../support/hook.js';
import { TEAM } from '../../support/rig.js';
import { codesOf, ROOT, read, readJson, Sandbox, write } from '../../support/sandbox.js';

async function staged(policy) {
  const box = new Sandbox({ 'workflow.md': TEAM, 'policy.json': policy });
  expect(await box.stage('--policy-file', 'policy.json')).toMatchObject({ status: 0 });
  return box;
}

const admittedOf = async (box, payloads) =>
  (await Promise.all(payloads.map((payload) => callHook(box, 'PreToolUse', payload))))
    .map(({ denied, stdout }) => (denied ? /(cap|limit) of \d+/.exec(stdout)?.[0] : 'admitted'))
    .sort();

test('the hooks of 32 threads at once, under a cap of 10, admit exactly 10', async () => {
  const box = await staged({ 'max-spawns': 10, nested: true });
  const spawns = Array.from({ length: 32 }, (_, index) =>
    spawnOf('screener', { agent_id: `t${index}`, agent_type: 'planner' }),
  );
  expect(await admittedOf(box, spawns)).toEqual([...Array(10).fill('admitted'), ...Array(22).fill('cap of 10')]);
});

test("the hooks of one worker's 16 calls at once, under a limit of 5, admit exactly 5", async () => {
  const box = await staged({ defaults: { 'max-tool-calls': 5 } });
  const worker = { agent_id: 'worker', agent_type: 'screener', tool_name: 'Bash' };
  const calls = Array.from({ length: 16 }, (_, index) => ({ ...worker, tool_use_id: `call_${index}` }));
  expect(await admittedOf(box, calls)).toEqual([...Array(5).fill('admitted'), ...Array(11).fill('limit of 5')]);
});

test('a rehearsal keeps its own ledger, and a new staging starts the count anew', async () => {
  const box = await staged({ 'max-spawns': 1 });
  const spawn = async (options) => {
    const call = spawnOf('screener');
    const { denied } = await callHook(box, 'PreToolUse', call, options);
    if (!denied) await callHook(box, 'PostToolUse', call, options);
    return denied ? 'denied' : 'admitted';
  };
  const env = { CODEX_ROLES_REHEARSAL: write(join(box.root, 'rehearsal.jsonl'), '') };
  expect([await spawn({ env }), await spawn({ env })]).toEqual(['admitted', 'admitted']);
  expect(read(env.CODEX_ROLES_REHEARSAL)).toContain('"spawned"');
  expect(read(box.inHome('codex-roles/ledger.jsonl'))).toBe('');

  expect([await spawn(), await spawn()]).toEqual(['admitted', 'denied']);
  await box.stage('--policy-file', 'policy.json');
  expect(await spawn()).toBe('admitted');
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

test('it sees every tool call only when the policy needs that', async () => {
  const matcherOf = (box) => readJson(box.inHome('hooks.json')).hooks.PreToolUse[0].matcher;
  expect(matcherOf(await staged({}))).toBe('(spawn|resume)_agent$');
  expect(matcherOf(await staged({ 'max-tokens': 100 }))).toBeUndefined();
});

test("the hook and its companions load only each other and Node's own modules", () => {
  const files = fs.readdirSync(join(ROOT, 'dist')).filter((name) => /^hook\.cjs$|\.companion\.cjs$/.test(name));
  const loaded = files.flatMap((file) =>
    [...read(join(ROOT, 'dist', file)).matchAll(/(?<!['`\w])(?:require|import)\("([^"]*)"\)/g)].map(([, name]) => name),
  );
  expect(loaded).toEqual(expect.arrayContaining(['node:fs', './shell.companion.cjs']));
  expect(loaded.filter((name) => !isBuiltin(name) && !files.includes(basename(name)))).toEqual([]);

  const exported = files
    .filter((file) => file !== 'hook.cjs')
    .flatMap((file) => Object.entries(createRequire(import.meta.url)(join(ROOT, 'dist', file))));
  expect(exported.filter(([, value]) => typeof value !== 'function' || /^class\b/.test(value))).toEqual([]);
});

test('a companion is loaded only by a call that needs it, is checked by its hash, and is cleaned away', async () => {
  const box = await staged({ roles: { screener: { 'read-only': true } } });
  const denies = async (command, caller = { agent_type: 'screener', agent_id: 'worker' }) => {
    const payload = { tool_name: 'Bash', tool_use_id: 'call', tool_input: { command }, ...caller };
    return (await callHook(box, 'PreToolUse', payload)).denied;
  };
  expect([await denies('cat f'), await denies('rm f')]).toEqual([false, true]);

  write(box.inHome('codex-roles/shell.companion.cjs'), 'throw new Error("broken")');
  expect([await denies('cat f', {}), await denies('cat f')]).toEqual([false, true]);
  expect(codesOf(await box.verify())).toContain('staging_changed');

  const stale = write(box.inHome('codex-roles/other.companion.cjs'), '');
  await box.stage('--policy-file', 'policy.json');
  expect([await denies('cat f'), fs.existsSync(stale)]).toEqual([false, false]);
  await box.clean();
  expect(fs.existsSync(box.home)).toBe(false);
});

test('the trust hash is the one that Codex computes for a known handler', () => {
  const handler = { type: 'command', command: 'node /opt/example/hook.cjs', timeout: 10 };
  expect(trustEntry('/h/hooks.json', { event: 'PreToolUse', index: 2, matcher: 'spawn_agent$', handler })).toEqual({
    key: '/h/hooks.json:pre_tool_use:2:0',
    hash: 'sha256:9bb37aff53e45437f3a5fb9e7dbaad8fa03e38c7362997acb59248db5d1a8e54',
  });
});
