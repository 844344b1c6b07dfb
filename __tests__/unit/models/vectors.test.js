import { expect, test } from '@jest/globals';
import { BUILT_IN_ALIASES } from '../../../src/models/built-in-aliases.ts';
import { resolveModels } from '../../../src/models/resolve.ts';
import { read, readJson } from '../../support/sandbox.js';
import { captured } from '../../support/shared.js';
import { missing, requestsOf, sourceOf } from './resolving.js';

const NO_RECORD = { model: null, status: null, cause: null, effort: null };

function mutated(name, changes = {}) {
  if (changes.absent) return missing('wrong-place');
  const catalog = readJson(captured.path(`catalogs/reflect-${name}.json`));
  const endpoint = catalog.endpoints.find(({ configured }) => configured);
  if ('models' in changes) endpoint.models = changes.models;
  if ('models_fetch_complete' in changes) catalog.models_fetch_complete = changes.models_fetch_complete;
  if (changes.remove_models) endpoint.models = endpoint.models.filter((id) => !changes.remove_models.includes(id));
  endpoint.routing_models = changes.drop_routing_models
    ? undefined
    : endpoint.routing_models
        .filter((row) => !changes.remove_routing?.includes(row.model_id))
        .map((row) => ({ ...row, ...changes.patch_routing?.[row.model_id] }));
  return catalog;
}

/** Rows with the same catalog are resolved as one batch, each with its own aliases. */
async function answersTo(rows) {
  const [{ catalog, mutate, refresh_mutate: refresh = mutate }] = rows;
  const provider = rows[0].provider === 'openai' ? 'openai' : 'github';
  const source = sourceOf({ provider, catalog: mutated(catalog, mutate), refreshed: mutated(catalog, refresh) });
  const requests = rows.flatMap(({ aliases, selector }) => requestsOf([selector], { provider, models: aliases }));
  const resolutions = await resolveModels(requests, source);
  expect(source.fetches).toBeLessThanOrEqual(2);

  return resolutions.map(({ record, effort, diagnostics }, index) => {
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    const answer = {
      ok: errors.length === 0,
      model: record?.resolved_model ?? null,
      status: record?.status ?? null,
      cause: record?.cause ?? null,
      effort,
      error: errors.some(({ code }) => code.endsWith('_effort')) ? 'effort' : undefined,
    };
    return { ...rows[index], expect: answer };
  });
}

captured.describe('against gh-aw', () => {
  test('every resolver vector gives its answer', async () => {
    const rows = read(captured.path('resolver-vectors.jsonl')).trim().split('\n').map(JSON.parse);
    expect(rows.length).toBeGreaterThan(400);
    const batchOf = (row) => JSON.stringify([row.catalog, row.provider, row.mutate, row.refresh_mutate]);
    for (const batch of new Set(rows.map(batchOf))) {
      const members = rows.filter((row) => batchOf(row) === batch);
      const expected = members.map((row) => ({ ...row, expect: { ...NO_RECORD, ...row.expect } }));
      for (const [index, answer] of (await answersTo(members)).entries()) expect(answer).toEqual(expected[index]);
    }
  });

  test('the built-in aliases have the same entries for the providers that Codex can use', () => {
    const usable = (table) =>
      Object.entries(table).map(([name, entries]) => {
        const lower = [...new Set(entries.map((entry) => entry.toLowerCase()))];
        return [
          name,
          ['copilot', 'openai'].map((own) => lower.filter((each) => !each.includes('/') || each.startsWith(own))),
        ];
      });
    const theirs = readJson(captured.path('model_aliases.json')).aliases;
    expect(Object.fromEntries(usable(BUILT_IN_ALIASES))).toEqual(Object.fromEntries(usable(theirs)));
  });
});
