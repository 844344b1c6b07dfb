// Plays Codex without its binary: writes rollouts as Codex does, and calls the hook's own code at each event.
import fs from 'node:fs';
import { join } from 'node:path';
import { parsePayload } from '../../src/codex/payloads.ts';
import { Home } from '../../src/home/layout.ts';
import { respond } from '../../src/hook/respond.ts';
import { readingRules } from '../../src/policy/reading-rules.ts';
import { HookReader } from '../../src/run/hook-reader.ts';
import { scratch, write } from './sandbox.js';

export class SimulatedRun {
  /** `tick` moves the clock on, and gives the time. */
  constructor(policy, tick) {
    Object.assign(this, { policy, tick, home: new Home(scratch()), since: tick(), ids: 0 });
    write(this.home.ledger, '');
    this.main = new SimulatedThread(this, { source: 'exec' }, 'large');
    this.main.startTurn();
    this.main.fire('SessionStart');
  }

  newId() {
    const time = this.tick().toString(16).padStart(12, '0');
    return `${time.slice(0, 8)}-${time.slice(8)}-7000-8000-${String(++this.ids).padStart(12, '0')}`;
  }

  /** What a new call of the hook would know. */
  hookReader(caller = this.main) {
    const { id: thread, rollout } = caller;
    return new HookReader(this.home.ledger, { session: this.main.id, thread, rollout }, readingRules(this.policy));
  }

  /** The worker, unless the hook denies the spawn or Codex gives this `refusal`. */
  spawn(role, task, refusal) {
    const { main } = this;
    const input = { agent_type: role, message: task };
    const call = { tool_name: 'spawn_agent', tool_input: input, tool_use_id: `call_${++this.ids}` };
    const output = (text) => main.item('function_call_output', { call_id: call.tool_use_id, output: text });
    main.item('function_call', { name: 'spawn_agent', call_id: call.tool_use_id, arguments: JSON.stringify(input) });
    const denial = main.fire('PreToolUse', call);
    main.spend(10);
    if (denial || refusal) return output(denial ?? refusal);
    const meta = { source: { subagent: { thread_spawn: { parent_thread_id: main.id } } }, agent_role: role };
    const worker = new SimulatedThread(this, meta, 'small');
    const response = JSON.stringify({ agent_id: worker.id });
    main.fire('PostToolUse', { ...call, tool_response: response });
    output(response);
    worker.startTurn();
    worker.fire('SubagentStart');
    return worker;
  }

  /** An automatic review of an approval, which calls no hook. */
  review(tokens) {
    const thread = new SimulatedThread(this, { source: { subagent: { other: 'guardian' } } }, 'small');
    thread.startTurn();
    thread.spend(tokens);
    thread.event('task_complete', { last_agent_message: 'allow' });
  }
}

class SimulatedThread {
  constructor(run, meta, model) {
    Object.assign(this, { run, model, id: run.newId(), role: meta.agent_role, ordinal: 0 });
    const day = new Date(run.tick()).toISOString().slice(0, 10).replaceAll('-', '/');
    this.rollout = write(join(run.home.path, 'sessions', day, `rollout-${this.id}.jsonl`), '');
    this.record('session_meta', { id: this.id, session_id: run.main?.id ?? this.id, ...meta });
  }

  record(type, payload) {
    const timestamp = new Date(this.run.tick()).toISOString();
    fs.appendFileSync(this.rollout, `${JSON.stringify({ timestamp, ordinal: this.ordinal++, type, payload })}\n`);
  }

  event(type, fields) {
    this.record('event_msg', { type, ...fields });
  }

  item(type, fields) {
    this.record('response_item', { type, ...fields });
  }

  /** Why the hook denies the call, or sends the thread back. */
  fire(event, fields) {
    const { policy, main, tick } = this.run;
    tick();
    const common = { hook_event_name: event, session_id: main.id, turn_id: this.turn, model: this.model };
    const own = { transcript_path: this.rollout, agent_transcript_path: this.rollout };
    const worker = this.role && { agent_id: this.id, agent_type: this.role };
    const payload = parsePayload(JSON.stringify({ ...common, ...own, ...worker, ...fields }));
    const answer = respond({
      payload,
      policy,
      captured: { directory: '/', root: '/' },
      variables: {},
      ...this.run.hookReader(this),
    });
    return answer.reason ?? answer.hookSpecificOutput?.permissionDecisionReason;
  }

  startTurn() {
    Object.assign(this, { turn: this.run.newId(), wasSentBack: false });
    this.event('task_started', { turn_id: this.turn });
    this.record('turn_context', { model: this.model });
  }

  spend(tokens) {
    this.record('token_usage_record', { usage: { input_tokens: tokens, cached_input_tokens: 1, output_tokens: 2 } });
    this.run.tokens = (this.run.tokens ?? 0) + tokens + 2;
  }

  /** Without `tokens`, the stream drops after the call. */
  callTool(tokens, output = '') {
    const id = `call_${++this.run.ids}`;
    this.item('function_call', { name: 'exec_command', call_id: id });
    this.fire('PreToolUse', { tool_name: 'Bash', tool_input: { command: 'true' }, tool_use_id: id });
    if (tokens) this.spend(tokens);
    this.item('function_call_output', { call_id: id, output });
    this.event('token_count');
  }

  /** The turn goes on if the hook sends it back. */
  answer(text) {
    this.item('message', { role: 'assistant' });
    this.spend(5);
    const stop = { last_assistant_message: text, stop_hook_active: this.wasSentBack };
    this.wasSentBack = this.fire(this.role ? 'SubagentStop' : 'Stop', stop) !== undefined;
    if (!this.wasSentBack) this.endTurn('task_complete', { last_agent_message: text });
  }

  endTurn(type, fields) {
    this.event(type, fields);
    this.turn = undefined;
  }

  fail() {
    this.endTurn('task_complete', { error: { message: 'HTTP 429' } });
  }
}
