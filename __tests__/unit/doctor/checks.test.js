import { expect, test } from '@jest/globals';
import { error } from '../../../src/diagnostics.ts';
import { checked } from '../../../src/doctor/checkpoint.ts';
import { workerCheck } from '../../../src/doctor/role-checks.ts';
import { Sandbox } from '../../support/sandbox.js';
import { setupOf } from './subject.js';

test.each([
  ['It failed. Stage again to see it.', 'Try a key. Or set catalog.', 'Try a key. Or set catalog.'],
  ['It is dead. Nothing matches "x".', '', expect.stringMatching(/^Fix/)],
])("a line shows %j and the diagnostic's own fix", (problem, given, fix) => {
  expect(checked('A', [error('model_unavailable', problem, given)]).value).toMatchObject([{ detail: problem, fix }]);
});

test.each([
  ['high', 'high', []],
  ['high', 'low', [/^A worker of the role "a" asks for the effort "low", not for "high"/]],
  ['high', null, [/asks for no effort/]],
  ['ultra', 'max', []],
  [null, 'low', []],
])('a role with the effort %s whose worker asks for %s gives %j', (effort, sent, problems) => {
  const subject = { roles: [{ name: 'a', model: 'm', effort }], setup: setupOf(new Sandbox(), 'codex') };
  const { diagnostics } = workerCheck(subject, { spawns: [{ role: 'a', request: { model: 'm', effort: sent } }] });
  expect(diagnostics).toMatchObject(
    problems.map((problem) => ({ severity: 'error', code: 'wrong_effort', problem: expect.stringMatching(problem) })),
  );
});
