// A home with the quiet configuration, and the shipped doctor run on it.
import { dirname } from 'node:path';
import { expect } from '@jest/globals';
import { CODEXES } from '../../support/codex.js';
import { Rig, TEAM } from '../../support/rig.js';
import { read, Sandbox, write } from '../../support/sandbox.js';

export const [OLDEST, NEWEST] = CODEXES;

/** The home's own provider is the rig's model, which no rehearsal may reach. */
export async function patient(codex, { mainModel = 'gpt-5.4', files = {} } = {}) {
  const rig = await Rig.create({ codex, surface: { mainModel } }, new Sandbox({ 'workflow.md': TEAM, ...files }));
  const { box } = rig;
  box.env.PATH = `${dirname(codex.binary)}:${dirname(process.execPath)}:/usr/bin:/bin`;
  // Without it, Codex does not take the folder for a repository.
  box.write({ '.git/HEAD': 'ref: refs/heads/main\n' });
  const config = box.inHome('config.toml');
  return {
    rig,
    box,
    editConfig: (change) => write(config, change(read(config))),
    async doctor(...args) {
      const report = await box.report(['doctor', ...args]);
      expect(rig.model.requests).toEqual([]);
      return report;
    },
  };
}

export async function stagedPatient(codex, { policy, ...options } = {}) {
  const scene = await patient(codex, options);
  await scene.rig.stage(policy);
  return scene;
}

export const errorsOf = (report) =>
  report.diagnostics.filter(({ severity }) => severity === 'error').map(({ code, message }) => `${code}: ${message}`);

export const lineOf = (report, words) => report.checklist.find(({ title }) => title.includes(words));

/** The run fails with these errors alone, and each failed line of its checklist has a fix. */
export function expectFailure(report, ...patterns) {
  expect(errorsOf(report)).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
  const failed = report.checklist.filter(({ status }) => status === 'failed');
  expect(failed.length).toBeGreaterThan(0);
  for (const { fix } of failed) expect(fix).toMatch(/\w/);
  expect(report.status).toBe(1);
}
