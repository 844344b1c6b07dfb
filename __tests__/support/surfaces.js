// How a model calls Codex's multi-agent tools on each surface. Use the steps with `yield*` in a script.
import { call, outputOf, runCode } from './model.js';

async function* send(item) {
  return outputOf(yield item, item);
}

function v1Surface(name, mainModel, tool) {
  const agentId = (output) => /"agent_id":"([^"]+)"/.exec(output)?.[1];
  return {
    name,
    mainModel,
    agentId,
    fork: { fork_context: true },
    tool: (toolName, args) => send(tool(toolName, args)),
    spawn: (args) => send(tool('spawn_agent', { message: 'TASK_TEXT', ...args })),
    wait: (spawned) => send(tool('wait_agent', { targets: [agentId(spawned)], timeout_ms: 20000 })),
    /** Frees a finished worker's slot. */
    close: (spawned) => send(tool('close_agent', { target: agentId(spawned) })),
    slots: 6,
    started: (output) => agentId(output) !== undefined,
  };
}

export const v1 = v1Surface('v1', 'gpt-5.4', (name, args) => call(name, args, 'multi_agent_v1'));

export const codeMode = v1Surface('v1 in code mode', 'gpt-5.6-luna', (name, args) =>
  runCode(`text(await tools.multi_agent_v1__${name}(${JSON.stringify(args)}))`),
);

let tasks = 0;
const finished = (request, task) =>
  request.body.input.some((item) => item.author === task && JSON.stringify(item).includes('FINAL_ANSWER'));

export const v2 = {
  name: 'v2',
  mainModel: 'gpt-5.6-sol',
  fork: { fork_turns: 'all' },
  tool: (name, args) => send(call(name, args, 'collaboration')),
  spawn: (args) =>
    v2.tool('spawn_agent', { task_name: `task_${++tasks}`, message: 'TASK_TEXT', fork_turns: 'none', ...args }),
  // wait_agent blocks for its whole timeout when the answer is already in, so poll with a call that returns.
  async *wait(spawned) {
    const task = JSON.parse(spawned).task_name;
    for (let attempt = 0; attempt < 400; attempt++) {
      const request = yield call('list_agents', {}, 'collaboration');
      if (finished(request, task)) return JSON.stringify(request.body.input.filter((item) => item.author === task));
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    throw new Error(`${task} never finished`);
  },
  // A worker that has finished holds no slot.
  async *close() {},
  slots: 3,
  started: (output) => output.startsWith('{"task_name"'),
};

export const SURFACES = [v1, codeMode, v2];

/** Spawns and, if Codex started a worker, waits for it. Returns both outputs. */
export async function* delegate(surface, args) {
  const spawned = yield* surface.spawn(args);
  const answer = surface.started(spawned) ? yield* surface.wait(spawned) : undefined;
  return { spawned, answer };
}

/** Lets a worker finish, closes it, and tries to bring it back with more work. Returns what resume_agent said. */
export async function* resume(surface, role) {
  const { spawned } = yield* delegate(surface, { agent_type: role });
  const id = surface.agentId(spawned);
  yield* surface.tool('close_agent', { target: id });
  const resumed = yield* surface.tool('resume_agent', { id });
  if (resumed.includes('blocked')) return resumed;
  yield* surface.tool('send_input', { target: id, message: 'TASK_TEXT' });
  yield* surface.wait(spawned);
  return resumed;
}
