import { describe, expect, test } from '@jest/globals';
import { agentBlock, agentFile, codesOf, diagnosticOf, fixture, Sandbox } from '../../support/sandbox.js';
import { openAiList } from '../../support/servers.js';

const COPILOT = ['--provider', 'copilot', '--catalog', fixture('catalogs/copilot.json')];
const NONE = ['--catalog', 'none'];

async function resolve(model, flags = [], catalog) {
  const box = new Sandbox({ 'agents/a.md': agentFile('a', model), ...(catalog && { 'catalog.json': catalog }) });
  const report = await box.stage(...flags);
  const role = box.roles().a;
  return { report, model: role?.model, effort: role?.model_reasoning_effort, codes: codesOf(report) };
}

test.each([
  ['GPT-5.4 mini (copilot)', [], 'gpt-5.4-mini'],
  ['Small', [], 'gpt-5-mini-2025-08-07'],
  ['large', [], 'gpt-6.1-sol'],
  ['small', COPILOT, 'gpt-5.4-mini'],
  ['[gpt-2, "Claude Sonnet 5", gpt-5.5, gpt-5.4]', COPILOT, 'gpt-5.5'],
  ["GPT-4.1 | 'gpt-5.4' | 'Claude Sonnet 4.5'", [], 'gpt-5.4'],
  ["'GPT-4.1' | 'gpt-5.4'", [], 'gpt-5.4'],
  ['sonnet', ['--aliases', 'sonnet: [gpt-5.4]'], 'gpt-5.4'],
  ['sonnet', ['--aliases', 'Sonnet: GPT-5.4'], 'gpt-5.4'],
  ['Claude Sonnet 4.5 (copilot)', ['--aliases', 'claude-sonnet-4.5: large'], 'gpt-6.1-sol'],
  ['claude-sonnet-4.5', ['--aliases', 'Claude Sonnet 4.5: gpt-5.5'], 'gpt-5.5'],
  ['sonnet', ['--aliases', 'sonnet: inherit'], undefined],
  ['sonnet', ['--aliases', 'sonnet: inherit', '--catalog', 'gone.json'], undefined],
  ['claude-4.5', ['--aliases', 'sonnet: [gpt-5.4]', '--aliases', 'claude-4.5: gpt-5.5'], 'gpt-5.5'],
  ['Inherited', [], undefined],
  ['gpt-2 | inherit', [], undefined],
])('%s with %j resolves to %s, in silence', async (selector, flags, model) => {
  expect(await resolve(selector, flags)).toMatchObject({ model, codes: [], report: { status: 0 } });
});

test.each([
  ['small?effort=LOW', 'low'],
  ['small\neffort: High', 'high'],
  ['small\nreasoning-effort: low', 'low'],
  ['small?effort=low\neffort: high', 'low'],
  ['inherit?effort=low', 'low'],
  ['inherit\neffort: medium', 'medium'],
  ['small', undefined],
])('%j has the effort %s', async (selector, effort) => {
  expect(await resolve(selector)).toMatchObject({ effort, codes: [] });
});

test.each([
  ['gpt-5.4?effort=xhigh', COPILOT, 'unsupported_effort', 'low, medium, high'],
  ['gpt-5.4\neffort: 11', [], 'invalid_effort', 'none, minimal'],
  ['sonnet', COPILOT, 'unsupported_endpoint', '/responses'],
  ['copilot/gpt-5.4', [], 'model_unavailable', "not this run's provider"],
  ['openai/gpt-6', [], 'model_unavailable', 'write the bare name "gpt-6"'],
  ['{id: gpt-5.4}', [], 'model_unavailable', 'A selector is'],
  ['5.10', [], 'model_unavailable', '"5.10" is not in'],
  ['gpt-2 | inherit', ['--catalog', 'gone.json'], 'catalog_unavailable', 'does not exist'],
  [
    'sonnet',
    ['--aliases', 'sonnet: gpt-5.4-mimi'],
    'model_unavailable',
    '"gpt-5.4-mimi". The nearest live ids are "gpt-5.4-mini"',
  ],
  ['small', ['--aliases', 'a: b\nsmall:'], 'invalid_aliases', 'Line 2 of the aliases input'],
  ['small', ['--aliases', 'small=gpt-5.4'], 'invalid_aliases', 'a YAML map'],
])('%j with %j fails as %s', async (selector, flags, code, text) => {
  const { report, codes } = await resolve(selector, flags);
  expect(codes).toEqual([code]);
  expect(report).toMatchObject({ status: 1, roles: [], diagnostics: [{ message: expect.stringContaining(text) }] });
});

test('a bare name that is gone falls to its family with a warning, and a pin does not', async () => {
  const catalog = openAiList('gpt-5.4-mini');
  expect(await resolve('gpt-5.4', [], catalog)).toMatchObject({ model: 'gpt-5.4-mini', codes: ['model_substituted'] });
  expect(await resolve('openai/gpt-5.4', [], catalog)).toMatchObject({
    model: undefined,
    codes: ['model_unavailable'],
  });
});

test.each(['sonnet', 'haiku', 'Claude Opus 4.7'])('the lines that are printed for %s make it resolve', async (name) => {
  const { report } = await resolve(name);
  const [, pasted] = diagnosticOf(report, 'model_unavailable').message.split('\naliases: |\n');
  const model = name === 'haiku' ? 'gpt-5-mini-2025-08-07' : 'gpt-6.1-sol';
  expect(await resolve(name, ['--aliases', pasted])).toMatchObject({ model, codes: [] });
});

test.each(['haiku', 'small'])(
  'with no mini model, the lines for %s name a light one, else a large one',
  async (name) => {
    for (const id of ['gpt-5.6-luna', 'gpt-6.1-sol']) {
      const { report } = await resolve(name, [], openAiList('gpt-4o', 'gpt-6-sol', id));
      expect(report.diagnostics[0].message.split('\n').at(-1)).toBe(`  ${name}: ${id}`);
    }
  },
);

test('a parameter other than effort is not dropped in silence', async () => {
  expect(await resolve('gpt-5.4?reasoning_effort=high')).toMatchObject({
    model: 'gpt-5.4',
    codes: ['parameter_ignored'],
  });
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
  ['model: gpt-2', ['--model', 'large'], ['main', 'a'], 'openai'],
])('a workflow with %j and %j records %j for %s', async (setting, flags, roles, provider) => {
  const box = new Sandbox({ 'workflow.md': `---\n${setting}\n---\n${agentBlock('a', 'small')}` });
  const report = await box.stage(...flags);
  expect(report).toMatchObject({ status: 0, resolutions: roles.map((role) => ({ role, provider })) });
  expect(Object.keys(box.roles())).toEqual(['a']);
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
    const { report } = await resolve('m1', [], catalog);
    expect(report.diagnostics).toMatchObject([{ code, message: expect.stringContaining(text), line: 4 }]);
    expect(report.ok).toBe(code === 'model_retiring');
  });

  test('is given as the reason for a substitute', async () => {
    const { report } = await resolve(
      'gpt-5.4',
      [],
      openAiList('gpt-5.4-mini', { id: 'gpt-5.4', shutdown_date: '2020-01-31' }),
    );
    expect(report.diagnostics).toMatchObject([
      { code: 'model_substituted', message: expect.stringContaining('2020-01-31') },
    ]);
  });

  test('takes the model out of every alias', async () => {
    const catalog = openAiList('gpt-5-mini', { id: 'gpt-5.4-mini', shutdown_date: '2020-01-31' });
    expect(await resolve('small', [], catalog)).toMatchObject({ model: 'gpt-5-mini', codes: [] });
  });
});

describe('catalog: none', () => {
  test.each([
    ['openai/My-Deployment', [], 'My-Deployment'],
    ['gpt-5.4', [], 'gpt-5.4'],
    ['small', ['--aliases', 'small: ["openai/gpt-5*", gpt-5-mini]'], 'gpt-5-mini'],
  ])('lets %s with %j pass as %s, with a warning', async (selector, flags, model) => {
    expect(await resolve(selector, [...NONE, ...flags])).toMatchObject({ model, codes: ['catalog_skipped'] });
  });

  test('cannot resolve an alias of globs', async () => {
    expect((await resolve('small', NONE)).codes).toEqual(['catalog_skipped', 'catalog_unavailable']);
  });
});

test('a very long chain of aliases, each reached twice, resolves', async () => {
  const chain = Array.from({ length: 20_000 }, (_, index) => `  a${index}: [a${index + 1}, a${index + 1}]\n`).join('');
  const workflow = `---\nmodels:\n${chain}  top: [a0, openai/gpt-5.5]\n---\n${agentBlock('a', 'top')}`;
  expect((await new Sandbox({ 'workflow.md': workflow }).stage()).roles).toMatchObject([{ model: 'gpt-5.5' }]);
});
