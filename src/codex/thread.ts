// Adds up the records of one rollout file.
import { clip } from '../text/phrases.ts';
import { asList, asMapping, asText, type Mapping, parseJson } from '../values.ts';
import { HOOK_FAILED } from './payloads.ts';

const KEPT_OF_A_MESSAGE = 2000;

export interface RolloutRecord {
  at: number;
  ordinal?: number;
  type: string;
  payload: Mapping;
}

/** A spawn_agent call that started no worker. */
export interface FailedSpawn {
  /** Absent in code mode, where the rollout has only the script around the call. */
  call?: string;
  role: string | null;
  message: string;
  hookFailed: boolean;
}

export class Thread {
  readonly id: string;
  readonly session: string;
  /** Codex's own helpers, such as review threads, are internal. */
  readonly kind: 'main' | 'worker' | 'internal';
  readonly parent?: string;
  readonly role: string | null;
  readonly forked: boolean;
  readonly createdAt: number;
  /** Every turn's model, also from before the staging: a worker may have inherited one of those. */
  readonly models: { at: number; model: string }[] = [];

  // Since the staging:
  directory?: string;
  turns = 0;
  completedTurns = 0;
  tokens = 0;
  milliseconds = 0;
  error?: string;
  readonly failedSpawns: FailedSpawn[] = [];

  private readonly firstOwnOrdinal: number;
  private readonly openCalls = new Map<unknown, { role: string | null; inScript: boolean }>();
  private turnStartedAt?: number;

  constructor(
    { at, payload: meta }: RolloutRecord,
    private readonly since: number,
  ) {
    const { subagent, internal } = asMapping(meta.source);
    const spawn = asMapping(subagent).thread_spawn;
    this.id = asText(meta.id) ?? '';
    this.kind = spawn ? 'worker' : (subagent ?? internal) ? 'internal' : 'main';
    this.parent = asText(asMapping(spawn).parent_thread_id) ?? asText(meta.parent_thread_id);
    this.session = asText(meta.session_id) ?? this.parent ?? this.id;
    this.role = asText(meta.agent_role) ?? asText(asMapping(spawn).agent_role) ?? null;
    this.firstOwnOrdinal = Number(meta.subagent_history_start_ordinal ?? 0);
    this.forked = this.firstOwnOrdinal > 0 || Boolean(meta.forked_from_id);
    this.createdAt = at;
    this.directory = asText(meta.cwd);
  }

  /** Whether it has done anything since the staging. */
  get isActive(): boolean {
    return this.turns > 0 || (this.kind === 'worker' && this.createdAt >= this.since);
  }

  modelAt(time: number): string | undefined {
    return this.models.findLast(({ at }) => at <= time)?.model;
  }

  add({ at, ordinal, type, payload }: RolloutRecord): void {
    // A fork starts with a copy of its parent's history, stamped anew.
    if (ordinal !== undefined && ordinal < this.firstOwnOrdinal) return;
    const model = type === 'turn_context' ? asText(payload.model) : undefined;
    if (model) this.models.push({ at, model });
    if (at < this.since) return;
    if (type === 'turn_context') this.directory = asText(payload.cwd) ?? this.directory;
    if (type === 'event_msg') this.addEvent(at, payload);
    if (type === 'response_item') this.addItem(payload);
    if (type === 'token_usage_record') {
      const usage = asMapping(payload.usage);
      this.tokens += (Number(usage.input_tokens) || 0) + (Number(usage.output_tokens) || 0);
    }
  }

  private addEvent(at: number, event: Mapping): void {
    if (event.type === 'task_started') {
      this.turns++;
      this.turnStartedAt = at;
    }
    if (event.type !== 'task_complete' && event.type !== 'turn_aborted') return;
    this.milliseconds += at - (this.turnStartedAt ?? at);
    this.turnStartedAt = undefined;
    // task_complete is written on failure too.
    if (event.error) this.error = clip(asText(asMapping(event.error).message) ?? 'no message', KEPT_OF_A_MESSAGE);
    else if (event.type === 'task_complete') this.completedTurns++;
  }

  private addItem(item: Mapping): void {
    const { call_id: call, name } = item;
    if (item.type === 'function_call' && name === 'spawn_agent' && !String(item.namespace).startsWith('mcp__')) {
      const role = asText(asMapping(parseJson(String(item.arguments))).agent_type) ?? null;
      this.openCalls.set(call, { role, inScript: false });
    } else if (item.type === 'custom_tool_call' && name === 'exec' && /__spawn_agent\s*\(/.test(String(item.input))) {
      const role = /agent_type["']?\s*:\s*(["'`])([^\n]{1,200}?)\1/.exec(String(item.input))?.[2] ?? null;
      this.openCalls.set(call, { role, inScript: true });
    } else if ('output' in item) {
      const open = this.openCalls.get(call);
      this.openCalls.delete(call);
      const message = open && failureIn(item.output, open.inScript);
      if (!open || message === undefined) return;
      this.failedSpawns.push({
        call: open.inScript ? undefined : String(call),
        role: open.role,
        message: clip(message, KEPT_OF_A_MESSAGE),
        hookFailed: message.includes(HOOK_FAILED),
      });
    }
  }

  /** Whether an output may be that of a spawn, and so is worth parsing. */
  get awaitsOutput(): boolean {
    return this.openCalls.size > 0;
  }
}

function failureIn(output: unknown, inScript: boolean): string | undefined {
  const text = asList(output)
    .map((part) => (typeof part === 'string' ? part : (asText(asMapping(part).text) ?? '')))
    .join('\n');
  // A spawn that worked answers with JSON. What a script printed before its error may be a worker's answer.
  if (!inScript) return text.startsWith('{') ? undefined : text;
  return text.startsWith('Script failed') ? text.split('Script error:').at(-1)?.trim().split('\n')[0] : undefined;
}
