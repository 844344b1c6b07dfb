import { describe, expect, test } from '@jest/globals';
import { InProcess } from '../../support/in-process.js';
import { agentFile, codesOf, readJson } from '../../support/sandbox.js';
import { openAiList } from '../../support/servers.js';
import { NONE, resolve } from './resolving.js';

const project = (catalog, model, settings = '') =>
  new InProcess({
    'catalog.json': catalog,
    '.claude/agents/a.md': agentFile('a', model),
    'codex-roles.yml': `catalog: catalog.json\n${settings}`,
  });

describe("a gateway's wildcard route", () => {
  const catalog = openAiList('lab/*', 'anthropic/*', 'gpt-5.4', { id: 'lab/old', shutdown_date: '2020-01-01' });
  test.each([
    ['lab/new-model-9', '', 'lab/new-model-9'],
    ['openai/lab/new-model-9', '', 'lab/new-model-9'],
    ['anthropic/claude-sonnet-5', '', 'anthropic/claude-sonnet-5'],
    ['coder', 'coder: lab/Coder', 'lab/Coder'],
    ['lab/new-model-9 | inherit', '', 'lab/new-model-9'],
    ['lab/new-model-9 | gpt-5.4', '', 'gpt-5.4'],
    ['other/new-model-9', '', null],
    ['lab/old', '', null],
  ])('%s with the aliases %j gives %s', async (selector, aliases, model) => {
    expect(await resolve(selector, { catalog, aliases })).toMatchObject({
      model,
      codes: model ? [] : [expect.any(String)],
    });
  });

  test.each([
    ['gpt-5.5', 'gpt-5.5'],
    ['openai/gpt-9', 'gpt-9'],
    ['sonnet', null],
    ['auto', null],
  ])('for every id, %s gives %s', async (selector, model) => {
    expect((await resolve(selector, { catalog: openAiList('*') })).model).toBe(model);
  });

  test('passes with a warning that nothing shows the model to live, also from a lock', async () => {
    const box = project(catalog, 'lab/new-model-9');
    for (const mode of ['check', 'lock', 'check']) {
      expect(await box.report([mode])).toMatchObject({
        status: 0,
        diagnostics: [{ code: 'catalog_inconclusive', message: expect.stringContaining('"lab/new-model-9"') }],
      });
    }
  });
});

test.each([
  ['gpt-5.5[effort=high]', {}, 'gpt-5.5', 'high', []],
  ['gpt-5.5[effort=high]', NONE, 'gpt-5.5', 'high', []],
  ['gpt-5.5 [context=1m, effort=Low]', {}, 'gpt-5.5', 'low', ['parameter_ignored']],
  ['gpt-5.5[]', {}, 'gpt-5.5', null, []],
  ['composer-2[effort=low]', { aliases: 'composer-2: gpt-5.4' }, 'gpt-5.4', 'low', []],
  ['composer-2[effort=low]', { aliases: '"composer-2[effort=low]": gpt-5.4' }, 'gpt-5.4', 'low', []],
  ['sonnet[1m]', { aliases: '"sonnet[1m]": gpt-5.4' }, 'gpt-5.4', null, []],
  ['m[a=b]', { catalog: openAiList('m[a=b]') }, 'm[a=b]', null, []],
])("Cursor's parameters: %s (%#)", async (selector, settings, model, effort, codes) => {
  expect(await resolve(selector, settings)).toMatchObject({ model, effort, codes });
});

test.each([
  ['x', 'aliases: { x: [gpt-5.4, gpt-5.5] }', 'gpt-5.5'],
  ['gpt-5.4 | gpt-5.5', '', 'gpt-5.5'],
  ['gpt-5.4', 'aliases: { gpt-5.4: [gpt-5.4, gpt-5.5] }', 'gpt-5.5'],
  ['x', 'aliases: { x: [gpt-5.4] }', 'gpt-5.4'],
  ['x', 'aliases: { x: [gpt-5.4, inherit] }', 'gpt-5.4'],
  ['gpt-5.4 | inherit', '', 'gpt-5.4'],
  ['gpt-5.4', '', 'gpt-5.4'],
])('when gpt-5.4 is about to retire, lock --update takes %s with %j to %s', async (selector, aliases, model) => {
  const box = project(openAiList('gpt-5.4', 'gpt-5.4-mini', 'gpt-5.5'), selector, aliases);
  const locked = async (...flags) => {
    await box.report(['lock', ...flags]);
    return readJson(box.path('codex-roles.lock')).models[0].model;
  };
  expect(await locked()).toBe('gpt-5.4');
  box.write({ 'catalog.json': openAiList({ id: 'gpt-5.4', shutdown_date: '2999-01-31' }, 'gpt-5.4-mini', 'gpt-5.5') });
  expect([await locked(), await locked('--update')]).toEqual(['gpt-5.4', model]);
  expect(codesOf(await box.report(['check']))).toEqual(model === 'gpt-5.4' ? ['model_retiring'] : []);
});
