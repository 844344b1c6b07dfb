import { expect, test } from '@jest/globals';
import { codesOf, diagnosticOf, Sandbox, snapshot } from '../../support/sandbox.js';

const team = (policy) =>
  new Sandbox({
    'agents/reviewer.md': '---\ndescription: d\ntools: Read, WebSearch\nmaxTurns: 5\nisolation: worktree\n---\nWork.',
    'agents/writer.md': '---\ndescription: d\n---\nWork.',
    'policy.yml': policy,
  });
const POLICY = ['--policy-file', 'policy.yml'];

const statusesOf = ({ roles }) =>
  Object.fromEntries(roles.map(({ name, limits }) => [name, limits.map(({ key, status }) => `${key} ${status}`)]));

test("check shows each role's limits, and whether they would hold", async () => {
  const box = team('roles:\n  writer:\n    read-only: true\n');
  const report = await box.check(...POLICY);
  expect(statusesOf(report)).toEqual({
    reviewer: ['tools enforced', 'maxTurns partial', 'isolation not_enforced'],
    writer: ['read-only enforced'],
  });
  expect(report.diagnostics).toMatchObject([
    { code: 'restriction_not_applied', line: 5, message: expect.not.stringContaining('"tools"') },
  ]);
  expect((await box.cli(['check', ...box.flags(POLICY)])).output).toContain('maxTurns is partly enforced for reviewer');
  expect(snapshot(box.home)).toBeNull();
});

test("the main agent's limits have a status too", async () => {
  const box = team('roles:\n  main:\n    read-only: true\n    allow-tools: [Bash]\n');
  for (const report of [await box.check(...POLICY), await box.stage(...POLICY)]) {
    expect(report.main_limits).toEqual([
      { key: 'read-only', status: 'not_enforced', detail: 'allow-tools adds "Bash", which can write.' },
      { key: 'allow-tools', status: 'enforced', detail: expect.stringContaining('any shell command') },
    ]);
  }
  expect((await box.cli(['check', ...box.flags(POLICY)])).output).toContain('read-only is not enforced for main');
});

test('under warn no agent loses a tool, and the warning names the line to remove', async () => {
  const box = team('declared-limits: warn');
  const report = await box.stage(...POLICY);
  expect(diagnosticOf(report, 'restriction_not_applied').message).toContain('declared-limits: warn');
  expect(statusesOf(report).reviewer).toEqual([
    'tools not_enforced',
    'maxTurns not_enforced',
    'isolation not_enforced',
  ]);
  expect(snapshot(box.home)['codex-roles/policy.json']).not.toMatch(/toolLimits|maxToolCalls/);
});

test.each([
  ['', 1],
  ['declared-limits: warn\ndefaults: {read-only: true}', 1],
  ['declared-limits: warn\nroles: {writer: {deny-tools: [Bash]}}', 0],
])('without the hook, %j ends with the status %d', async (policy, status) => {
  const report = await team(policy).stage(...POLICY, '--no-hook');
  expect([report.status, codesOf(report, status ? 'error' : 'warning')]).toEqual([
    status,
    expect.arrayContaining(['policy_not_enforced']),
  ]);
});
