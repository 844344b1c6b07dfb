// fixtures/first-release is a home that commit d0db894 staged, with the ledger of one run and that commit's report on it.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { defer } from '../support/cleanup.js';
import { onNewest, Rig, WORKER_MODEL } from '../support/rig.js';
import { codesOf, fixture, read, readJson, Sandbox, snapshot, write } from '../support/sandbox.js';
import { v2 } from '../support/surfaces.js';

/** Its hashes cover its path, so it can lie nowhere else. */
const PLACE = '/tmp/codex-roles-first-release';

function oldHome() {
  // Fails if the folder exists, since another run of the tests would be using it.
  fs.mkdirSync(PLACE);
  defer(() => fs.rmSync(PLACE, { recursive: true }));
  fs.cpSync(fixture('first-release'), PLACE, { recursive: true });
  const box = new Sandbox();
  [box.home, box.project] = [join(PLACE, 'home'), join(PLACE, 'project')];
  box.env.CODEX_HOME = box.home;
  return box;
}

const USER_FILES = {
  'config.toml': '# Settings of the user.\n',
  'hooks.json': '{ "description": "Hooks of the user" }\n',
};

test('is verified as it was then, and cleaned to the bytes that the user had', async () => {
  const box = oldHome();
  const { diagnostics, ...then } = readJson(fixture('first-release/report.json'));
  const report = await box.verify();
  expect(report).toMatchObject({ ...then, status: 0, workers: [{ status: 'completed' }, { status: 'completed' }] });
  expect(codesOf(report)).toEqual(codesOf({ diagnostics }));
  expect(await box.clean()).toMatchObject({ status: 0, diagnostics: [] });
  expect(snapshot(box.home)).toEqual(USER_FILES);
});

test('is replaced by a staging from its own policy file', async () => {
  const box = oldHome();
  const { policy } = readJson(box.inHome('codex-roles/policy.json'));
  const report = await box.stage('--policy-file', 'policy.yml', '--catalog', fixture('catalogs/openai.json'));
  // To deny apply_patch also denies the shell command of that name.
  const deny = [{ key: 'deny-tools', tools: ['apply_patch'], commands: ['apply_patch:*'] }];
  policy.roles.find(({ name }) => name === 'screener').toolLimits = { allow: [], deny };
  expect([report.status, readJson(box.inHome('codex-roles/policy.json')).policy]).toEqual([0, policy]);
  await box.clean();
  expect(snapshot(box.home)).toEqual(USER_FILES);
});

test('goes on guarding the real Codex, and what its hook writes is judged', async () => {
  const box = oldHome();
  const trust = read(box.inHome('config.toml'));
  const rig = await Rig.create(onNewest(v2), box);
  write(box.inHome('config.toml'), rig.config + trust);
  const { calls, workers } = await rig.delegate([{}, 'heir']);
  expect([calls[0].spawned, workers.length]).toEqual([expect.stringContaining('needs an agent_type'), 1]);
  const report = await box.verify();
  expect(codesOf(report, 'error')).toEqual(['required_role_missing']);
  expect(report.dispatch.slice(0, 2)).toMatchObject([{ completed: 2 }, { completed: 1, models: [WORKER_MODEL] }]);
});
