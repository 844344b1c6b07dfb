import { describe, expect, test } from '@jest/globals';
import {
  assessed,
  entriesOf,
  entry,
  ledgerOf,
  MAIN,
  main,
  SOURCES,
  spawnCall,
  spawning,
  turn,
  worker,
  workers,
} from '../../support/evidence.js';

const failing = { turns: ['failed'] };

describe.each(SOURCES)('from %s', (source, evidenceOf) => {
  const hasRollouts = source.includes('rollouts');
  const of = (threads, policy) => assessed(evidenceOf([main(), ...threads]), { policy });

  test('a clean run passes', () => {
    const run = of([...workers(2, 'screener'), worker('heir')], { require: ['screener'], maxFailed: 0 });
    expect(run).toMatchObject({ codes: [], headline: '3 of 3 workers completed', lostWorkers: 0, codexRan: true });
    expect(run.row('screener')).toMatchObject({ spawned: 2, completed: 2, failed: 0, denied: 0, models: ['small'] });
    expect(run.row('heir')).toMatchObject({ declaredModel: 'inherit', resolvedModel: null, models: ['large'] });
    expect(run.edges).toEqual([
      { from: null, to: 'screener', count: 2 },
      { from: null, to: 'heir', count: 1 },
    ]);
  });

  test('a role whose every worker failed fails the run, at its place', () => {
    const run = of([worker('ranker', failing)]);
    expect(run.findings[0]).toMatchObject({ code: 'role_failed', severity: 'error', file: 'agents.md', line: 2 });
    expect(run.message('role_failed')).toMatch(hasRollouts ? /HTTP 429/ : /no rollout says why/);
    expect(run.workers).toMatchObject([{ status: 'failed', lost: true, reason: hasRollouts ? 'HTTP 429' : null }]);
  });

  test('failed workers beside a completed one only warn, and the headline counts them', () => {
    const run = of([worker('screener'), ...workers(11, 'screener', failing)]);
    expect(run).toMatchObject({ codes: ['worker_failed?'], headline: '1 of 12 workers completed', lostWorkers: 11 });
  });

  test.each([
    [{ percent: 20 }, 1, false],
    [{ percent: 20 }, 2, true],
    [{ percent: 0 }, 1, true],
    [2, 2, false],
    [2, 3, true],
    [0, 1, true],
  ])('max-failed of %j with %i of 5 failed: too many is %s', (maxFailed, failed, isTooMany) => {
    const threads = [...workers(5 - failed, 'screener'), ...workers(failed, 'screener', failing)];
    for (const policy of [{ maxFailed }, { roles: { screener: { maxFailed } } }]) {
      expect(of(threads, policy).codes).toEqual(['worker_failed?', ...(isTooMany ? ['too_many_failed'] : [])]);
    }
  });

  test("a role's max-failed counts only its own workers", () => {
    const threads = [...workers(8, 'ranker'), worker('screener'), worker('screener', failing)];
    const limit = { maxFailed: { percent: 20 } };
    expect(of(threads, { ...limit, roles: { ranker: { maxFailed: 0 } } }).codes).toEqual(['worker_failed?']);
    expect(of(threads, { roles: { screener: limit } }).message('too_many_failed')).toMatch(
      /^1 of 2 workers of "screener" .* max-failed is 20%/,
    );
  });

  test('a good run does not dilute the failures of another', () => {
    const other = { session: 'other' };
    const bad = [main({ id: 'other' }), worker('screener', other), worker('screener', { ...other, ...failing })];
    const run = of([...workers(10, 'screener'), ...bad], { maxFailed: { percent: 20 } });
    expect(run.message('too_many_failed')).toMatch(/^1 of 2 workers of the Codex run of thread "other"/);
  });

  test('min-completed counts workers, not their turns', () => {
    const threads = [worker('screener', { turns: ['answered', 'answered'] }), worker('screener'), worker('ranker')];
    const needing = (minCompleted) => of(threads, { roles: { screener: { minCompleted } } });
    expect([needing(2).codes, needing(3).codes]).toEqual([[], ['too_few_completed']]);
    expect(needing(3).message('too_few_completed')).toMatch(
      /^2 workers of "screener" completed, and min-completed is 3/,
    );
  });

  test.each([
    [{ require: ['screener'] }, 'required_role_missing'],
    [{ roles: { screener: { minCompleted: 1 } } }, 'too_few_completed'],
  ])('%j holds for each run that ends, and for one at least', (policy, code) => {
    const brokeOff = main({ id: 'broke-off', turns: [turn('failed')] });
    expect(of([worker('ranker')], policy).codes).toEqual([code]);
    expect(of([worker('screener'), brokeOff], policy).codes.filter((each) => each !== 'main_failed')).toEqual([
      'required_role_skipped?',
    ]);
    expect(of([worker('screener'), main({ id: 'ended' })], policy).codes).toEqual([code]);
    expect(assessed(evidenceOf([brokeOff]), { policy }).codes).toEqual(['main_failed', code]);
    expect(of([], policy).findings.filter(({ message }) => message.includes('"screener"'))).toHaveLength(1);
  });
});

describe('a main agent that does not end its turn', () => {
  const ending = (how, fields) => main({ turns: [turn('answered', { ending: how, reason: 'SECRET' })], ...fields });
  const stop = (fields) => entry('hard-stop', { session: '', thread: '', limit: 'max-tokens', ...fields });

  test.each([
    ['failed', true, ['main_failed']],
    ['aborted', true, []],
    ['aborted', false, ['main_failed']],
    [undefined, true, ['main_failed']],
  ])('as %s, with a person at it %s, gives %j', (how, isInteractive, codes) => {
    const run = assessed(
      { threads: [ending(how, { isInteractive })] },
      { redact: (text) => text.replace('SECRET', '') },
    );
    expect(run.codes).toEqual(codes);
    expect(JSON.stringify(run.findings)).not.toContain('SECRET');
  });

  test('is excused by a later run of the same task, and not by one beside it or of another task', () => {
    const beside = main({ id: 'beside', turns: [turn('answered', { task: 'api', milliseconds: 1000 })] });
    const turns = [
      turn('answered', { task: 'docs' }),
      turn('failed', { task: 'api' }),
      turn('failed', { task: 'go on' }),
    ];
    const failed = main({ turns });
    const later = (task) => main({ id: 'later', turns: [turn('answered', { task })] });
    expect(assessed({ threads: [failed, beside] }).codes).toEqual(['main_failed']);
    expect(assessed({ threads: [failed, later('api')] }).codes).toEqual([]);
    for (const task of ['docs', 'go on', undefined])
      expect(assessed({ threads: [failed, later(task)] }).codes).toEqual(['main_failed']);
    expect(assessed({ threads: [ending('failed'), later(undefined)] }).codes).toEqual(['main_failed']);
    expect(assessed({ threads: [main({ turns: [turn('failed'), turn()] })] }).codes).toEqual([]);
  });

  test('fails also when the hook saw it end, and another hook sent it back', () => {
    const threads = [ending('aborted')];
    const entries = [...ledgerOf(threads), entry('stop', { sentBack: false })];
    expect(assessed({ threads, entries }).codes).toEqual(['main_failed']);
  });

  test('is told by the key that stopped it, if the stop was possible', () => {
    const threads = [ending('aborted')];
    const after = (tried) => assessed({ threads, entries: [...ledgerOf(threads), tried] });
    expect(after(stop())).toMatchObject({ stopped: 'max-tokens', codes: expect.not.arrayContaining(['main_failed']) });
    expect(after(stop({ failure: 'no codex exec' }))).toMatchObject({
      stopped: undefined,
      codes: expect.arrayContaining(['main_failed']),
    });
  });
});

describe('an abandoned worker', () => {
  test.each([
    ['aborted', [turn('aborted')], 'interrupted'],
    ['killed in its turn', [turn('answered', { ending: undefined })], null],
    ['never started', [], null],
  ])('that was %s warns, is lost, and counts for require and max-failed', (_, turns, reason) => {
    const threads = [main(), worker('screener', { turns })];
    const run = assessed({ threads });
    expect(run).toMatchObject({
      codes: ['role_abandoned?'],
      lostWorkers: 1,
      workers: [{ status: 'abandoned', reason }],
    });
    expect(run.row('screener')).toMatchObject({ spawned: 1, completed: 0, failed: 0 });
    expect(assessed({ threads }, { policy: { require: ['screener'], maxFailed: 0 } }).codes).toEqual([
      'required_role_missing',
      'role_abandoned?',
      'too_many_failed',
    ]);
  });

  test.each([['its-id'], [undefined]])('that left only its spawn, with the id %s, is counted once', (id) => {
    const spawn = { call: 'call', role: 'screener' };
    const entries = [entry('spawn', spawn), entry('spawned', { ...spawn, worker: id })];
    expect(assessed({ threads: [main()], entries })).toMatchObject({
      codes: ['role_abandoned?'],
      workers: [{ id: id ?? null, parent: MAIN, status: 'abandoned' }],
      usage: { tokens: { input: 100 } },
    });
  });

  test("that is only in its parent's rollout is counted, but no worker twice", () => {
    const parent = spawning(...['screener', 'ranker', 'screener'].map((role) => spawnCall(role, role, true)));
    const run = assessed({ threads: [parent, ...workers(2, 'screener')] });
    expect(run).toMatchObject({ codes: ['role_abandoned?'], headline: '2 of 3 workers completed' });
    expect(run.row('ranker').spawned).toBe(1);
    expect(assessed({ threads: [parent, ...workers(3, 'screener')] }).headline).toBe('3 of 3 workers completed');
  });

  test('has completed if the hook saw its end, which the rollout lacks', () => {
    const late = worker('screener');
    const entries = ledgerOf([main(), late]);
    late.turns[0].ending = undefined;
    expect(assessed({ threads: [main(), late], entries }).workers).toMatchObject([{ status: 'completed' }]);
  });
});

describe('a silent worker', () => {
  const policy = { require: ['screener'], maxFailed: 0 };

  test('that called a tool counts as completed', () => {
    const run = assessed(
      { threads: [main(), worker('screener', { turns: [turn('silent', { calledTool: true })] })] },
      { policy },
    );
    expect(run).toMatchObject({
      codes: ['worker_silent?'],
      lostWorkers: 0,
      workers: [{ status: 'silent', lost: false }],
    });
  });

  test('that called none is lost', () => {
    const threads = [main(), worker('screener', { turns: ['silent'] })];
    expect(assessed({ threads })).toMatchObject({ codes: ['worker_silent?'], headline: '0 of 1 worker completed' });
    expect(assessed({ threads }, { policy }).codes).toEqual([
      'required_role_missing',
      'worker_silent?',
      'too_many_failed',
    ]);
  });

  test.each([
    ['answered', 'completed', []],
    ['silent', 'silent', ['worker_silent?']],
    ['failed', 'silent', ['worker_silent?']],
    ['aborted', 'silent', ['worker_silent?']],
  ])('whose second try is %s is %s', (ending, status, codes) => {
    const mute = worker('screener', { turns: [turn(ending, { calledTool: true })] });
    const own = { thread: mute.id, role: 'screener', model: 'small' };
    const entries = [entry('completed', { ...own, silent: true }), entry('asked', own), ...entriesOf(mute)];
    expect(assessed({ threads: [main(), mute], entries }, { policy })).toMatchObject({ codes, workers: [{ status }] });
  });

  test('that began to work only when asked, and then failed, is lost', () => {
    const mute = worker('screener', { turns: [turn('failed', { calledTool: true })] });
    const own = { thread: mute.id, role: 'screener', model: 'small' };
    const silence = entry('completed', { ...own, silent: true, calledTool: false });
    const entries = [...entriesOf(mute), silence, entry('asked', own)];
    expect(assessed({ threads: [main(), mute], entries }, { policy })).toMatchObject({
      codes: ['required_role_missing', 'worker_silent?', 'too_many_failed'],
      workers: [{ status: 'silent', reason: 'HTTP 429', lost: true }],
    });
  });

  test('is not held to have been idle where no rollout tells', () => {
    const mute = worker('screener', { turns: [] });
    const entries = [...entriesOf(mute), entry('completed', { thread: mute.id, role: 'screener', silent: true })];
    expect(assessed({ entries }, { policy })).toMatchObject({ codes: ['worker_silent?'], lostWorkers: 0 });
  });
});

describe('a worker with a follow-up task', () => {
  const of = (turns, policy) => assessed({ threads: [main(), worker('screener', { turns })] }, { policy });

  test.each([
    ['failed', 'failed', 'HTTP 429'],
    ['aborted', 'abandoned', 'interrupted'],
  ])('that %s is lost, although its first answer meets require', (ending, status, reason) => {
    const run = of(['answered', ending], { require: ['screener'] });
    expect(run).toMatchObject({ codes: ['worker_failed?'], lostWorkers: 1, workers: [{ status, reason, lost: true }] });
    expect(run.row('screener')).toMatchObject({ spawned: 1, completed: 1, failed: 0 });
    expect(run.message('worker_failed')).toMatch(/follow-up.*set max-failed/);
    expect(of(['answered', ending], { maxFailed: 0 }).codes).toEqual(['worker_failed?', 'too_many_failed']);
  });

  const worked = (ending) => turn(ending, { calledTool: true });
  test.each([
    ['goes mute', ['answered', 'silent'], 'silent', true, ['worker_silent?']],
    ['works and gives no answer', ['answered', worked('silent')], 'silent', false, ['worker_silent?']],
    ['answers only the last of three', ['failed', 'failed', 'answered'], 'failed', true, ['worker_failed?']],
    ['is mute for two of three', ['silent', 'silent', 'answered'], 'silent', true, ['worker_silent?']],
    ['is redirected', ['aborted', 'answered'], 'completed', false, []],
    ['fails at work, and is then mute', [worked('failed'), 'silent'], 'failed', true, ['role_failed']],
  ])('that %s', (_, turns, status, lost, codes) => {
    expect(of(turns)).toMatchObject({ codes, workers: [{ status, lost }] });
  });

  test('that makes good a failure is not lost, and max-failed is no advice', () => {
    const run = of(['failed', 'answered'], { maxFailed: 0 });
    expect(run).toMatchObject({ codes: ['worker_failed?'], lostWorkers: 0, workers: [{ status: 'completed' }] });
    expect(run.message('worker_failed')).not.toContain('max-failed');
  });
});

test("a provider's and Codex's words are redacted before they are cut", () => {
  const words = `${'x'.repeat(495)}SECRET-KEY`;
  const threads = [
    spawning(spawnCall('ranker', 'a', false, { message: words })),
    worker('screener', { turns: [turn('failed', { reason: words })] }),
  ];
  const run = assessed({ threads }, { redact: (text) => text.replace('SECRET-KEY', '***') });
  expect(run.workers.map(({ reason }) => reason.slice(-4))).toEqual(['x***', 'x***']);
  expect(JSON.stringify(run)).not.toContain('SECR');
});

describe('unused roles', () => {
  const unusedOf = (amount) => {
    const role = (line) => [`role-${line}`, { model: null, effort: null, place: { file: 'agents.md', line } }];
    const roles = new Map(Array.from({ length: amount }, (_, index) => role(index + 1)));
    return assessed({ threads: [main()] }, { roles }).findings;
  };

  test('each keep their place, and share one cause', () => {
    const findings = unusedOf(7);
    expect(findings.map(({ code, line, cause }) => [code, line, cause.subject])).toEqual(
      [1, 2, 3, 4, 5, 6, 7].map((line) => ['role_unused', line, `role-${line}`]),
    );
    expect(new Set(findings.map(({ cause }) => cause.message)).size).toBe(1);
  });

  test('are one warning when there are many', () => {
    expect(unusedOf(11)).toMatchObject([{ code: 'role_unused', message: expect.stringContaining('"role-11"') }]);
  });
});
