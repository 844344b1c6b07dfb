import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { taskDigest } from '../../../src/codex/thread-task.ts';
import { assessed, entry, ledgerOf, main, spawnCall, spawning, worker } from '../../support/evidence.js';

/** "a- b+" is a refused spawn of the task a and then a started one of b. A number names the response that made it. */
function callsOf(story, fields) {
  return story.split(' ').map((word) => {
    const [, task, sign, response] = /^(\w)([+-])(\d?)$/.exec(word);
    return spawnCall('screener', task, sign === '+', { ...(response && { response }), ...fields });
  });
}

function evidenceOf(calls) {
  const started = calls.filter((call) => call.started).map(({ call, roles }) => worker(roles[0], { id: `of-${call}` }));
  const entries = calls.flatMap(({ at, call, roles: [role], task, started: hasStarted }) => {
    const own = { thread: `of-${call}`, role, model: 'small' };
    const later = [
      entry('spawned', { call, role, worker: own.thread }),
      entry('started', own),
      entry('completed', own),
    ];
    return [entry('spawn', { at, call, role, task }), ...(hasStarted ? later : [])];
  });
  return { threads: [spawning(...calls), ...started], entries };
}

describe('a refused spawn', () => {
  test.each([
    ['is retried by a later spawn of its task', 'a- a+', 0, 0],
    ['is lost when another task is started', 'a- b+', 1, 1],
    ['is lost when its task was started only before', 'a+ a-', 1, 1],
    ['is retried among others that are lost', 'x+ a- b- c- b+', 2, 2],
    ['is retried after several refusals', 'a- a- a- a+', 0, 2],
    ['counts each time when its task never starts', 'x+ a- a-', 2, 2],
    ['is one of several with the same words, made at once', 'a-1 a-1 a-1 a+', 2, 2],
    ['is one of several that are all refused twice, and retried', 'a-1 a-1 a-2 a-2 a+3 a+3', 0, 2],
    ['is one of a fan-out with the same words', 'a+ a+ a- a- a- a+', 2, 2],
    ['is one of a fan-out that began with a retry', 'a- a+ a- a- a+', 1, 1],
    ['is not retried by a spawn that was made before the model saw the refusal', 'a-1 a+1', 1, 0],
  ])('%s', (_, story, lost, lostByLedgerAlone) => {
    const { threads, entries } = evidenceOf(callsOf(story));
    const completed = story.split('+').length - 1;
    for (const run of [assessed({ threads, entries }), assessed({ threads })]) {
      expect(run.headline).toMatch(new RegExp(`^${completed} of ${completed + lost} workers? completed$`));
      expect([run.lostWorkers, run.codes]).toEqual([lost, lost > 0 ? ['worker_failed?'] : []]);
      expect(run.row('screener').failed).toBe(story.split('-').length - 1);
    }
    expect(assessed({ entries }).lostWorkers).toBe(lostByLedgerAlone);
  });

  /** Each word is a task's name, which started (+), was refused (-) or was taken (!). All have the same message. */
  function lostByName(story) {
    const taken = { message: 'agent path `/root/vote` already exists' };
    const calls = story.split(' ').map((word) => {
      const task = taskDigest({ message: 'Review.', task_name: word.slice(0, -1) });
      return spawnCall('screener', task, word.endsWith('+'), word.endsWith('!') ? taken : {});
    });
    return assessed(evidenceOf(calls)).lostWorkers;
  }

  test.each([
    ['is not retried by another name', 'api+ web+ auth- docs+', 1],
    ['is retried by its name, after two refusals', 'api+ auth- docs- auth- docs- auth+ docs+', 0],
    ['is retried under a new name, where no other task has them', 'auth- auth_again+', 0],
  ])('with the same words on v2 %s', (_, story, lost) => {
    expect(lostByName(story)).toBe(lost);
  });

  test.each([
    ['is retried under another', 'vote+ vote! vote_2+', 0],
    ['is retried under another that is refused at first', 'vote+ vote! vote_2- vote_2+', 0],
    ['is not retried by the retry of another task', 'api+ auth- api! auth+', 1],
    ['hides no other task that was dropped', 'api+ api! web+ auth- docs+', 1],
  ])('whose name was taken %s', (_, story, lost) => {
    expect(lostByName(story)).toBe(lost);
  });

  test('is retried within one script', () => {
    const { threads } = evidenceOf(callsOf('a-1 a+1', { inScript: true }));
    expect(assessed({ threads }, { policy: { maxFailed: 0 } }).codes).toEqual([]);
  });

  test.each([
    ['under another role', () => [spawnCall('ranker', 'a', false), spawnCall('screener', 'a', true)]],
    ['where no task is known, as in a ledger of the first release', () => callsOf('a- a+', { task: undefined })],
  ])('is not retried %s', (_, calls) => {
    expect(assessed(evidenceOf(calls())).lostWorkers).toBe(1);
  });

  test('is not retried by another run', () => {
    const other = { ...spawning(spawnCall('screener', 'a', true)), id: 'other', session: 'other' };
    const threads = [
      spawning(spawnCall('screener', 'a', false, { at: 0 })),
      other,
      worker('screener', { session: 'other' }),
    ];
    expect(assessed({ threads }).lostWorkers).toBe(1);
  });

  test('whose retry fails is one lost worker', () => {
    const threads = [spawning(...callsOf('a- a+')), worker('screener', { turns: ['failed'] })];
    expect(assessed({ threads })).toMatchObject({ headline: '0 of 1 worker completed', lostWorkers: 1 });
  });

  test('has a row with no id, and fails a role that got no worker', () => {
    const run = assessed(evidenceOf(callsOf('a-')));
    expect(run.message('role_failed')).toContain('Codex refused 1 spawn with "agent thread limit reached"');
    expect(run.workers).toMatchObject([
      { id: null, role: 'screener', status: 'refused', reason: 'agent thread limit reached', tokens: null, cost: null },
    ]);
  });

  test('never hides a task that no worker got', () => {
    const word = fc.stringMatching(/^[abc][+-][12]?$/);
    const property = fc.property(fc.array(word, { minLength: 1, maxLength: 9 }), (words) => {
      const { threads, entries } = evidenceOf(callsOf(words.join(' ')));
      const endsRefused = ['a', 'b', 'c'].filter((task) => words.findLast(([each]) => each === task)?.[1] === '-');
      for (const evidence of [{ threads, entries }, { threads }, { entries }]) {
        const run = assessed(evidence);
        expect(run.lostWorkers).toBeGreaterThanOrEqual(endsRefused.length);
        expect(run.workers).toHaveLength(words.length);
        expect(run.workers.filter(({ lost }) => lost)).toHaveLength(run.lostWorkers);
      }
    });
    fc.assert(property, { seed: 12, numRuns: 60 });
  });
});

describe("without the ledger, a script's refused spawn", () => {
  const inScript = (roles, task, started) =>
    spawnCall(null, task, started, { roles, inScript: true, script: '1', response: '1' });
  const refusedRoleOf = (...calls) => {
    const run = assessed({ threads: evidenceOf(calls).threads });
    return [run.workers.find(({ status }) => status === 'refused').role, run.lostWorkers];
  };

  test('is charged to the role that got no worker, that got the same task, or that the script starts', () => {
    const started = (role, task) => inScript([role], task, true);
    expect(refusedRoleOf(started('screener', 'a'), inScript(['ranker', 'screener'], 'b', false))).toEqual([
      'ranker',
      1,
    ]);
    expect(refusedRoleOf(started('screener', 'a'), inScript([], 'b', false), started('ranker', 'b'))).toEqual([
      'ranker',
      0,
    ]);
    expect(refusedRoleOf(started('screener', 'a'), inScript([], 'b', false))).toEqual(['screener', 1]);
  });

  test('is not charged to a role that the script only names, where it was retried or caught', () => {
    const both = (task) => ({ ...inScript(['screener', 'ranker'], task, false), message: undefined });
    expect(refusedRoleOf(both('a'), inScript(['screener'], 'a', true))).toEqual(['screener', 0]);
    expect(refusedRoleOf(inScript(['screener'], 'a', true), both('b'))).toEqual([null, 1]);
  });

  test('is lost also when nothing tells its role', () => {
    const run = assessed({ threads: [spawning(inScript([], 'a', false))] }, { policy: { maxFailed: 0 } });
    expect(run).toMatchObject({ codes: ['worker_failed?', 'too_many_failed'], headline: '0 of 1 worker completed' });
  });
});

describe('a denied call', () => {
  const denial = (reason, fields) => entry('denied', { call: 'denied', role: 'screener', reason, ...fields });

  test('fails the run when it was the only spawn, and is no lost worker', () => {
    const threads = [spawning(spawnCall('screener', 'a', false, { call: 'denied' }))];
    const entries = [entry('spawn', { call: 'denied', role: 'screener' }), denial('total_cap')];
    const run = assessed({ threads, entries });
    expect(run).toMatchObject({ codes: ['all_spawns_denied'], lostWorkers: 0, workers: [] });
    expect(run.row('screener')).toMatchObject({ denied: 1, failed: 0 });
  });

  test('warns when the run went on, and is counted by its reason', () => {
    const threads = [main(), worker('screener')];
    const tool = (rule) => denial('tool', { tool: 'Bash', rule });
    const entries = [...ledgerOf(threads), denial('nested'), tool(), tool('deny-tools'), tool('read-only')];
    const run = assessed({ threads, entries });
    expect(run.codes).toEqual(['spawns_denied?', 'tools_denied?']);
    expect(run.denials.map(({ reason, count }) => [reason, count])).toEqual([
      ['tool in deny-tools', 2],
      ['spawn from a worker', 1],
      ['tool denied by read-only', 1],
    ]);
  });

  test.each([
    ['out_of_order', 'out of order'],
    ['deadline', "the run's deadline passed"],
    ['fork_refused', 'fork_context, which Codex refuses for a role on this model'],
  ])('for %s reads the same as in a ledger of 1.1.0, which has the words', (code, words) => {
    const { denials } = assessed({ threads: [main()], entries: [denial(code), denial(words)] });
    expect(denials).toEqual([{ reason: words, count: 2, roles: ['screener'] }]);
  });

  test.each([
    ['the hook failed', spawnCall('screener', 'a', false, { hookFailed: true })],
    ['refused by Codex', spawnCall('ghost', 'a', false)],
  ])('is read from the rollout when %s', (reason, call) => {
    expect(assessed({ threads: [spawning(call)] })).toMatchObject({
      codes: ['all_spawns_denied'],
      denials: [{ reason }],
    });
  });
});

describe('the digest of a task', () => {
  const ciphertext = (letter) => `gAAAAA${letter.repeat(90)}==`;

  test('goes by the message', () => {
    expect(taskDigest({ message: 'Review a.ts' })).toBe(taskDigest({ message: 'Review a.ts\n' }));
    expect(taskDigest({ message: 'Review a.ts', task_name: 'one' })).not.toBe(
      taskDigest({ message: 'Review b.ts', task_name: 'one' }),
    );
    expect(taskDigest({ items: [{ text: 'a' }] })).not.toBe(taskDigest({ items: [{ text: 'b' }] }));
  });

  test('goes by the name where the message is encrypted', () => {
    const digest = (letter, name) => taskDigest({ message: ciphertext(letter), task_name: name });
    expect(digest('A', 'one')).toBe(digest('B', 'one'));
    expect(digest('A', 'Review-a.ts')).toBe(digest('B', 'review_a_ts'));
    expect(digest('A', 'one')).not.toBe(digest('B', 'two'));
  });

  test('holds no text, and is absent without a task', () => {
    expect(taskDigest({ message: 'Review a.ts' })).toMatch(/^[0-9a-f]{1,8}$/);
    expect(taskDigest({ message: ' ', task_name: 'one' })).toBeUndefined();
  });
});
