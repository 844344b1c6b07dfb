import { expect, test } from '@jest/globals';
import { providerEndpoint } from '../../../src/hosts/endpoint.ts';

const hrefOf = (provider, variables, engine, trustsWorkflow) => {
  const { url, whyUnknown } = providerEndpoint(
    provider,
    variables,
    engine && { engineSettings: { value: engine } },
    trustsWorkflow,
  );
  expect(Boolean(url)).toBe(!whyUnknown);
  return url?.href;
};

test.each([
  ['openai', {}, 'https://api.openai.com/v1/models'],
  ['openai', { OPENAI_BASE_URL: 'https://gate.example/openai/v1/' }, 'https://gate.example/openai/v1/models'],
  ['openai', { OPENAI_BASE_URL: 'gate.example' }, undefined],
  ['github', { OPENAI_BASE_URL: 'https://gate.example' }, 'https://api.githubcopilot.com/models'],
  ['github', { GITHUB_SERVER_URL: 'https://github.com' }, 'https://api.githubcopilot.com/models'],
  ['github', { GITHUB_SERVER_URL: 'https://acme.ghe.com' }, 'https://copilot-api.acme.ghe.com/models'],
  ['github', { GH_HOST: 'acme.ghe.com' }, 'https://copilot-api.acme.ghe.com/models'],
  ['github', { GITHUB_SERVER_URL: 'https://git.acme.example' }, undefined],
])('the key of %s with %j is for %s', (provider, variables, href) => {
  expect(hrefOf(provider, variables)).toBe(href);
});

test.each([
  ['openai', { 'api-target': 'gate.example' }, 'https://gate.example/v1/models'],
  ['openai', { env: { OPENAI_BASE_URL: 'https://gate.example/llm/v1' } }, 'https://gate.example/llm/v1/models'],
  ['github', { 'api-target': 'api.enterprise.example' }, 'https://api.enterprise.example/models'],
  ['github', { env: { GITHUB_COPILOT_BASE_URL: 'https://gate.example' } }, 'https://gate.example/models'],
  ['openai', { env: { OPENAI_BASE_URL: '${{ secrets.URL }}' } }, undefined],
  ['openai', { 'api-target': '${{ vars.HOST }}' }, undefined],
  ['openai', { 'api-target': 'a.example', env: { OPENAI_BASE_URL: 'https://b.example/v1' } }, undefined],
])("the key of %s under the engine %j is for %s, and only in that workflow's own job", (provider, engine, href) => {
  expect([hrefOf(provider, {}, engine, true), hrefOf(provider, {}, engine, false)]).toEqual([href, undefined]);
});
