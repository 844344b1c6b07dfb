// The hook from payload to answer.
import fs from 'node:fs';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { rehearsalPolicy } from '../../../src/policy/rehearsal.ts';
import { read, write } from '../../support/sandbox.js';
import { policyWith, session } from './session.js';

const PRICING = { list: false, overrides: { dear: { input: 10, cached: 1, output: 100 } } };

afterEach(() => jest.restoreAllMocks());

describe('caps', () => {
  test('count per main thread, and do not reset at a resume', () => {
    const { main } = session({ maxSpawns: 1 });
    main.spawn();
    main.fire('SessionStart', { source: 'resume' });
    expect(main.spawn()).toContain('cap of 1');
    expect(main.spawn('b', { session_id: 'other' })).toBeUndefined();
  });

  test('stay right over a long ledger that keeps growing', () => {
    const { main, ledger, folder } = session({ maxSpawns: 6001, require: ['a', 'b'] });
    const lines = (count, entry) =>
      `${JSON.stringify({ at: 0, session: main.id, thread: main.id, ...entry })}\n`.repeat(count);
    const spawned = { event: 'spawned', call: 'c', role: 'a' };
    fs.appendFileSync(ledger, lines(3000, spawned) + lines(1, { event: 'completed', role: 'b', thread: 'é' }));
    const neverConfirmed = main.fire('PreToolUse', { tool_name: 'spawn_agent', tool_input: { agent_type: 'a' } });
    fs.appendFileSync(ledger, lines(3000, spawned) + lines(3000, { ...spawned, session: 'other' }));
    expect([neverConfirmed, main.spawn(), main.spawn()]).toEqual([
      undefined,
      undefined,
      expect.stringContaining('cap'),
    ]);
    expect(main.stop()).toContain('have not completed: "a".');
    expect(fs.readdirSync(`${folder}/tmp`)).toContain('tallies.json');
  });
});

describe('a budget', () => {
  test('may be met exactly, and past it only spawns and the tools of workers are denied', () => {
    const { main, worker, entries } = session({ maxTokens: 100 });
    const busy = worker('a');
    main.spend(50, 10);
    busy.spend(30, 10);
    expect([main.spawn(), busy.callTool()]).toEqual([undefined, undefined]);
    main.spend(1);
    expect(busy.callTool()).toMatch(/budget of 100 tokens .* Answer now/);
    expect(main.spawn()).toMatch(/budget of 100 tokens .* Spawn no more/);
    expect(main.callTool()).toBeUndefined();
    expect(entries('denied')).toMatchObject([
      { reason: 'budget', limit: 'max-tokens', role: 'a', tool: 'Bash' },
      { reason: 'budget', limit: 'max-tokens', role: 'b' },
    ]);
  });

  test('counts a worker once, whether it has finished, failed, or been given more work', () => {
    const { main, worker } = session({ maxTokens: 100 });
    const [finished, failed, continued] = [worker('a'), worker('a'), worker('a')];
    for (const each of [finished, failed, continued]) each.spend(25);
    finished.stop();
    continued.stop();
    continued.spend(25);
    expect(continued.callTool({ turn_id: 't2' })).toBeUndefined();
    continued.stop();
    expect(main.spawn()).toBeUndefined();
    failed.spend(1);
    expect(main.spawn()).toContain('budget');
  });

  test("leaves out an earlier run, a fork's copied history, and a record that is still being written", () => {
    const { main, worker } = session(
      { maxTokens: 100 },
      { before: (root) => root.spend(5000, 0, Date.now() - 60_000) },
    );
    const fork = worker('a', { meta: { subagent_history_start_ordinal: 6 } });
    fork.record('session_meta', {});
    fork.spend(5000);
    expect(fork.callTool()).toBeUndefined();
    fork.spend(5000);
    fork.spend(100);
    const next = fork.line('token_usage_record', { usage: { input_tokens: 1 } });
    fs.appendFileSync(fork.rollout, next.slice(0, -1));
    expect([fork.callTool(), main.spawn()]).toEqual([undefined, undefined]);
    fs.appendFileSync(fork.rollout, '\n');
    expect(fork.callTool()).toContain('budget');
  });

  test('goes on in the next rollout of a thread', () => {
    const { main } = session({ maxTokens: 100 });
    main.spend(60);
    main.spawn();
    main.spend(10);
    const transcript_path = write(
      main.rollout.replace('.jsonl', '_next.jsonl'),
      main.line('session_meta', main.head) + main.line('token_usage_record', { usage: { input_tokens: 30 } }),
    );
    expect([main.spawn(), main.spawn('b', { transcript_path })]).toEqual([undefined, undefined]);
    fs.appendFileSync(transcript_path, main.line('token_usage_record', { usage: { input_tokens: 1 } }));
    expect(main.spawn('b', { transcript_path })).toContain('budget');
  });

  test('stays right when the readers go on from their stored states', () => {
    const { main, worker, folder } = session({ maxTokens: 1000, a: { maxToolCalls: 2 } });
    const early = worker('a');
    early.callTool();
    early.stop();
    for (let index = 0; index < 100; index++) {
      const each = worker('b');
      each.spend(10);
      each.stop();
    }
    expect([early.callTool(), early.callTool()]).toEqual([undefined, expect.stringContaining('2 tool calls')]);
    expect(main.spawn()).toBeUndefined();
    main.spend(1);
    expect(main.spawn()).toContain('budget');
    expect(fs.readdirSync(`${folder}/tmp`)).toHaveLength(2);
  });

  test("in dollars takes each response at the price of its turn's model", () => {
    const overrides = { ...PRICING.overrides, cheap: { input: 1, cached: 0, output: 2 } };
    const { main } = session({ maxCost: 0.3, pricing: { ...PRICING, overrides } });
    main.spend(10_000);
    main.spawn();
    main.record('turn_context', { model: 'cheap' });
    main.spawn();
    main.spend(100_000, 50_000);
    expect(main.spawn()).toBeUndefined();
    main.spend(1);
    expect(main.spawn()).toContain('budget of 0.3 US dollars (max-cost)');
  });

  test.each([
    ['max-cost', { maxCost: 1, pricing: PRICING }, { model: 'unpriced' }],
    ['max-cost', { maxCost: 1, pricing: PRICING }, { transcript_path: null }],
    ['max-tokens', { maxTokens: 100 }, { transcript_path: null }],
    ['max-tokens', { a: { maxTokens: 100 } }, { transcript_path: null }],
  ])('%s of %j denies a spawn where it cannot be judged: %j', (limit, rules, fields) => {
    const { main, entries } = session(rules, fields);
    main.spend(1);
    expect(main.spawn('a')).toContain('cannot be judged');
    expect(entries('denied')).toMatchObject([{ reason: 'not_judged', limit }]);
  });

  test('is whole again for the next run, unless the job shares it', () => {
    const nextBriefing = (rules) => {
      const { main, folder } = session(rules);
      main.spend(101);
      return session(rules, { folder }).briefing;
    };
    expect(nextBriefing({ maxTokens: 100 })).toContain('at most 100 tokens.');
    expect(nextBriefing({ maxTokens: 101, budgetScope: 'job' })).toContain('less what earlier runs');
    expect(nextBriefing({ maxTokens: 100, budgetScope: 'job' })).toContain('This job has spent its budget');
  });

  test('that is spent sends nobody back', () => {
    const { main, worker } = session({ maxTokens: 100, require: ['b'] });
    expect(main.stop()).toContain('have not completed');
    main.spend(101);
    expect([main.stop(), worker('a').stop(null)]).toEqual([undefined, undefined]);
  });
});

describe('a deadline', () => {
  test('may be met exactly, and past it acts as a spent budget', () => {
    const clock = jest.spyOn(Date, 'now').mockReturnValue(0);
    const { main, worker, diagnostics } = session({ maxSeconds: 10, require: ['a'] });
    const busy = worker('b');
    clock.mockReturnValue(10_000);
    expect([busy.callTool(), diagnostics().map(({ code }) => code)]).toEqual([undefined, ['required_role_missing']]);
    clock.mockReturnValue(10_001);
    expect(busy.callTool()).toMatch(/deadline of 10 seconds .* Answer now/);
    expect(main.spawn()).toMatch(/deadline of 10 seconds .* Spawn no more/);
    expect([main.callTool(), busy.stop(null), main.stop()]).toEqual([undefined, undefined, undefined]);
    expect(diagnostics().at(-1)).toMatchObject({
      code: 'deadline_exceeded',
      problem: expect.stringContaining('10.1 seconds'),
    });
  });

  test("is each run's own, also where the runs share a budget", () => {
    const clock = jest.spyOn(Date, 'now').mockReturnValue(0);
    const rules = { maxSeconds: 10, maxTokens: 100, budgetScope: 'job' };
    const { folder } = session(rules);
    clock.mockReturnValue(60_000);
    const { main, diagnostics } = session(rules, { folder });
    expect([main.spawn(), diagnostics()]).toEqual([undefined, []]);
  });
});

describe("a worker's limit", () => {
  test('of calls holds for each worker of the role alone, and needs no rollout', () => {
    const { worker, entries } = session({ a: { maxToolCalls: 1 } });
    const [first, second, other] = [worker('a', { transcript_path: null }), worker('a'), worker('b')];
    const denied = [first, second, other, first, other].map((each) => each.callTool() !== undefined);
    expect(denied).toEqual([false, false, false, true, false]);
    expect(entries('denied')).toMatchObject([{ reason: 'worker_limit', limit: 'max-tool-calls', role: 'a' }]);
    expect([first.briefing, other.briefing]).toEqual([expect.stringContaining('at most 1 tool call.'), undefined]);
  });

  test('of tokens counts its own alone', () => {
    const { main, worker } = session({ a: { maxTokens: 100 } });
    const own = worker('a');
    main.spend(5000);
    own.spend(90, 10);
    expect(own.callTool()).toBeUndefined();
    own.spend(1);
    expect(own.callTool()).toContain('your limit of 100 tokens');
    expect(worker('a').callTool()).toBeUndefined();
  });

  test('of seconds leaves out the wait between two turns', () => {
    const clock = jest.spyOn(Date, 'now').mockReturnValue(0);
    const own = session({ a: { maxSeconds: 10 } }).worker('a');
    clock.mockReturnValue(6000);
    own.stop();
    const callAt = (time) => clock.mockReturnValue(time) && own.callTool({ turn_id: 't2' });
    expect([100_000, 104_000, 104_001].map(callAt)).toEqual([
      undefined,
      undefined,
      expect.stringContaining('10 seconds'),
    ]);
  });

  test('of seconds counts a follow-up from its start, which its id tells', () => {
    const clock = jest.spyOn(Date, 'now').mockReturnValue(0);
    const own = session({ a: { maxSeconds: 10 } }).worker('a');
    own.stop();
    const callAt = (time) =>
      clock.mockReturnValue(time) && own.callTool({ turn_id: '00000001-0000-7000-8000-000000000000' });
    expect([2 ** 16 + 9000, 2 ** 16 + 10_001].map(callAt)).toEqual([undefined, expect.stringContaining('10 seconds')]);
  });

  test('of tools names its rule in the ledger, and not the command', () => {
    const toolLimits = { allow: [{ key: 'read-only', tools: [], commands: [], readingCommands: true }], deny: [] };
    const { worker, entries, ledger } = session({ a: { toolLimits } });
    const own = worker('a');
    expect(own.briefing).toContain('reading commands');
    expect(own.callTool({ tool_input: { command: 'touch SECRET' } })).toContain('touch');
    expect(entries('denied')).toMatchObject([{ reason: 'tool', rule: 'read-only', tool: 'Bash' }]);
    expect(read(ledger)).not.toContain('SECRET');
  });
});

describe('at the end of a turn', () => {
  test('min-completed counts workers, not turns, and the main agent is sent back twice at most', () => {
    const { main, worker } = session({ a: { minCompleted: 3 } });
    const first = worker('a');
    first.stop();
    first.stop();
    expect(main.stop()).toContain('"a" (2 more)');
    worker('a').stop();
    expect([main.stop(), main.stop()]).toEqual([expect.stringContaining('completed: "a".'), undefined]);
  });

  test('only a mute worker of a known role is asked, and only once', () => {
    const { worker } = session({});
    const mute = worker('a');
    expect([mute.stop(null), worker('a').stop(' ')]).toEqual(
      Array(2).fill(expect.stringContaining('without an answer')),
    );
    const others = [mute.stop(null, { stop_hook_active: true }), worker('a').stop(), worker('default').stop(null)];
    expect(others).toEqual([undefined, undefined, undefined]);
  });

  test.each([
    ['called a tool', true, (own) => own.record('response_item', { type: 'custom_tool_call' })],
    ['did nothing', false, (own) => own.record('response_item', { type: 'message' })],
    ['left no rollout', true, (own) => fs.rmSync(own.rollout)],
  ])('a mute worker that %s meets a requirement: %s', (_, meets, act) => {
    const { main, worker } = session({ require: ['a'] });
    const own = worker('a');
    act(own);
    own.stop(null);
    expect(main.stop() === undefined).toBe(meets);
  });
});

test('the briefing says how many workers may be open', () => {
  expect(session({}).briefing).toMatch(
    /At most 6 workers can be open at once, or 3 if spawn_agent has task_name.*close_agent/,
  );
  expect(session({}, { captured: { openWorkers: { v1: 2, v2: 2 } } }).briefing).toContain(
    'At most 2 workers can be open at once. ',
  );
});

test('a rehearsal lifts caps, budgets and send-backs, and keeps the spawn rules', () => {
  const strict = { maxSpawns: 0, maxTokens: 1, require: ['b'], a: { maxSpawns: 0, minCompleted: 1, maxTokens: 1 } };
  const { main } = session(rehearsalPolicy(policyWith(strict)), { transcript_path: null });
  expect([main.spawn('a'), main.stop()]).toEqual([undefined, undefined]);
  expect(main.spawn('')).toContain('needs an agent_type');
});
