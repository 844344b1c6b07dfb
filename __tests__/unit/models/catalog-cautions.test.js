import { describe, expect, test } from '@jest/globals';
import { catalogCautions, unusedAliases } from '../../../src/models/catalog-cautions.ts';
import { resolveModels } from '../../../src/models/resolve.ts';
import { azureList } from '../../support/servers.js';
import { COPILOT, missing, NONE, requestsOf, resolveAll, sourceOf } from './resolving.js';

const cautionsOf = async (selectors, settings, home) => [
  ...catalogCautions(await resolveAll(selectors, settings), home),
];

test('/reflect is said once not to know of retirement, when a model passed by it', async () => {
  const catalog = { endpoints: [{ provider: 'openai', configured: true, models: ['m1', 'm2'] }] };
  expect(await cautionsOf(['m1', 'm2', 'm1'], { catalog })).toMatchObject([
    { code: 'retirement_not_checked', severity: 'warning', message: expect.stringContaining('for "m1", "m2":') },
  ]);
  expect(await cautionsOf(['inherit', 'gone'], { catalog })).toEqual([]);
  expect(await cautionsOf(['gpt-5.4'], {})).toEqual([]);
});

test("a file with Azure's list neither fails a deployment nor vouches for a base model", async () => {
  const resolutions = await resolveAll(['Prod-Chat', 'gpt-5.4', 'small'], { catalog: azureList('gpt-5-mini') });
  expect(resolutions.map(({ model }) => model)).toEqual(['Prod-Chat', 'gpt-5.4', 'gpt-5-mini']);
  expect([...catalogCautions(resolutions)]).toMatchObject([
    { code: 'catalog_inconclusive', message: expect.stringContaining('"Prod-Chat", "gpt-5.4", "gpt-5-mini"') },
  ]);
});

test("of several choices, Azure's list prefers one that it has, and says that it cannot know", async () => {
  const selectors = ['Claude Sonnet 4.5 | GPT-5.4', 'f', 'claude-sonnet-4 | inherit', 'one | two'];
  const resolutions = await resolveAll(selectors, { catalog: azureList('gpt-5.4'), aliases: 'f: [gpt-9, gpt-5.4]' });
  expect(resolutions.map(({ model }) => model)).toEqual(['gpt-5.4', 'gpt-5.4', null, 'one']);
  expect([...catalogCautions([resolutions[2]])]).toMatchObject([{ code: 'catalog_inconclusive' }]);
});

test.each([
  ['gpt-5.4', { publicListOf: 'openai' }, false, ['provider_mismatch']],
  ['gpt-5.4', { catalog: missing('no-key', 'openai') }, false, ['provider_mismatch']],
  ['gpt-5.4', { publicListOf: 'openai' }, true, []],
  ['inherit', { publicListOf: 'openai' }, false, []],
  ['gpt-5.4', {}, false, []],
])(
  "the home's own provider is a mismatch only with OpenAI's list (%#)",
  async (model, settings, reachesOpenAi, codes) => {
    const cautions = await cautionsOf([model], settings, { id: 'acme', file: 'config.toml', reachesOpenAi });
    expect(cautions.map(({ code }) => code)).toEqual(codes);
  },
);

describe('an alias named like a live id', () => {
  async function unusedWith(selectors, settings) {
    const requests = requestsOf(selectors, settings);
    return unusedAliases(requests, await resolveModels(requests, sourceOf(settings)));
  }

  test.each([
    [['gpt-5.4', 'gpt-5.4'], { aliases: 'gpt-5.4: gpt-5.5' }, {}],
    [['gpt-5.4'], { aliases: 'GPT 5.4: inherit' }, {}],
    [['large'], { aliases: 'gpt-5.4-mini: gpt-5.5' }, {}],
    [['small', 'gpt-5-mini'], { aliases: 'gpt-5-mini: gpt-5.5' }, {}],
    [['openai/gpt-5.4'], { aliases: 'openai/gpt-5.4: gpt-5.5' }, {}],
    [['gpt-5.4'], { models: { 'gpt-5.4': ['openai/gpt-5.5'] } }, { file: 'workflow.md', line: 2 }],
  ])('is told of once: %j with %j', async (selectors, settings, place) => {
    expect(await unusedWith(selectors, settings)).toMatchObject([
      { code: 'alias_unused', severity: 'warning', ...place },
    ]);
  });

  test.each([
    [['small'], { aliases: 'gpt-5-mini: gpt-5.5' }],
    [['gpt-5.4'], { aliases: 'gpt-5.4: [gpt-5.4, gpt-5.5]' }],
    [['gpt-5.4'], { aliases: 'gpt-2: gpt-5.5' }],
    [['gpt-5.4'], { ...NONE, aliases: 'gpt-5.4: gpt-5.5' }],
    [['claude-sonnet-5'], { ...COPILOT, aliases: 'claude-sonnet-5: gpt-5.5' }],
  ])('is left in peace where it serves: %j (%#)', async (selectors, settings) => {
    expect(await unusedWith(selectors, settings)).toEqual([]);
  });
});
