import { expect, test } from '@jest/globals';
import { FLOWS, flow } from '../../support/flows.js';
import { InProcess } from '../../support/in-process.js';
import { agentBlock, agentFile, codesOf, fixture } from '../../support/sandbox.js';

test("the provider input picks that provider's workflows", async () => {
  const catalog = fixture('catalogs/copilot.json');
  const report = await new InProcess(FLOWS).check(
    '--workflow',
    'flows/a.md',
    'flows/github.md',
    '--provider',
    'github',
    '--catalog',
    catalog,
  );
  expect(report).toMatchObject({
    status: 0,
    roles: [{ source: 'flows/github.md' }],
    not_checked: [{ file: 'flows/a.md' }],
  });
});

test('checking none of the workflows is said', async () => {
  expect(codesOf(await new InProcess(FLOWS).check('--workflow', 'flows/claude.md'))).toEqual(['nothing_checked']);
});

test('a workflow that cannot be read is an error, whatever its engine may be', async () => {
  const report = await new InProcess({ 'workflow.md': '---\nengine: [\n---\n' }).check();
  expect(report).toMatchObject({ status: 1, diagnostics: [{ code: 'invalid_frontmatter' }] });
});

test('agent files join a single workflow, as they would in stage', async () => {
  const box = new InProcess({ 'workflow.md': agentBlock('a'), 'agents/a.md': agentFile('a') });
  expect(codesOf(await box.check('--workflow', 'workflow.md', '--agents', 'agents'))).toEqual(['duplicate_name']);
});

test('a file that sets nothing does not keep the agent files from joining the one workflow', async () => {
  const box = new InProcess({
    'a.md': '---\nmodels: {fast: [gpt-5.4]}\n---\n',
    'b.md': 'Hi.',
    'agents/a.md': agentFile('a', 'fast'),
  });
  expect(await box.check('--workflow', '*.md', '--agents', 'agents')).toMatchObject({
    status: 0,
    roles: [{ name: 'a' }],
  });
});

const DEAD = agentBlock('w', 'gone');

test.each([
  ['the import that may name its engine is missing', { 'a.md': flow('imports: [e.md]', DEAD) }, ['import_not_found']],
  [
    'that import is broken',
    { 'a.md': flow('imports: [s/e.md]', DEAD), 's/e.md': '---\nengine: codex\nx: [\n---\n' },
    ['invalid_frontmatter'],
  ],
  [
    'an import has the id of its engine',
    { 'a.md': flow('engine: {model: gpt-5.4}\nimports: [s/e.md]', DEAD), 's/e.md': '---\nengine: codex\n---\n' },
    ['model_unavailable'],
  ],
  [
    'its provider is unknown',
    { 'a.md': flow('engine: {id: codex, model-provider: opnai}', DEAD) },
    ['unsupported_provider'],
  ],
  [
    'two files import each other',
    { 'a.md': '{{#import b.md}}', 'b.md': '{{#import a.md}}' },
    ['import_cycle', 'import_cycle'],
  ],
  [
    'only some of its lines are imported',
    { 'a.md': '{{#import b.md:1-1}}', 'b.md': `Hi.\n${DEAD}` },
    ['model_unavailable'],
  ],
  [
    'it is for Codex, and only another engine imports it',
    { 'a.md': flow('engine: claude\nimports: [b.md]'), 'b.md': `---\nengine: codex\n---\n${DEAD}` },
    ['model_unavailable'],
  ],
  [
    'its effort is an expression',
    { 'a.md': agentBlock('w', 'gone\neffort: ${{ x }}') },
    ['expression_not_evaluated', 'model_unavailable'],
  ],
])('a file does not pass unseen when %s', async (_, files, codes) => {
  const report = await new InProcess({ ...files, 'healthy.md': agentBlock('h', 'small') }).check('--workflow', '*.md');
  expect(codesOf(report).sort()).toEqual(codes);
});

test('what only another engine imports is not checked, and is not said to be', async () => {
  const box = new InProcess({ 'a.md': flow('engine: claude\nimports: [b.md, gone.md]'), 'b.md': DEAD });
  expect(await box.check('--workflow', '*.md')).toMatchObject({
    status: 0,
    not_checked: [{ file: 'a.md' }, { file: 'b.md', reason: 'only workflows that are not checked import it' }],
  });
});

test('a role whose effort is refused is not listed as one that inherits', async () => {
  const report = await new InProcess({ 'workflow.md': agentBlock('w', 'gpt-5.4?effort=bogus') }).check();
  expect(report).toMatchObject({ status: 1, roles: [] });
});

test('one named workflow brings its own provider, as it does in stage', async () => {
  const report = await new InProcess(FLOWS).check(
    '--workflow',
    'flows/github.md',
    '--catalog',
    fixture('catalogs/copilot.json'),
  );
  expect(report).toMatchObject({
    status: 0,
    not_checked: [],
    resolutions: [{ provider: 'copilot' }, { provider: 'copilot' }],
  });
});

test.each([
  ['gh-aw will evaluate it', flow('engine: codex', agentBlock('w', '${{ x }}')), 'warning'],
  ['nothing will', agentBlock('w', '${{ x }}'), 'error'],
])('an expression as a model, when %s', async (_, text, severity) => {
  expect((await new InProcess({ 'workflow.md': text }).check()).diagnostics).toMatchObject([{ severity }]);
});
