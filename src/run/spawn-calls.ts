// Finds in a rollout the spawn_agent calls, and whether each started a worker.

import { HOOK_FAILED } from '../codex/payloads.ts';
import { taskDigest } from '../codex/thread-task.ts';
import { MCP_PREFIX } from '../codex/tool-names.ts';
import { clip } from '../text/phrases.ts';
import { asList, asMapping, asText, type Mapping, parseJson } from '../values.ts';

export const KEPT_OF_A_MESSAGE = 2000;

/** A name in quotes does not count: there the script only looks the tool up. */
const SPAWN_IN_SCRIPT = /__spawn_agent\b(?!["'`])/g;
const ROLE_IN_SCRIPT = /agent_type["']?\s*:\s*(["'`])([^\n]{1,200}?)\1/g;
const JAVASCRIPT_ERROR = /^\w*Error\b/;
/** How a refusal starts when the call got far enough to leave a record of its own. */
const RECORDED_REFUSAL = 'collab spawn failed';
const UNRECORDED_REFUSAL =
  /^(unknown agent_type|agent type is|Unknown model|Reasoning effort|Service tier|Full-history fork|Agent depth limit|Tool call blocked)/;
/** Codex's other tools fail with these words too. */
const BAD_ARGUMENTS = /^(failed to parse function arguments|Empty message|Items can't|Provide (one|either))/;

export interface SpawnCall {
  at: number;
  /** Absent if a script failed at a call that left no record, which may not even have been a spawn. */
  call?: string;
  /** The call's role, or every role that its script names. */
  roles: string[];
  task?: string;
  /** Shared by the calls that the model made at once, before it saw the outcome of any. */
  response?: string;
  inScript: boolean;
  /** Shared by all calls of one script. */
  script?: string;
  started: boolean;
  /** Why it did not start. A script that catches the error leaves none. */
  message?: string;
  hookFailed?: boolean;
}

type OpenCall = Omit<SpawnCall, 'started'>;

/** The spawns whose outcome later records may still show. */
export interface OpenSpawns {
  /** The calls that await their output. */
  calls: { id: unknown; opened: OpenCall }[];
  /**
   * The latest script that spawns.
   * `places` counts its spawn calls, and `waits` the other calls that it has made so far.
   */
  script?: { opened: OpenCall; places: number; waits: number };
}

/** Reads a tool call or its output. If that shows the outcome of a spawn, the spawn is added to `spawns`. */
export function readItem(open: OpenSpawns, spawns: SpawnCall[], item: Mapping, at: number, response: string): void {
  const { call_id: id, name } = item;
  if (item.type === 'function_call' && name === 'spawn_agent' && !String(item.namespace).startsWith(MCP_PREFIX)) {
    const input = asMapping(parseJson(String(item.arguments)));
    const role = asText(input.agent_type);
    const roles = role ? [role] : [];
    open.calls.push({
      id,
      opened: { at, call: String(id), roles, task: taskDigest(input), response, inScript: false },
    });
  } else if (item.type === 'custom_tool_call' && name === 'exec') {
    const places = String(item.input).match(SPAWN_IN_SCRIPT)?.length;
    if (!places) return;
    const roles = [...String(item.input).matchAll(ROLE_IN_SCRIPT)].map(([, , role = '']) => role);
    open.script = { opened: { at, roles, response, inScript: true, script: response }, places, waits: 0 };
    open.calls.push({ id, opened: open.script.opened });
  }
  const opened = 'output' in item ? open.calls.find((call) => call.id === id)?.opened : undefined;
  if (!opened) return;
  open.calls = open.calls.filter((call) => call.id !== id);
  const text = asList(item.output)
    .map((part) => (typeof part === 'string' ? part : (asText(asMapping(part).text) ?? '')))
    .join('\n');
  if (opened.inScript) readScriptOutput(open, spawns, { ...opened, at }, text);
  // A spawn that worked answers with JSON.
  else spawns.push(text.startsWith('{') ? { ...opened, started: true } : { ...opened, ...failure(text) });
}

/** Reads Codex's record of one call that a script made. The record of a refused spawn names no role. */
export function readScriptCall({ script }: OpenSpawns, spawns: SpawnCall[], item: Mapping, at: number): void {
  if (item.tool !== 'spawn_agent' || item.type !== 'CollabAgentToolCall') {
    if (script) script.waits++;
    return;
  }
  const [worker] = asList(item.receiver_agents);
  const role = asText(asMapping(worker).agent_role);
  spawns.push({
    at,
    call: String(item.id),
    roles: worker ? asList(role).map(String) : (script?.opened.roles ?? []),
    task: taskDigest({ message: item.prompt }),
    response: script && `${script.opened.response}.${script.waits}`,
    script: script?.opened.script,
    inScript: true,
    started: worker !== undefined,
  });
}

function readScriptOutput({ script }: OpenSpawns, spawns: SpawnCall[], opened: OpenCall, text: string): void {
  if (!text.startsWith('Script failed')) return;
  // What a script printed before its error may be a worker's answer.
  const [error = ''] = (text.split('Script error:').at(-1) ?? '').trim().split('\n');
  if (JAVASCRIPT_ERROR.test(error)) return;
  const own = spawns.filter((spawn) => spawn.call !== undefined && spawn.script === script?.opened.script);
  const recorded = error.startsWith(RECORDED_REFUSAL) ? own.filter(({ started }) => !started) : [];
  for (const spawn of recorded) Object.assign(spawn, failure(error));
  // Once it has a worker, a script can fail at another call, or throw that worker's answer.
  const isRefusal =
    UNRECORDED_REFUSAL.test(error) ||
    (BAD_ARGUMENTS.test(error) && own.length < (script?.places ?? 0)) ||
    !own.some(({ started }) => started);
  if (recorded.length === 0 && isRefusal) spawns.push({ ...opened, ...failure(error) });
}

const failure = (message: string) => ({
  started: false,
  message: withoutArguments(message),
  hookFailed: message.includes(HOOK_FAILED),
});

/** Codex repeats an argument that it cannot parse in double quotes, and that may be the task. */
const withoutArguments = (message: string): string =>
  clip(message, KEPT_OF_A_MESSAGE).replace(/"(?:[^"\\]|\\.?)*"?/gs, '"..."');
