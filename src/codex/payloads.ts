// What Codex sends to a hook, and the answers that it understands.
import type { Call, Surface } from '../policy/decide.ts';
import { asMapping, asText, type Mapping, parseJson } from '../values.ts';

/** Starts the denial of a hook that could not decide. `verify` looks for it in the rollouts. */
export const HOOK_FAILED = 'codex-roles hook failed';

export interface Payload {
  event: string;
  session: string;
  thread: string;
  /** Null for the main agent. */
  role: string | null;
  model: string;
  callId: string;
  tool: string;
  input: Mapping;
  response: unknown;
}

export function parsePayload(text: string): Payload {
  const raw = asMapping(JSON.parse(text));
  const event = asText(raw.hook_event_name);
  const session = asText(raw.session_id);
  if (!event || !session) throw new Error('the payload has no event or no session');
  const worker = asText(raw.agent_id);
  return {
    event,
    session,
    thread: worker ?? session,
    role: worker ? (asText(raw.agent_type) ?? 'default') : null,
    model: asText(raw.model) ?? '',
    callId: asText(raw.tool_use_id) ?? '',
    tool: asText(raw.tool_name) ?? '',
    input: asMapping(raw.tool_input),
    response: raw.tool_response,
  };
}

const isBlank = (value: unknown): boolean => typeof value === 'string' && value.trim() === '';
const isGiven = (value: unknown): boolean => value !== undefined && value !== null && !isBlank(value);

/** v2's namespace can be renamed but not emptied, and is joined to the tool's name with nothing between. */
function surfaceOf({ tool, callId }: Payload): Surface {
  if (!/^(multi_agent_v1|(spawn|resume)_agent$)/.test(tool)) return 'v2';
  return callId.startsWith('exec-') ? 'code-mode' : 'v1';
}

export function callOf(payload: Payload): Call {
  const { tool, input, role } = payload;
  const isOwn = (name: string) => tool.endsWith(name) && !tool.startsWith('mcp__');
  const surface = surfaceOf(payload);
  const call = { tool, surface, caller: role, resumes: isOwn('resume_agent') };
  if (!isOwn('spawn_agent')) return call;
  const forksOnV1 = isGiven(input.fork_context) && input.fork_context !== false;
  const spawn = {
    role: asText(input.agent_type) ?? null,
    overridesModel: isGiven(input.model),
    overridesEffort: isGiven(input.reasoning_effort),
    forksHistory: forksOnV1 || (surface === 'v2' && asText(input.fork_turns) !== 'none'),
  };
  return { ...call, spawn };
}

export const spawnedWorker = ({ response }: Payload): string | undefined =>
  asText(asMapping(typeof response === 'string' ? parseJson(response) : response).agent_id);

export const PROCEED = {};

const permission = (fields: Mapping) => ({ hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields } });

export const deny = (reason: string) => permission({ permissionDecision: 'deny', permissionDecisionReason: reason });

/** A blank argument counts as absent, but Codex would refuse the spawn for it, so it is taken out. */
export function admit({ input }: Payload): object {
  const blanks = ['model', 'reasoning_effort', 'fork_context', 'fork_turns'].filter((key) => isBlank(input[key]));
  if (blanks.length === 0) return PROCEED;
  const updatedInput = Object.fromEntries(Object.entries(input).filter(([key]) => !blanks.includes(key)));
  return permission({ permissionDecision: 'allow', updatedInput });
}

export const brief = (additionalContext: string) => ({
  hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext },
});

export const sendBack = (reason: string) => ({ decision: 'block', reason });
