// Adds up the records of one rollout file.
import { clip } from '../text/phrases.ts';
import { asMapping, asText, type Mapping } from '../values.ts';
import { firstOwnOrdinal, HEAD, type RolloutRecord } from './rollout-record.ts';
import { KEPT_OF_A_MESSAGE, SpawnCallReader } from './spawn-calls.ts';
import type { ModelResponse, Thread, Turn } from './thread.ts';
import { UNHOOKED_TOOLS } from './tool-names.ts';
import { responseTokens } from './usage.ts';

const NO_RESPONSE = 'the turn ended before its model was heard from, as when another hook blocks the task';

const RECORDS = new Set(['session_meta', 'turn_context', 'token_usage_record']);
const EVENTS = new Set(['task_started', 'task_complete', 'turn_aborted', 'token_count']);
const TOOL_CALLS = new Set(['function_call', 'custom_tool_call', 'local_shell_call']);
/** The id of a call that a script makes in code mode. */
const SCRIPT_CALL = 'exec-';

export interface RolloutFile {
  path: string;
  /** For a file that goes on after a revert: when its thread was created. */
  continuesFrom?: number;
}

export class ThreadReader {
  readonly thread: Thread;
  private readonly firstOwnOrdinal: number;
  private readonly spawns = new SpawnCallReader();
  /** The model's last output, while its usage has not been recorded. */
  private awaitsUsage?: 'call' | 'remark';
  private heardModel = false;

  constructor(
    { at, payload: meta }: RolloutRecord,
    { path, continuesFrom }: RolloutFile,
    private readonly since: number,
  ) {
    const { subagent, internal } = asMapping(meta.source);
    const spawn = asMapping(subagent).thread_spawn;
    const id = asText(meta.id) ?? '';
    const parent = asText(asMapping(spawn).parent_thread_id) ?? asText(meta.parent_thread_id);
    this.firstOwnOrdinal = continuesFrom === undefined ? firstOwnOrdinal(meta) : 0;
    this.thread = {
      id,
      session: asText(meta.session_id) ?? parent ?? id,
      kind: spawn ? 'worker' : (subagent ?? internal) ? 'internal' : 'main',
      parent,
      role: asText(meta.agent_role) ?? asText(asMapping(spawn).agent_role) ?? null,
      forked: firstOwnOrdinal(meta) > 0 || Boolean(meta.forked_from_id),
      createdAt: continuesFrom ?? at,
      directory: asText(meta.cwd),
      version: at >= since ? asText(meta.cli_version) : undefined,
      rollout: path,
      contexts: [],
      turns: [],
    };
  }

  /** Whether a line that starts so is worth parsing. Most of a rollout is prompts and the output of tools. */
  wants(head: string): boolean {
    const [, , type, subtype] = HEAD.exec(head) ?? [];
    if (type === undefined) return true;
    if (type !== 'event_msg' && type !== 'response_item') return RECORDS.has(type);
    if (subtype === undefined || EVENTS.has(subtype) || subtype.endsWith('_call')) return true;
    if (subtype === 'message') return !/"role":"(user|developer)"/.test(head);
    if (subtype === 'item_completed') return head.includes(`"id":"${SCRIPT_CALL}`) || !/"item":\{"type":/.test(head);
    return subtype.endsWith('_call_output') && this.spawns.awaitsOutput;
  }

  add({ at, ordinal, type, payload }: RolloutRecord): void {
    // A fork starts with a copy of its parent's history, stamped anew.
    if (ordinal !== undefined && ordinal < this.firstOwnOrdinal) return;
    const { thread } = this;
    const model = type === 'turn_context' ? asText(payload.model) : undefined;
    if (model) thread.contexts.push({ at, model, effort: asText(payload.effort) ?? null });
    if (at < this.since) return;
    if (type === 'turn_context') thread.directory = asText(payload.cwd) ?? thread.directory;
    if (type === 'event_msg' && payload.type === 'task_started') this.startTurn(at, payload);
    const turn = thread.turns.at(-1);
    if (!turn) return;
    if (!turn.ending) turn.endedAt = at;
    if (type === 'event_msg') this.addEvent(turn, at, payload);
    if (type === 'response_item') this.addItem(turn, at, payload);
    if (type === 'token_usage_record') {
      const tokens = responseTokens(payload);
      // Some gateways fill in zeros, and no request is free of input.
      this.addResponse(turn, { at, model: asText(payload.model), tokens: tokens.input > 0 ? tokens : undefined });
    }
  }

  private startTurn(at: number, event: Mapping): void {
    const turn = { id: asText(event.turn_id), startedAt: at, endedAt: at, toolCalls: 0, calledTool: false };
    this.thread.turns.push({ ...turn, responses: [], spawnCalls: [] });
    this.awaitsUsage = undefined;
    this.heardModel = false;
  }

  private addResponse(turn: Turn, { at, model, tokens }: ModelResponse): void {
    turn.responses.push({ at, model: model ?? this.thread.contexts.at(-1)?.model, tokens });
    this.awaitsUsage = undefined;
    this.heardModel = true;
  }

  private addItem(turn: Turn, at: number, item: Mapping): void {
    const type = String(item.type);
    turn.calledTool ||= type.endsWith('_call');
    if (type.endsWith('_call') || item.role === 'assistant') {
      this.awaitsUsage = TOOL_CALLS.has(type) ? 'call' : 'remark';
      this.heardModel = true;
    }
    if (TOOL_CALLS.has(type) && !UNHOOKED_TOOLS.includes(String(item.name))) turn.toolCalls++;
    const response = `${this.thread.turns.length}.${turn.responses.length}`;
    turn.spawnCalls.push(...this.spawns.readItem(item, at, response));
  }

  private addEvent(turn: Turn, at: number, event: Mapping): void {
    // Codex counts after each response, whether or not the provider gave it anything to count.
    // One that stops at a remark has broken off, unless it ends the turn: the stream closed, or an answer came in on v2.
    if (event.type === 'token_count' && this.awaitsUsage === 'call') this.addResponse(turn, { at });
    if (event.type === 'token_count') this.heardModel = true;
    const item = asMapping(event.item);
    if (event.type === 'item_completed' && asText(item.id)?.startsWith(SCRIPT_CALL)) {
      turn.toolCalls++;
      turn.spawnCalls.push(...this.spawns.readScriptCall(item, at));
    }
    if (event.type === 'turn_aborted') Object.assign(turn, { ending: 'aborted', reason: asText(event.reason) });
    if (event.type !== 'task_complete') return;
    Object.assign(turn, this.endingOf(event));
    if (turn.ending !== 'failed' && (this.awaitsUsage || turn.responses.length === 0)) this.addResponse(turn, { at });
  }

  /** task_complete is written on failure too. */
  private endingOf({ error, last_agent_message: answer }: Mapping): Pick<Turn, 'ending' | 'reason'> {
    if (error) {
      return { ending: 'failed', reason: clip(asText(asMapping(error).message) ?? 'no message', KEPT_OF_A_MESSAGE) };
    }
    if (asText(answer)) return { ending: 'answered' };
    return this.heardModel ? { ending: 'silent' } : { ending: 'failed', reason: NO_RESPONSE };
  }
}
