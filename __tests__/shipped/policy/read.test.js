import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import Ajv from 'ajv';
import { load } from 'js-yaml';
import { TEAM } from '../../support/rig.js';
import { codesOf, fixture, ROOT, read, readJson, Sandbox, snapshot } from '../../support/sandbox.js';

const boxWith = (policy) => new Sandbox({ 'workflow.md': TEAM, 'policy.yml': policy });
const FLAG = ['--policy-file', 'policy.yml'];

test('every mistake is reported at once, with its line and the nearest valid name', async () => {
  const box = boxWith(
    [
      'max-spawn: 3',
      'nested: yes',
      'require:',
      '  - ranker',
      '  - screner',
      'roles:',
      '  rankr: {}',
      '  screener:',
      '    deny_tools: []',
      '    max-spawns: -1',
      'allow: explorer',
    ].join('\n'),
  );
  const report = await box.stage(...FLAG, '--require', 'hier');
  expect(new Set(codesOf(report))).toEqual(new Set(['invalid_policy']));
  expect(report.diagnostics.map(({ file, line, message }) => `${file}:${line} ${message}`).sort()).toEqual(
    [
      /^null:null The require input .* "hier".* "heir"\?$/,
      /^policy.yml:1 .* "max-spawn" .* "max-spawns"\?$/,
      /^policy.yml:10 "roles.screener.max-spawns" must be 0 or more/,
      /^policy.yml:11 "allow" must be a list/,
      /^policy.yml:2 "nested" must be true or false/,
      /^policy.yml:5 .* "screner".* "screener"\?$/,
      /^policy.yml:7 .* "rankr".* "ranker"\?$/,
      /^policy.yml:9 .* "deny_tools" .* "deny-tools"\?$/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(snapshot(box.home)).toBeNull();
});

test('the policy is staged over the defaults, with the require input added', async () => {
  const box = boxWith('\ufeffrequire: [ranker]\r\nroles:\r\n  heir: { max-failed: 20% }\r\n');
  expect(codesOf(await box.stage(...FLAG, '--require', ' screener,\r\nheir, '))).toEqual([]);
  expect(readJson(box.inHome('codex-roles/policy.json')).policy).toEqual({
    declared: ['heir', 'planner', 'ranker', 'screener'],
    require: ['heir', 'ranker', 'screener'],
    allow: [],
    maxSpawns: 200,
    nested: false,
    forkHistory: false,
    roles: [{ name: 'heir', maxFailed: { percent: 20 }, denyTools: [] }],
  });
});

test('a workflow without agents cannot meet a requirement', async () => {
  const box = new Sandbox({ 'workflow.md': 'No agents.' });
  expect(await box.stage('--require', 'screener')).toMatchObject({
    status: 1,
    diagnostics: [{ code: 'invalid_policy' }],
  });
});

test('the schema that is shipped for editors takes the sample and refuses an unknown key', () => {
  const validate = new Ajv({ allowUnionTypes: true }).compile(readJson(join(ROOT, 'dist/policy.schema.json')));
  expect([validate(load(read(fixture('policy.yml')))), validate({ nestd: true })]).toEqual([true, false]);
});
