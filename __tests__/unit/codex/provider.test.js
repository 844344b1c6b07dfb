import { expect, test } from '@jest/globals';
import { providerIn, providerUrl } from '../../../src/codex/provider.ts';

const read = (config, variables = {}) => providerIn(config, 'config.toml', variables);
const own = (settings, variables, id = 'acme') =>
  read(
    { model_provider: id, model_providers: { [id]: { base_url: 'https://llm.acme.test/v1/', ...settings } } },
    variables,
  );

test.each([{}, { model_provider: 'openai' }, { model_providers: { acme: { base_url: 'https://llm.acme.test' } } }])(
  '%j names no provider of its own',
  (config) => expect(read(config)).toBeUndefined(),
);

test('the key, the headers and the query are those that Codex sends, and only the secret ones are hidden', () => {
  const provider = own(
    {
      env_key: 'KEY',
      experimental_bearer_token: 'unused',
      http_headers: { 'X-Route': 'openai', 'X-Team': 'fixed', Authorization: 'Basic abc', 'bad name': 'x' },
      env_http_headers: { 'X-Team': 'TEAM', 'Api-Key': 'SECOND', 'X-Unset': 'UNSET', 'X-Blank': 'BLANK' },
      query_params: { 'api-version': '2026-01-01', sig: 'a%2Fb' },
    },
    { KEY: 'first-key\n', TEAM: 'blue', SECOND: 'second-key', BLANK: ' ' },
  );
  expect(providerUrl(provider, 'models').href).toBe('https://llm.acme.test/v1/models?api-version=2026-01-01&sig=a%2Fb');
  expect(provider.headers).toEqual({
    authorization: 'Bearer first-key',
    'x-route': 'openai',
    'x-team': 'blue',
    'api-key': 'second-key',
  });
  expect(provider.secrets).toEqual(['first-key', 'second-key', 'a%2Fb']);
});

test.each([
  [{}, undefined, undefined],
  [{ experimental_bearer_token: 'token' }, 'Bearer token', undefined],
  [{ requires_openai_auth: true }, 'Bearer codex-key', undefined],
  [{ env_key: 'UNSET' }, undefined, 'the variable "UNSET" is not set'],
  [{ gateway_oauth: {} }, undefined, 'only Codex can sign in to its gateway'],
  [{ auth: { command: 'print-token' } }, undefined, 'its auth command is run only by Codex'],
])('with %j the authorization is %s', (settings, authorization, missingKey) => {
  const provider = own(settings, { OPENAI_API_KEY: 'openai-key', CODEX_API_KEY: 'codex-key' });
  expect([provider.headers.authorization, provider.missingKey]).toEqual([authorization, missingKey]);
});

test.each([
  [{ model_provider: 'ollama' }, {}, 'http://localhost:11434/v1/models'],
  [{ model_provider: 'lmstudio' }, {}, 'http://localhost:1234/v1/models'],
  [{ model_provider: 'ollama' }, { CODEX_OSS_PORT: '99' }, 'http://localhost:99/v1/models'],
  [{ model_provider: 'ollama' }, { CODEX_OSS_BASE_URL: 'http://gpu.test/v1' }, 'http://gpu.test/v1/models'],
  [{ openai_base_url: 'https://gateway.test/v1' }, {}, 'https://gateway.test/v1/models'],
])('the built-in provider of %j with %j is at %s', (config, variables, href) => {
  expect(providerUrl(read(config, variables), 'models').href).toBe(href);
});

test.each([
  [read({ model_provider: 'typo' }), 'not defined', false],
  [read({ model_provider: 'amazon-bedrock' }), 'AWS', false],
  [read({ model_provider: 'gcp' }), 'built into Codex', false],
  [own({}, {}, 'gcp'), 'built into Codex', false],
  [own({ base_url: undefined, region: 'eu' }, {}, 'a-later-cloud'), 'is not known', false],
  [own({ base_url: 'llm.acme.test' }), 'not an http or https URL', false],
  [own({}, {}, 'codex-action-responses-proxy'), 'lists no models', true],
])('a provider that cannot be asked has no URL: %#', (provider, why, reachesOpenAi) => {
  expect(providerUrl(provider, 'models')).toBeUndefined();
  expect(provider).toMatchObject({ whyUnknown: expect.stringContaining(why), reachesOpenAi });
});

test.each([
  [{}, false, false],
  [{ name: 'Azure' }, true, false],
  [{ base_url: 'https://acme.openai.azure.com/openai/v1' }, true, false],
  [{ base_url: 'https://eu.api.openai.com/v1' }, false, true],
  [{ base_url: 'https://api.openai.com.acme.test/v1' }, false, false],
  [{ base_url: undefined, name: 'OpenAI, with more retries' }, false, true],
])('%j is Azure: %s, and OpenAI: %s', (settings, isAzure, reachesOpenAi) => {
  expect(own(settings)).toMatchObject({ isAzure, reachesOpenAi });
});
