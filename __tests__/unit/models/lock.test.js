import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { collect } from '../../../src/diagnostics.ts';
import { lockChanges, lockOf } from '../../../src/models/lock.ts';
import { formatLock, parseLock } from '../../../src/models/lock-file.ts';
import { resolveKeeping, resolveModels } from '../../../src/models/resolve.ts';
import { openAiList } from '../../support/servers.js';
import { COPILOT, codexList, missing, NONE, OPENAI, requestsOf, resolve, resolveAll, sourceOf } from './resolving.js';

const stored = (resolutions) => parseLock(formatLock(lockOf(resolutions)), 'lock');
const locking = async (selectors, settings) => stored(await resolveAll(selectors, settings));
const OLD = openAiList('gpt-5.4-mini', 'gpt-5.4');
const BOTH = openAiList('gpt-5.4-mini', 'gpt-5.5-mini', 'gpt-5.4', 'gpt-5.5');
const NEW = openAiList('gpt-5.5-mini', 'gpt-5.4', 'gpt-5.5');

const VERSION_1 = `{
  "version": 1,
  "models": [
    {
      "provider": "openai",
      "selector": "gpt-2 | inherit",
      "chosen": "inherit",
      "model": null
    },
    {
      "provider": "openai",
      "selector": "sonnet",
      "aliases": {
        "sonnet": [
          "gpt-5.4?effort=low"
        ]
      },
      "model": "gpt-5.4",
      "effort": "low"
    }
  ]
}
`;

describe('the file', () => {
  test('is this text, whatever the order of the agents', async () => {
    const selectors = ['sonnet?effort=high', 'inherit', ['gpt-2', 'inherit'], 'sonnet', undefined, 'gpt-2|inherit'];
    for (const order of [selectors, selectors.toReversed()]) {
      const resolutions = await resolveAll(order, { aliases: 'other: gpt-5.5\nsonnet: gpt-5.4?effort=low' });
      expect(formatLock(lockOf(resolutions))).toBe(VERSION_1);
    }
  });

  test('is read with CRLF, and with keys that a later release adds', () => {
    const text = VERSION_1.replace('"effort"', '"note": 1, "effort"').replaceAll('\n', '\r\n');
    expect(formatLock(parseLock(text, 'lock'))).toBe(VERSION_1);
  });

  test.each(
    [
      ['{"version": 2, "pins": {}}', 'has version 2, and this codex-roles reads version 1. Upgrade'],
      [VERSION_1.replace('  "models"', '<<<<<<< HEAD\n  "models"'), 'merge conflict', 3],
      [VERSION_1.slice(0, 99), 'not valid JSON'],
      ['', 'not valid JSON'],
      ['{"models": []}', 'not in the form'],
      [VERSION_1.replace('"gpt-5.4",', '" ",'), 'not in the form'],
      [
        formatLock({ models: ['m1', 'm2'].map((model) => ({ provider: 'openai', selector: 'a', model })) }),
        'two entries',
      ],
    ].map(([text, words, line = 1]) => ({ text, words, line })),
  )('is refused: $words', ({ text, words, line }) => {
    expect(collect(() => parseLock(text, 'lock')).diagnostics).toMatchObject([
      { code: 'invalid_lock', file: 'lock', line, message: expect.stringContaining(words) },
    ]);
  });
});

describe('with a lock', () => {
  test('a selector keeps its model when a newer one comes, and fails when its own goes', async () => {
    const lock = await locking(['small'], { catalog: OLD });
    expect((await resolve('small', { catalog: BOTH })).model).toBe('gpt-5.5-mini');
    expect(await resolve('small', { catalog: BOTH, lock })).toMatchObject({ model: 'gpt-5.4-mini', codes: [] });
    expect(await resolve('small', { catalog: NEW, lock })).toMatchObject({
      codes: ['model_unavailable'],
      isDead: true,
      message: expect.stringMatching(/locked to "gpt-5.4-mini".*lock --update/),
    });
    expect((await resolve('small', { catalog: NEW, refreshed: BOTH, lock })).model).toBe('gpt-5.4-mini');
    expect((await resolve('small', { catalog: missing('outage'), lock })).codes).toEqual(['catalog_unavailable']);
  });

  test('a list keeps its item with its effort, and falls neither forward nor back', async () => {
    const list = ['gpt-5.5-mini?effort=high', 'gpt-5.4-mini?effort=low', 'inherit'];
    const lock = await locking([list], { catalog: OLD });
    expect(await resolve(list, { catalog: BOTH, lock })).toMatchObject({ model: 'gpt-5.4-mini', effort: 'low' });
    expect((await resolve(list, { catalog: NEW, lock })).codes).toEqual(['model_unavailable']);
  });

  test('a retirement and an effort are still judged', async () => {
    const lock = await locking(['m1'], { catalog: openAiList('m1') });
    const retiring = openAiList({ id: 'm1', shutdown_date: '2999-01-31' });
    expect((await resolve('m1', { catalog: retiring, lock })).codes).toEqual(['model_retiring']);
    const catalog = codexList({ m1: ['low'] });
    expect((await resolve('m1?effort=high', { catalog, lock })).codes).toEqual(['unsupported_effort']);
  });

  test("an effort that only the catalog knew holds without one, and a typo doesn't", async () => {
    const lock = await locking(['m1?effort=ultra'], { catalog: codexList({ m1: ['ultra'] }) });
    expect(await resolve('m1?effort=ultra', { ...NONE, lock })).toMatchObject({ effort: 'ultra', codes: [] });
    expect((await resolve('m1?effort=ultar', { ...NONE, lock })).codes).toEqual(['invalid_effort']);
  });

  const LOCKED = { aliases: 'sonnet: fast\nfast: gpt-5.4' };
  test.each([
    ['large', LOCKED, 'is not in the lock.'],
    ['sonnet | gpt-5.5', LOCKED, 'is not in the lock.'],
    ['sonnet', { ...LOCKED, ...COPILOT }, 'not in the lock for the provider copilot'],
    ['sonnet', { aliases: 'sonnet: fast\nfast: gpt-5.5' }, 'other aliases'],
    ['sonnet', { aliases: 'sonnet: fast\nfast: gpt-5.4?effort=low' }, 'other aliases'],
    ['sonnet', { aliases: 'sonnet: inherit' }, 'other aliases'],
    ['sonnet', {}, 'other aliases'],
    ['small', { aliases: 'haiku: gpt-5.5' }, 'other aliases'],
  ])('%j is outdated, and not dead (%#)', async (selector, settings, words) => {
    const lock = await locking(['sonnet', 'small'], LOCKED);
    const resolution = await resolve(selector, { ...settings, lock });
    expect(resolution).toMatchObject({
      model: null,
      codes: ['lock_outdated'],
      message: expect.stringContaining(words),
    });
    expect(resolution.isDead).toBeUndefined();
  });

  test.each([
    ['openai/gpt-5.4', 'gpt-5.4-mini'],
    ['gpt-5.4-mini', 'gpt-5.5'],
    ['gpt-5.4-mini', null],
    ['gpt-5.4', 'gpt-5.5'],
    ['sonnet', 'gpt-5.5'],
    ['gpt-5.4-mini | gpt-5.5', 'gpt-5.5'],
  ])('%j is outdated when an edit has locked it to %j, and locking again fixes that', async (selector, model) => {
    const settings = { catalog: BOTH, ...LOCKED };
    const good = await locking([selector], settings);
    const lock = { models: [{ ...good.models[0], model }] };
    expect(await resolve(selector, { ...settings, lock })).toMatchObject({
      codes: ['lock_outdated'],
      message: expect.stringContaining(`is locked to "${model ?? 'inherit'}", which it cannot resolve to`),
    });
    expect(stored(await resolveKeeping(requestsOf([selector], settings), sourceOf(settings), lock))).toEqual(good);
  });

  test("other built-ins, aliases that play no part and the aliases' order change nothing", async () => {
    const lock = await locking(['small', 'sonnet'], { catalog: OLD, ...LOCKED });
    const aliases = 'other: gpt-5.5\nfast: [gpt-5.4]\nsonnet: fast';
    const settings = { catalog: BOTH, lock, aliases, builtIn: { small: ['sonnet'] } };
    const resolutions = await resolveAll(['small', 'sonnet', 'inherit'], settings);
    expect(resolutions).toMatchObject(['gpt-5.4-mini', 'gpt-5.4', null].map((model) => ({ model, diagnostics: [] })));
  });

  test('workflows that give one name different meanings each keep their own', async () => {
    const requests = ['gpt-5.4', 'gpt-5.5'].flatMap((id) => requestsOf(['x'], { models: { x: [`openai/${id}`] } }));
    const lock = stored(await resolveModels(requests, sourceOf({})));
    expect(await resolveModels(requests, undefined, lock)).toMatchObject([{ model: 'gpt-5.4' }, { model: 'gpt-5.5' }]);
  });

  test('any team gets what it got when it was locked, from a fuller catalog or from none', async () => {
    const ids = [...OPENAI.data.map(({ id }) => id), 'acme/coder', 'llama3:latest', 'a|b', 'c?d'];
    const names = [...ids, 'small', 'large', 'GPT-5.5', 'openai/gpt-5.5', 'gpt-6', 'llama3', 'x', 'y', 'inherit'];
    const item = fc.tuple(fc.constantFrom(...names), fc.constantFrom('', '?effort=low')).map((parts) => parts.join(''));
    const team = fc.array(fc.array(item, { minLength: 1, maxLength: 3 }), { maxLength: 6 });
    const aliases = 'x: [gone, small?effort=high]\ny: inherit?effort=medium';
    const answer = ({ model, effort, record }) => ({ model, effort, record });
    const property = fc.asyncProperty(team, fc.subarray(ids, { minLength: 6 }), async (all, live) => {
      const before = await resolveAll(all, { aliases, catalog: openAiList(...live) });
      const passed = (_, index) => before[index].record?.status !== 'failed';
      for (const catalog of [openAiList(...ids, 'gpt-9-mini', 'gpt-6.9-sol'), 'none']) {
        const after = await resolveAll(all, { aliases, catalog, lock: stored(before) });
        expect(after.filter(passed).map(answer)).toEqual(before.filter(passed).map(answer));
      }
    });
    await fc.assert(property, { seed: 14, numRuns: 40 });
  });
});

describe('locking again', () => {
  async function relock(lock, selectors, settings) {
    const source = sourceOf(settings);
    const resolutions = await resolveKeeping(requestsOf(selectors, settings), source, lock);
    return { resolutions, changes: lockChanges(lock, stored(resolutions)), fetches: source.fetches };
  }

  test('keeps what lives, fixes what is dead, adds what is new and drops what is unused', async () => {
    const before = { catalog: OLD, aliases: 'a: gpt-5.4\nb: gpt-5.4' };
    const lock = await locking(['small', 'large', 'gpt-5.4', 'a', 'b'], before);
    const after = { catalog: NEW, aliases: 'a: gpt-5.5\nb: [gpt-5.4, gpt-5.5]' };
    expect(await relock(lock, ['small', 'large', 'gpt-5.5', 'a', 'b'], after)).toMatchObject({
      changes: [
        'Dropped gpt-5.4, which was gpt-5.4.',
        'Kept b on gpt-5.4, with its new aliases.',
        'Locked gpt-5.5 to gpt-5.5.',
        'Moved a from gpt-5.4 to gpt-5.5.',
        'Moved small from gpt-5.4-mini to gpt-5.5-mini.',
      ],
      fetches: 2,
    });
  });

  test('moves nothing on the word of a partial list', async () => {
    const lock = await locking(['small'], { catalog: OLD });
    const { resolutions } = await relock(lock, ['small'], { catalog: { ...NEW, has_more: true } });
    expect(resolutions).toMatchObject([{ record: { cause: 'catalog_unavailable' } }]);
  });
});
