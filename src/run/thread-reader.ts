// Adds up the records of one rollout file, as they come.
import { firstOwnOrdinal, HEAD, type RolloutRecord, responseTokens } from '../codex/rollout-record.ts';
import { taskDigest } from '../codex/thread-task.ts';
import { UNHOOKED_TOOLS } from '../codex/tool-names.ts';
import { withCacheInInput } from '../prices/cost.ts';
import { clip } from '../text/phrases.ts';
import { asMapping, asText, type Mapping } from '../values.ts';
import { NO_USAGE, NOTHING_SPENT, responseAccount, searchAccount, totalOf } from './account.ts';
import type { Account, ReadingRules } from './run.ts';
import { KEPT_OF_A_MESSAGE, type OpenSpawns, readItem, readScriptCall } from './spawn-calls.ts';
import type { Thread, Turn } from './thread.ts';
import { addToTranscript, taskIn, wordsOfModel } from './transcript.ts';

const NO_RESPONSE = 'the turn ended before its model responded, as when another hook blocks the task';

const RECORDS = new Set(['session_meta', 'turn_context', 'token_usage_record']);
const EVENTS = new Set(['task_started', 'task_complete', 'turn_aborted', 'token_count', 'thread_settings_applied']);
const TOOL_CALLS = new Set(['function_call', 'custom_tool_call', 'local_shell_call']);
const INTERACTIVE_SOURCES: unknown[] = ['cli', 'vscode'];
/** The id of a call that a script makes in code mode. */
const SCRIPT_CALL = 'exec-';
/** Codex's default. More responses in a row without usage cannot be dropped streams. */
const STREAM_RETRIES = 5;

/** Everything needed to continue with the next record. It is plain data, since the hook stores it between its calls. */
export interface ThreadState {
  thread: Thread;
  firstOwnOrdinal: number;
  tier?: string;
  spawns: OpenSpawns;
  /** The number of responses in the current turn. */
  responses: number;
  droppedInARow: number;
  /** The model's last output, while its usage has not been recorded. */
  awaitsUsage?: 'call' | 'remark';
  heardModel: boolean;
}

const NEW_TURN = { responses: 0, droppedInARow: 0, awaitsUsage: undefined, heardModel: false };

/**
 * Takes a file's session_meta.
 * For a file that continues a thread after a revert, `continuesFrom` is when the thread was created.
 */
export function newThread(
  { at, payload: meta }: RolloutRecord,
  path: string,
  since: number,
  continuesFrom?: number,
): ThreadState {
  const { subagent, internal } = asMapping(meta.source);
  const spawn = asMapping(subagent).thread_spawn;
  const id = asText(meta.id) ?? '';
  const parent = asText(asMapping(spawn).parent_thread_id) ?? asText(meta.parent_thread_id);
  const thread: Thread = {
    id,
    session: asText(meta.session_id) ?? parent ?? id,
    kind: spawn ? 'worker' : (subagent ?? internal) ? 'internal' : 'main',
    isInteractive: INTERACTIVE_SOURCES.includes(meta.source),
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
  const firstOwn = continuesFrom === undefined ? firstOwnOrdinal(meta) : 0;
  return { thread, firstOwnOrdinal: firstOwn, spawns: { calls: [] }, ...NEW_TURN };
}

/** The provider's hosted search, or Codex's own tool. Opening a page, and finding in one, have no fee. */
const isSearch = ({ type, kind, action }: Mapping): boolean =>
  (type === 'WebSearch' || kind === 'web.search') && (asMapping(action).type ?? 'search') === 'search';

export class ThreadReader {
  constructor(
    readonly state: ThreadState,
    private readonly since: number,
    private readonly rules: ReadingRules,
  ) {}

  /** Whether a line with this start is worth parsing. Most of a rollout is prompts and tool output. */
  wants(head: string): boolean {
    const [, , type, subtype] = HEAD.exec(head) ?? [];
    if (type === undefined) return true;
    if (type !== 'event_msg' && type !== 'response_item') return RECORDS.has(type);
    if (subtype === undefined || EVENTS.has(subtype) || subtype.endsWith('_call')) return true;
    if (subtype === 'message') return !/"role":"(user|developer)"/.test(head);
    if (subtype === 'agent_message') return this.keepsTranscript || this.hasForm;
    if (subtype !== 'item_completed') return subtype.endsWith('_call_output') && this.state.spawns.calls.length > 0;
    const item = /"item":\{"type":"(\w+)"/.exec(head)?.[1];
    if (item === 'UserMessage') return this.keepsTranscript || this.hasForm || this.state.thread.kind !== 'worker';
    return item === undefined || item === 'WebSearch' || item === 'Extension' || head.includes(`"id":"${SCRIPT_CALL}`);
  }

  add({ at, ordinal, type, payload }: RolloutRecord): void {
    const { state } = this;
    const { thread } = state;
    // A fork starts with a copy of its parent's history, with new timestamps.
    if (ordinal !== undefined && ordinal < state.firstOwnOrdinal) return;
    const model = type === 'turn_context' ? asText(payload.model) : undefined;
    if (model) thread.contexts.push({ at, model, effort: asText(payload.effort) ?? null });
    if (payload.type === 'thread_settings_applied')
      state.tier = asText(asMapping(payload.thread_settings).service_tier);
    if (at < this.since) return;
    if (type === 'turn_context') thread.directory = asText(payload.cwd) ?? thread.directory;
    // The hook counts from its own first call, which comes just after the start of a turn.
    const isUnderWay =
      thread.turns.length === 0 &&
      (type === 'token_usage_record' || String(payload.type).endsWith('_call') || isSearch(asMapping(payload.item)));
    if (isUnderWay || (type === 'event_msg' && payload.type === 'task_started')) this.startTurn(at, payload);
    const turn = thread.turns.at(-1);
    if (!turn) return;
    if (!turn.ending && payload.type !== 'thread_settings_applied') turn.endedAt = at;
    if (type === 'event_msg') this.addEvent(turn, at, payload);
    if (type === 'response_item') this.addItem(turn, at, payload);
    if (type === 'token_usage_record') this.addUsage(turn, at, payload);
    if (this.hasForm) turn.task ??= taskDigest({ message: taskIn(payload, asMapping(payload.item)) });
    if (this.keepsTranscript) thread.transcript = addToTranscript(thread.transcript, payload);
  }

  private get keepsTranscript(): boolean {
    return this.rules.keepsTranscripts === true && this.state.thread.kind === 'worker';
  }

  private get keepsAnswers(): boolean {
    return Boolean(this.rules.keepsEveryAnswer || this.rules.answerCheckOf?.(this.state.thread.role));
  }

  private get hasForm(): boolean {
    const { kind, role } = this.state.thread;
    return kind === 'worker' && this.rules.answerCheckOf?.(role) !== undefined;
  }

  private get model(): string {
    return this.state.thread.contexts.at(-1)?.model ?? '';
  }

  private startTurn(at: number, event: Mapping): void {
    const turn = { id: asText(event.turn_id), startedAt: at, endedAt: at };
    this.state.thread.turns.push({ ...turn, account: NOTHING_SPENT, toolCalls: 0, spawnCalls: [] });
    Object.assign(this.state, NEW_TURN);
  }

  private addResponse(turn: Turn, account: Account): void {
    const { state } = this;
    turn.account = totalOf([turn.account, account]);
    state.responses++;
    state.droppedInARow = account.dropped ? state.droppedInARow + 1 : 0;
    state.awaitsUsage = undefined;
    state.heardModel = true;
  }

  private addUsage(turn: Turn, at: number, record: Mapping): void {
    const tokens = withCacheInInput(responseTokens(record));
    const model = asText(record.model) ?? this.model;
    // Some gateways report zeros, but every real request has input.
    this.addResponse(
      turn,
      tokens.input > 0 ? responseAccount(this.rules.prices, model, tokens, at, this.state.tier) : NO_USAGE,
    );
  }

  private addItem(turn: Turn, at: number, item: Mapping): void {
    const { state } = this;
    const type = String(item.type);
    if (type.endsWith('_call')) turn.calledToolAt ??= at;
    if (type.endsWith('_call') || item.role === 'assistant') {
      state.awaitsUsage = TOOL_CALLS.has(type) ? 'call' : 'remark';
      state.heardModel = true;
    }
    if (TOOL_CALLS.has(type) && !UNHOOKED_TOOLS.includes(String(item.name))) turn.toolCalls++;
    const text = this.hasForm && wordsOfModel(item);
    if (text) turn.messages = [...(turn.messages ?? []), { at, text }];
    readItem(state.spawns, turn.spawnCalls, item, at, `${state.thread.turns.length}.${state.responses}`);
  }

  private addEvent(turn: Turn, at: number, event: Mapping): void {
    turn.rootId ??= asText(event.root_turn_id);
    if (event.type === 'token_count') this.endResponse(turn);
    if (event.type === 'item_completed') this.addCompletedItem(turn, at, asMapping(event.item));
    if (event.type === 'turn_aborted') Object.assign(turn, { ending: 'aborted', reason: asText(event.reason) });
    if (event.type !== 'task_complete') return;
    Object.assign(turn, this.endingOf(event));
    const { awaitsUsage, responses, droppedInARow } = this.state;
    if (turn.ending !== 'failed' && (awaitsUsage || responses === 0 || droppedInARow > 0))
      this.addResponse(turn, NO_USAGE);
  }

  /**
   * Codex writes a token count after each response, even if the provider reported no usage. A response that
   * stops at a remark without ending the turn was cut off: the stream closed, or on v2 an answer came in.
   */
  private endResponse(turn: Turn): void {
    const { state } = this;
    state.heardModel = true;
    if (state.awaitsUsage !== 'call') return;
    this.addResponse(turn, state.droppedInARow < STREAM_RETRIES ? { ...NOTHING_SPENT, dropped: 1 } : NO_USAGE);
  }

  private addCompletedItem(turn: Turn, at: number, item: Mapping): void {
    const { kind, directory } = this.state.thread;
    if (item.type === 'UserMessage' && kind !== 'worker')
      turn.task ??= taskDigest({ items: [directory, item.content] });
    if (isSearch(item)) {
      turn.account = totalOf([turn.account, searchAccount(this.rules.prices, this.model, at)]);
    }
    if (!asText(item.id)?.startsWith(SCRIPT_CALL)) return;
    turn.toolCalls++;
    readScriptCall(this.state.spawns, turn.spawnCalls, item, at);
  }

  /** task_complete is written on failure too. */
  private endingOf({ error, last_agent_message: answer }: Mapping): Pick<Turn, 'ending' | 'reason' | 'answer'> {
    const { heardModel } = this.state;
    if (error) {
      return { ending: 'failed', reason: clip(asText(asMapping(error).message) ?? 'no message', KEPT_OF_A_MESSAGE) };
    }
    if (!asText(answer)) return heardModel ? { ending: 'silent' } : { ending: 'failed', reason: NO_RESPONSE };
    return { ending: 'answered', answer: this.keepsAnswers ? String(answer) : undefined };
  }
}
