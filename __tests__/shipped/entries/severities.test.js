import { expect, test } from '@jest/globals';
import { callHook } from '../../support/hook.js';
import { agentBlock, Sandbox } from '../../support/sandbox.js';

test.each([
  [['--ignore', 'role_unused'], [], undefined],
  [['--ignore', 'role_unused'], ['--fail-on', 'role_unused'], 'error'],
  [['--fail-on', 'warnings'], [], 'error'],
  [['--fail-on', 'warnings'], ['--ignore', 'role_unused'], undefined],
])('after stage %j, verify %j gives role_unused as %s', async (staging, verifying, severity) => {
  const box = new Sandbox({ 'workflow.md': agentBlock('a') });
  await box.stage(...staging);
  await callHook(box, 'Stop');
  const { diagnostics } = await box.verify(...verifying);
  expect(diagnostics.find(({ code }) => code === 'role_unused')?.severity).toBe(severity);
});
