// fixtures/first-release is a home that commit d0db894 staged, with the ledger of one run and that commit's report on it.
import { expect, test } from '@jest/globals';
import { oldRelease, USER_FILES } from '../support/old-release.js';
import { codesOf, fixture, readJson, snapshot } from '../support/sandbox.js';

test('is verified as it was then, and cleaned to the bytes that the user had', async () => {
  const box = await oldRelease('first-release');
  const { diagnostics, ...then } = readJson(fixture('first-release/report.json'));
  const report = await box.verify();
  expect(report).toMatchObject({ ...then, status: 0, workers: [{ status: 'completed' }, { status: 'completed' }] });
  expect(codesOf(report)).toEqual(codesOf({ diagnostics }));
  expect(await box.clean()).toMatchObject({ status: 0, diagnostics: [] });
  expect(snapshot(box.home)).toEqual(USER_FILES);
});

test('is replaced by a staging from its own policy file', async () => {
  const box = await oldRelease('first-release');
  const { policy } = readJson(box.inHome('codex-roles/policy.json'));
  const report = await box.stage('--policy-file', 'policy.yml', '--catalog', fixture('catalogs/openai.json'));
  // To deny apply_patch also denies the shell command of that name.
  const deny = [{ key: 'deny-tools', tools: ['apply_patch'], commands: ['apply_patch:*'] }];
  policy.roles.find(({ name }) => name === 'screener').toolLimits = { allow: [], deny };
  expect([report.status, readJson(box.inHome('codex-roles/policy.json')).policy]).toEqual([0, policy]);
  await box.clean();
  expect(snapshot(box.home)).toEqual(USER_FILES);
});
