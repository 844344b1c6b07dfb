import fs from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from '@jest/globals';
import { execArguments, quietConfig } from '../../support/codex.js';
import { onEach, Rig } from '../../support/rig.js';
import { agentBlock, codesOf, read, Sandbox, snapshot, write } from '../../support/sandbox.js';
import { azureList, catalogServer, openAiList, status } from '../../support/servers.js';
import { v1 } from '../../support/surfaces.js';

const KEY = 'gateway-key-0123456789';
const teamOf = (...models) =>
  new Sandbox({ 'workflow.md': models.map((model, index) => agentBlock(`a${index}`, model)).join('') });
const check = (box, env, ...flags) =>
  box.report(['check', '--workflow', 'workflow.md', '--provider', 'codex', ...flags], { env });
const modelsOf = ({ resolutions }) => resolutions.map((record) => record.resolved_model ?? record.cause);

/** The home names the server as its provider. */
async function behind(box, reply, settings = 'env_key = "GATEWAY_KEY"\n') {
  const server = await catalogServer(reply);
  write(box.inHome('config.toml'), quietConfig(server.port, 'gpt-5.4') + settings);
  return server;
}

test.each([
  [
    'LiteLLM',
    openAiList('openai/*', 'team-coder', { id: 'bedrock/anthropic.claude-v9:0', owned_by: 'openai' }),
    ['Team-Coder', 'bedrock/anthropic.claude-v9:0', 'gpt-5.4'],
    ['team-coder', 'bedrock/anthropic.claude-v9:0', 'model_unavailable'],
  ],
  [
    'OpenRouter',
    { data: ['openai/gpt-oss-120b', 'openai/gpt-5.4-mini', 'acme/coder:free'].map((id) => ({ id, pricing: {} })) },
    ['openai/gpt-oss-120b', 'small', 'acme/coder:free', 'acme/gone'],
    ['openai/gpt-oss-120b', 'openai/gpt-5.4-mini', 'acme/coder:free', 'model_unavailable'],
  ],
  [
    'Ollama',
    openAiList({ id: 'llama3:latest', owned_by: 'library' }, 'qwen3:8b'),
    ['llama3', 'qwen3:8b', 'qwen3'],
    ['llama3:latest', 'qwen3:8b', 'model_unavailable'],
  ],
  ['Azure', azureList('gpt-5-mini'), ['prod-chat', 'small'], ['prod-chat', 'catalog_unavailable']],
])("the home's provider is the catalog: %s", async (name, list, selectors, models) => {
  const box = teamOf(...selectors);
  const server = await behind(box, list);
  const report = await check(box, { GATEWAY_KEY: KEY, OPENAI_API_KEY: 'sk-of-openai' });
  expect(modelsOf(report)).toEqual(models);
  expect(codesOf(report, 'warning')).toEqual(name === 'Azure' ? ['catalog_inconclusive'] : []);
  expect(server.requests[0]).toMatchObject({ url: '/v1/models', headers: { authorization: `Bearer ${KEY}` } });
});

test('the Provider column names the gateway', async () => {
  const box = teamOf('gpt-5.4');
  await behind(box, openAiList('gpt-5.4'), '');
  for (const mode of ['check', 'stage']) {
    const { stdout } = await box.cli([mode, '--workflow', 'workflow.md', '--provider', 'codex']);
    expect(stdout).toMatch(/gpt-5\.4 +scripted +exact/);
  }
});

test.each(onEach([v1]))('the key, the headers and the query are those of $title', async ({ codex }) => {
  const box = teamOf('gpt-5.4');
  const settings = `env_key = "GATEWAY_KEY"
http_headers = { X-Fixed = "fixed", X-Team = "fixed", Authorization = "Basic unused" }
env_http_headers = { X-Team = "TEAM", X-Unset = "UNSET", Api-Key = "SECOND_KEY" }
query_params = { sig = "query-secret/a b%2F" }
`;
  const server = await behind(box, status(401, {}, `Wrong key ${KEY}`), settings);
  const env = { GATEWAY_KEY: KEY, TEAM: 'blue', SECOND_KEY: 'second-secret' };
  const report = await check(box, env);
  expect(report.diagnostics).toMatchObject([{ message: expect.stringContaining('the key is wrong') }]);
  expect(report.output).not.toMatch(/gateway-key|-secret/);

  await box.start(codex.binary, execArguments(), { env });
  const sent = (path) => {
    const { url, headers } = server.requests.find((request) => request.url.startsWith(path));
    const names = ['authorization', 'x-fixed', 'x-team', 'x-unset', 'api-key'];
    return [url.slice(path.length), ...names.map((name) => headers[name])];
  };
  expect(sent('/v1/models')).toEqual(sent('/v1/responses'));
  expect(sent('/v1/models')).toContain('second-secret');
});

test("nothing is asked without the provider's key, and a project's config is never followed", async () => {
  const box = teamOf('gpt-5.4');
  const [own, other] = [await behind(box, openAiList('gpt-5.4')), await catalogServer(openAiList('gpt-5.4'))];
  box.write({ '.codex/config.toml': quietConfig(other.port, 'gpt-5.4') });
  const { diagnostics } = await check(box, { OPENAI_API_KEY: 'sk-of-openai' });
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining('"GATEWAY_KEY" is not set') }]);
  expect(own.requests).toEqual([]);
  expect(await check(box, { GATEWAY_KEY: KEY })).toMatchObject({ status: 0 });
  expect([own.requests.length, other.requests.length]).toEqual([1, 0]);
});

test("OpenAI's list prices do not apply behind the home's own provider", async () => {
  const box = teamOf('gpt-5.4');
  box.write({ 'policy.yml': 'max-cost: 1' });
  await behind(box, openAiList('gpt-5.4'), '');
  expect(codesOf(await check(box, {}, '--policy-file', 'policy.yml'))).toEqual(['limit_not_judged']);
  expect(codesOf(await box.check('--policy-file', 'policy.yml'))).toEqual([]);
});

test("with OpenAI's list, the home's own provider is a warning that names the setting", async () => {
  const box = teamOf('gpt-5.4');
  await behind(box, openAiList('gpt-5.4'));
  // With no key, no request is made.
  expect((await box.report(['check', '--workflow', 'workflow.md'])).diagnostics).toMatchObject([
    { code: 'catalog_unavailable' },
    { code: 'provider_mismatch', message: expect.stringContaining('"provider: codex"') },
  ]);
});

test.each(onEach([v1]))(
  'without a provider of its own, the home is judged by debug models: $title',
  async ({ codex }) => {
    const box = teamOf('gpt-6-sol?effort=ultra', 'gpt-5.4-mini');
    const { port } = await catalogServer(status(404));
    // The default provider, with no login and no key, has nothing to ask.
    write(box.inHome('config.toml'), quietConfig(port, 'gpt-5.4').replace('model_provider = "scripted"\n', ''));
    const report = await check(box, { PATH: dirname(codex.binary) });
    expect(modelsOf(report)).toEqual(['gpt-6-sol', 'model_unavailable']);
    expect(report.diagnostics).toMatchObject([{ message: expect.stringContaining('"codex debug models"') }]);
  },
);

test('Codex is asked outside the project, and for its bundled list when there is no home', async () => {
  const box = teamOf('m1');
  const script = `#!/bin/sh\necho "$PWD $*" > "${box.root}/asked"\necho '{"models": [{"slug": "m1"}]}'\n`;
  fs.chmodSync(write(`${box.root}/bin/codex`, script), 0o755);
  expect(await check(box, { PATH: `${box.root}/bin` })).toMatchObject({ status: 0 });
  expect([read(`${box.root}/asked`), snapshot(box.home)]).toEqual(['/ debug models --bundled\n', null]);
});

/** A stand-in for Codex, which notes how it was called. */
function standIn(box, script) {
  fs.chmodSync(write(`${box.root}/bin/codex`, `#!/bin/sh\necho "$*" >> "${box.root}/asked"\n${script}\n`), 0o755);
  return { PATH: `${box.root}/bin` };
}

test.each([
  ['hangs', 'exec /bin/sleep 600', 'gave no answer within 0.5 s'],
  ['exits with 0 when it is ended', "trap 'kill $!; exit 0' TERM; /bin/sleep 600 & wait", 'no answer within 0.5 s'],
  ['fails', 'exit 3', 'ended with status 3'],
  ['is killed', 'kill -9 $$', 'was ended by a signal'],
])('the catalog is unavailable, and the message says why, if Codex %s', async (_, script, words) => {
  const box = teamOf('m1');
  const env = { ...standIn(box, script), ...(words.includes('within') && { CODEX_ROLES_CATALOG_TIMEOUT: '0.5' }) };
  expect((await check(box, env)).diagnostics).toMatchObject([
    { code: 'catalog_unavailable', message: expect.stringContaining(words) },
  ]);
});

test("Codex's list may be longer than Node's default buffer of 1 MiB", async () => {
  const box = teamOf('m1');
  const env = standIn(box, `printf '%2000000s{"models": [{"slug": "m1"}]}' ''`);
  expect(modelsOf(await check(box, env))).toEqual(['m1']);
});

test.each(onEach([v1]))("debug models gets the catalog of the command's profile: $title", async ({ codex }) => {
  const box = teamOf('of-profile');
  await behind(box, status(404), '');
  const { models } = JSON.parse((await box.start(codex.binary, ['debug', 'models', '--bundled'])).stdout);
  write(box.inHome('own.json'), { models: [{ ...models[0], slug: 'of-profile', visibility: 'list' }] });
  write(box.inHome('work.config.toml'), 'model_provider = "openai"\nmodel_catalog_json = "own.json"');
  const env = standIn(box, `[ $1 != debug ] || exec ${codex.binary} "$@"`);
  const flags = ['--workflow', 'workflow.md', '--provider', 'codex', '--verify', 'off'];
  expect(modelsOf(await box.report(['stage', ...flags, '--', 'codex', 'exec', '-p', 'work'], { env }))).toEqual([
    'of-profile',
  ]);
});

test.each(['gcp', 'a-later-cloud'])('the built-in provider %s needs a catalog, and nobody is asked', async (id) => {
  const box = teamOf('gpt-5.4');
  const usual = await catalogServer(openAiList('gpt-5.4'));
  write(box.inHome('config.toml'), `model_provider = "${id}"\n[model_providers.${id}]\nenv_key = "CLOUD_KEY"`);
  const env = { ...standIn(box, ''), OPENAI_BASE_URL: `http://127.0.0.1:${usual.port}/v1` };
  const message = expect.stringMatching(new RegExp(`the provider "${id}".* Set catalog`));
  expect(await check(box, env)).toMatchObject({ status: 1, diagnostics: [{ code: 'catalog_unavailable', message }] });
  expect([usual.requests, fs.existsSync(`${box.root}/asked`)]).toEqual([[], false]);
  expect(await check(box, env, '--catalog', 'catalog.json')).toMatchObject({ status: 0 });
});

test.each([
  ['npx codex', ['daemon_may_bypass_hook']],
  ['codex -p exec', ['daemon_may_bypass_hook']],
  ['npx codex --no-daemon', []],
  ['npx @openai/codex -m gpt-5.4 e go', []],
])('a staging for "%s" warns of %j', async (line, codes) => {
  const box = teamOf('gpt-5.4');
  const env = standIn(box, '');
  fs.symlinkSync('codex', `${env.PATH}/npx`);
  const report = await box.report(['stage', ...box.flags(['--verify', 'off']), '--', ...line.split(' ')], { env });
  expect(codesOf(report)).toEqual(codes);
});

test('where Codex is not installed yet, the list that the key is for serves', async () => {
  const box = teamOf('gpt-5.4');
  const server = await catalogServer(openAiList('gpt-5.4'));
  const env = { PATH: box.root, OPENAI_BASE_URL: `http://127.0.0.1:${server.port}/v1` };
  const { diagnostics } = await check(box, env);
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining('"codex" was not found. Give a key') }]);
  expect(await check(box, { ...env, OPENAI_API_KEY: KEY })).toMatchObject({ status: 0 });

  // A config that cannot be read may name another provider, whose key this is.
  write(box.inHome('config.toml'), 'model_provider = "gateway');
  expect(await check(box, { ...env, OPENAI_API_KEY: KEY })).toMatchObject({ status: 1 });
  expect(server.requests).toHaveLength(1);
});

test.each(onEach([v1]))("odd ids reach the provider as listed, and a catalog's effort loads: $title", async (where) => {
  const ids = ['openai/gpt-oss-120b', 'Acme/coder-7:8b', 'llama3:latest', 'gpt-6-sol'];
  const box = teamOf('openai/gpt-oss-120b', 'acme/coder-7:8b', 'llama3', 'gpt-6-sol?effort=ultra');
  const models = ids.map((slug) => ({ slug, supported_reasoning_levels: [{ effort: 'ultra' }] }));
  box.write({ 'catalog.json': { models } });
  const rig = await Rig.staged(where, { box });
  const { workers } = await rig.delegate(['a0', 'a1', 'a2', 'a3']);
  expect(workers.map(({ model }) => model)).toEqual(ids);
  expect(await box.verify()).toMatchObject({ status: 0 });
});
