import { expect, test } from '@jest/globals';
import { limitsCheck } from '../../../src/doctor/limits-check.ts';
import { Sandbox } from '../../support/sandbox.js';
import { setupOf } from './subject.js';

const COST = { maxCost: 5, pricing: { list: true, overrides: { priced: { input: 1, cached: 1, output: 1 } } } };

function statusOf(policy, flags, model, isCertain = true) {
  const command = ['codex', 'exec', ...flags];
  const subject = {
    policy: { roles: [], ...policy },
    setup: setupOf(new Sandbox(), ...command),
    config: isCertain ? { command } : {},
  };
  return limitsCheck(subject, model).value[0]?.status;
}

test.each([
  [COST, 'failed'],
  [{ maxTokens: 9 }, 'failed'],
  [{ roles: [{ maxTokens: 9 }] }, 'failed'],
  [{ org: { roles: [], maxTokens: 9 } }, 'failed'],
  [{ roles: [{ maxToolCalls: 9, maxSeconds: 9 }] }, undefined],
])('under --ephemeral, the line for %j is %s', (policy, status) => {
  expect(statusOf(policy, ['--ephemeral'], 'gpt-5.4')).toBe(status);
});

test.each([
  [COST, [], 'gpt-5.4', true, 'passed'],
  [COST, [], 'priced', true, 'passed'],
  [COST, [], 'team-large', true, 'failed'],
  [COST, [], 'team-large', false, 'skipped'],
  [{ maxTokens: 9 }, [], 'team-large', true, 'passed'],
  [COST, ['--oss'], 'gpt-5.4', true, 'skipped'],
  [COST, ['--oss', '-m', 'llama3'], 'llama3', true, 'failed'],
])('%j with %j on the main model %s (certain: %j) is %s', (policy, flags, model, isCertain, status) => {
  expect(statusOf(policy, flags, model, isCertain)).toBe(status);
});

test.each([
  [[{ covers: ['src'] }], undefined, 'warning'],
  [[{ forEach: 'list.json' }], undefined, 'warning'],
  [[{ covers: ['src'] }], ['codex', 'exec', 'Review.'], 'error'],
  [[], undefined, 'error'],
])('with the roles %j and the command %j, a main model with no price is a %s', (roles, command, severity) => {
  const setup = setupOf(new Sandbox(), 'codex', 'exec', '-m', 'team-large');
  const { diagnostics } = limitsCheck({ policy: { ...COST, roles }, setup, config: { command } }, 'team-large');
  expect(diagnostics.map((each) => each.severity)).toEqual([severity]);
});
