// A repository can tighten each key of the organisation's policy, and can loosen none.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { warning } from '../../../src/diagnostics.ts';
import { workOf } from '../../../src/dispatch/work.ts';
import { Project } from '../../../src/files/project.ts';
import { Home } from '../../../src/home/layout.ts';
import { modelProblems } from '../../../src/policy/apply.ts';
import schema from '../../../src/policy/org-policy.schema.ts';
import { whoMayDismiss } from '../../../src/policy/rules/dismiss.ts';
import { failOnIn } from '../../../src/policy/rules/fail-on.ts';
import { stopsRuns } from '../../../src/policy/rules/hard-stop.ts';
import { maxParallelOf } from '../../../src/policy/rules/max-parallel.ts';
import { PolicySection } from '../../../src/policy/section.ts';
import { fails } from '../../../src/severities.ts';
import { capture } from '../../../src/staging/capture.ts';
import { scratch, write } from '../../support/sandbox.js';
import { session } from '../hook/session.js';
import { agent, read } from './read.js';

let now;
beforeEach(() => {
  now = Date.now();
  jest.spyOn(Date, 'now').mockImplementation(() => ++now);
});
afterEach(() => jest.restoreAllMocks());

const AGENTS = [agent('a', [{ key: 'tools', value: ['Read'], place: { file: 'a.md' } }]), agent('b')];
const PRICES = { dear: { input: 10, cached: 1, output: 100 } };
const FREE = { dear: { input: 0, cached: 0, output: 0 } };

/** A checkout in which src/x.ts differs from the commit. */
function checkout() {
  const directory = scratch();
  const variables = { PATH: process.env.PATH };
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@t', ...args], { cwd: directory, env: variables });
  git('init', '-q', '-b', 'main');
  write(join(directory, 'src/x.ts'), 'old');
  write(join(directory, 'docs/x.md'), 'unchanged');
  git('add', '.');
  git('commit', '-qm', 'first');
  write(join(directory, 'src/x.ts'), 'new');
  return { directory, root: directory };
}

/** The two policies as a staging stores them. `prices` stand beside the repository's policy, as in its config file. */
async function staged(org, { prices = PRICES, ...own }) {
  // The tools that "a" declares would otherwise deny what the other keys are tried on.
  const { policy, diagnostics } = read(JSON.stringify({ 'declared-limits': 'warn', ...own }), {
    org: JSON.stringify({ prices: PRICES, ...org }),
    agents: AGENTS,
  });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const project = /covers|writes/.test(JSON.stringify([org, own])) ? checkout() : { directory: scratch(), root: '/' };
  const { value, diagnostics: problems } = await capture(
    { project, environment: { variables: { PATH: process.env.PATH } }, base: 'main' },
    { policy, home: new Home(scratch()), setup: { loaded: { values: {} } } },
  );
  expect(problems).toEqual([]);
  for (const [path, content] of value.changeFiles ?? []) write(path, content);
  const stored = { policy: { ...policy, pricing: { overrides: prices, list: false } }, captured: value.captured };
  return JSON.parse(JSON.stringify(stored));
}

const failure = (run) => run.diagnostics().find(({ severity }) => severity === 'error')?.message;
const spawnOnV2 = (fork_turns) => ({ tool_name: 'agentsspawn_agent', tool_input: { agent_type: 'a', fork_turns } });
const shell = (command) => ({ tool_input: { command } });
const edit = (path) => ({
  tool_name: 'apply_patch',
  tool_input: { command: `*** Begin Patch\n*** Add File: ${path}\n+x\n*** End Patch` },
});
const answer = (fields) => JSON.stringify({ status: 'done', summary: 'Read.', files: [], findings: [], ...fields });

const spawnsTwice = ({ main }) => main.spawn('a') ?? main.spawn('a');
function spends({ main }) {
  main.spend(100_000);
  return main.spawn('a');
}
const ending = (act) => (run) => {
  act(run.worker('a'));
  return failure(run);
};
const calling = (act) => (run) => {
  const worker = run.worker('a');
  act(worker);
  return worker.callTool();
};

/** For each key: a strict value, a loose one, what a run does that only the loose one admits, and any other keys. */
const RUN_KEYS = {
  nested: [false, true, ({ worker }) => worker('b').spawn('b')],
  allow: [[], ['explorer'], ({ main }) => main.spawn('explorer')],
  'fork-history': [false, true, ({ main }) => main.fire('PreToolUse', spawnOnV2('all'))],
  'max-spawns': [1, 2, spawnsTwice],
  require: [['a'], [], failure],
  'max-failed': [0, 1, ending((worker) => worker.fail())],
  'max-tokens': [1000, 1e6, spends],
  'max-cost': [0.5, 5, spends],
  'budget-scope': [
    'job',
    'run',
    (run, again) => {
      run.main.spend(600);
      const { main } = again();
      main.spend(600);
      return main.spawn('a');
    },
    { 'max-tokens': 1000 },
  ],
  'max-seconds': [10, 1000, calling(() => (now += 60_000))],
  'declared-limits': ['enforce', 'warn', ({ worker }) => worker('a').callTool(shell('touch x'))],
  writes: [['src/**'], ['**'], ({ worker }) => worker('b').callTool(edit('ci.yml'))],
};

const TOOL_KEYS = {
  'read-only': [true, false, shell('touch x')],
  'allow-tools': [['Bash(ls)'], ['Bash'], shell('touch x')],
  'deny-tools': [['Bash(touch:*)'], [], shell('touch x')],
  writes: [['src/**'], ['**'], edit('ci.yml')],
};
const toolKeysOf = (caller) =>
  Object.fromEntries(
    Object.entries(TOOL_KEYS).map(([key, [strict, loose, call]]) => [
      key,
      [strict, loose, (run) => caller(run).callTool(call)],
    ]),
  );

const ROLE_KEYS = {
  after: [['b'], [], ({ main }) => main.spawn('a')],
  'max-spawns': [1, 2, spawnsTwice],
  'min-completed': [2, 1, ending((worker) => worker.stop())],
  answer: [{ required: ['verdict'] }, { type: 'object' }, ({ worker }) => worker('a').stop('{}')],
  'fail-at': [
    'Note',
    'error',
    ending((worker) => worker.stop(answer({ findings: [{ severity: 'warning', message: 'Odd.' }] }))),
  ],
  covers: [['src/**'], ['docs/**'], ending((worker) => worker.stop(answer()))],
  'max-failed': [0, 1, ending((worker) => worker.fail())],
  'max-tokens': [1000, 1e6, calling((worker) => worker.spend(2000))],
  'max-tool-calls': [1, 2, calling((worker) => worker.callTool())],
  'max-seconds': [10, 1000, calling(() => (now += 60_000))],
  ...toolKeysOf(({ worker }) => worker('a')),
};

const LEVELS = [
  ['', schema.properties, RUN_KEYS, (keys) => keys],
  ['roles.a.', schema.definitions.rules.properties, ROLE_KEYS, (keys) => ({ roles: { a: keys } })],
  [
    'roles.main.',
    schema.properties.roles.properties.main.properties,
    toolKeysOf(({ main }) => main),
    (keys) => ({ roles: { main: keys } }),
  ],
];

/** These hold other keys, or have a test of their own below. */
const APART = [
  '$schema',
  'defaults',
  'roles',
  'models',
  'prices',
  'fail-on',
  'hard-stop',
  'dismiss',
  'max-parallel',
  'for-each',
];

describe.each(LEVELS)('%s', (_, keys, cases, policyOf) => {
  test.each(Object.keys(keys).filter((key) => !APART.includes(key)))('%s', async (key) => {
    expect(Object.keys(cases)).toContain(key);
    const [strict, loose, act, others] = cases[key];
    async function objection(org, own) {
      const written = (value) => (value === undefined ? {} : policyOf({ [key]: value, ...others }));
      const { policy, captured } = await staged(written(org), written(own));
      const run = session(policy, { directory: captured.directory, captured });
      return act(run, () => session(policy, { folder: run.folder }));
    }

    expect(await objection(loose, loose)).toBeUndefined();
    expect(await objection(undefined, loose)).toBeUndefined();
    expect(await objection(loose, strict)).toEqual(expect.not.stringContaining('organisation'));
    expect(await objection(loose, strict)).toBeDefined();
    // The limits that an agent declares are the repository's own words, whoever has them enforced.
    const speaker = key === 'declared-limits' ? 'codex-roles' : "organisation's policy";
    expect(await objection(strict, loose)).toContain(speaker);
    expect(await objection(strict, undefined)).toBeDefined();
  });
});

test("defaults: a repository's role cannot opt out, and one that it allows is held too", async () => {
  const own = { allow: ['explorer'], roles: { b: { 'max-tool-calls': 9 } } };
  const { worker } = session((await staged({ defaults: { 'max-tool-calls': 0 } }, own)).policy);
  for (const role of ['b', 'explorer']) expect(worker(role).callTool()).toContain("organisation's policy");
});

test("prices: each budget is counted at its own, so the repository's cannot make a model free", async () => {
  const objection = async (org, own) => spends(session((await staged(org, own)).policy));
  expect(await objection({ 'max-cost': 0.5 }, { prices: FREE })).toContain("organisation's policy");
  expect(await objection({ 'max-cost': 0.5, prices: {} }, { prices: FREE })).toContain('cannot be judged');
  expect(await objection({ 'max-cost': 0.5, prices: FREE }, {})).toBeUndefined();
  expect(await objection({ prices: FREE }, { 'max-cost': 0.5 })).toMatch(/^codex-roles: This run has spent/);
});

test.each([
  [{ dismiss: 'others' }, 'writers', 'others'],
  [{ dismiss: 'none' }, 'writers', undefined],
  [{ dismiss: 'writers' }, 'Others', 'others'],
  [{ dismiss: 'writers' }, 'none', undefined],
  [{ dismiss: 'others', defaults: { 'fail-at': 'error' } }, undefined, 'others'],
  [{}, undefined, undefined],
  [{ roles: { b: { 'fail-at': 'error' } } }, 'writers', 'writers'],
  [{ roles: { a: { 'fail-at': 'error' } } }, 'writers', undefined],
])("dismiss: under %j, a repository's %s gives %s", (org, dismiss, who) => {
  const { policy, diagnostics } = read(JSON.stringify({ dismiss }), { org: JSON.stringify(org) });
  expect([diagnostics, whoMayDismiss(policy, 'a')]).toEqual([[], who]);
});

test('hard-stop: the switch of either policy holds for the limits of both', async () => {
  const stops = async (org, own) => stopsRuns((await staged(org, own)).policy);
  const [on, off] = [{ 'hard-stop': true }, { 'hard-stop': false, 'max-seconds': 9 }];
  expect([await stops(on, off), await stops(off, on), await stops(off, off)]).toEqual([true, true, false]);
});

test.each([
  [{}, { 'max-cost': 1 }, true],
  [{}, { 'max-cost': 1, 'hard-stop': false }, false],
  [{ 'max-tokens': 9 }, { 'hard-stop': false }, true],
  [{ 'max-seconds': 9, 'hard-stop': false }, {}, false],
  [{ 'hard-stop': false }, { 'max-seconds': 9 }, true],
])('hard-stop: a limit turns it on, unless its own policy says no: %j over %j', async (org, own, stops) => {
  expect(stopsRuns((await staged(org, own)).policy)).toBe(stops);
});

test('models: they hold for a declared role, an allowed one and the main agent', async () => {
  const { policy } = await staged({ models: ['DEAR*', '!*-pro'] }, { allow: ['explorer'] });
  const problems = (model) => modelProblems(policy, [{ role: 'a', model }]).map(({ code }) => code);
  expect(['dear-2', 'dear-pro', 'other'].map(problems)).toEqual([[], ['model_not_allowed'], ['model_not_allowed']]);

  const run = session(policy);
  expect(run.diagnostics()).toEqual([]);
  run.worker('explorer', { model: 'other' }).stop();
  expect(failure(run)).toMatch(/^The organisation's policy: 1 worker .* "explorer" had the model "other"/);

  const refused = session(policy, { model: 'other' });
  expect([refused.briefing, failure(refused)]).toEqual(Array(2).fill(expect.stringContaining('model "other"')));
});

test('models: a name stands for its dated snapshots too', async () => {
  const { policy } = await staged({ models: ['dear', 'old-2025-01-01', 'new*', '!new-pro'] }, {});
  const isAllowed = (model) => modelProblems(policy, [{ role: 'a', model }]).length === 0;
  const models = ['dear-2025-10-06', 'new-pro-2025-10-06', 'new-pro-20251006', 'old-2025-01-01', 'old-2025-10-06'];
  expect(models.filter(isAllowed)).toEqual(['dear-2025-10-06', 'old-2025-01-01']);
});

test.each([[['Worker_Failed']], ['tools_denied, worker_failed'], ['warnings']])(
  'fail-on: %j cannot be ignored, and the repository may add to it',
  (value) => {
    const orgFailOn = failOnIn(new PolicySection({ value: { 'fail-on': value }, placeOf: () => ({}) })).map(
      (code) => code.value,
    );
    expect(fails([warning('worker_failed', '', '')], { orgFailOn, failOn: [], ignore: ['worker_failed'] })).toBe(true);
    expect(fails([warning('role_unused', '', '')], { orgFailOn, failOn: ['role_unused'], ignore: [] })).toBe(true);
    expect(fails([warning('role_unused', '', '')], { orgFailOn, failOn: [], ignore: [] })).toBe(value === 'warnings');
  },
);

test('what both policies find is told once, and what only the repository finds says so', async () => {
  const { policy } = await staged({ require: ['a'] }, { require: ['a', 'b'] });
  expect(session(policy).diagnostics()).toMatchObject([
    { isBinding: true, problem: expect.stringMatching(/^The organisation's policy: The required role "a"/) },
    { problem: expect.stringMatching(/^The repository's policy: The required role "b"/) },
  ]);
});

test.each([
  ['roles: {ghost: {max-spawns: 0, read-only: true, fail-at: error, after: [a]}}', {}, []],
  ['allow: [ghost]', {}, []],
  ['require: [ghost]', {}, ['invalid_policy']],
  ['allow: [ghost]\nrequire: [ghost]', {}, ['invalid_policy']],
  ['roles: {ghost: {min-completed: 1}}', {}, ['invalid_policy']],
  ['roles: {a: {after: [ghost]}}', {}, ['invalid_policy']],
  ['roles: {ghost: {max-spawn: 1}}', {}, ['invalid_policy']],
  ['fail-on: [worker_faild]', {}, ['invalid_policy']],
  ['models: []', {}, ['invalid_policy']],
  ['models: ["gpt-{5,6}*"]', {}, ['invalid_policy']],
  ['models: ["gpt-5*", "! gpt-5-pro"]', {}, ['invalid_policy']],
  ['models: ["!gpt-5-pro,gpt-6-pro"]', {}, ['invalid_policy']],
  ['roles: {defaults: {read-only: true}}', {}, ['invalid_policy']],
  ['roles: {defaults: {read-only: true}}', { agents: [agent('defaults')] }, []],
  ['prices: {m: {input: 1}}', {}, ['invalid_prices']],
  ['max-spawns: 5', { agents: [] }, ['policy_not_enforced']],
  ['max-tokens: 5\nroles: {a: {after: [b]}}', { hasHook: false }, []],
  ['defaults: {max-tool-calls: 5}', { hasHook: false }, ['policy_not_enforced']],
  ['defaults: {deny-tools: [Bash]}', { hasHook: false }, ['policy_not_enforced']],
  ['defaults: {read-only: true}', { hasHook: false }, ['policy_not_enforced']],
])("the organisation's %j in a repository of %j fails with %j", (org, options, codes) => {
  const errors = read('', { org, ...options }).diagnostics.filter(({ severity }) => severity === 'error');
  expect(errors.map(({ code }) => code)).toEqual(codes);
  for (const { message } of errors) expect(message).toMatch(/^The organisation's policy: /);
});

test.each([
  [{ 'max-parallel': 2 }, { 'max-parallel': 9 }, 2],
  [{ 'max-parallel': 9 }, { 'max-parallel': 2 }, 2],
  [{ 'max-parallel': 9 }, {}, 6],
  [{}, { 'max-parallel': 9 }, 9],
])('max-parallel: %j and %j give %i', async (org, own, expected) => {
  expect(maxParallelOf((await staged(org, own)).policy)).toBe(expected);
});

test("for-each: the repository's list adds to the organisation's, and an empty one excuses no required role", async () => {
  const folder = scratch();
  for (const [name, items] of Object.entries({ org: [1], own: [2], none: [] })) write(join(folder, name), items);
  const each = (list) => ({ roles: { a: { 'for-each': list } } });
  const work = async (org, own) => workOf((await staged(org, own)).policy, new Project(folder)).value;
  expect(await work(each('org'), each('own'))).toMatchObject([{ items: [{ value: 1 }, { value: 2 }] }]);
  expect(await work({ require: ['a'] }, each('none'))).toMatchObject([{ isWhole: true }]);
  expect(await work({}, { require: ['a'], ...each('none') })).toMatchObject([{ isWhole: false }]);
});

test.each([
  [{ reveiwer: { 'fail-at': 'error' } }, [expect.stringMatching(/"reveiwer" apply to no role .* role "reviewer"/)]],
  [{ reveiwer: { 'fail-at': 'error' }, reviewer: {} }, []],
  [{ security: { 'fail-at': 'error' } }, []],
])('rules for the roles %j, beside a role reviewer', (roles, messages) => {
  const { diagnostics } = read('{}', { org: JSON.stringify({ roles }), agents: [agent('reviewer')] });
  expect(diagnostics.map(({ message }) => message)).toEqual(messages);
});
