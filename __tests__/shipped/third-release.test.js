// fixtures/third-release is a project that commit fea685a locked and synced, and a home that it staged for a review,
// under an organisation's policy. `passed` and `failed` each hold the ledger of one run and that commit's report on it.
// That release stored no diff, so a file is covered when a worker says that it examined it.
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { commit, git } from '../support/checkout.js';
import { oldRelease, USER_FILES } from '../support/old-release.js';
import { codesOf, fixture, readJson, snapshot } from '../support/sandbox.js';
import { testLockAndSyncedFiles } from './old-project.js';

const reportOn = (run) => readJson(fixture(`third-release/${run}/report.json`));

/** The working directory is a folder of the repository. The dates give the commits the ids that the home has stored. */
async function thirdRelease() {
  const box = await oldRelease('third-release', 'project/app');
  box.env.GIT_AUTHOR_DATE = '2027-01-01T00:00:00Z';
  box.env.GIT_COMMITTER_DATE = box.env.GIT_AUTHOR_DATE;
  git(box, 'init', '--quiet', '--initial-branch', 'main', '..');
  git(box, 'add', '--all', '..', ':!src');
  git(box, 'commit', '--quiet', '--message', 'Base');
  git(box, 'checkout', '--quiet', '-b', 'topic');
  expect(commit(box)).toBe('8f789de52a9af938c28163dc507a97f201e42f87');
  return box;
}

const CHANGED_BY = {
  passed: { 'src/fixes/fee.js': 'new\n' },
  failed: { 'src/fixes/total.js': 'new\n', 'docs/tags.md': 'new\n', '../README.md': 'The code is in app.\nmore\n' },
};

async function after(run) {
  const box = await thirdRelease();
  fs.copyFileSync(fixture(`third-release/${run}/ledger.jsonl`), box.inHome('codex-roles/ledger.jsonl'));
  box.write(CHANGED_BY[run]);
  return box;
}

/** Messages may be reworded, but not what they find or whose policy finds it. */
const meaningOf = ({ diagnostics }) =>
  diagnostics.map(({ severity, code, message }) => [severity, code, message.includes('organisation')]).sort();

test.each([
  ['passed', 0],
  ['failed', 1],
])('a run that %s is verified as it was then, and its home is cleaned', async (name, status) => {
  const box = await after(name);
  const { diagnostics, prices_date, run, ...then } = reportOn(name);
  const report = await box.verify();
  expect(meaningOf(report)).toEqual(meaningOf({ diagnostics }));
  expect(report).toMatchObject({ ...then, status, run: { started: run.started, ended: run.ended } });
  expect(await box.clean()).toMatchObject({ status: 0, diagnostics: [] });
  expect(snapshot(box.home)).toEqual(USER_FILES);
});

test("a new staging from the same policy and organisation's policy replaces its home", async () => {
  const box = await thirdRelease();
  const report = await box.report(['stage', '--base', 'main', '--org-policy', '../../org.yml']);
  expect([report.status, codesOf(report, 'error')]).toEqual([0, []]);
  await box.clean();
  expect(snapshot(box.home)).toEqual(USER_FILES);
});

testLockAndSyncedFiles(thirdRelease, reportOn('passed'));
