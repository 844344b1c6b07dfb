import { expect, test } from '@jest/globals';
import { modelProblems, watchesEveryTool } from '../../../src/policy/apply.ts';
import { agent, read as readOf } from './read.js';

const read = (text, options) => readOf(text, { agents: [agent('ranker'), agent('screener')], ...options });

const BASE = {
  declared: ['ranker', 'screener'],
  require: [],
  allow: [],
  maxSpawns: 200,
  nested: false,
  forkHistory: false,
  roles: [],
};

test.each([
  ['# nothing yet', {}],
  ['require:\nroles:\ndefaults:\n', {}],
  ['require: [\nranker,\n]', { require: ['ranker'] }],
  ['{\n\t"$schema": "x",\n\t"allow": ["explorer"],\n\t"max-spawns": 7\n}', { allow: ['explorer'], maxSpawns: 7 }],
  [
    'max-failed: 12.5 %\nmax-tokens: 5000000\nmax-cost: 2.50',
    { maxFailed: { percent: 12.5 }, maxTokens: 5e6, maxCost: 2.5, hardStop: true },
  ],
  ['max-failed: 0', { maxFailed: 0 }],
  [
    'max-seconds: 0.5\nmax-tokens: 1\nbudget-scope: Job',
    { maxSeconds: 0.5, maxTokens: 1, budgetScope: 'job', hardStop: true },
  ],
])('%j is read over the defaults', (text, changes) => {
  const { policy, diagnostics } = read(text);
  expect([diagnostics, policy]).toEqual([[], { ...BASE, ...changes }]);
});

test("defaults reach every role that can be spawned. A role's own key replaces one, and deny-tools adds up", () => {
  const { policy, diagnostics } = read(`
allow: [explorer]
defaults: { max-tool-calls: 60, max-failed: 10%, min-completed: 1, read-only: true, deny-tools: [view_image] }
roles:
  ranker: { max-tool-calls: 0, min-completed: 0, max-seconds: 0.5, read-only: false, deny-tools: [apply_patch] }`);
  const shared = { maxToolCalls: 60, maxFailed: { percent: 10 }, minCompleted: 1, denyTools: ['view_image'] };
  const toolLimits = { allow: [expect.objectContaining({ key: 'read-only' })], deny: [] };
  expect(diagnostics).toEqual([]);
  expect(policy.roles).toEqual([
    {
      ...shared,
      name: 'ranker',
      toolLimits: { allow: [], deny: [expect.objectContaining({ commands: ['apply_patch:*'] })] },
      maxToolCalls: 0,
      minCompleted: 0,
      maxSeconds: 0.5,
      denyTools: ['view_image', 'apply_patch'],
    },
    { ...shared, name: 'screener', toolLimits },
    { ...shared, name: 'explorer', toolLimits },
  ]);
});

test("the lower of an agent's turns and the policy's calls holds, and the agent's only under enforce", () => {
  const agents = ['5', '50'].map((value) => agent(`a${value}`, [{ key: 'maxTurns', value, place: { file: 'a.md' } }]));
  const caps = (text) => read(text, { agents }).policy.roles.map(({ maxToolCalls }) => maxToolCalls);
  expect(caps('declared-limits: enforce\ndefaults: {max-tool-calls: 10}')).toEqual([5, 10]);
  expect(caps('declared-limits: Enforce')).toEqual([5, 50]);
  expect(caps('')).toEqual([5, 50]);
  expect(caps('declared-limits: warn\ndefaults: {max-tool-calls: 10}')).toEqual([10, 10]);
});

test.each([
  ['- a list', 1, 'The policy must be a map'],
  ['require: [open', expect.any(Number), 'not valid YAML'],
  ['nested: true\n---\nnested: false', 1, 'several YAML documents'],
  ['roles:\n  ranker:\n    max-spawns:\u00a02\n    deny-tools: []', 3, 'a no-break space'],
  ['```yaml\nnested: true\n```', 1, 'a Markdown code fence'],
  ['nested: true\n<<<<<<< HEAD\nmax-cost: 1\n=======\nmax-cost: 2\n>>>>>>> main', 2, 'a merge conflict marker'],
  ['\n// exported\n{\n  "nested": true\n}', 2, 'a // comment'],
  ['nested: true\nmax-spawns: "20"', 2, 'a whole number, without quotes'],
  ...['0.2', '-1', '"3"', '101%', '-5%', 'half', '[1]'].map((value) => [
    `\nmax-failed: ${value}`,
    2,
    'a share from 0% to 100%',
  ]),
  ...['0', '200k', '5,000', '5_000', '1.5'].map((value) => [`max-tokens: ${value}`, 1, 'a whole number above 0']),
  ...['0', '$2.50', '2,50', '.inf', '.nan'].map((value) => [`max-cost: ${value}`, 1, 'a number of US dollars above 0']),
  ['defaults:\n  max-seconds: 5m', 2, '"defaults.max-seconds" must be a number of seconds'],
  ['max-seconds: 15m', 1, '"max-seconds" must be a number of seconds'],
  ['budget-scope: workflow', 1, 'one of "run", "job"'],
  ['models: [gpt-5*]', 1, "only in the organisation's policy"],
  ['defaults:\n  allow-tools:', 2, 'must be a list'],
  ['declared-limits: true', 1, 'one of "warn", "enforce"'],
  ['defaults:\n  max_tool_calls: 3', 2, 'Did you mean "max-tool-calls"?'],
  ['read-only: true', 1, 'It belongs under "defaults"'],
  ['roles:\n  ranker:\n    max-cost: 1', 3, 'It belongs at the top level'],
  ['require: [ranker]\nroles: {ranker: {max-spawns: 0}}', 1, 'max-spawns is 0'],
  ['require: [ranker, screener]\nmax-spawns: 1', 2, '2 workers of "ranker", "screener" must complete'],
  ['defaults: {min-completed: 2}\nmax-spawns: 3', 2, '4 workers'],
  ['roles: {ranker: {min-completed: 201}}', 1, 'max-spawns is 200'],
  ['roles:\n  ranker: {max-spawns: 2}\ndefaults:\n  min-completed: 3', 4, 'its max-spawns is 2'],
])('%j is refused at line %s: %s', (text, line, cause) => {
  expect(read(text).diagnostics).toMatchObject([
    { severity: 'error', code: 'invalid_policy', line, message: expect.stringContaining(cause) },
  ]);
});

test('what must complete may fill the caps, and a role counts once however it is required', () => {
  const text = 'require: [ranker]\nmax-spawns: 3\nroles: {ranker: {min-completed: 2, max-spawns: 2}}';
  expect(read(text, { require: ['ranker', 'screener'] }).diagnostics).toEqual([]);
});

test.each([
  ['disallowed-tools', 'allow-tools'],
  ['disallow-tools', 'allow-tools'],
  ['tools', 'deny-tools'],
  ['max-completed', 'min-completed'],
  ['min-tokens', 'max-tokens'],
])('%s is never answered with %s', (key, opposite) => {
  expect(read(`defaults: {${key}: 1}`).diagnostics[0].message).not.toContain(`"${opposite}"`);
});

test.each([
  ['allow: [explorer]\nrequire: [explorer]', ['invalid_policy']],
  ['allow: [explorer]\ndefaults: {min-completed: 1}', ['invalid_policy']],
  ['max-tokens: 100', ['limit_not_judged']],
  ['max-seconds: 100', ['limit_not_judged']],
  ['budget-scope: job', ['policy_not_enforced']],
  ['max-failed: 0\ndefaults: {max-tokens: 100}', []],
])('without agents, %j gives %j', (text, codes) => {
  expect(read(text, { agents: [] }).diagnostics.map(({ code }) => code)).toEqual(codes);
});

test.each([
  ['max-tokens: 9\nmax-cost: 1\nmax-failed: 0\ndefaults: {min-completed: 1, max-tool-calls: 1, max-seconds: 1}', []],
  ['roles: {ranker: {deny-tools: [Bash]}}', ['warning policy_not_enforced']],
  ['roles: {ranker: {read-only: true}}', ['error policy_not_enforced']],
])('without the hook, %j gives %j', (text, found) => {
  expect(read(text, { hasHook: false }).diagnostics.map(({ severity, code }) => `${severity} ${code}`)).toEqual(found);
});

test("a worker's limits are reported as far as they hold", () => {
  const statuses = (hasHook) =>
    read('defaults: {max-tool-calls: 1, max-tokens: 1, max-seconds: 1}', { hasHook })
      .limits.get('ranker')
      .map(({ status }) => status);
  expect(statuses(true)).toEqual(['enforced', 'partial', 'partial']);
  expect(statuses(false)).toEqual(Array(3).fill('not_enforced'));
});

test.each([
  [
    'max-failed: 0\nrequire: [ranker]\ndefaults: {min-completed: 1, max-failed: 1, max-spawns: 2, read-only: false}',
    false,
  ],
  ['max-tokens: 1', true],
  ['max-cost: 1', true],
  ['max-seconds: 1', true],
  ...[
    'max-tokens: 1',
    'max-tool-calls: 0',
    'max-seconds: 1',
    'read-only: true',
    'allow-tools: []',
    'deny-tools: [Bash]',
  ].map((rule) => [`roles: {ranker: {${rule}}}`, true]),
])('under %j the hook sees every tool call: %s', (text, seesAll) => {
  expect(watchesEveryTool(read(text).policy)).toBe(seesAll);
});

test('max-cost needs a price for every model that is known', () => {
  const pricing = { list: false, overrides: { priced: { input: 1, cached: 1, output: 1 } } };
  const problems = (text, ...models) =>
    modelProblems(
      { ...read(text).policy, pricing },
      models.map((model) => ({ role: 'ranker', model })),
    );
  expect(problems('max-cost: 1', 'priced')).toEqual([]);
  expect(problems('max-cost: 1', 'priced', 'other', 'other')).toMatchObject([
    { severity: 'error', code: 'limit_not_judged', problem: expect.stringContaining('for "other",') },
  ]);
  expect(problems('max-tokens: 1', 'other')).toEqual([]);
});
