// Settings that a user wrote and that are not read.
import { describe, expect, test } from '@jest/globals';
import policySchema from '../../../src/policy/policy.schema.ts';
import { InProcess } from '../../support/in-process.js';
import { agentFile, codesOf } from '../../support/sandbox.js';

const AGENT = { 'agents/a.md': agentFile('a') };
const POLICY_KEYS = Object.keys({ ...policySchema.properties, ...policySchema.definitions.rules.properties });

test.each([...POLICY_KEYS, 'Max_Cost', 'policy-file'])('%s under aliases is an error on its line', async (key) => {
  const aliases = `  fast: small\n  ${key}: 2\n`;
  const said = expect.stringContaining(`"${key}" is `);
  const box = new InProcess(AGENT);
  expect((await box.check('--aliases', aliases)).diagnostics).toMatchObject([
    { code: 'invalid_aliases', message: said },
  ]);
  box.write({ 'codex-roles.yml': `aliases:\n${aliases}` });
  expect((await box.check()).diagnostics).toMatchObject([{ code: 'invalid_config', line: 3, message: said }]);
});

test('an alias may have the name of an input of one word', async () => {
  const box = new InProcess({ 'agents/a.md': agentFile('a', 'base'), 'codex-roles.yml': 'aliases: {base: gpt-5.4}' });
  expect(await box.check()).toMatchObject({ status: 0, diagnostics: [] });
});

test.each(['rules-from', 'org-policy', 'base'])('%s cannot stand in the config file', async (key) => {
  const { diagnostics } = await new InProcess({ ...AGENT, 'codex-roles.yml': `${key}: x` }).check();
  expect(diagnostics).toMatchObject([{ code: 'invalid_config', message: expect.stringContaining('A pull request') }]);
});

describe('a file that looks like the config file', () => {
  test.each([
    'codex_roles.yml',
    'Codex Roles.YAML',
    '.codex-roles.yml',
    'codex-role.yml',
    'codex-roles.json',
    'codex-roles.config.yml',
    'codex-roles.yml.txt',
    '.github/codex-roles.yml',
    '.codex/codex-roles.toml',
  ])('%s is named in a warning, unless config says which to read', async (file) => {
    const box = new InProcess({ ...AGENT, [file]: 'require: a' });
    expect(await box.stage()).toMatchObject({ status: 0, diagnostics: [{ code: 'invalid_config', file }] });
    for (const flags of [
      ['--config', 'none'],
      ['--config', file],
      ['--policy-file', file],
    ]) {
      expect(codesOf(await box.check(...flags), 'warning')).toEqual([]);
    }
  });

  test.each([
    '.github/workflows/codex-roles.yml',
    'codex-roles.md',
    'codex-roles.lock.bak',
    'codex.yml',
    'app/codex-roles.yml',
  ])('%s is none', async (file) => {
    expect((await new InProcess({ ...AGENT, [file]: '' }).check()).diagnostics).toEqual([]);
  });

  test('is named also when there are no agents without it', async () => {
    const box = new InProcess({ ...AGENT, 'codex_roles.yml': 'agents: agents' });
    expect((await box.report(['check'])).diagnostics[0].message).toContain('"codex_roles.yml" is not read');
  });
});

test("in a subfolder, the root's config file and lock are named, unless it has its own", async () => {
  const box = new InProcess({ ...AGENT, 'codex-roles.yml': '', 'codex-roles.lock': '', 'app/x': '' });
  const check = () => box.check('--working-directory', 'app', '--agents', '../agents', '--catalog', '../catalog.json');
  const message = expect.stringContaining('Run this in ".."');
  expect((await check()).diagnostics).toMatchObject([
    { severity: 'warning', file: '../codex-roles.lock', message },
    { severity: 'warning', file: '../codex-roles.yml', message },
  ]);
  box.write({ 'app/codex-roles.yml': '' });
  expect((await check()).diagnostics).toEqual([]);
});

test("a repository cannot get out of the organisation's policy by declaring no agents", async () => {
  const box = new InProcess({ 'workflow.md': 'No agents.', '../org.yml': 'models: [gpt-5.4]' });
  expect(await box.stage()).toMatchObject({ status: 0 });
  expect(codesOf(await box.stage('--org-policy', '../org.yml'), 'error')).toEqual(['policy_not_enforced']);
});
