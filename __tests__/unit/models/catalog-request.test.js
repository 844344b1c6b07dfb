import { expect, test } from '@jest/globals';
import { catalogRequest, providerRequest } from '../../../src/models/catalog-request.ts';

// Only the requests are built here: no test calls a provider.
const ACCESS = { providerKeys: { openai: 'openai-key', github: 'github-key' }, headers: {} };
const at = (href) => ({ url: new URL(href), headers: {} });

test.each([
  ['openai', 'https://api.openai.com/v1/models'],
  ['github', 'https://api.githubcopilot.com/models'],
  ['github', 'https://api.enterprise.githubcopilot.com/models'],
  ['github', 'https://copilot-api.acme.ghe.com/models'],
])('the variable of %s goes to %s', (provider, href) => {
  expect(catalogRequest(ACCESS, provider, at(href)).headers).toEqual({ authorization: `Bearer ${provider}-key` });
});

test.each([
  ['openai', 'https://gateway.test/v1/models'],
  ['openai', 'https://api.openai.com.gateway.test/v1/models'],
  ['openai', 'http://api.openai.com/v1/models'],
  ['github', 'https://api.openai.com/v1/models'],
])('the variable of %s does not go to %s, even when the host names it', (provider, href) => {
  expect(() => catalogRequest(ACCESS, provider, at(href))).toThrow('it needs a key');
  expect(catalogRequest({ ...ACCESS, location: href }, provider, at(href)).headers).toEqual({});
});

test("a gateway that the user's own environment names gets the variable, and no other host does", () => {
  const own = { ...at('https://gateway.test/v1/models'), isUsersOwn: true };
  expect(catalogRequest(ACCESS, 'openai', own).headers).toEqual({ authorization: 'Bearer openai-key' });
  expect(catalogRequest({ ...ACCESS, location: 'https://other.test/' }, 'openai', own).headers).toEqual({});
});

test.each([
  ['openai', 'ghs_0123', 'another provider'],
  ['openai', 'github_pat_0123', 'another provider'],
  ['openai', 'sk-or-v1-0123', 'another provider'],
  ['openai', 'sk-gateway', 'the provider that Codex is set up for'],
  ['github', 'sk-proj-0123', 'another provider'],
])('the public host of %s does not get the key %s', (provider, key, owner) => {
  const href = provider === 'openai' ? 'https://api.openai.com/v1/models' : 'https://api.githubcopilot.com/models';
  const own = { ...at(href), gatewayKeys: ['sk-gateway'] };
  for (const given of [{ apiKey: key }, { providerKeys: { [provider]: key } }]) {
    expect(() => catalogRequest({ ...ACCESS, ...given }, provider, own)).toThrow(`the key belongs to ${owner}`);
  }
});

test.each([
  ['openai', 'https://api.openai.com/v1/models', ['sk-proj-0123', 'sk-svcacct-0123', 'sk-01T3BlbkFJ23']],
  ['github', 'https://api.githubcopilot.com/models', ['ghs_0123', 'github_pat_0123']],
])("beside a gateway's workflow, %s gets only a key of its own form", (provider, href, keys) => {
  const request = (apiKey) => catalogRequest({ ...ACCESS, apiKey }, provider, { ...at(href), hasGatewayBeside: true });
  for (const key of keys) expect(request(key).headers).toEqual({ authorization: `Bearer ${key}` });
  expect(() => request('0123abcd')).toThrow('the key may be for that');
});

test('where the host of the key cannot be told, only a catalog that is named is asked', () => {
  const unknown = { headers: {}, whyUnknown: 'a gateway is named' };
  expect(() => catalogRequest({ ...ACCESS, apiKey: 'key' }, 'openai', unknown)).toThrow('a gateway is named');
  const location = 'https://api.openai.com/v1/models';
  expect(catalogRequest({ ...ACCESS, location }, 'openai', unknown).headers).toEqual({});
});

test.each([
  [{ headers: { authorization: 'Bearer own' } }, 'Bearer own'],
  [{ missingKey: 'the variable is not set' }, 'Bearer given'],
  [{}, undefined],
])("the home's provider gets the given key only in place of one that it lacks: %j", (fields, authorization) => {
  const provider = { baseUrl: 'https://llm.test/v1', query: '', headers: {}, secrets: [], ...fields };
  expect(providerRequest(provider, { ...ACCESS, apiKey: 'given' }).headers.authorization).toBe(authorization);
});
