// What the hook says to the model.
import { quote, quoteAll } from '../text/phrases.ts';
import { type Call, capReached, type Denial, type SpawnCounts, type Surface } from './decide.ts';
import { type Policy, rulesOf } from './policy.ts';

/** Codex lists every role with its description in the spawn tool, so the briefing need not. */
const MOST_NAMES = 50;

const spawnable = (policy: Policy): string[] => [...policy.declared, ...policy.allow];

function exampleCall(surface: Surface, role: string, ordinal: number): string {
  const task = { agent_type: role, message: '<the whole task>' };
  if (surface === 'code-mode') return `await tools.multi_agent_v1__spawn_agent(${JSON.stringify(task)})`;
  // Codex refuses a task name that is in use.
  const v2 = { ...task, task_name: `delegated_${ordinal}`, fork_turns: 'none' };
  return `spawn_agent(${JSON.stringify(surface === 'v2' ? v2 : task)})`;
}

function reasonFor(denial: Denial, { spawn, tool, caller }: Call, policy: Policy): string {
  const role = quote(spawn?.role ?? '');
  const choices = `Choose one of ${quoteAll(spawnable(policy), MOST_NAMES)}`;
  const reasons: Record<Denial, string> = {
    tool: `The role ${quote(caller ?? '')} may not use ${quote(tool)}. Do without it, or report what you could not do`,
    nested: 'A worker may not spawn. Do the task yourself, or report back what is left',
    resume: 'resume_agent would bring the worker back on the wrong model. Spawn a new worker',
    no_role: `A spawn needs an agent_type. ${choices}`,
    undeclared_role: `${role} is not a declared role. ${choices}`,
    model_override: 'Leave out model and reasoning_effort: the role sets them',
    effort_override: 'Leave out reasoning_effort and model: the role sets them',
    history_fork: 'A worker may not inherit your history. Put all that it needs into the message',
    total_cap: `The cap of ${policy.maxSpawns} spawns is reached. Go on with the workers and results that you have`,
    role_cap: `The cap of ${rulesOf(policy, spawn?.role ?? null)?.maxSpawns} spawns of ${role} is reached`,
  };
  return reasons[denial];
}

/** Ends without a full stop, because Codex adds one. */
export function explainDenial(denial: Denial, call: Call, policy: Policy, spawns: SpawnCounts): string {
  const reason = `codex-roles: ${reasonFor(denial, call, policy)}`;
  const maySpawn = denial !== 'tool' && (call.caller === null || policy.nested);
  const open = maySpawn ? spawnable(policy).filter((role) => !capReached(policy, role, spawns)) : [];
  const role = open.find((each) => each === call.spawn?.role) ?? open[0];
  return role === undefined
    ? reason
    : `${reason}. This call would pass: ${exampleCall(call.surface, role, spawns.total + 1)}`;
}

export function briefing(policy: Policy): string {
  const caps = policy.roles.flatMap(({ name, maxSpawns }) =>
    maxSpawns === undefined ? [] : `${maxSpawns} of ${quote(name)}`,
  );
  return [
    'codex-roles enforces a dispatch policy in this run. When you delegate, call spawn_agent like this:',
    `Set agent_type to one of ${quoteAll(spawnable(policy), MOST_NAMES)}.`,
    'Do not pass model or reasoning_effort: each role sets its own.',
    !policy.forkHistory &&
      'Workers start without your history, so put all that they need into the message. ' +
        'If spawn_agent has fork_turns, set it to "none". Never set fork_context.',
    !policy.nested && 'Workers may not spawn workers.',
    'Do not call resume_agent. Spawn a new worker instead.',
    `You may spawn at most ${[`${policy.maxSpawns} workers in all`, ...caps.slice(0, MOST_NAMES)].join(', ')}.`,
    policy.require.length > 0 &&
      `Before you finish, spawn each of these roles and wait until it has completed: ${quoteAll(policy.require, MOST_NAMES)}.`,
  ]
    .filter(Boolean)
    .join('\n- ');
}

export const reminder = (missing: string[]): string =>
  `codex-roles: these required roles have not completed: ${quoteAll(missing, MOST_NAMES)}. ` +
  'Call spawn_agent with each as agent_type, unless one is still running, and wait for its answer before you finish.';
