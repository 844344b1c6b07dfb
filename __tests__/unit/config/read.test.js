import { describe, expect, test } from '@jest/globals';
import { readConfig } from '../../../src/config/read-config.ts';
import { InProcess } from '../../support/in-process.js';
import { agentFile, codesOf, Sandbox } from '../../support/sandbox.js';

async function configOf(mode, inputs, { files, variables = {}, command } = {}) {
  const box = new Sandbox(files);
  const request = { mode, inputs, command, directory: box.project, providerKeys: {} };
  const { value, diagnostics } = await readConfig(request, { variables, userHome: '/home/me' });
  return { ...value, diagnostics, box };
}

test.each([
  ['stage', { workflow: 'a\nb' }, 'stage takes one workflow'],
  ['sync', { workflow: 'a\nb' }, 'sync takes one workflow'],
  ['stage', { provider: 'opnai' }, 'Did you mean "openai"?'],
  ['stage', { hook: 'no' }, 'true, false'],
  ['check', { 'working-directory': 'gone' }, 'is not a folder'],
  ['verify', { 'fail-on': 'worker_faild' }, 'Did you mean "worker_failed"?'],
  ['check', { ignore: 'warnings' }, 'not a diagnostic code'],
  ['check', { catalog: 'https://[' }, 'not a valid URL'],
])('%s with %j is wrong usage', async (mode, inputs, text) => {
  expect((await configOf(mode, inputs)).diagnostics).toMatchObject([
    { code: 'usage', message: expect.stringContaining(text) },
  ]);
});

test('~ is the home folder in every path', async () => {
  const inputs = {
    agents: '~/a\n!~/a/b.md\n~x',
    workflow: '~/w.md',
    catalog: '~/c',
    'policy-file': '~/p',
    'codex-home': '~',
  };
  expect(await configOf('stage', inputs)).toMatchObject({
    agents: ['/home/me/a', '!/home/me/a/b.md', '~x'],
    workflows: ['/home/me/w.md'],
    catalog: { location: '/home/me/c' },
    policyFile: '/home/me/p',
    home: '/home/me',
  });
});

test.each(['clean', 'verify'])('what %s does not use cannot stop it', async (mode) => {
  const inputs = { provider: 'opnai', 'catalog-headers': 'x', catalog: 'https://[' };
  const around = { files: { 'codex-roles.yml': '[' }, variables: { CODEX_ROLES_CATALOG_TIMEOUT: 'soon' } };
  expect(codesOf(await configOf(mode, inputs, around))).toEqual(Array(3).fill('input_ignored'));
  expect(codesOf(await configOf('check', inputs, around))).toEqual([...Array(4).fill('usage'), 'invalid_config']);
});

test('only what looks like a key is hidden in messages', async () => {
  const headers =
    'x-portkey-provider: openai\nx-portkey-model: gpt-5.4-mini-2026-03-17\nx-api-key: hunter-22\nx-trace: 0a1b2c3d4e5f6a7b8c9d0e1f';
  const { redact } = await configOf(
    'check',
    { 'catalog-headers': headers },
    { variables: { OPENAI_API_KEY: 'ollama' } },
  );
  expect(redact('openai ollama gpt-5.4-mini-2026-03-17 hunter-22 0a1b2c3d4e5f6a7b8c9d0e1f')).toBe(
    'openai ollama gpt-5.4-mini-2026-03-17 *** ***',
  );
});

describe('the config file', () => {
  const FILE =
    'catalog: m.json\nprovider: Codex\nmodel: 5.10\nrequire: [a, b]\nfail-on: role_unused, Worker_Failed\nignore: [file_skipped]\n';
  const withFile = (text, inputs = {}) => configOf('check', inputs, { files: { 'codex-roles.yml': text } });
  const FROM_FILE = {
    catalog: { location: 'm.json' },
    provider: 'openai',
    asksCodex: true,
    model: '5.10',
    require: ['a', 'b'],
    severities: { failOn: ['role_unused', 'worker_failed'], ignore: ['file_skipped'] },
    diagnostics: [],
  };

  test.each([
    ['as it stands', FILE],
    ['with a BOM, CRLF and blank lines', `\ufeff\r\n---\r\n${FILE.replaceAll('\n', '  \r\n\r\n')}`],
  ])('is read %s', async (_, text) => {
    expect(await withFile(text)).toMatchObject(FROM_FILE);
  });

  test('is beaten by each input', async () => {
    const inputs = {
      catalog: 'none',
      provider: 'github',
      model: 'x',
      require: 'c',
      'fail-on': 'warnings',
      ignore: 'role_unused',
    };
    expect(await withFile(FILE, inputs)).toMatchObject({
      catalog: { location: 'none' },
      provider: 'github',
      asksCodex: false,
      model: 'x',
      require: ['c'],
      severities: { failOn: ['warnings'], ignore: ['role_unused'] },
    });
  });

  test.each([
    ['agnets: a', 'Did you mean "agents"?'],
    ['agents: {a: b}', 'must be a path, or a list of paths'],
    ['provider: azure', 'openai, github or codex'],
    ['fail-on: [role_unsed]', 'Did you mean "role_unused"?'],
    ['catalog: https://user:SECRET@127.0.0.1/models', 'names a URL'],
    ['catalog: " HTTP://127.0.0.1/SECRET"', 'names a URL'],
    ['agents: [file:///SECRET]', 'names a URL'],
    ['api-key: SECRET', 'no URL, key, header, command or home'],
    ['catalog-headers: "a: SECRET"', 'no URL, key, header, command or home'],
    ['command: SECRET', 'no URL, key, header, command or home'],
    ['codex-home: SECRET', 'no URL, key, header, command or home'],
    ['policy-file: p.yml', 'under "policy"'],
    ['aliases: {a: b, require: [c]}', 'Unindent it'],
    ['max-cost: 2', 'under "policy"'],
    ['hook: false', 'as an input or a flag'],
    ['agents: /etc', 'within the repository'],
    ['agents: ~/agents', 'within the repository'],
    ['workflow: a/../../w.md', 'within the repository'],
    ['agents: "{a,../b}/*.md"', 'within the repository'],
    ['agents: .claude\\agents', 'forward slashes'],
    ['agents: [a, !a/b.md]', 'needs quotes'],
    ['agents: [**/*.md]', 'needs quotes'],
  ])('refuses %s on its line', async (line, text) => {
    const { diagnostics, catalog } = await withFile(`# Settings\n${line}\n`);
    expect(diagnostics).toMatchObject([
      { code: 'invalid_config', file: 'codex-roles.yml', line: 2, message: expect.stringContaining(text) },
    ]);
    expect([JSON.stringify(diagnostics).includes('SECRET'), catalog.location]).toEqual([false, undefined]);
  });

  test.each([
    [{ 'codex-roles.yaml': 'model: a' }, {}, 'a', 'codex-roles.lock'],
    [{ 'codex-roles.yml': 'model: a', 'ci/b.yml': 'model: b' }, { config: 'ci/b.yml' }, 'b', 'ci/b.lock'],
    [{ 'codex-roles.yml': 'model: a' }, { config: 'none' }, undefined, 'codex-roles.lock'],
    [{ 'codex-roles.yml': 'max-spawns: 3' }, { 'policy-file': 'codex-roles.yml' }, undefined, 'codex-roles.lock'],
    [{ 'codex-roles.yml': '# Nothing yet\n' }, {}, undefined, 'codex-roles.lock'],
  ])('among %j, with %j', async (files, inputs, model, lock) => {
    const { box, ...config } = await configOf('check', inputs, { files });
    expect([config.model, config.lockFile, config.diagnostics]).toEqual([model, box.path(lock), []]);
  });

  test('names the line of a required role that is not declared', async () => {
    const box = new InProcess({ 'agents/a.md': agentFile('a'), 'codex-roles.yml': '# Settings\nrequire: b' });
    expect((await box.check()).diagnostics).toMatchObject([
      { code: 'invalid_policy', file: 'codex-roles.yml', line: 2 },
    ]);
  });

  test('that is missing or has a twin is an error', async () => {
    const box = new InProcess({ 'codex-roles.yml': '', 'codex-roles.yaml': '' });
    expect([codesOf(await box.check()), codesOf(await box.check('--config', 'gone.yml'))]).toEqual([
      ['invalid_config'],
      ['file_not_found'],
    ]);
  });

  test('merges aliases and prices by name, and yields its policy to a policy file', async () => {
    const box = new InProcess({
      'agents/a.md': agentFile('a', 'one'),
      'agents/b.md': agentFile('b', 'two'),
      'codex-roles.yml':
        'aliases: {one: gpt-5.4, two: gpt-5.4}\nprices:\n  x: {input: 1, outptu: 2}\npolicy:\n  max-spawn: 1\n',
      'policy.yml': 'max-spawns: 1',
    });
    const report = await box.check('--aliases', 'two: gpt-5.5');
    expect(report.roles.map(({ model }) => model)).toEqual(['gpt-5.4', 'gpt-5.5']);
    expect(report.diagnostics).toEqual(
      expect.arrayContaining([
        expect.objectContaining({
          code: 'invalid_policy',
          file: 'codex-roles.yml',
          line: 5,
          message: expect.stringContaining('"max-spawns"'),
        }),
        expect.objectContaining({ code: 'invalid_prices', file: 'codex-roles.yml', line: 3 }),
      ]),
    );
    expect(codesOf(await box.check('--policy-file', 'policy.yml'))).not.toContain('invalid_policy');
  });
});
