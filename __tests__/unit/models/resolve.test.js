import { describe, expect, test } from '@jest/globals';
import { readAliasesInput } from '../../../src/models/aliases.ts';
import { resolveModels } from '../../../src/models/resolve.ts';
import { openAiList } from '../../support/servers.js';
import { COPILOT, codexList, missing, NONE, requestsOf, resolve, resolveAll, sourceOf } from './resolving.js';

const GONE = { catalog: missing('wrong-place') };

test.each([
  ['GPT-5.4 mini (copilot)', {}, 'gpt-5.4-mini'],
  ['Small', {}, 'gpt-5-mini-2025-08-07'],
  ['large', {}, 'gpt-6.1-sol'],
  ['small', COPILOT, 'gpt-5.4-mini'],
  [['gpt-2', 'Claude Sonnet 5', 'gpt-5.5', 'gpt-5.4'], COPILOT, 'gpt-5.5'],
  ["GPT-4.1 | 'gpt-5.4' | 'Claude Sonnet 4.5'", {}, 'gpt-5.4'],
  ['sonnet', { aliases: 'sonnet: [gpt-5.4]' }, 'gpt-5.4'],
  ['sonnet', { aliases: 'Sonnet: GPT-5.4' }, 'gpt-5.4'],
  ['Claude Sonnet 4.5 (copilot)', { aliases: 'claude-sonnet-4.5: large' }, 'gpt-6.1-sol'],
  ['claude-sonnet-4.5', { aliases: 'Claude Sonnet 4.5: gpt-5.5' }, 'gpt-5.5'],
  ['sonnet', { aliases: 'sonnet: inherit' }, null],
  ['sonnet', { aliases: 'sonnet: inherit', ...GONE }, null],
  ['Inherited', {}, null],
  ['gpt-2 | inherit', {}, null],
  ['anthropic/claude-5 | inherit', { catalog: missing('no-key', 'openai') }, null],
  ['anthropic/claude-5', { aliases: 'anthropic/claude-5: gpt-5.5' }, 'gpt-5.5'],
  ['openai/gpt-2', { aliases: 'openai/gpt-2: gpt-5.5' }, 'gpt-5.5'],
  ['openai/gpt-5.4', { aliases: 'openai/gpt-5.4: gpt-5.5' }, 'gpt-5.4'],
  ['claude-sonnet-5', { ...COPILOT, aliases: 'claude-sonnet-5: gpt-5.5' }, 'gpt-5.5'],
  ['openai/My-Deployment', NONE, 'My-Deployment'],
  ['openai/acme/coder', NONE, 'acme/coder'],
  ['gpt-5.4', NONE, 'gpt-5.4'],
  ['small', { ...NONE, aliases: 'small: ["openai/gpt-5*", gpt-5-mini]' }, 'gpt-5-mini'],
])('%j resolves in silence (%#)', async (selector, settings, model) => {
  expect(await resolve(selector, settings)).toMatchObject({ model, codes: [] });
});

test.each([
  ['gpt-5.4?effort=xhigh', COPILOT, 'unsupported_effort', 'low, medium, high'],
  ['gpt-5.4', { effort: '11' }, 'invalid_effort', 'none, minimal'],
  ['sonnet', COPILOT, 'unsupported_endpoint', '/responses'],
  ['copilot/gpt-5.4', {}, 'model_unavailable', "not this run's provider"],
  ['acme/coder', NONE, 'model_unavailable', 'write "openai/acme/coder"'],
  ['openai/gpt-6', {}, 'model_unavailable', 'write the bare name "gpt-6"'],
  ['openai/gpt-2', { aliases: 'gpt-2: gpt-5.5' }, 'model_unavailable', 'A pin never'],
  [{ id: 'gpt-5.4' }, {}, 'model_unavailable', 'A selector is'],
  ['prod-chat', {}, 'model_unavailable', 'set catalog to a file that lists it: {"data": [{"id": "prod-chat"}]}'],
  ['gpt-2 | inherit', GONE, 'catalog_unavailable', 'it is wrong-place'],
  ['acme/coder | inherit', { catalog: missing('outage') }, 'catalog_unavailable', 'it is outage'],
  ['gpt-2', { ...GONE, aliases: 'gpt-2: inherit' }, 'catalog_unavailable', 'it is wrong-place'],
  ['small', NONE, 'catalog_unavailable', 'no literal id'],
  ['sonnet', { aliases: 'sonnet: gpt-5.4-mimi' }, 'model_unavailable', 'The nearest live ids are "gpt-5.4-mini"'],
])('%j fails (%#)', async (selector, settings, code, text) => {
  const expected = { model: null, codes: [code], message: expect.stringContaining(text) };
  expect(await resolve(selector, settings)).toMatchObject(expected);
});

test.each([
  ['a: b\nsmall:', 'Line 2 of the aliases input'],
  ['small=gpt-5.4', 'a YAML map'],
])('the aliases %j are refused', (text, words) => {
  const message = expect.stringContaining(words);
  expect(readAliasesInput(text).diagnostics).toMatchObject([{ code: 'invalid_aliases', message }]);
});

describe('an id that the catalog lists', () => {
  const IDS = [
    'openai/gpt-oss-120b',
    'anthropic/claude-sonnet-5',
    'copilot/gpt-9',
    'Acme/coder-7:8b',
    'hf.co/acme/Coder-GGUF:Q4_K_M',
    '/models/coder',
    '@cf/acme/coder',
    'ft:gpt-5.4:acme::x1',
    'My Model (v2)',
    'a|b',
    'what?x=1',
    'star*',
    '模型',
  ];
  const catalog = openAiList(...IDS, 'gpt-oss-120b', 'llama3:latest', 'acme/tiny:latest', 'qwen3:8b');

  test.each(IDS)('is that model, as listed: %s', async (id) => {
    const record = { status: 'exact', provider: 'openai', resolved_model: id };
    expect(await resolve(id, { catalog })).toMatchObject({ model: id, codes: [], record });
    expect(await resolve(['gone', `${id}?effort=low`], { catalog })).toMatchObject({ model: id, effort: 'low' });
  });

  test.each([
    ['acme/CODER-7:8b', '', 'Acme/coder-7:8b'],
    ['openai/Acme/coder-7:8b', '', 'Acme/coder-7:8b'],
    ['llama3', '', 'llama3:latest'],
    ['acme/tiny', '', 'acme/tiny:latest'],
    ['sonnet', 'sonnet: anthropic/claude-sonnet-5', 'anthropic/claude-sonnet-5'],
    ['sonnet', 'sonnet: anthropic/*sonnet*', 'anthropic/claude-sonnet-5'],
    ['fast', 'fast: openai/gpt-oss-120b', 'openai/gpt-oss-120b'],
    ['fast', 'fast: llama3', 'llama3:latest'],
    ['qwen3', '', null],
  ])('is found as %s with the aliases %j', async (selector, aliases, model) => {
    expect(await resolve(selector, { catalog, aliases })).toMatchObject({ model });
  });

  test('is found by the built-in aliases under its namespace, but never when it is a wildcard', async () => {
    const settings = { catalog: openAiList('*', 'openai/*', 'openai/gpt-5.4-mini') };
    const resolutions = await resolveAll(['small', 'any'], settings);
    expect(resolutions.map(({ model }) => model)).toEqual(['openai/gpt-5.4-mini', 'openai/gpt-5.4-mini']);
  });

  test('is offered for a typo, whose namespace is not taken for a provider', async () => {
    const { message, isDead } = await resolve('anthropic/claude-sonet-5', { catalog });
    expect(message).toMatch(/"anthropic\/claude-sonet-5" is not in .* ids are "anthropic\/claude-sonnet-5"/);
    expect(isDead).toBe(true);
  });
});

test('a list that says has_more shows its own models to live, and no model to be dead', async () => {
  const catalog = { ...openAiList('gpt-5.4-mini'), has_more: true };
  const [listed, ...others] = await resolveAll(['gpt-5.4-mini', 'm2', 'gpt-5.4', 'opus', 'm2 | inherit'], { catalog });
  expect(listed.model).toBe('gpt-5.4-mini');
  for (const { diagnostics } of others) {
    expect(diagnostics).toMatchObject([{ code: 'catalog_unavailable', message: expect.stringContaining('has_more') }]);
  }
  expect((await resolve('m2', { catalog: { ...catalog, has_more: false } })).codes).toEqual(['model_unavailable']);
});

describe('an effort', () => {
  test.each([
    ['small?effort=LOW', undefined, 'low'],
    ['small', 'High', 'high'],
    ['small?effort=low', 'high', 'low'],
    ['inherit?effort=low', undefined, 'low'],
    ['inherit', 'medium', 'medium'],
    ['small', undefined, null],
  ])('of %j with the key %j is %s', async (selector, key, effort) => {
    expect(await resolve(selector, { effort: key })).toMatchObject({ effort, codes: [] });
  });

  const catalog = codexList({ big: ['low', 'ultra'], little: ['low'] });

  test.each(['big?effort=ultra', 'deep', 'inherit?effort=ultra'])('that the catalog gives holds: %s', async (model) => {
    const settings = { catalog, aliases: 'deep: big?effort=ultra' };
    expect(await resolve(model, settings)).toMatchObject({ effort: 'ultra', codes: [] });
  });

  test.each([
    ['big?effort=high', catalog, 'unsupported_effort', 'Choose one of low, ultra.'],
    ['little?effort=ultra', catalog, 'invalid_effort', 'Choose one of low.'],
    ['inherit?effort=ultar', catalog, 'invalid_effort', 'max, ultra.'],
    ['gone?effort=ultra', catalog, 'model_unavailable', 'is not in'],
    ['gpt-5.4?effort=ultra', undefined, 'invalid_effort', 'xhigh, max.'],
  ])('in %s fails', async (model, catalog, code, text) => {
    expect(await resolve(model, { catalog })).toMatchObject({ codes: [code], message: expect.stringContaining(text) });
  });

  test('is the only parameter, and no other is dropped in silence', async () => {
    const expected = { model: 'gpt-5.4', codes: ['parameter_ignored'] };
    expect(await resolve('gpt-5.4?reasoning_effort=high')).toMatchObject(expected);
  });
});

test('a bare name that is gone falls to its family with a warning, and a pin does not', async () => {
  const catalog = openAiList('gpt-5.4-mini');
  expect(await resolve('gpt-5.4', { catalog })).toMatchObject({ model: 'gpt-5.4-mini', codes: ['model_substituted'] });
  expect(await resolve('openai/gpt-5.4', { catalog })).toMatchObject({ model: null, codes: ['model_unavailable'] });
});

test.each([
  ['gpt-2', {}, true],
  ['copilot/gpt-5.4 | gpt-2', {}, true],
  ['sonnet', COPILOT, true],
  ['gpt-5.4', { catalog: missing('outage') }, true],
  ['gpt-5.4', { catalog: missing('key-refused') }, true],
  ['gpt-5.4', { catalog: openAiList() }, true],
  ['gpt-5.4', { catalog: missing('no-key') }, false],
  ['gpt-5.4', GONE, false],
  ['gpt-5.4', { catalog: { name: 'a package.json' } }, false],
  ['copilot/gpt-5.4', {}, false],
  ['anthropic/claude-5', {}, false],
  ['gpt-5*', {}, false],
  ['github_models/small', COPILOT, false],
  ['small', NONE, false],
])('%j is dead only after a real attempt (%#)', async (selector, settings, isDead) => {
  expect(await resolve(selector, settings)).toMatchObject({ isDead });
});

test.each([
  ['no-key', true],
  ['key-refused', false],
  ['outage', false],
  ['wrong-place', false],
])('for %s, whether a key is asked for is %s', async (kind, asksForKey) => {
  expect((await resolve('gpt-5.4', { catalog: missing(kind) })).message.includes('Give a key')).toBe(asksForKey);
});

test.each([
  [['sonnet', 'sonnet'], {}],
  [['sonnet', 'gpt-5.4'], GONE],
  [['gpt-5.4', 'gpt-5.4'], { catalog: openAiList('gpt-5.4-mini') }],
  [['m1', 'M1'], { catalog: openAiList({ id: 'm1', shutdown_date: '2999-01-31' }) }],
  [['small?effort=x', 'large?effort=x'], {}],
])('%j share one cause, which names no role (%#)', async (selectors, settings) => {
  const [first, second] = (await resolveAll(selectors, settings)).map(({ diagnostics }) => diagnostics[0]);
  expect([first.cause, second.cause]).toEqual(
    ['r0', 'r1'].map((subject) => ({ message: first.cause.message, subject })),
  );
  expect(first.message).toContain('"r0"');
});

test.each([
  [['small', 'gpt-5.4-mini'], 1, ['gpt-5.4-mini', 'gpt-5.4-mini']],
  [['late', 'gone', 'gpt-5.4-mini'], 2, ['late', null, null]],
  [['copilot/gpt-5.4'], 1, [null]],
  [['inherit', undefined, 'inherit?effort=low'], 0, [null, null, null]],
])('%j cost %d fetches, and the last list decides', async (selectors, fetches, models) => {
  const source = sourceOf({ catalog: openAiList('gpt-5.4-mini'), refreshed: openAiList('late') });
  const resolutions = await resolveModels(requestsOf(selectors), source);
  expect([source.fetches, resolutions.map(({ model }) => model)]).toEqual([fetches, models]);
});

test('a very long chain of aliases, each reached twice, resolves', async () => {
  const chain = Array.from({ length: 12_000 }, (_, index) => [`a${index}`, [`a${index + 1}`, `a${index + 1}`]]);
  const models = { ...Object.fromEntries(chain), top: ['a0', 'openai/gpt-5.5'] };
  expect(await resolve('top', { models })).toMatchObject({ model: 'gpt-5.5' });
});
