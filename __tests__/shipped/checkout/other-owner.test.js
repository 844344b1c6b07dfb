// In a container job the checkout belongs to another user, and git refuses it.
import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { PullRequest } from '../../support/pull-request.js';
import { agentFile, diagnosticOf } from '../../support/sandbox.js';

const asRoot = process.getuid() === 0 ? test : test.skip;

function ownedByAnother(policy) {
  const config = { agents: 'agents', catalog: '../catalog.json', policy };
  const box = new PullRequest(
    { 'app/codex-roles.yml': config, 'app/agents/reviewer.md': agentFile('reviewer') },
    { 'app/a.js': 'one();\n' },
  );
  execFileSync('chown', ['-R', '1001', box.project]);
  return box;
}

const COVERS = { roles: { reviewer: { covers: ['**'] } } };
const WRITES = { writes: [] };

asRoot.each([
  ['is the workspace', (box) => [box.project, 'app']],
  ['lies in the workspace', (box) => [box.root, 'project/app']],
])("a job reads another user's checkout that %s", async (_, placeOf) => {
  const box = ownedByAnother({ ...COVERS, ...WRITES });
  const [GITHUB_WORKSPACE, directory] = placeOf(box);
  const step = await box.job({ GITHUB_WORKSPACE }).uses({ 'working-directory': directory, 'rules-from': 'base' });
  expect([step.status, step.report.diagnostics]).toEqual([0, []]);
});

asRoot.each([
  ['covers', COVERS],
  ['writes', WRITES],
])('outside the workspace it stays refused, and %s says how to trust it', async (_, policy) => {
  const box = ownedByAnother(policy);
  const step = await box.job({ GITHUB_WORKSPACE: box.userHome }).uses({ 'working-directory': box.path('app') });
  const { fix } = step.report.diagnostics.find(({ severity }) => severity === 'error');
  expect(fix).toContain(`git config --global --add safe.directory ${box.project}`);
});

test.each([
  ['no git', () => ({ PATH: '' }), 'Install git.'],
  ['no checkout', (box) => ({ GIT_DIR: box.userHome }), 'actions/checkout'],
])('with %s, the advice is for that', async (_, variablesOf, advice) => {
  const box = new PullRequest({}, { 'a.js': '' });
  const { report } = await box.job(variablesOf(box)).uses({ 'rules-from': 'base' });
  const { fix } = diagnosticOf(report, 'base_unavailable');
  expect(fix.match(/Install git\.?|actions\/checkout/g)).toEqual([advice]);
});
