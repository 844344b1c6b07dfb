// When `fail-at` fails a job, and when it does not.
import { assessed, main, spawnCall, spawning, turn, worker } from '../../support/evidence.js';

const answer = (...findings) => JSON.stringify({ status: 'done', summary: 'Read.', files: [], findings });
const CLEAN = answer();
const finding = (severity) => ({ severity, message: 'Wrong.' });

const saying = (text, { role = 'screener', task, earlier = [] } = {}) => {
  const messages = [...earlier, text].map((each) => ({ at: 0, text: each }));
  return worker(role, { turns: [turn('answered', { answer: text, messages, task })] });
};
const dying = (task, fields) => worker('screener', { turns: [turn('failed', { task, milliseconds: 0, ...fields })] });

function errorsOf(threads, rules = {}, policy = {}) {
  const roles = { screener: { answer: 'findings', failAt: 'error', ...rules }, ranker: { answer: 'findings' } };
  const all = threads.some(({ kind }) => kind === 'main') ? threads : [main(), ...threads];
  const captured = { directory: '/', root: '/', change: { base: '', files: [] } };
  return assessed({ threads: all }, { policy: { ...policy, roles }, captured }).codes.filter(
    (code) => !code.endsWith('?'),
  );
}

const [FAILS, UNJUDGED] = [['finding_reported'], ['limit_not_judged']];

test.each([
  ['error', 'error', true],
  ['error', 'warning', false],
  ['error', 'note', false],
  ['warning', 'error', true],
  ['warning', 'warning', true],
  ['warning', 'note', false],
  ['note', 'error', true],
  ['note', 'warning', true],
  ['note', 'note', true],
  [undefined, 'error', false],
])('under fail-at: %s, a finding of severity %s blocks: %s', (failAt, severity, blocks) => {
  expect(errorsOf([saying(answer(finding(severity)))], { failAt })).toEqual(blocks ? FAILS : []);
  const cutOff = `{"findings":[{"severity":"${severity}","mess`;
  expect(errorsOf([saying(CLEAN, { earlier: [cutOff] })], { failAt })).toEqual(blocks ? UNJUDGED : []);
});

const BLOCKED = JSON.stringify({ status: 'blocked', summary: 'No access.' });
const ERROR = answer(finding('error'));

test.each([
  ['no finding', () => [saying(CLEAN)], []],
  ["another role's finding", () => [saying(CLEAN), saying(ERROR, { role: 'ranker' })], []],
  [
    "another role's loss",
    () => [saying(CLEAN), saying(CLEAN, { role: 'ranker' }), worker('ranker', { turns: ['failed'] })],
    [],
  ],
  ['a finding before a clean worker', () => [saying(ERROR), saying(CLEAN)], FAILS],
  ['a last word in prose', () => [saying('It is bad.', { task: 'a' }), saying(CLEAN, { task: 'a' })], UNJUDGED],
  ['a worker that died', () => [dying('a'), saying(CLEAN, { task: 'b' })], UNJUDGED],
  ['a worker that died with an unknown task', () => [dying(), saying(CLEAN)], UNJUDGED],
  ['a blocked worker', () => [saying(BLOCKED), saying(CLEAN)], UNJUDGED],
  ['a worker that was never waited for', () => [worker('screener', { turns: ['aborted'] })], UNJUDGED],
  ['a refused spawn', () => [spawning(spawnCall('screener', 'a', false)), saying(CLEAN)], UNJUDGED],
  ['a task that was done again', () => [dying('a'), saying(CLEAN, { task: 'a' })], []],
  ['a task that was done only before', () => [saying(CLEAN, { task: 'a' }), dying('a')], UNJUDGED],
  ['a task that was done beside it', () => [dying('a', { milliseconds: 999 }), saying(CLEAN, { task: 'a' })], UNJUDGED],
  [
    'a task that another role did',
    () => [dying('a'), saying(CLEAN), saying(CLEAN, { task: 'a', role: 'ranker' })],
    UNJUDGED,
  ],
  ['a task that was done at the third try', () => [dying('a'), dying('a'), saying(CLEAN, { task: 'a' })], []],
  [
    'two votes that died, and one more',
    () => {
      const [first, second] = [dying('a'), dying('a')];
      first.turns[0].endedAt = second.createdAt;
      return [first, second, saying(CLEAN, { task: 'a' })];
    },
    UNJUDGED,
  ],
  [
    'a lost follow-up',
    () => [
      worker('screener', { turns: [turn('answered', { answer: CLEAN, task: 'a' }), 'failed'] }),
      saying(CLEAN, { task: 'a' }),
    ],
    UNJUDGED,
  ],
  [
    'a finding of a worker that died, whose task was done again',
    () => [dying('a', { messages: [{ at: 0, text: ERROR }] }), saying(CLEAN, { task: 'a' })],
    FAILS,
  ],
  [
    'a loss in a run that died and was run again',
    () => [
      dying('a'),
      main({ turns: [turn('failed', { task: 'review', milliseconds: 0 })] }),
      main({ id: 'again', turns: [turn('answered', { task: 'review' })] }),
      { ...saying(CLEAN, { task: 'b' }), session: 'again', parent: 'again' },
    ],
    [],
  ],
])('%s', (_, threads, errors) => {
  expect(errorsOf(threads())).toEqual(errors);
});

test.each([
  [{ maxFailed: 1 }, {}, []],
  [{}, { maxFailed: { percent: 50 } }, []],
  [{ maxFailed: 0 }, {}, ['too_many_failed']],
  [{ covers: ['src/**'] }, {}, []],
  [{ failAt: undefined }, {}, []],
])('a lost worker under %j and %j gives %j', (rules, policy, errors) => {
  expect(errorsOf([dying('a'), saying(CLEAN, { task: 'b' })], rules, policy)).toEqual(errors);
});

test("the repository's max-failed does not loosen the organisation's fail-at", () => {
  const roles = [{ name: 'screener', denyTools: [], answer: 'findings', failAt: 'error' }];
  const org = { isOrg: true, declared: ['screener'], allow: [], require: [], maxSpawns: 100, roles };
  expect(errorsOf([dying('a'), saying(CLEAN)], { maxFailed: 5 }, { org })).toEqual(UNJUDGED);
});
