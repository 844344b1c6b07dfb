import { expect, test } from '@jest/globals';
import { InProcess } from '../../support/in-process.js';
import { agentBlock, codesOf } from '../../support/sandbox.js';

test.each([
  ['x$(id);y', 'none', []],
  ['x --flag', 'catalog.json', []],
  ['Acme/coder-7.1:8b@v2', 'catalog.json', ['Acme/coder-7.1:8b@v2']],
])('the main model %j, with the catalog %s, gives the output %j', async (model, catalog, models) => {
  const box = new InProcess({ 'workflow.md': agentBlock('a'), 'catalog.json': { data: [{ id: model }] } });
  const report = await box.check('--model', model, '--catalog', catalog);
  expect(report.resolutions.map((record) => record.resolved_model)).toEqual(models);
  expect(codesOf(report, 'error')).toEqual(models.length > 0 ? [] : ['model_unavailable']);
});
