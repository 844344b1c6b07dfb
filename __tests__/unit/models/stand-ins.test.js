import { expect, test } from '@jest/globals';
import { standInAliases } from '../../../src/models/stand-ins.ts';
import { openAiList } from '../../support/servers.js';
import { COPILOT, missing, NONE, OPENAI, resolve, resolveAll } from './resolving.js';

test.each([
  [OPENAI, ['gpt-6.1-sol', 'gpt-5.6-sol', 'gpt-5-mini-2025-08-07']],
  [openAiList('gpt-6-astra', 'gpt-6.1-sol', 'gpt-6-sol', 'gpt-6-luna'), ['gpt-6-astra', 'gpt-6.1-sol', 'gpt-6-luna']],
  [openAiList('gpt-5.6-sol', 'gpt-5.6-terra', 'gpt-5.6-luna'), ['gpt-5.6-sol', 'gpt-5.6-terra', 'gpt-5.6-luna']],
  [openAiList('o1', 'o3', 'gpt-4o', 'gpt-5', 'gpt-5.4', 'gpt-5-nano'), ['gpt-5.4', 'gpt-5', 'gpt-5-nano']],
  [openAiList('a/claude-opus-5', 'openai/gpt-5.5'), ['a/claude-opus-5', 'openai/gpt-5.5', 'openai/gpt-5.5']],
  [
    openAiList('gpt-6.3-astra', 'gpt-6-astra', 'gpt-6.2-sol', 'gpt-6.1-sol', 'gpt-9-mini', 'gpt-6-luna'),
    ['gpt-6-astra', 'gpt-6.1-sol', 'gpt-6-luna'],
  ],
  [openAiList('gpt-6.3-astra', 'gpt-6.2-sol'), ['gpt-6.3-astra', 'gpt-6.2-sol', 'gpt-6.2-sol']],
  [openAiList('nomic-embed-text:latest'), ['inherit', 'inherit', 'inherit']],
])('opus, sonnet and haiku get lines of their own tiers, which make them pass (%#)', async (catalog, models) => {
  for (const [index, name] of ['opus', 'sonnet', 'haiku'].entries()) {
    const { message } = await resolve(name, { catalog });
    const aliases = message.split('\n').at(-1);
    expect(aliases).toBe(`  ${name}: ${models[index]}`);
    expect(message).not.toMatch(/"(o1|o3|gpt-4o)"/);
    expect((await resolve(name, { catalog, aliases })).codes).toEqual([]);
  }
});

const SELECTORS = [
  'sonnet',
  'Sonnet',
  'Claude Opus 4.7 (copilot)',
  'claude-sonnet-5',
  'anthropic/claude-haiku-5',
  'openai/gpt-4o',
  'copilot/gpt-4.1',
  ['gpt-2', 'gpt-3'],
  'gpt-5*',
  '5.10',
  'null',
  'a: b # c',
  'small',
  'gpt-5.4',
  'inherit',
];

test.each([
  ["OpenAI's list", {}],
  ["Copilot's list", COPILOT],
  ['a gateway', { catalog: openAiList('acme/coder', 'llama3:latest') }],
  ['no key', { catalog: missing('no-key', 'openai') }],
  ['none', NONE],
])('with %s, the lines for all that fail make all pass', async (_, settings) => {
  const lines = standInAliases(await resolveAll(SELECTORS, settings));
  expect(lines.filter((line) => line.startsWith('sonnet:'))).toHaveLength(1);
  const fixed = await resolveAll(SELECTORS, { ...settings, aliases: lines.join('\n') });
  expect(fixed.flatMap(({ diagnostics }) => diagnostics)).toEqual([]);
});

test.each(['outage', 'wrong-place'])('a catalog that is %s gives no line', async (kind) => {
  expect(standInAliases(await resolveAll(['sonnet', 'gpt-5.4'], { catalog: missing(kind) }))).toEqual([]);
});
