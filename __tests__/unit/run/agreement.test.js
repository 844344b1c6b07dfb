// The hook reads on from stored states, the watcher from where it was, and verify reads it all at once.
import fs from 'node:fs';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { countedTokens } from '../../../src/run/account.ts';
import { runReader } from '../../../src/verify/run-reader.ts';
import { SimulatedRun } from '../../support/simulated-run.js';

let now = Date.UTC(2026, 0, 1, 23, 59, 59, 900);
const tick = () => ++now;
beforeEach(() => jest.spyOn(Date, 'now').mockImplementation(() => now));
afterEach(() => jest.restoreAllMocks());

// Whole dollars for a token, so that the order of a sum cannot matter.
const pricing = (dollars) => {
  const price = { input: dollars * 1e6, cached: 0, output: dollars * 1e6 };
  return { list: false, overrides: { small: price, large: price } };
};
const BASE = { declared: ['a', 'b'], allow: [], require: [], maxSpawns: 200, nested: false, forkHistory: false };
const policyOf = ({ a, ...keys }) => ({
  ...BASE,
  pricing: pricing(1),
  org: { ...BASE, roles: [], isOrg: true, pricing: pricing(3) },
  roles: [{ name: 'a', denyTools: [], ...a }],
  ...keys,
});

const readerOf = ({ home, since, policy }) =>
  runReader(home, since, { policy, pricing: policy.pricing, scope: 'home', captured: {}, hook: {} });

const TASK_KEYS = ['status', 'hasResult', 'endedAt', 'answers'];
const WORKER_KEYS = [
  'id',
  'role',
  'status',
  'completed',
  'lost',
  'isOpen',
  'spawnedAt',
  'toolCalls',
  'milliseconds',
  'account',
];
const pick = (keys, from) => Object.fromEntries(keys.map((key) => [key, from[key]]));
const factsOf = (run) => ({
  ...pick(['id', 'startedAt', 'spawns', 'spent', 'spentByMain', 'denied'], run),
  refused: run.refused.map(({ role, retried }) => [role, retried]),
  workers: run.workers.map((worker) => ({
    ...pick(WORKER_KEYS, worker),
    used: run.usedBy(worker.id),
    tasks: worker.tasks.map((task) => pick(TASK_KEYS, task)),
  })),
});

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const policies = fc.record({
  maxSpawns: fc.integer({ min: 2, max: 8 }),
  maxTokens: maybe(fc.integer({ min: 200, max: 3000 })),
  require: fc.subarray(['b']),
  a: fc.record({
    answer: maybe(fc.constant('findings')),
    maxSpawns: maybe(fc.nat(3)),
    maxToolCalls: maybe(fc.nat(3)),
    maxTokens: maybe(fc.nat(400)),
  }),
});

const resultOf = (status) => JSON.stringify({ status, summary: 'So it is.', files: [], findings: [] });

const STEPS = {
  spawn: (run, _, number, workers) => workers.push(run.spawn(number % 2 ? 'a' : 'b', `task ${number % 3}`) ?? []),
  refused: (run, _, number) => run.spawn(number % 2 ? 'a' : 'b', `task ${number % 3}`, 'collab spawn failed: limit'),
  review: (run, _, number) => run.review(number),
  // Long enough for the hook to store how far it has read.
  call: (_, worker, number) => worker?.callTool(number, 'x'.repeat(number * 200)),
  dropped: (_, worker) => worker?.callTool(),
  answer: (_, worker) => worker?.answer('Done'),
  result: (_, worker, number) => worker?.answer(resultOf(number % 2 ? 'done' : 'blocked')),
  mute: (_, worker) => worker?.answer(null),
  fail: (_, worker) => worker?.fail(),
  abort: (_, worker) => worker?.endTurn('turn_aborted', { reason: 'interrupted' }),
};
const steps = fc.array(
  fc.tuple(fc.constantFrom(...Object.keys(STEPS), 'spawn', 'call'), fc.integer({ min: 1, max: 200 }), fc.nat(7)),
  { minLength: 5, maxLength: 30, size: 'max' },
);

test('the hook, the watcher and verify agree on every count, status and sum of any run', () => {
  const seen = new Set();
  const property = fc.property(policies, steps, (keys, story) => {
    const run = new SimulatedRun(policyOf(keys), tick);
    const watcher = readerOf(run);
    const spawned = [];
    run.main.spend(1);
    for (const [name, number, which] of story) {
      const workers = spawned.flat();
      const worker = ['spawn', 'refused', 'review'].includes(name) ? undefined : workers[which % workers.length];
      if (worker && !worker.turn) worker.startTurn();
      STEPS[name](run, worker, number, spawned);
      const watched = watcher.read().runs[0];
      if (which < 3) expect(factsOf(run.hookReader(worker).run())).toEqual(factsOf(watched));
    }
    run.main.answer('Done');
    const [verified] = readerOf(run).read().runs;
    expect(factsOf(run.hookReader().run())).toEqual(factsOf(verified));
    expect(factsOf(watcher.read().runs[0])).toEqual(factsOf(verified));

    const { tokens, costs } = verified.spent;
    expect([countedTokens(tokens), verified.workers.length, verified.spawns.total]).toEqual([
      run.tokens,
      spawned.flat().length,
      spawned.flat().length,
    ]);
    expect(costs.organisation.dollars).toBe(3 * costs.repository.dollars);
    expect(verified.workers.map(({ isOpen }) => isOpen)).toEqual(spawned.flat().map(({ turn }) => turn !== undefined));
    for (const { status } of verified.workers) seen.add(status);
    for (const { reason } of verified.denied) seen.add(reason);
    if (fs.existsSync(run.home.scratch)) seen.add('a stored state');
  });
  fc.assert(property, { seed: 20263, numRuns: 50 });
  const wanted = [
    'completed',
    'silent',
    'failed',
    'abandoned',
    'invalid',
    'blocked',
    'budget',
    'worker_limit',
    'total_cap',
    'a stored state',
  ];
  expect([...seen]).toEqual(expect.arrayContaining(wanted));
});

test('a worker that calls a tool in a turn that fails, and is then mute, has no result for either', () => {
  const run = new SimulatedRun(policyOf({ require: ['a'] }), tick);
  const worker = run.spawn('a', 'task');
  worker.callTool(10);
  worker.fail();
  worker.startTurn();
  worker.answer(null);
  worker.answer(null);
  run.main.answer('Done');
  expect(run.main.wasSentBack).toBe(true);
  expect(readerOf(run).read().workers).toMatchObject([{ status: 'failed', completed: false }]);
});

test('the hook reads no stored part of a rollout again, and trusts no state of an earlier staging', () => {
  const run = new SimulatedRun(policyOf({ maxTokens: 1e6 }), tick);
  const worker = run.spawn('a', 'task');
  worker.callTool(111, 'x'.repeat(20_000));
  const tokens = () => run.hookReader().run().usedBy(worker.id).account.tokens.input;
  expect(tokens()).toBe(111);
  const replaceIn = (path, ...change) => fs.writeFileSync(path, fs.readFileSync(path, 'utf8').replace(...change));
  replaceIn(worker.rollout, '"input_tokens":111', '"input_tokens":999');
  worker.spend(1);
  expect(tokens()).toBe(112);
  replaceIn(run.home.ledger, '"large"', '"other"');
  expect(tokens()).toBe(1000);
});
