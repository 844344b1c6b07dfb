import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { callHook } from '../../support/hook.js';
import { agentBlock, Sandbox, snapshot, write } from '../../support/sandbox.js';

/** Makes the hook say, in a file, whether V8 took the code cache. */
const SPY = `const vm = require('node:vm');
vm.Script = class extends vm.Script {
  constructor(...args) {
    super(...args);
    require('node:fs').writeFileSync(__dirname + '/rejected', String(this.cachedDataRejected));
  }
};`;

test('the staged judge loads on use from its code cache, works with a foreign one, and denies when it is gone', async () => {
  const box = new Sandbox({
    'workflow.md': agentBlock('reviewer'),
    'policy.json': { roles: { reviewer: { 'read-only': true } } },
  });
  await box.stage('--policy-file', 'policy.json');
  const staged = (name) => box.inHome(Object.keys(snapshot(box.home)).find((path) => path.endsWith(name)));
  const spy = write(join(box.userHome, 'spy.cjs'), SPY);
  const verdict = join(box.userHome, 'rejected');
  const denies = async (command, caller = { agent_type: 'reviewer', agent_id: 'worker' }) => {
    const payload = { tool_name: 'Bash', tool_use_id: 'call', tool_input: { command }, ...caller };
    return (await callHook(box, 'PreToolUse', payload, { env: { NODE_OPTIONS: `--require ${spy}` } })).denied;
  };

  expect(await denies('rm f', {})).toBe(false);
  expect(fs.existsSync(verdict)).toBe(false);

  expect([await denies('cat f'), await denies('rm f')]).toEqual([false, true]);
  expect(fs.readFileSync(verdict, 'utf8')).toBe('false');

  write(staged('shell.cache'), 'of another Node');
  expect([await denies('cat f'), await denies('rm f')]).toEqual([false, true]);
  expect(fs.readFileSync(verdict, 'utf8')).toBe('true');

  fs.rmSync(staged('shell.cjs'));
  expect(await denies('cat f')).toBe(true);
});
