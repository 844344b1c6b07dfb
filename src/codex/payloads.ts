// What Codex sends to a hook, and the answers that it understands.
import { asMapping, asText, type Mapping, parseJson } from '../values.ts';
import { timeOfId } from './ids.ts';
import { NO_FORK, RESUME_TOOL, SPAWN_ARGUMENTS, type Surface, surfaceOf } from './surfaces.ts';
import { EDIT_TOOL, SPAWN_TOOL, withoutNamespace } from './tool-names.ts';

/** How a denial starts when the hook itself failed. `verify` looks for it in the rollouts. */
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
  /** Where a relative path of the call starts. For a shell call, Codex 0.163 gives the session's folder instead. */
  cwd?: string;
  response: unknown;
  turn: string;
  /** The path of the thread's own rollout. There is none under `--ephemeral`. */
  rollout?: string;
  /** Whether a turn ends with no answer. */
  isSilent: boolean;
  lastMessage: string | null;
  /** Whether a hook has already kept this turn from ending. */
  wasSentBack: boolean;
  /** Codex starts the session again, in the middle of a turn, when it has compacted the thread. */
  isCompaction: boolean;
}

interface Spawn {
  role: string | null;
  overridesModel: boolean;
  overridesEffort: boolean;
  forksHistory: boolean;
}

/** A tool call, without the task's text: that can be ciphertext, and no rule reads it. */
export interface Call {
  tool: string;
  surface: Surface;
  /** The role of the worker that calls, or null for the main agent. */
  caller: string | null;
  spawn?: Spawn;
  resumes: boolean;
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
    cwd: typeof raw.cwd === 'string' ? raw.cwd : undefined,
    response: raw.tool_response,
    turn: asText(raw.turn_id) ?? '',
    rollout: asText(event === 'SubagentStop' ? raw.agent_transcript_path : raw.transcript_path),
    lastMessage: typeof raw.last_assistant_message === 'string' ? raw.last_assistant_message : null,
    isSilent: raw.last_assistant_message === null || isBlank(raw.last_assistant_message),
    wasSentBack: raw.stop_hook_active === true,
    isCompaction: raw.source === 'compact',
  };
}

const isBlank = (value: unknown): boolean => typeof value === 'string' && value.trim() === '';
const isGiven = (value: unknown): boolean => value !== undefined && value !== null && !isBlank(value);

export function callOf({ tool, callId, input, role }: Payload): Call {
  const name = withoutNamespace(tool);
  const surface = surfaceOf(tool, callId);
  const call = { tool, surface, caller: role, resumes: name === RESUME_TOOL };
  if (name !== SPAWN_TOOL) return call;
  const argument = (key: keyof typeof SPAWN_ARGUMENTS) => input[SPAWN_ARGUMENTS[key]];
  const forksOnV1 = isGiven(argument('v1Fork')) && argument('v1Fork') !== false;
  const spawn = {
    role: asText(argument('role')) ?? null,
    overridesModel: isGiven(argument('model')),
    overridesEffort: isGiven(argument('effort')),
    forksHistory: forksOnV1 || (surface === 'v2' && asText(argument('v2Fork')) !== NO_FORK),
  };
  return { ...call, spawn };
}

/** For an edit through the shell, Codex 0.177 calls the hook a second time, with an id that it makes itself. */
export const repeatsShellEdit = ({ tool, callId }: Payload): boolean =>
  tool === EDIT_TOOL && timeOfId(callId) !== undefined;

export const spawnedWorker = ({ response }: Payload): string | undefined =>
  asText(asMapping(typeof response === 'string' ? parseJson(response) : response).agent_id);

export const PROCEED = {};

const permission = (fields: Mapping) => ({ hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields } });

export const deny = (reason: string) => permission({ permissionDecision: 'deny', permissionDecisionReason: reason });

export const rewrite = (updatedInput: Mapping) => permission({ permissionDecision: 'allow', updatedInput });

/** A blank argument counts as absent, but Codex would refuse the spawn for it, so it is taken out. */
export function admit({ input }: Payload): object {
  const { model, effort, v1Fork, v2Fork } = SPAWN_ARGUMENTS;
  const blanks: string[] = [model, effort, v1Fork, v2Fork].filter((key) => isBlank(input[key]));
  if (blanks.length === 0) return PROCEED;
  return rewrite(Object.fromEntries(Object.entries(input).filter(([key]) => !blanks.includes(key))));
}

/** Adds context at the start of the main thread or of a worker. */
export const brief = ({ event }: Payload, additionalContext: string) => ({
  hookSpecificOutput: { hookEventName: event, additionalContext },
});

export const sendBack = (reason: string) => ({ decision: 'block', reason });

/** Stops a session at its start. Codex then calls no model, and exits 0. */
export const refuseSession = (stopReason: string) => ({ continue: false, stopReason });
