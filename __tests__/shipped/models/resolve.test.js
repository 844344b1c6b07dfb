import { expect, test } from '@jest/globals';
import { agentBlock, agentFile, codesOf, diagnosticOf, fixture, Sandbox } from '../../support/sandbox.js';
import { openAiList } from '../../support/servers.js';

const teamOf = (models, files) =>
  new Sandbox({
    ...Object.fromEntries(models.map((model, index) => [`agents/${index}.md`, agentFile(`a${index}`, model)])),
    ...files,
  });

test('selectors as people write them reach the role files', async () => {
  const cases = [
    ['GPT-5.4 mini (copilot)', 'gpt-5.4-mini'],
    ['[gpt-2, "Claude Sonnet 5", gpt-5.5, gpt-5.4]', 'gpt-5.5'],
    ["'GPT-4.1' | 'gpt-5.4'", 'gpt-5.4'],
    ['small\neffort: High', 'gpt-5.4-mini', 'high'],
    ['small\nreasoning-effort: low', 'gpt-5.4-mini', 'low'],
    ['inherit?effort=low', undefined, 'low'],
    ['claude-4.5', 'gpt-5.5'],
    ['opus', 'gpt-5.4'],
  ];
  const box = teamOf(cases.map(([selector]) => selector));
  const aliases = ['--aliases', 'opus: [gpt-5.4]', '--aliases', 'claude-4.5: gpt-5.5'];
  const report = await box.stage('--provider', 'copilot', '--catalog', fixture('catalogs/copilot.json'), ...aliases);
  expect(report).toMatchObject({ status: 0, diagnostics: [] });
  expect(Object.values(box.roles()).map((role) => [role.model, role.model_reasoning_effort])).toEqual(
    cases.map(([, model, effort]) => [model, effort]),
  );
});

test('what cannot be used fails with its place, and a number stays as it was typed', async () => {
  const catalog = openAiList('gpt-5.4', { id: 'm1', shutdown_date: '2020-01-31' });
  const report = await teamOf(['{id: gpt-5.4}', '5.10', 'm1', 'gpt-5.4\neffort: 11'], {
    'catalog.json': catalog,
  }).stage();
  expect(report).toMatchObject({ status: 1, roles: [] });
  expect(report.diagnostics).toMatchObject(
    [
      ['model_unavailable', 4, 'A selector is'],
      ['model_unavailable', 4, '"5.10" is not in'],
      ['model_unavailable', 4, 'was shut down on 2020-01-31'],
      ['invalid_effort', 5, 'none, minimal'],
    ].map(([code, line, text]) => ({ code, line, message: expect.stringContaining(text) })),
  );
});

test('the line that is printed for a model of another maker makes it resolve', async () => {
  const box = teamOf(['Claude Opus 4.7']);
  const line = diagnosticOf(await box.stage(), 'model_unavailable')
    .message.split('\n')
    .at(-1);
  expect(await box.stage('--aliases', line)).toMatchObject({ roles: [{ model: 'gpt-6.1-sol' }], diagnostics: [] });
});

test('aliases that are no map are refused', async () => {
  expect(codesOf(await teamOf(['small']).stage('--aliases', 'small=gpt-5.4'))).toEqual(['invalid_aliases']);
});

test('aliases layer as built-ins, the first import, the workflow, and the input', async () => {
  const models = (entries) => `---\nmodels:\n${entries.map((entry) => `  ${entry}\n`).join('')}`;
  const box = new Sandbox({
    'first.md': `${models(['small: [openai/gpt-5.4]', 'b: [openai/gpt-5.4]'])}---\n`,
    'second.md': `${models(['small: [openai/gpt-5.5]'])}---\n`,
    'workflow.md':
      `${models(['b: [openai/gpt-5-mini]', 'c: [openai/gpt-5-mini]', 'providers: {x: {}}'])}imports: [first.md, second.md]\n---\n` +
      `${agentBlock('a', 'small')}${agentBlock('b', 'b')}${agentBlock('c', 'c')}`,
  });
  const report = await box.stage('--aliases', 'c: gpt-6.1-sol');
  expect(report.roles.map(({ model }) => model)).toEqual(['gpt-5.4', 'gpt-5-mini', 'gpt-6.1-sol']);
});

test.each([
  ['model: copilot/gpt-5.4', [], ['main', 'a'], 'copilot'],
  ['engine: {id: codex, model-provider: github, model: gpt-5.4}', [], ['main', 'a'], 'copilot'],
  ['model: ${{ vars.MODEL }}', [], ['a'], 'openai'],
  ['model: auto', [], ['a'], 'openai'],
  ['model: router', [], ['a'], 'openai'],
  ['model: openai/Router/economy', [], ['a'], 'openai'],
  ['model: router/robust?effort=high', [], ['a'], 'openai'],
  ['model: gpt-2', ['--model', 'large'], ['main', 'a'], 'openai'],
])('a workflow with %j and %j records %j for %s', async (setting, flags, roles, provider) => {
  const box = new Sandbox({ 'workflow.md': `---\n${setting}\n---\n${agentBlock('a', 'small')}` });
  const report = await box.stage(...flags);
  expect(report).toMatchObject({ status: 0, resolutions: roles.map((role) => ({ role, provider })) });
  expect(Object.keys(box.roles())).toEqual(['a']);
});

test('with catalog: none an id passes as written, with a warning', async () => {
  const report = await teamOf(['openai/My-Deployment']).stage('--catalog', 'none');
  expect([report.roles[0].model, codesOf(report)]).toEqual(['My-Deployment', ['catalog_skipped']]);
});

test('an alias that a live id hides, and a list without dates, are each told once', async () => {
  const catalog = { endpoints: [{ provider: 'openai', configured: true, models: ['m1', 'm2'] }] };
  const report = await teamOf(['m1', 'm1', 'm2'], { 'catalog.json': catalog }).stage('--aliases', 'm1: m2');
  expect([report.status, codesOf(report)]).toEqual([0, ['alias_unused', 'retirement_not_checked']]);
});
