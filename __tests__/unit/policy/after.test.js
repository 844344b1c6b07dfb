import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { session } from '../hook/session.js';
import { read } from './read.js';

// Every event gets a time of its own.
beforeEach(() => {
  let now = Date.now();
  jest.spyOn(Date, 'now').mockImplementation(() => ++now);
});
afterEach(() => jest.restoreAllMocks());

const policyOf = (text) => read(text).policy;
const B_AFTER_A = 'roles: {b: {after: [a]}}';

test("a role waits for the other's min-completed, and for its every open worker", () => {
  const { main, worker, diagnostics } = session(policyOf('roles: {a: {min-completed: 2}, b: {after: [a]}}'));
  const start = () => main.spawn('a') ?? worker('a');
  expect(main.spawn('b')).toContain('First spawn 2 workers of "a"');
  start().stop();
  expect(main.spawn('b')).toContain('First spawn 1 worker of "a"');
  const [second, third] = [start(), start()];
  second.stop();
  expect(main.spawn('b')).toContain('First wait for 1 worker of "a"');
  third.fail();
  expect(main.spawn('b')).toBeUndefined();
  worker('b').stop();
  expect(diagnostics()).toEqual([]);
});

test('a worker that failed or said nothing is no result, and one that has not begun is open', () => {
  const { main, worker } = session(policyOf(B_AFTER_A));
  const start = () => main.spawn('a') ?? worker('a');
  start().fail();
  start().stop(null, { stop_hook_active: true });
  expect(main.spawn('b')).toContain('First spawn 1 worker');
  start().stop();
  main.spawn('a');
  expect(main.spawn('b')).toContain('First wait for 1 worker');
});

test('a worker that was sent back for its answer is still open', () => {
  const { main, worker } = session(policyOf('roles: {a: {answer: {type: object}}, b: {after: [a]}}'));
  const sloppy = main.spawn('a') ?? worker('a');
  expect(sloppy.stop('prose')).toContain('not accepted');
  expect(main.spawn('b')).toContain('First wait for 1 worker');
  sloppy.stop('{}');
  expect(main.spawn('b')).toBeUndefined();
});

test('a follow-up makes a worker open again, but only while it lasts', () => {
  const { worker, diagnostics } = session(policyOf(B_AFTER_A), { hasHook: false });
  const first = worker('a');
  first.stop();
  worker('b').stop();
  first.begin();
  expect(diagnostics()).toEqual([]);
  worker('b').stop();
  first.stop();
  worker('b').stop();
  expect(diagnostics()).toMatchObject([
    { code: 'out_of_order', problem: expect.stringMatching(/^1 worker .* still running/) },
  ]);
});

test("another run's result does not count", () => {
  const earlier = session(policyOf(B_AFTER_A));
  earlier.worker('a').stop();
  expect(session(policyOf(B_AFTER_A), { folder: earlier.folder }).main.spawn('b')).toContain('too early');
});

test.each([
  ['roles:\n  a: {after: [b]}\n  b: {after: [a]}', 2, '"a" after "b" after "a"'],
  [
    'roles:\n  c: {after: [a]}\n  a: {after: [b]}\n  b: {after: [a]}\nallow: [c]',
    3,
    'spawned: "a" after "b" after "a".',
  ],
  ['\ndefaults: {after: [a]}', 2, '"a" after "a"'],
  ['roles:\n  b:\n    after:\n      - a\n      - c', 5, '"c", which is neither'],
  ['roles:\n  b: {after: [main]}', 2, 'neither declared'],
  ['roles:\n  a: {max-spawns: 0}\n  b: {after: [a]}', 3, 'could never be spawned'],
  ['roles:\n  b: {after: a}', 2, 'must be a list'],
  ['roles:\n  main: {after: [a]}', 2, 'has no key "after"'],
])('%j is refused at line %i: %s', (text, line, cause) => {
  expect(read(text).diagnostics).toMatchObject([
    { code: 'invalid_policy', line, message: expect.stringContaining(cause) },
  ]);
});

test('the first role opts out of a default, and a cycle through both policies is found', () => {
  expect(read('defaults: {after: [a]}\nroles: {a: {after: []}}').diagnostics).toEqual([]);
  expect(read(B_AFTER_A, { org: 'roles: {a: {after: [b]}}' }).diagnostics).toMatchObject([
    { file: 'policy.yml', message: expect.stringContaining('cycle') },
  ]);
});
