// Finds in a rollout the spawn_agent calls that started no worker.
import { clip } from '../text/phrases.ts';
import { asList, asMapping, asText, type Mapping, parseJson } from '../values.ts';
import { HOOK_FAILED } from './payloads.ts';

export const KEPT_OF_A_MESSAGE = 2000;

const ROLE_IN_SCRIPT = /agent_type["']?\s*:\s*(["'`])([^\n]{1,200}?)\1/g;
const JAVASCRIPT_ERROR = /^\w*Error\b/;

export interface FailedSpawn {
  /** Absent in code mode, where the rollout has only the script around the call. */
  call?: string;
  /** The role of the call, or all that a script names. */
  roles: string[];
  message: string;
  hookFailed: boolean;
}

export class SpawnCalls {
  readonly failed: FailedSpawn[] = [];
  private readonly open = new Map<unknown, Pick<FailedSpawn, 'call' | 'roles'>>();

  /** Whether an output may be that of a spawn, and so is worth parsing. */
  get awaitOutput(): boolean {
    return this.open.size > 0;
  }

  add(item: Mapping): void {
    const { call_id: call, name } = item;
    if (item.type === 'function_call' && name === 'spawn_agent' && !String(item.namespace).startsWith('mcp__')) {
      const role = asText(asMapping(parseJson(String(item.arguments))).agent_type);
      this.open.set(call, { call: String(call), roles: role ? [role] : [] });
    } else if (item.type === 'custom_tool_call' && name === 'exec' && /__spawn_agent\s*\(/.test(String(item.input))) {
      this.open.set(call, { roles: [...String(item.input).matchAll(ROLE_IN_SCRIPT)].map(([, , role = '']) => role) });
    } else if ('output' in item) {
      const spawn = this.open.get(call);
      this.open.delete(call);
      const message = spawn && failureIn(item.output, spawn.call === undefined);
      if (!spawn || message === undefined) return;
      this.failed.push({ ...spawn, message: withoutArguments(message), hookFailed: message.includes(HOOK_FAILED) });
    }
  }
}

function failureIn(output: unknown, inScript: boolean): string | undefined {
  const text = asList(output)
    .map((part) => (typeof part === 'string' ? part : (asText(asMapping(part).text) ?? '')))
    .join('\n');
  // A spawn that worked answers with JSON.
  if (!inScript) return text.startsWith('{') ? undefined : text;
  if (!text.startsWith('Script failed')) return undefined;
  // What a script printed before its error may be a worker's answer.
  const [error = ''] = (text.split('Script error:').at(-1) ?? '').trim().split('\n');
  return JAVASCRIPT_ERROR.test(error) ? undefined : error;
}

/** Codex repeats an argument that it cannot parse in double quotes, and that may be the task. */
const withoutArguments = (message: string): string =>
  clip(message, KEPT_OF_A_MESSAGE).replace(/"(?:[^"\\]|\\.?)*"?/gs, '"..."');
