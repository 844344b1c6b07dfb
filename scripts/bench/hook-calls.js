// Calls of the staged hook, through the whole command that Codex runs.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { agentsIn, CATALOG, CLI, writeFiles } from './contenders.js';
import { BASE_ENV } from './measure.js';
import {
  jsonLines,
  MODEL,
  ROLE,
  responsesIn,
  SESSION,
  startRollout,
  TOKENS_OF_A_RESPONSE,
  TURN,
  threadId,
  WORKER_ID,
} from './rollouts.js';

const budgets = (tokens = 9e9) => `max-spawns: 100000
max-tokens: ${tokens}
max-cost: 1000000
defaults: { max-tokens: 9000000000, max-tool-calls: 100000, max-seconds: 100000 }`;

const WORKER = { agent_id: WORKER_ID, agent_type: ROLE, model: MODEL };

const toolCall = (tool, command) => ({ ...WORKER, tool_name: tool, tool_input: { command } });
const SPAWN = { tool_name: 'spawn_agent', tool_input: { agent_type: ROLE, message: 'Work.' } };

/** A project with four agents and that policy, its home, and the arguments that stage the one into the other. */
export function team(folder, policy) {
  // Past a budget, the hook would otherwise look for a Codex to signal.
  const files = { ...agentsIn('agents', 4), 'policy.yml': `${policy}\nhard-stop: false` };
  const project = writeFiles(fs.mkdtempSync(join(folder, 'team-')), files);
  const home = `${project}-home`;
  const flags = ['--agents', 'agents', '--catalog', CATALOG, '--policy-file', 'policy.yml', '--codex-home', home];
  return { project, home, staging: [CLI, 'stage', ...flags, '--provider', 'openai'] };
}

export function stageWithHook({ project, home, staging }) {
  execFileSync(process.execPath, staging, { cwd: project, env: BASE_ENV, stdio: 'pipe' });
  const { hooks } = JSON.parse(fs.readFileSync(join(home, 'hooks.json'), 'utf8'));
  let calls = 0;
  function callOf(event, payload) {
    const common = { hook_event_name: event, session_id: SESSION, turn_id: TURN, model: MODEL, cwd: project };
    const input = JSON.stringify({ ...common, tool_use_id: `call_${++calls}`, ...payload });
    return { program: '/bin/sh', args: ['-c', hooks[event][0].hooks[0].command], input, cwd: project };
  }
  function fire(event, payload) {
    const { program, args, ...options } = callOf(event, payload);
    return execFileSync(program, args, { ...options, env: BASE_ENV, encoding: 'utf8' });
  }
  fire('SessionStart');
  return { project, home, ledger: join(home, 'codex-roles/ledger.jsonl'), callOf, fire };
}

const stage = (folder, policy) => stageWithHook(team(folder, policy));

const admitted = ({ stdout }) => assert.equal(stdout, '{}');

/** The ledger's entries for workers that have come and gone, each after this many counted tool calls. */
function earlierWorkers(entries, toolCalls) {
  const ofWorker = (index) => {
    const thread = threadId(index);
    const spawn = { thread: SESSION, call: `call_${thread}`, role: ROLE };
    const own = { role: ROLE, model: MODEL, turn: thread };
    return [
      { event: 'spawn', ...spawn, model: MODEL },
      { event: 'spawned', ...spawn, worker: thread },
      { event: 'started', ...own, metered: toolCalls > 0 },
      ...Array(toolCalls).fill({ event: 'meter-call', id: spawn.call, turn: thread }),
      { event: 'completed', ...own },
    ].map(({ event, ...details }) => ({ event, session: SESSION, thread, at: Date.now(), ...details }));
  };
  return jsonLines(Array.from({ length: entries / ofWorker(0).length }, (_, index) => ofWorker(index + 1)).flat());
}

/** A main agent and a worker under every budget and limit. */
function budgetedRun(folder, { entries = 0, responses = 0, tokens }) {
  const { project, home, ledger, fire, callOf } = stage(folder, budgets(tokens));
  const [main, worker] = [SESSION, WORKER_ID].map((id) => startRollout(home, project, id));
  main.respond(1);
  fire('PreToolUse', { ...SPAWN, transcript_path: main.path });
  fs.appendFileSync(ledger, earlierWorkers(entries, 46));
  fire('SubagentStart', { ...WORKER, transcript_path: worker.path });
  worker.respond(responses);
  return {
    home,
    worker,
    call: () => callOf('PreToolUse', { ...toolCall('Bash', 'ls'), transcript_path: worker.path }),
  };
}

/** An admitted spawn, after that many entries of the same main thread. */
export function plainSpawn(folder, entries) {
  const { ledger, callOf } = stage(folder, 'max-spawns: 100000');
  fs.appendFileSync(ledger, earlierWorkers(entries, 0));
  return { prepare: () => callOf('PreToolUse', SPAWN), check: admitted };
}

/** A worker's tool call, with one new response to count. The hook denies a call that it cannot count. */
export function budgetedCall(folder, entries = 0, megabytes = 0) {
  const { worker, call } = budgetedRun(folder, { entries, responses: responsesIn(megabytes) });
  return {
    prepare() {
      worker.respond(1);
      return call();
    },
    check: admitted,
  };
}

/** Each call finds the whole rollout unread, and only its last response takes the run past the budget. */
export function afterLargeAppend(folder, megabytes) {
  const responses = responsesIn(megabytes);
  const { home, call } = budgetedRun(folder, { responses, tokens: responses * TOKENS_OF_A_RESPONSE + 1 });
  return {
    prepare() {
      fs.rmSync(join(home, 'codex-roles/tmp'), { recursive: true, force: true });
      return call();
    },
    check: ({ stdout }) => assert.match(stdout, /has spent its budget/),
  };
}

/** Times the call that passes, once the other one has shown that the hook really looks. */
function checkedCall(folder, policy, event, { passes, fails, objection }) {
  const { project, callOf, fire } = stage(folder, policy);
  // An answer's findings must be on lines that exist.
  writeFiles(project, { 'src/a.ts': 'line\n'.repeat(40) });
  assert.match(fire(event, fails), objection);
  return { prepare: () => callOf(event, passes), check: admitted };
}

export const checkedCommand = (folder) =>
  checkedCall(folder, 'defaults: { read-only: true }', 'PreToolUse', {
    passes: toolCall('Bash', "nl -ba src/main.ts | sed -n '1,80p'"),
    fails: toolCall('Bash', 'rm src/main.ts'),
    objection: /"deny"/,
  });

const patchOf = (...files) =>
  toolCall(
    'apply_patch',
    `*** Begin Patch\n${files.map((file) => `*** Add File: ${file}\n${'+line\n'.repeat(40)}`).join('')}*** End Patch`,
  );

export const checkedPatch = (folder) =>
  checkedCall(folder, 'defaults: { writes: ["src/**", "!src/generated/**"] }', 'PreToolUse', {
    passes: patchOf('src/a.ts', 'src/b.ts', 'src/deep/c.ts'),
    fails: patchOf('src/generated/a.ts'),
    objection: /"deny"/,
  });

const findings = Array.from({ length: 10 }, (_, index) => ({
  severity: 'note',
  file: 'src/a.ts',
  line: index + 1,
  message: 'Unchecked.',
}));
const answerOf = (text) => ({ ...WORKER, last_assistant_message: text });

/** `form` is `findings`, or a JSON Schema. */
export const checkedAnswer = (folder, form) =>
  checkedCall(folder, `defaults: { answer: ${JSON.stringify(form)} }`, 'SubagentStop', {
    passes: answerOf(JSON.stringify({ status: 'done', summary: 'Ten notes.', files: ['src/a.ts'], findings })),
    fails: answerOf('It looks fine.'),
    objection: /"block"/,
  });
