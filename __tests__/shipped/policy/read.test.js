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

test.each([
  ['- a list', [], 'invalid_policy'],
  ['require: [open', [], 'invalid_policy'],
  ['nested: true\n---\nnested: false', [], 'invalid_policy'],
  ['require: [ranker]\nroles: {ranker: {max-spawns: 0}}', [], 'invalid_policy'],
  ['roles: {ranker: {deny-tools: [web_search]}}', [], 'policy_not_enforced'],
  ['roles: {ranker: {deny-tools: [Bash]}}', ['--no-hook'], 'policy_not_enforced'],
])('%j with %j gives %s', async (policy, flags, code) => {
  expect(codesOf(await boxWith(policy).stage(...FLAG, ...flags))).toEqual([code]);
});

test.each([
  ['roles:\n  ranker:\n    max-spawns:\u00a02\n    deny-tools: []', 3, 'a no-break space'],
  ['```yaml\nnested: true\n```', 1, 'a Markdown code fence'],
  ['\n// exported\n{\n  "nested": true\n}', 2, 'a // comment'],
  ['nested: true\nmax-spawns: "20"', 2, 'a whole number, without quotes'],
])('%j is refused at line %i, for %s', async (policy, line, cause) => {
  const { diagnostics } = await boxWith(policy).stage(...FLAG);
  expect(diagnostics).toMatchObject([{ code: 'invalid_policy', line, message: expect.stringContaining(cause) }]);
});

test.each([
  ['# nothing yet', {}],
  ['require:\nroles:\n', {}],
  ['require: [\nranker,\n]', { require: ['heir', 'ranker', 'screener'] }],
  ['{\n\t"$schema": "x",\n\t"allow": ["explorer"],\n\t"max-spawns": 7\n}', { allow: ['explorer'], maxSpawns: 7 }],
])('%j is staged over the defaults, with the require input added', async (text, changes) => {
  const box = boxWith(text);
  expect(codesOf(await box.stage(...FLAG, '--require', ' screener,\r\nheir, '))).toEqual([]);
  expect(readJson(box.inHome('codex-roles/policy.json')).policy).toEqual({
    declared: ['heir', 'planner', 'ranker', 'screener'],
    require: ['heir', 'screener'],
    allow: [],
    maxSpawns: 200,
    nested: false,
    forkHistory: false,
    roles: [],
    ...changes,
  });
});

test.each([[['--require', 'screener']], [FLAG]])(
  'a workflow without agents cannot meet the requirement of %j',
  async (flags) => {
    const box = new Sandbox({ 'workflow.md': 'No agents.', 'policy.yml': 'allow: [explorer]\nrequire: [explorer]' });
    expect(await box.stage(...flags)).toMatchObject({ status: 1, diagnostics: [{ code: 'invalid_policy' }] });
  },
);

test('the schema that is shipped for editors takes the sample and refuses an unknown key', () => {
  const validate = new Ajv({ allowUnionTypes: true }).compile(readJson(join(ROOT, 'dist/policy.schema.json')));
  expect([validate(load(read(fixture('policy.yml')))), validate({ nestd: true })]).toEqual([true, false]);
});
