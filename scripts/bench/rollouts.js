// Rollouts as Codex writes them, of any size.
import fs from 'node:fs';
import { join } from 'node:path';

export const ROLE = 'agent-1';
export const MODEL = 'gpt-5.4-mini';
export const TOKENS_OF_A_RESPONSE = 2100;

const STARTED = Date.now().toString(16).padStart(12, '0');

/** An id starts with the time when it was made. */
export const threadId = (index) =>
  `${STARTED.slice(0, 8)}-${STARTED.slice(8)}-72a2-955c-${String(index).padStart(12, '0')}`;

export const SESSION = threadId(0);
export const WORKER_ID = threadId(999_999);
export const TURN = threadId(1);

export const jsonLines = (objects) => objects.map((object) => `${JSON.stringify(object)}\n`).join('');

const records = (...pairs) =>
  jsonLines(pairs.map(([type, payload]) => ({ timestamp: new Date().toISOString(), ordinal: 1, type, payload })));

/** About 10 kB: a response that calls a tool, and the tool's output. */
function response() {
  const usage = { input_tokens: 2000, cached_input_tokens: 400, output_tokens: 100 };
  return records(
    ['response_item', { type: 'function_call', call_id: 'call', arguments: 'x'.repeat(200) }],
    ['token_usage_record', { usage, turn_token_usage: usage, thread_token_usage: usage }],
    ['event_msg', { type: 'item_completed', item: { type: 'CommandExecution', output: 'x'.repeat(4200) } }],
    ['response_item', { type: 'function_call_output', call_id: 'call', output: 'x'.repeat(4200) }],
    ['event_msg', { type: 'token_count', info: 'x'.repeat(500) }],
  );
}

export const responsesIn = (megabytes) => Math.ceil((megabytes * 1e6) / response().length);

/** Starts the rollout of the main thread, or of its one worker. */
export function startRollout(home, cwd, id) {
  const folder = join(home, 'sessions', new Date().toISOString().slice(0, 10).replaceAll('-', '/'));
  const path = join(folder, `rollout-${id}.jsonl`);
  const source =
    id === SESSION ? 'exec' : { subagent: { thread_spawn: { parent_thread_id: SESSION, agent_role: ROLE } } };
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(
    path,
    records(
      ['session_meta', { id, session_id: SESSION, cwd, source }],
      ['event_msg', { type: 'task_started', turn_id: TURN }],
      ['turn_context', { model: MODEL, cwd }],
    ),
  );
  return {
    path,
    respond: (times) => fs.appendFileSync(path, response().repeat(times)),
    print: (output) => fs.appendFileSync(path, records(['response_item', { type: 'function_call_output', output }])),
    end: (answer = 'Done.') =>
      fs.appendFileSync(path, records(['event_msg', { type: 'task_complete', last_agent_message: answer }])),
  };
}
