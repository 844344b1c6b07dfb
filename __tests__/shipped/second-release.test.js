// fixtures/second-release is a project that commit 1516d03 locked and synced, and a home that it staged, with the ledger
// of one run and that commit's report on it. The first release had no lock and no synced files.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { oldRelease, USER_FILES } from '../support/old-release.js';
import { codesOf, fixture, read, readJson, snapshot, write } from '../support/sandbox.js';
import { testLockAndSyncedFiles } from './old-project.js';

const secondRelease = () => oldRelease('second-release');

test('its home is verified as it was then, and cleaned to the bytes that the user had', async () => {
  const box = await secondRelease();
  const { diagnostics, ...then } = readJson(fixture('second-release/report.json'));
  const report = await box.verify();
  expect(report).toMatchObject(then);
  expect(codesOf(report)).toEqual(codesOf({ diagnostics }));
  expect(await box.clean()).toMatchObject({ status: 0, diagnostics: [] });
  expect(snapshot(box.home)).toEqual(USER_FILES);
});

test('a new staging registers the same hook under the same hashes, and leaves none of the old files', async () => {
  const box = await secondRelease();
  fs.writeFileSync(box.inHome('codex-roles/ledger.jsonl'), '');
  const registration = () => ['hooks.json', 'config.toml'].map((name) => read(box.inHome(name)));
  const before = registration();
  const sameNode = write(join(box.root, 'node.cjs'), `process.execPath = 'node'`);
  const report = await box.report(['stage'], { node: ['--require', sameNode] });
  expect([codesOf(report, 'error'), registration()]).toEqual([[], before]);
  expect(fs.readdirSync(box.inHome('codex-roles')).filter((name) => /^shell\.(cjs|cache)$/.test(name))).toEqual([]);
});

testLockAndSyncedFiles(secondRelease, readJson(fixture('second-release/report.json')));
