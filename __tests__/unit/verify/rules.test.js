import { describe, expect, test } from '@jest/globals';
import { isTooOld } from '../../../src/codex/version.ts';
import { assessed, entry, ledgerOf, main, SINCE, SOURCES, turn, worker, workers } from '../../support/evidence.js';

const codesOf = (threads, expected) => assessed({ threads: [main(), ...threads] }, expected).codes;

describe.each(SOURCES)('from %s', (_, evidenceOf) => {
  const of = (threads, policy) => assessed(evidenceOf([main(), ...threads]), { policy });

  test("a worker on another model than its role's, or its parent's, fails the run", () => {
    expect(of([worker('screener', { model: 'large' })]).message('wrong_model')).toContain('on "large", not on "small"');
    expect(of([worker('heir', { model: 'small' })]).message('wrong_model')).toContain(`not on the parent's "large"`);
  });

  test('a role must be declared or allowed', () => {
    expect(of([worker('explorer')]).codes).toEqual(['undeclared_role']);
    expect(of([worker('explorer')], { allow: ['explorer'] }).codes).toEqual([]);
  });

  test('caps hold for each run', () => {
    const other = [main({ id: 'other' }), worker('screener', { session: 'other' })];
    for (const policy of [{ maxSpawns: 1 }, { roles: { screener: { maxSpawns: 1 } } }]) {
      expect(of([worker('screener'), ...other], policy).codes).toEqual([]);
      expect(of(workers(2, 'screener'), policy).codes).toEqual(['cap_exceeded']);
    }
  });

  test('a worker may spawn only where the policy lets it', () => {
    const threads = [worker('ranker', { id: 'lead' }), worker('screener', { parent: 'lead' })];
    expect(of(threads).codes).toEqual(['nested_spawn']);
    expect(of(threads, { nested: true })).toMatchObject({ codes: [], edges: [{ from: null }, { from: 'ranker' }] });
  });
});

test('a fork needs the policy, and a worker needs a role', () => {
  const fork = worker('screener', { forked: true });
  expect([codesOf([fork]), codesOf([fork], { policy: { forkHistory: true } })]).toEqual([['history_forked'], []]);
  expect(assessed({ threads: [main(), worker(null)] }).row('(none)')).toMatchObject({ completed: 1 });
  expect(codesOf([worker(null)])).toEqual(['undeclared_role']);
});

test('an older worker is judged by its new turns, and counts against no cap', () => {
  const contexts = [
    { at: 1, model: 'large', effort: 'high' },
    { at: SINCE, model: 'small', effort: 'low' },
  ];
  const older = worker('screener', { createdAt: 1, forked: true, contexts });
  const idle = worker(null, { createdAt: 1, turns: [] });
  expect(codesOf([older, idle, worker('ranker')], { policy: { maxSpawns: 1 }, efforts: { screener: 'low' } })).toEqual(
    [],
  );
});

describe('the effort', () => {
  const runAt = (declared, ...efforts) => {
    const contexts = efforts.map((effort) => ({ at: SINCE, model: 'small', effort }));
    return assessed({ threads: [main(), worker('screener', { contexts })] }, { efforts: { screener: declared } });
  };

  test.each([
    [['high'], 'the effort "high", not at "low"'],
    [['low', 'high', 'low'], 'the effort "high", not at "low"'],
    [[null], `the model's default effort, not at "low"`],
  ])('fails the run when low is declared and the turns have %j', (efforts, words) => {
    expect(runAt('low', ...efforts).findings[0]).toMatchObject({
      code: 'wrong_effort',
      severity: 'error',
      line: 1,
      message: expect.stringContaining(words),
    });
  });

  test('passes when it is the declared one, or none is declared', () => {
    expect(runAt('low', 'low', 'low')).toMatchObject({ codes: [], workers: [{ effort: 'low' }] });
    expect(runAt(undefined, 'high').codes).toEqual([]);
  });
});

describe('the hook', () => {
  const threads = [main(), worker('screener', { turns: ['answered', 'answered'] })];
  const without = (...events) => ledgerOf(threads).filter(({ event }) => !events.includes(event));

  test.each([
    ['any entry', [], threads.slice(0, 1)],
    ["the guard's word on a spawn", without('spawn'), threads],
    ["the guard's word on a spawn, with no rollouts", without('spawn'), []],
    ['any word on a spawn', without('spawn', 'spawned'), threads],
    ['any word on a spawn, with no rollouts', without('spawn', 'spawned'), []],
    ['the end of a turn', ledgerOf(threads).slice(0, -1), threads],
  ])('has not run when the ledger lacks %s', (_, entries, rollouts) => {
    expect(assessed({ threads: rollouts, entries }).codes).toEqual(['hook_not_run']);
  });

  test('has missed a turn although it saw another twice, for having asked for an answer', () => {
    const own = { thread: threads[1].id, role: 'screener' };
    const entries = [
      ...without('completed'),
      entry('completed', { ...own, silent: true }),
      entry('asked', own),
      entry('completed', own),
    ];
    expect(assessed({ threads, entries }).codes).toEqual(['hook_not_run']);
  });

  test('has run when Codex ended before it confirmed a spawn', () => {
    expect(assessed({ threads, entries: without('spawned') })).toMatchObject({ codes: [], lostWorkers: 0 });
  });

  test('does not run in a review, whose thread is no worker', () => {
    const review = [
      main({ contexts: [], turns: [turn('answered', { responses: [] })] }),
      worker(null, { kind: 'internal' }),
    ];
    expect(assessed({ threads: review, entries: [] })).toMatchObject({ codes: [], workers: [] });
  });
});

test("a completed role's model must be in the proxy's log, where there is one", () => {
  const served = (models) =>
    codesOf([worker('screener'), worker('ranker', { turns: ['aborted'] })], { served: models });
  expect(served(['large'])).toEqual(['model_not_served', 'role_abandoned?']);
  for (const models of [['small'], ['small-2026-01-02'], undefined])
    expect(served(models)).toEqual(['role_abandoned?']);
});

describe('with no trace of Codex', () => {
  const skippable = { mayBeSkippedBy: 'The host' };

  test.each([
    [{}, 'no_codex_trace'],
    [skippable, 'codex_skipped?'],
    [{ ...skippable, policy: { require: ['screener'] } }, 'no_codex_trace'],
    [{ ...skippable, policy: { roles: { screener: { minCompleted: 2 } } } }, 'no_codex_trace'],
  ])('%j gives %s', (expected, code) => {
    expect(assessed({}, expected)).toMatchObject({
      codes: [code],
      codexRan: false,
      headline: 'Codex did not run',
      usage: { tokens: null, cost: null },
    });
  });

  test('the causes fit the staging', () => {
    expect(assessed({}).message('no_codex_trace')).toMatch(/another home.*another user.*skipped.*--ephemeral/);
    expect(assessed({ entries: [] }).message('no_codex_trace')).not.toContain('--ephemeral');
  });

  test('a thread in the directory shows that the hook did not run, and is a warning where ours has left a trace', () => {
    const unclaimed = [main({ id: 'unhooked' })];
    expect(assessed({ entries: [], unclaimed }).message('hook_not_run')).toMatch(/"unhooked".*--disable hooks/);
    expect(assessed({ entries: ledgerOf([main()]), threads: [main()], unclaimed }).codes).toEqual(['run_not_judged?']);
    expect(assessed({ entries: [], unclaimed: [main({ contexts: [] })] }).codes).toEqual(['no_codex_trace']);
  });
});

describe('an old Codex', () => {
  test.each([
    ['0.162.9', true],
    ['codex-cli 0.99.0', true],
    ['0.163.0', false],
    ['0.163.0-alpha.1', false],
    ['0.1000.0', false],
    ['1.0.0', false],
    ['0.0.0', false],
    ['unknown', false],
  ])('%s is too old: %s', (version, expected) => expect(isTooOld(version)).toBe(expected));

  test('is named when the run fails or breaks off, and only then', () => {
    const under = (version, fields) => [main({ version, ...fields })];
    const failed = assessed({ threads: under('0.150.1'), entries: [] });
    expect(failed.codes).toEqual(['codex_too_old?', 'hook_not_run']);
    expect(failed.message('codex_too_old')).toMatch(/"0\.150\.1".*0\.163\.0/);
    expect(assessed({ unclaimed: under('0.150.1'), entries: [] }).codes).toEqual(failed.codes);
    expect(assessed({ threads: under('0.150.1', { turns: [turn('failed')] }) }).codes).toEqual([
      'main_failed',
      'codex_too_old?',
    ]);
    expect(assessed({ threads: under('0.150.1') }).codes).toEqual([]);
    expect(assessed({ threads: under('0.163.0'), entries: [] }).codes).toEqual(['hook_not_run']);
  });
});

test('a denied tool is told with the key that denied it', () => {
  const threads = [main(), worker('screener')];
  const denial = entry('denied', { call: 'c', role: 'screener', reason: 'tool', tool: 'Bash', rule: 'tools' });
  expect(assessed({ threads, entries: [...ledgerOf(threads), denial] }).message('tools_denied')).toMatch(
    /^The "tools" of "screener" denied 1 call to "Bash"\. .* change "tools"/,
  );
});

test.each([
  [{}, true],
  [{ maxFailed: 0 }, false],
  [{ maxFailed: 5 }, false],
])('under %j, the advice for a lost worker is to set max-failed: %s', (policy, isAdvised) => {
  const threads = [main(), worker('screener'), worker('screener', { turns: ['failed'] })];
  expect(assessed({ threads }, { policy }).message('worker_failed').includes('set max-failed')).toBe(isAdvised);
});
