import { describe, expect, test } from '@jest/globals';
import { parseListing } from '../../../src/models/listing.ts';
import { openAiList } from '../../support/servers.js';
import { COPILOT, OPENAI, resolve, resolveAll } from './resolving.js';

test.each([
  ['/reflect', { endpoints: [{ provider: 'openai', configured: true, models: ['gpt-5.6-sol', 'gpt-5.6-luna'] }] }],
  ['/v1/models', OPENAI],
  ["Copilot's /models", COPILOT.catalog],
  ['codex debug models', { models: [{ slug: 'gpt-5.6-sol' }, { slug: 'gpt-5.6-luna' }] }],
])('the shape of %s is read, and sorted before a tie is broken', async (_, catalog) => {
  expect(await resolveAll(['gpt-5.6', 'gpt-1'], { catalog })).toMatchObject([
    { model: 'gpt-5.6-luna' },
    { record: { cause: 'model_unavailable' } },
  ]);
});

test.each([
  ['<!doctype html><title>Sign in</title>', 'wrong-place', 'HTML, not JSON'],
  ['{"data": [', 'wrong-place', 'not valid JSON'],
  ['{"items": []}', 'wrong-place', 'none of'],
  ['{"endpoints": [{"provider": "copilot", "configured": true}]}', 'wrong-place', 'no configured openai endpoint'],
  ['{"data": []}', 'empty', 'empty'],
])('%s is no list', (text, kind, words) => {
  const problem = { kind, text: expect.stringContaining(words) };
  expect(parseListing(text, 'openai', 0)).toMatchObject({ models: [], complete: false, problem });
});

describe('a retirement', () => {
  const copilot = (fields) => ({ data: [{ id: 'm1', supported_endpoints: ['/responses'], ...fields }] });
  test.each([
    [openAiList({ id: 'm1', shutdown_date: '2999-01-31' }), 'model_retiring', 'will be shut down on 2999-01-31'],
    [openAiList({ id: 'm1', shutdown_date: '2020-01-31' }), 'model_unavailable', 'was shut down on 2020-01-31'],
    [copilot({ warning_messages: [{ code: 'model_pending_deprecation' }] }), 'model_retiring', 'will be deprecated'],
    [copilot({ warning_text: { model_deprecated: 'x' } }), 'model_retiring', 'is deprecated'],
    [copilot({ policy: { state: 'disabled' } }), 'model_unavailable', 'disabled by policy'],
    [
      { models: [{ slug: 'm1', upgrade: { retirement_at: '2020-01-31T00:00:00Z' } }] },
      'model_unavailable',
      'shut down',
    ],
  ])('in %j is %s', async (catalog, code, text) => {
    const severity = code === 'model_retiring' ? 'warning' : 'error';
    const { diagnostics } = await resolve('m1', { catalog });
    expect(diagnostics).toMatchObject([{ code, severity, message: expect.stringContaining(text), line: 4 }]);
  });

  const gone = (id) => ({ id, shutdown_date: '2020-01-31' });

  test('is given as the reason for a substitute', async () => {
    expect(await resolve('gpt-5.4', { catalog: openAiList('gpt-5.4-mini', gone('gpt-5.4')) })).toMatchObject({
      codes: ['model_substituted'],
      message: expect.stringContaining('2020-01-31'),
    });
  });

  test('is given for an id with a namespace', async () => {
    const { message } = await resolve('Acme/old', { catalog: openAiList('Acme/new', gone('Acme/old')) });
    expect(message).toContain('"Acme/old" was shut down');
  });

  test('takes the model out of every alias', async () => {
    const catalog = openAiList('gpt-5-mini', gone('gpt-5.4-mini'));
    expect(await resolve('small', { catalog })).toMatchObject({ model: 'gpt-5-mini', codes: [] });
  });
});
