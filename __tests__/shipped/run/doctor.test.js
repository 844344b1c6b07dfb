import { expect, test } from '@jest/globals';
import { onEachCodex } from '../../support/dispatching.js';
import { expectFailure, lineOf, NEWEST, patient } from '../doctor/patient.js';

const config = (policy) => ({ 'codex-roles.yml': { workflow: ['workflow.md'], catalog: 'catalog.json', policy } });
const SCREENING = { require: ['heir'], roles: { screener: { 'for-each': 'items.json' } } };

test.each(onEachCodex())(
  'doctor rehearses run on Codex $version, and no request reaches the provider',
  async (codex) => {
    const { doctor } = await patient(codex, { mainModel: 'gpt-5.6-sol', files: config(SCREENING) });
    const report = await doctor();
    expect([report.status, lineOf(report, 'run can')]).toMatchObject([
      0,
      { status: 'passed', detail: expect.stringMatching(/^2 tasks/) },
    ]);
  },
);

test('a bad list fails it', async () => {
  const { doctor } = await patient(NEWEST, { files: { ...config(SCREENING), 'items.json': '{}' } });
  expectFailure(await doctor(), /^invalid_items/);
});

test('[matrix] what stands against run fails no policy that stage could use', async () => {
  const { doctor, editConfig } = await patient(NEWEST, { files: config({ require: ['heir'] }) });
  editConfig((text) => text.replace(/^model = .*\n/, ''));
  const report = await doctor();
  expect([report.status, lineOf(report, 'run can')]).toMatchObject([
    0,
    { status: 'skipped', detail: expect.stringContaining('no model') },
  ]);
});
