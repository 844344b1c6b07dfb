// Runs the installed hook as Codex does: its command from hooks.json, in a shell, with the payload on stdin.
import { readJson } from './sandbox.js';

const hookCommand = (box, event) => readJson(box.inHome('hooks.json')).hooks[event].at(-1).hooks[0].command;

export async function callHook(box, event, payload = {}, { shell = '/bin/sh', ...options } = {}) {
  const input = JSON.stringify({ hook_event_name: event, session_id: 'root', model: 'gpt-5.4', ...payload });
  const result = await box.start(shell, ['-c', hookCommand(box, event)], { input, ...options });
  const answer = result.stdout ? JSON.parse(result.stdout) : {};
  return { ...result, answer, denied: result.status === 2 || answer.hookSpecificOutput?.permissionDecision === 'deny' };
}

let calls = 0;
export const spawnOf = (role, more = {}) => ({
  tool_name: 'spawn_agent',
  tool_use_id: `call_${++calls}`,
  tool_input: { agent_type: role, message: 'TASK_TEXT' },
  ...more,
});
