// Calls of the staged hook, through the whole command that Codex runs.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { agentsIn, CATALOG, CLI, writeFiles } from './contenders.js';

const ROLE = 'agent-1';
const MODEL = 'gpt-5.4-mini';
const TOKENS_OF_A_RESPONSE = 2100;

const BUDGETS = `max-spawns: 100000
max-tokens: 9000000000
max-cost: 1000000
defaults: { max-tokens: 9000000000, max-tool-calls: 100000, max-seconds: 100000 }`;

const threadId = (index) => `01a2adfd-83b4-72a2-955c-${String(index).padStart(12, '0')}`;
const SESSION = threadId(0);
const WORKER = { agent_id: threadId(999_999), agent_type: ROLE, model: MODEL };

const shellCall = (command) => ({ ...WORKER, tool_name: 'Bash', tool_input: { command } });
const SPAWN = { tool_name: 'spawn_agent', tool_input: { agent_type: ROLE, message: 'Work.' } };

const jsonLines = (objects) => objects.map((object) => `${JSON.stringify(object)}\n`).join('');

function stage(folder, policy) {
  const project = writeFiles(fs.mkdtempSync(join(folder, 'hook-')), { ...agentsIn('agents', 4), 'policy.yml': policy });
  const home = join(project, 'home');
  const flags = ['--agents', 'agents', '--catalog', CATALOG, '--policy-file', 'policy.yml', '--codex-home', home];
  execFileSync(process.execPath, [CLI, 'stage', ...flags, '--provider', 'openai'], { cwd: project, env: {} });
  const { hooks } = JSON.parse(fs.readFileSync(join(home, 'hooks.json'), 'utf8'));
  let calls = 0;
  function callOf(event, payload) {
    const common = { hook_event_name: event, session_id: SESSION, turn_id: threadId(1), model: 'gpt-5.4' };
    const input = JSON.stringify({ ...common, tool_use_id: `call_${++calls}`, ...payload });
    return { program: '/bin/sh', args: ['-c', hooks[event][0].hooks[0].command], input };
  }
  function fire(event, payload) {
    const { program, args, input } = callOf(event, payload);
    execFileSync(program, args, { input, env: { PATH: process.env.PATH } });
  }
  fire('SessionStart');
  return { home, ledger: join(home, 'codex-roles/ledger.jsonl'), callOf, fire };
}

const admitted = ({ stdout }) => assert.equal(stdout, '{}');

/** The ledger's entries for workers that have come and gone, each after this many metered tool calls. */
function earlierWorkers(entries, toolCalls) {
  const ofWorker = (index) => {
    const thread = threadId(index);
    const spawn = { thread: SESSION, call: `call_${thread}`, role: ROLE };
    const reading = {
      tokens: 0,
      cost: 0,
      file: `/home/runner/.codex/sessions/rollout-${thread}.jsonl`,
      offset: 0,
      model: MODEL,
    };
    const meter = { toolCalls, milliseconds: 0, turn: thread, at: 0, reading };
    const call = [
      { event: 'meter-reading', of: thread, reading },
      { event: 'meter-call', id: spawn.call, turn: thread },
    ];
    const metered = [
      { event: 'meter-start', meter },
      ...Array(toolCalls).fill(call).flat(),
      { event: 'meter-stop', meter },
    ];
    return [
      { event: 'spawn', ...spawn, model: MODEL },
      { event: 'spawned', ...spawn },
      { event: 'started', role: ROLE, model: MODEL },
      ...(toolCalls > 0 ? metered : []),
      { event: 'completed', role: ROLE, model: MODEL },
    ].map(({ event, ...details }) => ({ event, session: SESSION, thread, at: Date.now(), ...details }));
  };
  return jsonLines(Array.from({ length: entries / ofWorker(0).length }, (_, index) => ofWorker(index + 1)).flat());
}

/** About 10 kB of a rollout: a response that calls a tool, and the tool's output. */
function response() {
  const usage = { input_tokens: 2000, cached_input_tokens: 400, output_tokens: 100 };
  const records = [
    ['response_item', { type: 'function_call', call_id: 'call', arguments: 'x'.repeat(200) }],
    ['token_usage_record', { usage, turn_token_usage: usage, thread_token_usage: usage }],
    ['event_msg', { type: 'item_completed', item: 'x'.repeat(4200) }],
    ['response_item', { type: 'function_call_output', call_id: 'call', output: 'x'.repeat(4200) }],
    ['event_msg', { type: 'token_count', info: 'x'.repeat(500) }],
  ];
  return jsonLines(
    records.map(([type, payload]) => ({ timestamp: new Date().toISOString(), ordinal: 1, type, payload })),
  );
}

/** A main agent and a worker under every budget and limit. `hasCounted` throws unless the hook has read every response. */
function budgetedRun(folder, entries, megabytes) {
  const staged = stage(folder, BUDGETS);
  const [mainRollout, rollout] = ['main.jsonl', 'worker.jsonl'].map((name) => join(staged.home, name));
  let responses = 0;
  const respond = (times) => {
    fs.appendFileSync(rollout, response().repeat(times));
    responses += times;
  };
  fs.writeFileSync(mainRollout, response());
  staged.fire('PreToolUse', { ...SPAWN, transcript_path: mainRollout });
  fs.appendFileSync(staged.ledger, earlierWorkers(entries, 47));
  staged.fire('SubagentStart', { ...WORKER, transcript_path: rollout });
  respond(Math.ceil((megabytes * 1e6) / response().length));
  return {
    ledger: staged.ledger,
    respond,
    call: () => staged.callOf('PreToolUse', { ...shellCall('ls'), transcript_path: rollout }),
    hasCounted(result) {
      admitted(result);
      assert.ok(fs.readFileSync(staged.ledger).includes(`"tokens":${responses * TOKENS_OF_A_RESPONSE},`, -4096));
    },
  };
}

/** An admitted spawn, after that many entries of the same main thread. */
export function plainSpawn(folder, entries) {
  const { ledger, callOf } = stage(folder, 'max-spawns: 100000');
  fs.appendFileSync(ledger, earlierWorkers(entries, 0));
  return { prepare: () => callOf('PreToolUse', SPAWN), check: admitted };
}

/** A worker's tool call, with one new response to count. */
export function budgetedCall(folder, entries = 0, megabytes = 0) {
  const { respond, call, hasCounted } = budgetedRun(folder, entries, megabytes);
  return {
    prepare() {
      respond(1);
      return call();
    },
    check: hasCounted,
  };
}

/** The ledger is put back each time, so that each call finds the whole rollout unread. */
export function afterLargeAppend(folder, megabytes) {
  const { ledger, call, hasCounted } = budgetedRun(folder, 0, megabytes);
  const { size } = fs.statSync(ledger);
  return {
    prepare() {
      fs.truncateSync(ledger, size);
      return call();
    },
    check: hasCounted,
  };
}

export function judgedCommand(folder) {
  const { callOf } = stage(folder, 'defaults: { read-only: true }');
  return { prepare: () => callOf('PreToolUse', shellCall("nl -ba src/main.ts | sed -n '1,80p'")), check: admitted };
}
