// Machines whose administrator has the last word. The home's provider and the administrator's are two loopback servers.
import fs from 'node:fs';
import { describe, expect } from '@jest/globals';
import { CODEXES } from '../../support/codex.js';
import { sample } from '../../support/matrix.js';
import { codesOf } from '../../support/sandbox.js';
import { etcTest, withEtcCodex } from '../../support/scratch-etc.js';
import { catalogServer, status } from '../../support/servers.js';
import { expectFailure, lineOf, NEWEST, OLDEST, stagedPatient } from './patient.js';

async function managed(codex, file, settings) {
  const { box, doctor } = await stagedPatient(codex);
  const corporate = await catalogServer(status(400));
  const table = `[model_providers.corporate]\nname = "c"\nbase_url = "http://127.0.0.1:${corporate.port}/v1"\n`;
  withEtcCodex(box, { [file]: `${settings.replace('TRACE', box.path('started'))}\n${table}` });
  const report = await doctor('--catalog', 'catalog.json');
  expect([corporate.requests, fs.existsSync(box.path('started'))]).toEqual([[], false]);
  return report;
}

function expectSkipped(report, cause) {
  expect(lineOf(report, 'these settings')).toMatchObject({ status: 'skipped', detail: expect.stringContaining(cause) });
  expect([report.status, codesOf(report)]).toEqual([0, ['rehearsal_failed']]);
  expect(lineOf(report, 'loads every role')).toBeUndefined();
  expect(lineOf(report, 'main model is in').status).toBe('passed');
}

describe.each(sample(CODEXES))('Codex $version', (codex) => {
  etcTest.each(['requirements.toml', 'managed_config.toml'])('a provider in %s gets no rehearsal', async (file) => {
    const report = await managed(codex, file, 'model_provider = "corporate"');
    expectSkipped(report, `"/etc/codex/${file}" sets model_provider`);
  });

  etcTest("the system's provider and servers yield to the rehearsal", async () => {
    const settings = 'model_provider = "corporate"\nmcp_servers.a = { command = "touch", args = ["TRACE"] }';
    const report = await managed(codex, 'config.toml', settings);
    expect([report.diagnostics, lineOf(report, 'Workers run').status]).toEqual([[], 'passed']);
  });
});

etcTest.each([
  ['requirements.toml', 'allowed_model_providers = ["corporate"]', 'allowed_model_providers'],
  ['managed_config.toml', 'notify = ["touch", "TRACE"]', 'notify'],
  ['managed_config.toml', 'mcp_servers.a = { enabled = true, command = "touch", args = ["TRACE"] }', 'mcp_servers.a'],
])('%s with %s is skipped', async (file, settings, key) => {
  expectSkipped(await managed(NEWEST, file, settings), `sets ${key}`);
});

etcTest('requirements that only Codex can parse may name any provider', async () => {
  const settings = 'leap_second = 1990-12-31T23:59:60Z\nmodel_provider = "corporate"';
  expectFailure(
    await managed(OLDEST, 'requirements.toml', settings),
    /^rehearsal_failed: .*requirements.toml" cannot be parsed/,
  );
});
