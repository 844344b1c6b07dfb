import { expect, test } from '@jest/globals';
import { FOR_A_RUN } from '../../../src/compile/purpose.ts';
import { catalogChecks } from '../../../src/doctor/catalog-checks.ts';
import { together } from '../../../src/doctor/checkpoint.ts';
import { liveChecks } from '../../../src/doctor/live/checks.ts';
import { Sandbox, write } from '../../support/sandbox.js';
import { azureList, catalogServer, openAiList } from '../../support/servers.js';
import { asDoctor, setupOf } from './subject.js';

const ASK_CODEX = ['--provider', 'codex'];

/** The home's provider lists `at-home`, and that of the profile `local` lists Ollama's names. */
async function twoProviders() {
  const box = new Sandbox();
  const servers = {
    home: await catalogServer(openAiList('at-home', 'lab/*')),
    local: await catalogServer(openAiList('llama3:latest', 'qwen3:8b')),
  };
  const configOf = (id) =>
    `model = "m"\nmodel_provider = "${id}"\n[model_providers.${id}]\nbase_url = "http://127.0.0.1:${servers[id].port}/v1"`;
  write(box.inHome('config.toml'), configOf('home'));
  write(box.inHome('local.config.toml'), configOf('local'));

  const check = (flags, line, mainModel, { roleModel = null, wasStaged = true, job } = {}) =>
    asDoctor(box, flags, async (config, host) => {
      const subject = {
        config,
        host: { ...host, job },
        roles: [{ name: 'rev', model: roleModel }],
        setup: setupOf(box, ...line.split(' ')),
        provider: 'openai',
        purpose: FOR_A_RUN,
        teams: [],
        wasStaged,
        redact: (text) => text,
      };
      const { value, diagnostics } = together(
        await catalogChecks(subject, mainModel),
        await liveChecks(subject, mainModel),
      );
      const lineOf = (words) => value.find(({ title }) => title.includes(words));
      return { main: lineOf('main model'), roles: lineOf('of the roles'), live: lineOf('serves'), diagnostics };
    });
  return { box, servers, check };
}

test.each([
  ['codex', 'at-home', 'passed'],
  ['codex', 'qwen3:8b', 'failed'],
  ['codex', 'lab/new-model-9', 'skipped'],
  ['codex -p local', 'qwen3:8b', 'passed'],
  ['codex -p local', 'at-home', 'failed'],
  ['codex -p local', 'llama3', 'passed'],
  ['codex -p local', 'LLAMA3', 'failed'],
  ['codex -p local', 'qwen3', 'failed'],
  ['codex -c model_provider=openai', 'gpt-5.4', 'skipped'],
  ['codex --ignore-user-config', 'gpt-5.4', 'skipped'],
])('for "%s", the model %s is judged by the provider that would get it: %s', async (line, model, status) => {
  const { check } = await twoProviders();
  expect(await check(ASK_CODEX, line, model, { roleModel: model })).toMatchObject({
    main: { status },
    roles: { status },
  });
});

test("a fresh staging's roles are not looked up again", async () => {
  const { check } = await twoProviders();
  expect(
    (await check(ASK_CODEX, 'codex', 'at-home', { roleModel: 'at-home', wasStaged: false })).roles,
  ).toBeUndefined();
});

test("a profile's provider is not judged by the default list, which is not even fetched", async () => {
  const { box, servers, check } = await twoProviders();
  Object.assign(box.env, { OPENAI_BASE_URL: `http://127.0.0.1:${servers.home.port}/v1` });
  const { main } = await check([], 'codex -p local', 'qwen3:8b', { wasStaged: false });
  expect(main).toMatchObject({ status: 'skipped', detail: expect.stringContaining('"local"') });
  expect(servers.home.requests).toEqual([]);
});

test("with --oss, the home's provider is neither asked nor ticked", async () => {
  const { servers, check } = await twoProviders();
  const skipped = { status: 'skipped', detail: expect.stringContaining('--oss') };
  expect(await check([...ASK_CODEX, '--live'], 'codex exec --oss', 'at-home')).toMatchObject({
    main: skipped,
    live: skipped,
    diagnostics: [{ code: 'model_not_probed', severity: 'warning' }],
  });
  expect(servers.home.requests).toEqual([]);
});

test("in a job, Codex's own list does not overrule the one that the staging step had", async () => {
  const { box, check } = await twoProviders();
  write(box.inHome('config.toml'), '');
  const { roles } = await check(ASK_CODEX, 'codex', 'gpt-5.4', { roleModel: 'gpt-5.4-mini', job: {} });
  expect(roles).toMatchObject({ status: 'skipped', detail: expect.stringContaining('staging step') });
});

test("Azure's list says nothing against a deployment", async () => {
  const { box, check } = await twoProviders();
  box.write({ 'azure.json': azureList('gpt-5.4') });
  expect(await check(['--catalog', 'azure.json'], 'codex', 'mine', { roleModel: 'mine' })).toMatchObject({
    main: { status: 'skipped' },
    roles: { status: 'skipped', detail: expect.stringContaining('base models') },
  });
});
