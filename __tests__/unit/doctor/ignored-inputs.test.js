import { expect, test } from '@jest/globals';
import { prepare } from '../../../src/doctor/subject.ts';
import { InProcess } from '../../support/in-process.js';
import { agentBlock, agentFile } from '../../support/sandbox.js';
import { asDoctor } from './subject.js';

const price = (input) => `own: {input: ${input}, cached: 1, output: 1}`;
const STAGING = [
  ...['--agents', 'team', '--workflow', 'flow.md', '--require', 'a', '--model', 'gpt-5.4', '--catalog', 'catalog.json'],
  ...['--policy-file', 'policy.yml', '--prices', price(1), '--aliases', 'sonnet: large', '--org-policy', 'org.yml'],
];

async function ignoredAfterStaging(flags, laterFiles = {}) {
  const box = new InProcess({
    'team/a.md': agentFile('a', 'sonnet\ntools: Read'),
    'other/a.md': agentFile('a'),
    'flow.md': agentBlock('inline'),
    'policy.yml': 'max-cost: 5\ndeclared-limits: enforce\nroles: {a: {max-tokens: 90000, deny-tools: ["Bash(rm *)"]}}',
    'strict.yml': 'max-cost: 1',
    'timed.yml': 'max-cost: 5\nmax-seconds: 900',
    'org.yml': 'max-spawns: 9\nmodels: ["gpt-*"]',
  });
  expect(await box.report(['stage', ...STAGING])).toMatchObject({ status: 0 });
  box.write(laterFiles);
  const { outcome } = await asDoctor(box, flags, (config, host) => prepare({ config, host, codex: {} }));
  return outcome.diagnostics.map(({ code, severity, message }) => `${severity} ${code} ${message.split(' ')[0]}`);
}

test.each([
  [['--agents', 'nothing.md'], 'agents'],
  [['--agents', 'other', '--workflow', 'flow.md'], 'agents'],
  [['--workflow', 'gone.md'], 'workflow'],
  [['--require', 'a,inline'], 'require'],
  [['--model', 'dead'], 'model'],
  [['--policy-file', 'strict.yml'], 'policy-file'],
  [['--policy-file', 'timed.yml'], 'policy-file'],
  [['--org-policy', 'strict.yml'], 'org-policy'],
  [['--prices', price(2)], 'prices'],
  [['--no-hook'], 'hook'],
])('%j differs from the earlier staging, and is said to be ignored', async (flags, input) => {
  expect(await ignoredAfterStaging(flags)).toEqual([`warning input_ignored ${input}`]);
});

test.each([
  [STAGING, {}],
  [['--policy-file', 'policy.yml'], {}],
  [['--agents', 'team'], {}],
  [[], { 'codex-roles.yml': 'agents: [other]\nmodel: gpt-5.5\nrequire: [inline]\npolicy: {max-cost: 1}' }],
])('%j with the files %j is not', async (flags, files) => {
  expect(await ignoredAfterStaging(flags, files)).toEqual([]);
});
