import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { filesBelow } from '../../../src/files/read.ts';
import { RolloutsReader } from '../../../src/run/rollouts.ts';
import { accountOf } from '../../../src/run/thread.ts';
import { scratch, write } from '../../support/sandbox.js';

const SINCE = Date.UTC(2026, 0, 1);
const uuidAt = (time) => `${time.toString(16).padStart(12, '0').replace(/.{8}/, '$&-')}-7000-8000-000000000000`;
const [OLD, NEW] = [uuidAt(SINCE - 5000), uuidAt(SINCE + 1)];

const event = (type, fields) => ['event_msg', { type, ...fields }];
const item = (type, fields) => ['response_item', { type, ...fields }];
const meta = (fields) => [
  'session_meta',
  { session_id: 'main', id: NEW, cli_version: '0.163.0', source: { subagent: { thread_spawn: {} } }, ...fields },
];
const usage = (input, fields) => [
  'token_usage_record',
  { usage: { input_tokens: input, output_tokens: input && 1 }, thread_token_usage: { input_tokens: 1e9 }, ...fields },
];
const counted = event('token_count');
const answer = item('message', { role: 'assistant' });
const shell = item('function_call', { name: 'exec_command', call_id: 'shell' });
const script = (input = '') => item('custom_tool_call', { name: 'exec', call_id: 'script', input });
const scriptOutput = (text) => item('custom_tool_call_output', { call_id: 'script', output: [{ text }] });
const done = (type, id, fields) =>
  event('item_completed', { thread_id: NEW, turn_id: NEW, item: { type, id, ...fields } });
const turn = (id, model, middle = [answer, usage(10), counted], end = { last_agent_message: 'Done' }) => [
  event('task_started', { turn_id: id }),
  ['turn_context', { model, effort: 'low' }],
  ...middle,
  event('task_complete', end),
];

/** One record each millisecond. */
const textOf = (records, start = SINCE + 1) =>
  records
    .map(([type, payload], ordinal) => ({ timestamp: new Date(start + ordinal).toISOString(), ordinal, type, payload }))
    .map((record) => `${JSON.stringify(record)}\n`)
    .join('');

const perToken = (dollars) => ({ input: dollars * 1e6, cached: 0, output: 0 });
const OWN_PRICES = { list: false, overrides: { small: perToken(1), named: { ...perToken(100), searches: 7000 } } };

function readRollouts(home, since) {
  const reader = new RolloutsReader(since, { prices: { repository: OWN_PRICES } });
  reader.read(filesBelow(home, '.jsonl'));
  return { threads: reader.threads(), problems: reader.problems() };
}

function read(files) {
  const home = scratch();
  for (const [name, text] of Object.entries(files)) write(join(home, name), text);
  return readRollouts(home, SINCE);
}

const PATH = `sessions/rollout-${NEW}.jsonl`;
const threadOf = (...records) => read({ [PATH]: textOf(records) }).threads[0];
const turnOf = (...args) => threadOf(meta(), ...turn('one', 'small', ...args)).turns[0];
const inputsOf = ({ turns }) => turns.map(({ account }) => account.gap ?? account.tokens.input);
const spentIn = (...args) => accountOf([turnOf(...args)]);

describe('usage', () => {
  test("is that of each response, on the turn's model unless the record names one", () => {
    expect(spentIn([shell, usage(10), counted, answer, usage(20, { model: 'named' }), counted])).toMatchObject({
      tokens: { input: 30, output: 2 },
      costs: { repository: { dollars: 2010 }, organisation: { dollars: 0, unpriced: ['small', 'named'] } },
    });
  });

  const dropped = (times) => Array(times).fill([shell, counted]).flat();
  test.each([
    ['an answer', [shell, usage(10), counted, answer, counted], 10, 'no usage'],
    ['an empty response', [counted], 0, 'no usage'],
    ['an empty response after a dropped one', [shell, usage(10), counted, ...dropped(1), counted], 10, 'no usage'],
    ['a response whose usage is all zeros', [answer, usage(0), counted], 0, 'no usage'],
    ['more calls in a row than Codex retries', [...dropped(6), answer, usage(10), counted], 10, 'no usage'],
    ['nothing when Codex merely counts again', [counted, answer, usage(10), counted, counted], 10, undefined],
  ])('is missing for %s', (_, middle, input, gap) => {
    expect(spentIn(middle)).toMatchObject({ tokens: { input }, gap });
  });

  test('of a call whose stream dropped is only incomplete, once another response has had it', () => {
    const retried = spentIn([...dropped(2), answer, usage(10), counted]);
    expect(retried).toMatchObject({ tokens: { input: 10 }, gap: undefined, dropped: 2 });
    expect(spentIn(dropped(2), { error: { message: 'HTTP 429' } }).gap).toBe('no usage');
  });

  test('counts a cache that a gateway reports beside the input', () => {
    const beside = usage(0, { usage: { input_tokens: 10, cached_input_tokens: 5000, output_tokens: 1 } });
    expect(spentIn([answer, beside]).tokens).toEqual({ input: 5010, cached: 5000, output: 1 });
  });

  test('has the fee of each web search, or names it as unpriced', () => {
    const hosted = ['search', 'open_page'].map((type) => done('WebSearch', 'ws', { action: { type } }));
    const own = ['search', 'other'].map((type) => done('Extension', 'call', { kind: 'web.search', action: { type } }));
    const searches = [...hosted, ...own];
    const costOn = (model) =>
      threadOf(meta(), ...turn('one', model, [...searches, answer, usage(1)])).turns[0].account.costs.repository;
    expect(['named', 'small'].map(costOn)).toEqual([
      { dollars: 114, unpriced: [] },
      { dollars: 1, unpriced: ['small (web search)'] },
    ]);
  });

  test('is not missed for a response that broke off, which no provider reports', () => {
    const wentOn = turnOf([answer, counted, answer, counted, answer, usage(10), counted]);
    const failed = turnOf([shell, usage(10), counted, answer, counted], { error: { message: 'stream closed' } });
    expect(inputsOf({ turns: [wentOn, failed] })).toEqual([10, 10]);
  });

  test("leaves out a fork's copy of its parent's history", () => {
    const copied = [meta({ id: 'main' }), ...turn('parents', 'large', [shell, usage(500)])];
    const fork = threadOf(
      meta({ subagent_history_start_ordinal: copied.length + 1 }),
      ...copied,
      ...turn('own', 'small'),
    );
    expect(fork).toMatchObject({ id: NEW, forked: true, contexts: [{ model: 'small' }], turns: [{ toolCalls: 0 }] });
    expect(inputsOf(fork)).toEqual([10]);
  });

  test("leaves out an earlier run of a resumed thread, and that run's version", () => {
    const earlier = textOf([meta({ id: OLD }), ...turn('one', 'large', [usage(500)])], SINCE - 5000);
    const [thread] = read({ [`sessions/rollout-${OLD}.jsonl`]: earlier + textOf(turn('two', 'small')) }).threads;
    expect([inputsOf(thread), thread.version, thread.contexts.length]).toEqual([[10], undefined, 2]);
  });
});

test.each([
  ['answered', undefined, undefined],
  ['silent', [usage(10)], { last_agent_message: ' \n' }],
  ['silent', [counted], { last_agent_message: null }],
  ['failed', [], { last_agent_message: null }],
  ['failed', [], { error: { message: 'HTTP 429' } }],
])('a turn is %s after %j and %j', (ending, middle, end) => expect(turnOf(middle, end).ending).toBe(ending));

test('a turn lasts until its end, or else its last record', () => {
  const [first, second] = threadOf(meta(), ...turn('one', 'small'), counted, ...turn('two', 'small').slice(0, 3)).turns;
  expect([first, second].map(({ startedAt, endedAt, ending }) => [endedAt - startedAt, ending])).toEqual([
    [5, 'answered'],
    [2, undefined],
  ]);
});

test('tool calls are those of the model and of its scripts, but not the scripts', () => {
  const nested = [1, 2, 3].map((number) => done('CommandExecution', `exec-${number}`));
  expect(turnOf([shell, done('CommandExecution', 'shell'), script(), ...nested, script()]).toolCalls).toBe(4);
});

test('a hosted search and a call that goes on with another are no tool calls to the hook, but are work', () => {
  const others = [item('web_search_call'), item('function_call', { name: 'write_stdin' })];
  for (const other of others) expect(turnOf([other])).toMatchObject({ toolCalls: 0, calledToolAt: SINCE + 4 });
  expect(turnOf().calledToolAt).toBeUndefined();
});

describe("a script's spawns", () => {
  const spawning = script('await tools.multi_agent_v1__spawn_agent({ agent_type: "ranker" })');
  const record = (id, agents) =>
    done('CollabAgentToolCall', id, { tool: 'spawn_agent', receiver_agents: agents, prompt: 'TASK_TEXT' });
  const spawnsOf = (output, ...records) => turnOf([spawning, ...records, scriptOutput(output)]).spawnCalls;

  test("are each counted once, with the script's error where it is not caught", () => {
    const records = [record('exec-1', [{ agent_role: 'screener' }]), record('exec-2', []), record('exec-3', [])];
    const refused = { started: false, roles: ['ranker'], message: 'collab spawn failed: limit' };
    const spawns = spawnsOf('Script failed\nScript error:\ncollab spawn failed: limit', ...records);
    expect(spawns).toMatchObject([{ call: 'exec-1', started: true, roles: ['screener'] }, refused, refused]);
    expect(spawnsOf('Script completed', ...records).map(({ started }) => started)).toEqual([true, false, false]);
    expect(JSON.stringify(spawns)).not.toContain('TASK_TEXT');
  });

  test("include a refusal that left no record, quoted without its arguments, but not the script's own error", () => {
    expect(spawnsOf('Script failed\nANSWER\nScript error:\ninvalid type: string "A \\"TASK\\""')).toMatchObject([
      { started: false, message: 'invalid type: string "..."' },
    ]);
    expect(spawnsOf('Script failed\nScript error:\nSyntaxError: Unexpected token')).toEqual([]);
  });

  test('do not include what the script threw, or the error of another tool, once it has started a worker', () => {
    const after = (error) => spawnsOf(`Script failed\nScript error:\n${error}`, record('exec-1', [{}])).slice(1);
    expect(['unexpected answer: ANSWER', 'invalid agent id x'].flatMap(after)).toEqual([]);
    expect(after("unknown agent_type 'ghost'")).toMatchObject([{ started: false }]);
  });

  test('include a bad argument only where a spawn of the script is unaccounted for', () => {
    const spawnsAfter = (source) =>
      turnOf([
        script(source),
        record('exec-1', [{}]),
        scriptOutput('Script failed\nScript error:\nfailed to parse function arguments'),
      ]).spawnCalls;
    const once = 'await tools.multi_agent_v1__spawn_agent(task);';
    expect([spawnsAfter(once).length, spawnsAfter(once + once).length]).toEqual([1, 2]);
  });

  test('are made at once only until the script waits', () => {
    const waited = event('item_completed', { item: { type: 'CollabAgentToolCall', id: 'exec-3', tool: 'wait' } });
    const spawns = spawnsOf(
      'Script completed',
      record('exec-1', []),
      record('exec-2', []),
      waited,
      record('exec-4', []),
    );
    expect(spawns.map(({ response }) => response === spawns[0].response)).toEqual([true, true, false]);
  });
});

describe('the files of one thread', () => {
  const first = textOf([meta(), ...turn('one', 'large')]);

  test('are all evidence, whichever is read first', () => {
    for (const folder of ['archived_sessions', 'sessions/z', 'sessions/a']) {
      const later = `${folder}/rollout-${NEW}_${uuidAt(SINCE + 100)}.jsonl`;
      const { threads } = read({ [PATH]: first, [later]: textOf([meta(), ...turn('two', 'small')], SINCE + 100) });
      expect(threads).toMatchObject([
        {
          contexts: [{ model: 'large' }, { model: 'small' }],
          createdAt: SINCE + 1,
          rollout: expect.stringContaining(later),
        },
      ]);
      expect(inputsOf(threads[0])).toEqual([10, 10]);
    }
  });

  test('count a turn once that both hold, by the more complete', () => {
    const { threads } = read({
      [PATH]: textOf([meta(), ...turn('one', 'large').slice(0, 2)]),
      [`archived_${PATH}`]: first,
      [`sessions/copy/rollout-${NEW}.jsonl`]: first,
    });
    expect([threads.length, inputsOf(threads[0])]).toEqual([1, [10]]);
  });

  test('keep turns without an id apart that start in one millisecond, and count a copy of one once', () => {
    const underWay = (input) => textOf([meta(), usage(input)]);
    const next = `sessions/rollout-${NEW}_${uuidAt(SINCE + 2)}.jsonl`;
    const { threads } = read({ [PATH]: underWay(70), [next]: underWay(30), [`archived_${PATH}`]: underWay(70) });
    expect(inputsOf(threads[0]).sort()).toEqual([30, 70]);
  });

  test('do not make an older thread new', () => {
    const files = { [`sessions/rollout-${OLD}_${NEW}.jsonl`]: textOf([meta({ id: OLD }), ...turn('two', 'small')]) };
    expect(read(files).threads).toMatchObject([{ createdAt: SINCE - 5000, turns: [{ id: 'two' }] }]);
  });
});

describe('damage', () => {
  const whole = textOf([meta(), ...turn('one', 'small')]);
  const CUT = '{"timestamp":"2999-01-01T00:00:00.000Z","ty';
  const reordered = whole.replace(/^.+$/gm, (line) =>
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(line)).reverse())),
  );

  test.each([
    ['a cut-off last line', whole + CUT],
    ['keys in another order', reordered],
    ['CRLF and blank lines', whole.replaceAll('\n', '\r\n\r\n')],
    ...[[], [event('thread_settings_applied')]].map((before) => [
      'a cut-off line after which the thread was resumed',
      `${whole}${CUT}\n${textOf([...before, event('task_started')], SINCE + 99)}`,
    ]),
  ])('such as %s changes nothing', (_, text) => {
    const { threads, problems } = read({ [PATH]: text });
    expect([threads[0].turns[0], problems]).toEqual([turnOf(), []]);
  });

  test.each([
    ['a record that was cut off in a turn', whole.replace(/("type":"turn_context").*/, '$1'), 3, 'main'],
    ['a line of garbage', whole.replace('\n', '\n\0\0garbage\n'), 2, 'main'],
    ['nothing but garbage', 'garbage\n', 1, undefined],
  ])('such as %s is an error at its line', (_, text, line, session) => {
    expect(read({ [PATH]: text }).problems).toMatchObject([
      { session, problem: { code: 'evidence_unreadable', line } },
    ]);
  });

  test("to an old thread is none of this run's business, whatever its file's time", () => {
    const home = scratch();
    write(join(home, 'sessions/2020/rollout-old.jsonl'), 'garbage\n');
    write(join(home, `sessions/a/rollout-${OLD}.jsonl`), `garbage\n${textOf([meta()], SINCE - 5000)}`);
    const link = join(home, `sessions/rollout-${OLD}.jsonl`);
    fs.symlinkSync('gone', link);
    fs.lutimesSync(link, 0, 0);
    expect(readRollouts(home, SINCE)).toEqual({ threads: [], problems: [] });
  });
});
