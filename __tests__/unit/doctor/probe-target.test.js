import { expect, test } from '@jest/globals';
import { providerIn } from '../../../src/codex/provider.ts';
import { probeTarget } from '../../../src/doctor/live/target.ts';

const OPENAI = 'https://api.openai.com/v1';
const GATEWAY = 'https://gateway.example/v1';

function targetOf({ ofCodex, asksCodex = false, base = OPENAI, ...catalog }) {
  const { url, headers } = probeTarget({
    catalog: { providerKeys: { openai: 'OPENAI' }, headers: {}, ...catalog },
    provider: 'openai',
    endpoint: { url: new URL(`${base}/models`), headers: {} },
    ofCodex,
    asksCodex,
  });
  return `${url} ${Object.values(headers)}`;
}

const gateway = (variables) =>
  providerIn(
    { model_provider: 'g', model_providers: { g: { base_url: GATEWAY, env_key: 'KEY' } } },
    'config.toml',
    variables,
  );
const proxy = providerIn({ model_provider: 'codex-action-responses-proxy' }, 'config.toml', {});

test.each([
  ["the provider's own variable", {}, `${OPENAI}/responses Bearer OPENAI`],
  ['api-key with a catalog file', { location: 'catalog.json', apiKey: 'GIVEN' }, `${OPENAI}/responses Bearer GIVEN`],
  [
    "another host's list",
    { location: `${GATEWAY}/models?v=1`, apiKey: 'GIVEN' },
    `${GATEWAY}/responses?v=1 Bearer GIVEN`,
  ],
  ["another host's list, with no key of its own", { location: `${GATEWAY}/models` }, `${GATEWAY}/responses `],
  [
    'a catalog that is only stored elsewhere',
    { location: `${GATEWAY}/list.json`, apiKey: 'GIVEN', headers: { 'x-token': 'GIVEN' } },
    `${OPENAI}/responses Bearer OPENAI`,
  ],
  ["Codex's own provider", { ofCodex: gateway({ KEY: 'OWN' }), apiKey: 'GIVEN' }, `${GATEWAY}/responses Bearer OWN`],
  [
    'api-key with provider: codex',
    { ofCodex: gateway({}), apiKey: 'GIVEN', asksCodex: true },
    `${GATEWAY}/responses Bearer GIVEN`,
  ],
  ["codex-action's proxy", { ofCodex: proxy, apiKey: 'GIVEN' }, `${OPENAI}/responses Bearer GIVEN`],
])('%s', (_, access, expected) => {
  expect(targetOf(access)).toBe(expected);
});

test.each([
  ['no key', { providerKeys: {} }],
  ["OpenAI's key, and a gateway", { base: GATEWAY }],
  ["OpenAI's api-key, and another provider in Codex", { ofCodex: gateway({}), apiKey: 'GIVEN' }],
  ["a catalog's api-key", { ofCodex: gateway({}), apiKey: 'GIVEN', asksCodex: true, location: `${OPENAI}/models` }],
])('with %s, nothing is sent', (_, access) => {
  expect(() => targetOf(access)).toThrow('it needs a key');
});
