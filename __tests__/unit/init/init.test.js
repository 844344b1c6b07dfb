import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import Ajv from 'ajv';
import { load } from 'js-yaml';
import { InProcess } from '../../support/in-process.js';
import { agentBlock, agentFile, codesOf, ROOT, read, readJson, write } from '../../support/sandbox.js';
import { catalogServer, status } from '../../support/servers.js';

const AGENTS = {
  '.claude/agents/README.md': 'Our agents.',
  '.claude/agents/a.md': agentFile('a', 'sonnet\ntools: Read'),
  '.claude/agents/b.md': agentFile('b', 'Claude Haiku 4.5'),
  '.github/agents/a [old].agent.md': agentFile('a'),
  '.github/workflows/daily.md': `---\non: push\nengine: codex\n---\n${agentBlock('inline', 'small')}`,
};
const written = (box) => load(read(box.path('codex-roles.yml')));

test('the file has the sources, a stand-in for each model and enforced limits, and check passes with it alone', async () => {
  const box = new InProcess(AGENTS);
  expect(await box.report(['init', '--catalog', box.path('catalog.json')])).toMatchObject({ status: 0 });
  expect(written(box)).toEqual({
    agents: ['.claude/agents', '.github/agents', '!.claude/agents/README.md', '!.github/agents/a [old].agent.md'],
    workflow: ['.github/workflows/*.md'],
    catalog: 'catalog.json',
    aliases: { 'claude-haiku-4.5': 'gpt-5-mini-2025-08-07', sonnet: 'gpt-5.6-sol' },
    policy: { 'declared-limits': 'enforce' },
  });
  for (const mode of ['check', 'stage']) expect(await box.report([mode])).toMatchObject({ status: 0, diagnostics: [] });
});

test('the shipped schema takes the file with its examples turned on, and knows the policy', async () => {
  const box = new InProcess(AGENTS);
  await box.report(['init', '--catalog', 'catalog.json']);
  const validate = new Ajv({ allowUnionTypes: true, strictTypes: false }).compile(
    readJson(`${ROOT}/dist/config.schema.json`),
  );
  const config = load(read(box.path('codex-roles.yml')).replace(/# (?=[a-z-]+: \S+$)/gm, ''));
  expect([validate(config), Object.keys(config.policy).length]).toEqual([true, 4]);
  expect(validate({ policy: { roles: { a: { 'max-token': 1 } } } })).toBe(false);
});

test('with no key, no catalog and no Codex, it leaves the check of models on for the job', async () => {
  const box = new InProcess({
    '.claude/agents/a.md': agentFile('a', 'sonnet'),
    '.claude/agents/b.md': agentFile('b', 'gone'),
  });
  const { status, notes, diagnostics } = await box.report(['init']);
  expect([status, diagnostics]).toEqual([0, []]);
  expect(notes).toContainEqual(expect.stringContaining('checked no model'));
  expect(written(box)).not.toHaveProperty('catalog');
  expect(written(box).aliases).toEqual({ sonnet: 'inherit' });
  expect(codesOf(await box.report(['stage']))).toEqual(['catalog_unavailable']);
  expect(await box.report(['check', '--catalog', 'none'])).toMatchObject({ status: 0 });
});

test.each([
  ['refuses the key', status(401), '', /401/],
  ['has no such page', status(404), '', /404/],
  ['lacks its key', status(200), 'env_key = "GATEWAY_KEY"', /"GATEWAY_KEY" is not set/],
])("when the home's provider %s, it says so and writes nothing", async (_, reply, more, cause) => {
  const box = new InProcess({ '.claude/agents/a.md': agentFile('a', 'sonnet') });
  const { port } = await catalogServer(reply);
  const provider = `[model_providers.gateway]\nbase_url = "http://127.0.0.1:${port}/v1"\n${more}`;
  write(box.inHome('config.toml'), `model_provider = "gateway"\n${provider}`);
  for (const flags of [[], ['--provider', 'codex']]) {
    const { diagnostics } = await box.report(['init', ...flags]);
    expect(diagnostics).toMatchObject([{ code: 'catalog_unavailable', message: expect.stringMatching(cause) }]);
  }
  expect(fs.existsSync(box.path('codex-roles.yml'))).toBe(false);
  expect(await box.report(['init', '--catalog', 'none'])).toMatchObject({ status: 0 });
});

test('a catalog outside the repository is used, but not named', async () => {
  const box = new InProcess(AGENTS);
  fs.renameSync(box.path('catalog.json'), box.path('../catalog.json'));
  expect((await box.report(['init', '--catalog', '../catalog.json'])).notes.at(-1)).toContain('give that again');
  expect(written(box)).not.toHaveProperty('catalog');
});

test.each([
  [{ '.claude/agents/c.md': '---\nmodel: [\n---\nWork.' }, 'catalog.json', 'invalid_frontmatter'],
  [{}, 'gone.json', 'catalog_unavailable'],
])('with %j and %s, it names the fault and writes nothing', async (files, catalog, code) => {
  const box = new InProcess({ ...AGENTS, ...files });
  expect(new Set(codesOf(await box.report(['init', '--catalog', catalog]), 'error'))).toEqual(new Set([code]));
  expect(fs.existsSync(box.path('codex-roles.yml'))).toBe(false);
});

test.each(['codex-roles.yml', 'codex-roles.yaml'])('it never overwrites or doubles %s', async (name) => {
  const box = new InProcess({ ...AGENTS, [name]: '[' });
  expect([codesOf(await box.report(['init'])), read(box.path(name))]).toEqual([['file_in_the_way'], '[']);
});

test.each(['', '  '])('the example of require holds when it is indented by %j', async (indent) => {
  const box = new InProcess(AGENTS);
  await box.report(['init', '--catalog', 'catalog.json']);
  box.write({ 'codex-roles.yml': read(box.path('codex-roles.yml')).replace('# require:', `${indent}require:`) });
  const { diagnostics } = await box.report(['check']);
  expect(diagnostics).toMatchObject([{ code: 'invalid_policy', message: expect.stringContaining('"reviewer"') }]);
});

test.each([
  ['', ['gpt-6.3-astra', 'gpt-6.2-sol']],
  ['model = "gpt-6-astra"', ['gpt-6.2-sol']],
])(
  'with %j in the home, it picks priced models and gives lines for %j, with which max-cost passes',
  async (home, ids) => {
    const slugs = ['gpt-6.3-astra', 'gpt-6.2-sol', 'gpt-6.1-sol', 'gpt-6-astra'];
    const box = new InProcess({
      'catalog.json': { models: slugs.map((slug, priority) => ({ slug, priority, visibility: 'list' })).reverse() },
      '.claude/agents/a.md': agentFile('a', 'sonnet'),
      '.claude/agents/b.md': agentFile('b', 'gpt-6.2-sol'),
    });
    write(box.inHome('config.toml'), home);
    const { notes } = await box.report(['init', '--catalog', 'catalog.json']);
    expect(written(box).aliases).toEqual({ sonnet: 'gpt-6.1-sol' });
    expect(Object.keys(load(notes.at(-1).replace(/.*/, '')))).toEqual(ids);

    const text = read(box.path('codex-roles.yml')).replace(/# (?=max-cost: |prices:| {2}")/g, '');
    box.write({ 'codex-roles.yml': text });
    expect(codesOf(await box.report(['check']))).toContain('invalid_prices');
    box.write({ 'codex-roles.yml': text.replaceAll('DOLLARS', '1') });
    expect(await box.report(['check'])).toMatchObject({ status: 0, diagnostics: [] });
  },
);
