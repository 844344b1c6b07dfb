// Adds up the records of one rollout file.
import { clip } from '../text/phrases.ts';
import { asMapping, asText, type Mapping } from '../values.ts';
import { firstOwnOrdinal, type RolloutRecord } from './rollout-record.ts';
import { KEPT_OF_A_MESSAGE, SpawnCalls } from './spawn-calls.ts';

const NO_RESPONSE = 'the turn ended before its model was heard from, as when another hook blocks the task';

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
  /** The completed turns that ended with a message. */
  answers = 0;
  tokens = 0;
  milliseconds = 0;
  error?: string;
  readonly spawnCalls = new SpawnCalls();

  private readonly firstOwnOrdinal: number;
  private turnStartedAt?: number;
  private heardModel = false;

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
    this.firstOwnOrdinal = firstOwnOrdinal(meta);
    this.forked = this.firstOwnOrdinal > 0 || Boolean(meta.forked_from_id);
    this.createdAt = at;
    this.directory = asText(meta.cwd);
  }

  /** Whether it has done anything since the staging. */
  get isActive(): boolean {
    return this.turns > 0 || (this.kind === 'worker' && this.createdAt >= this.since);
  }

  get hasBegun(): boolean {
    return this.turns > 0 || this.models.length > 0;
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
    if (type === 'response_item') this.spawnCalls.add(payload);
    this.heardModel ||= type === 'token_usage_record' || (type === 'response_item' && 'call_id' in payload);
    if (type === 'token_usage_record') {
      const usage = asMapping(payload.usage);
      this.tokens += (Number(usage.input_tokens) || 0) + (Number(usage.output_tokens) || 0);
    }
  }

  private addEvent(at: number, event: Mapping): void {
    if (event.type === 'task_started') {
      this.turns++;
      this.turnStartedAt = at;
      this.heardModel = false;
    }
    if (event.type !== 'task_complete' && event.type !== 'turn_aborted') return;
    this.milliseconds += at - (this.turnStartedAt ?? at);
    this.turnStartedAt = undefined;
    // task_complete is written on failure too.
    if (event.error) this.error = clip(asText(asMapping(event.error).message) ?? 'no message', KEPT_OF_A_MESSAGE);
    else if (event.type === 'task_complete') this.completeTurn(typeof event.last_agent_message === 'string');
  }

  private completeTurn(hasAnswer: boolean): void {
    if (hasAnswer) this.answers++;
    if (hasAnswer || this.heardModel) this.completedTurns++;
    else this.error = NO_RESPONSE;
  }
}
