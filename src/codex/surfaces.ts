// The three ways in which Codex offers sub-agents, and the names of their tools and arguments.
import { asMapping, type Mapping } from '../values.ts';
import { SPAWN_TOOL } from './tool-names.ts';

export type Surface = 'v1' | 'code-mode' | 'v2';

export const V1_NAMESPACE = 'multi_agent_v1';
export const WAIT_TOOL = 'wait_agent';

/** Only v1 can resume and close a worker. */
export const RESUME_TOOL = 'resume_agent';
export const CLOSE_TOOL = 'close_agent';

export const SPAWN_ARGUMENTS = {
  role: 'agent_type',
  task: 'message',
  model: 'model',
  effort: 'reasoning_effort',
  v1Fork: 'fork_context',
  v2Fork: 'fork_turns',
  v2Name: 'task_name',
} as const;

/** The one value of v2's fork argument that passes on no history. */
export const NO_FORK = 'none';

/** v2's namespace can be renamed but not emptied, and is joined to the tool's name with nothing between. */
export function surfaceOf(tool: string, callId: string): Surface {
  if (tool !== SPAWN_TOOL && tool !== RESUME_TOOL && !tool.startsWith(V1_NAMESPACE)) return 'v2';
  return callId.startsWith('exec-') ? 'code-mode' : 'v1';
}

export function exampleSpawn(surface: Surface, role: string, ordinal: number): string {
  const task = { [SPAWN_ARGUMENTS.role]: role, [SPAWN_ARGUMENTS.task]: '<the whole task>' };
  if (surface === 'code-mode') return `await tools.multi_agent_v1__${SPAWN_TOOL}(${JSON.stringify(task)})`;
  // Codex refuses a task name that is in use.
  const v2 = { ...task, [SPAWN_ARGUMENTS.v2Name]: `delegated_${ordinal}`, [SPAWN_ARGUMENTS.v2Fork]: NO_FORK };
  return `${SPAWN_TOOL}(${JSON.stringify(surface === 'v2' ? v2 : task)})`;
}

/** How many workers Codex lets be open at once. On v1 a finished worker is open until it is closed. */
export interface OpenWorkers {
  v1: number;
  v2: number;
}

export const DEFAULT_OPEN_WORKERS: OpenWorkers = { v1: 6, v2: 3 };

/** Undefined where the parsed config.toml leaves the defaults. */
export function configuredOpenWorkers(config: Mapping): OpenWorkers | undefined {
  const positive = (value: unknown) => (typeof value === 'number' && value > 0 ? value : undefined);
  const agents = asMapping(config.agents);
  const both = positive(agents.max_concurrent_threads_per_session ?? agents.max_threads);
  // This setting counts the main agent too.
  const v2Threads = positive(asMapping(asMapping(config.features).multi_agent_v2).max_concurrent_threads_per_session);
  if (both === undefined && v2Threads === undefined) return undefined;
  return { v1: both ?? DEFAULT_OPEN_WORKERS.v1, v2: v2Threads ? v2Threads - 1 : (both ?? DEFAULT_OPEN_WORKERS.v2) };
}
