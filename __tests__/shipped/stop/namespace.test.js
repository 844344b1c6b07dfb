import { isolate, isolatedTest } from '../../support/namespace.js';
import { Sandbox, until } from '../../support/sandbox.js';

isolatedTest('an isolated sandbox sees its own processes and no others', async () => {
  const box = new Sandbox();
  const { processes } = await isolate(box);
  const sleeper = box.start('sleep', ['600']);
  await until(() => processes().includes('sleep 600'));
  const { stdout } = await box.start('sh', ['-c', 'pwd; exec ps -A -o comm=']);
  expect(stdout.trim().split('\n')).toEqual([box.project, 'sh', 'cat', 'sleep', 'ps']);
  sleeper.signal('SIGTERM');
  expect(await sleeper).toMatchObject({ signal: 'SIGTERM' });
  expect(processes()).toEqual([]);
});

test.each([
  ['in the config file', { 'codex-roles.yml': 'policy: { hard-stop: true }' }, [], {}],
  ['in a file that a flag names', { '../org.yml': 'hard-stop: true' }, ['../org.yml'], {}],
  ["in the action's input", {}, [], { INPUT_POLICY: 'hard-stop: true' }],
  ['that a budget turns on', { 'codex-roles.yml': 'policy: { max-cost: 1 }' }, [], {}],
  ['that was staged', { '../home/codex-roles/policy.json': { hardStop: true } }, [], {}],
])('a sandbox that is not isolated starts nothing under hard-stop %s', (_, files, args, env) => {
  expect(() => new Sandbox(files).start('true', args, { env })).toThrow('must call isolate');
});
