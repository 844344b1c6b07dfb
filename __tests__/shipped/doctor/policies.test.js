// Doctor under the rules that a rehearsal's workers could never meet, and its trial of hard-stop.

import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { COMMIT } from '../../support/checkout.js';
import { CODEXES } from '../../support/codex.js';
import { sample } from '../../support/matrix.js';
import { isolate, isolatedTest } from '../../support/namespace.js';
import { onEach, onSome } from '../../support/rig.js';
import { codesOf, ROOT, read, write } from '../../support/sandbox.js';
import { expectFailure, lineOf, NEWEST, OLDEST, patient } from './patient.js';

const POLICY = {
  'max-seconds': 0.001,
  'hard-stop': false,
  writes: ['src/**'],
  roles: {
    main: { 'read-only': true },
    screener: { answer: 'findings', 'fail-at': 'note', covers: ['**'] },
    ranker: { answer: { type: 'object', required: ['rank'] }, after: ['screener'] },
    heir: { writes: ['src/**'], after: ['planner'] },
  },
};
const ORG = {
  'max-spawns': 1,
  'max-tokens': 1,
  'hard-stop': false,
  models: ['gpt-*'],
  roles: { planner: { answer: 'findings' } },
};
const POLICIES = ['--policy-file', 'policy.json', '--org-policy', 'org.json'];
const statusOf = (report, ...lines) => lines.map((words) => lineOf(report, words)?.status);

async function commitAll(box) {
  const script = `rm -r .git && git init -q && ${COMMIT} && echo changed > changed.txt`;
  expect(await box.start('sh', ['-c', script])).toMatchObject({ status: 0 });
}

describe.each(onEach())('$title', ({ codex, surface }) => {
  test("no rule of either policy raises a false alarm, in doctor's own staging or an earlier one", async () => {
    const files = { 'policy.json': POLICY, 'org.json': ORG };
    const { box, doctor } = await patient(codex, { mainModel: surface.mainModel, files });
    const expectSound = (report) => {
      expect([report.status, report.diagnostics]).toEqual([0, []]);
      expect(statusOf(report, 'Workers run', 'The hook runs', 'ends Codex')).toEqual(['passed', 'passed', undefined]);
      expect(lineOf(report, 'Workers run').detail).toMatch(/heir.*planner.*ranker.*screener/);
    };
    // Each version takes each way on some surface. A laptop has no base, and doctor needs none.
    if ((codex === OLDEST) === (surface.name === 'v2')) return expectSound(await doctor(...box.flags(POLICIES)));
    await commitAll(box);
    expect(await box.stage(...POLICIES, '--base', 'HEAD')).toMatchObject({ status: 0 });
    expectSound(await doctor());
  });
});

test("a main model that the organisation's policy forbids", async () => {
  const { box, doctor } = await patient(NEWEST, { files: { 'org.json': { models: ['gpt-*-mini', 'gpt-6*'] } } });
  expectFailure(await doctor(...box.flags(['--org-policy', 'org.json'])), /^model_not_allowed: .*"gpt-5.4"/);
});

describe('hard-stop', () => {
  async function underHardStop(codex, mainModel, policy = { 'max-tokens': 50_000 }) {
    const scene = await patient(codex, { mainModel, files: { 'policy.json': { ...policy, 'hard-stop': true } } });
    const { processes } = await isolate(scene.box);
    const flags = scene.box.flags(['--policy-file', 'policy.json']);
    return { ...scene, flags, processes, doctor: (...more) => scene.doctor(...flags, ...more) };
  }

  isolatedTest.each(onSome())('ends $title, and leaves no trace for verify', async ({ codex, surface }) => {
    const { box, flags, doctor, processes } = await underHardStop(codex, surface.mainModel);
    await box.report(['stage', ...flags]);
    const report = await doctor();
    expect([report.diagnostics, ...statusOf(report, 'Workers run', 'ends Codex')]).toEqual([[], 'passed', 'passed']);
    // The timer of the hook's watchdog runs out by itself.
    const left = processes().filter((line) => !line.startsWith('sleep '));
    expect([read(box.inHome('codex-roles/ledger.jsonl')), left]).toEqual(['', []]);
  });

  isolatedTest('[matrix] ends the Codex behind the npm launcher', async () => {
    const { doctor } = await underHardStop(OLDEST, 'gpt-5.5');
    const report = await doctor('--', 'node', join(ROOT, 'node_modules/@openai/codex/bin/codex.js'), 'exec', 'go');
    expect([report.status, ...statusOf(report, 'ends Codex')]).toEqual([0, 'passed']);
  });

  isolatedTest.each(sample(CODEXES))(
    '[matrix] cannot end a Codex $version that runs under another name',
    async (codex) => {
      const { box, doctor } = await underHardStop(codex, 'gpt-5.4');
      const wrapper = write(join(box.root, 'bin/codex'), `#!/bin/sh\nexec ${box.root}/bin/assistant "$@"\n`);
      fs.chmodSync(wrapper, 0o755);
      fs.symlinkSync(codex.binary, join(box.root, 'bin/assistant'));
      expectFailure(await doctor('--', wrapper, 'exec', 'go'), /^stop_not_possible: .*is not "codex exec"/);
    },
  );

  isolatedTest.each(
    sample([
      [undefined, ['--', 'codex', '--no-daemon'], 'only denies'],
      [undefined, ['--no-hook'], 'without the hook'],
      [{}, [], 'but no max-cost'],
    ]),
  )('is not ticked with %j and %j', async (policy, flags, why) => {
    const report = await (await underHardStop(NEWEST, 'gpt-5.4', policy)).doctor(...flags);
    expect(lineOf(report, 'ends Codex')).toMatchObject({ status: 'skipped', detail: expect.stringContaining(why) });
    expect(codesOf(report, 'error')).toEqual([]);
  });
});
