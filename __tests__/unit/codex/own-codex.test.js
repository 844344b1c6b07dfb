import { basename } from 'node:path';
import { registrations } from '../../../src/codex/hook-command.ts';
import { codexOfHook } from '../../../src/codex/own-codex.companion.ts';

const { command } = registrations({ node: "'node'", script: "'hook.cjs'" }, true)[0].handler;
const HOOK = [
  ['zsh', '-c', command],
  ['/bin/sh', '-c', 'exec 3<&0; ...', 'codex-roles-hook', 'node', 'hook.cjs'],
  ['/shims/node', 'hook.cjs'],
  ['node', 'hook.cjs'],
];
const EXEC = ['/vendor/bin/codex', 'exec', 'go'];

/** Each is the parent of the next. The answer is a place in that line. */
function found(line, names = {}) {
  const table = line.map((words, pid) => ({ pid, parent: pid - 1, name: names[pid] ?? basename(words[0]), words }));
  return codexOfHook([...table, { pid: 99, parent: 0, name: 'codex', words: EXEC }], line.length - 1)?.pid;
}

test.each([
  [[EXEC], 0],
  [[EXEC, ['bash', '-c', 'codex exec'], ['node', '/bin/codex', 'exec'], EXEC], 3],
  [[['/My Tools/codex', '-m', 'gpt-5.4', 'e', 'see codex-roles-hook']], 0],
  [[['codex', '-c', 'a=1', 'exec', 'see codex-roles-hook']], 0],
  [[EXEC, ['agent', '-c', 'a=1', 'exec', 'see codex-roles-hook']], undefined],
  [[EXEC, ['codex', 'app-server']], undefined],
  [[EXEC, ['codex', 'exec the plan']], undefined],
  [[EXEC, ['codex']], undefined],
  [[EXEC, ['agent', 'exec']], undefined],
  [[EXEC, ['sh', '-c', 'codex exec go']], undefined],
  [[['node', '/bin/codex', 'exec']], undefined],
  [[['timeout', '60', 'codex', 'exec']], undefined],
  [[], undefined],
])('under %j, the hook takes %s', (above, expected) => {
  expect(found([...above, ...HOOK])).toBe(expected);
});

test('the file that was executed and the first word must both be Codex', () => {
  expect(found([['/bin/sh', '/bin/codex', 'exec'], ...HOOK], { 0: 'codex' })).toBeUndefined();
  expect(found([EXEC, ...HOOK], { 0: 'sh' })).toBeUndefined();
  expect(found([['codex-x86_64-unknown-linux-musl', 'exec'], ...HOOK], { 0: 'codex-x86_64-un' })).toBe(0);
});

test('a script that was not started as the hook takes no Codex', () => {
  expect(found([EXEC, ['sh', '-c', 'node hook.cjs'], ['node', 'hook.cjs']])).toBeUndefined();
});
