// What a thread has used, read from its rollout while Codex is still writing it.
import { eachLine } from '../files/lines.ts';
import { asMapping, asText, type Mapping } from '../values.ts';
import { firstOwnOrdinal, HEAD, parseRecord, type RolloutRecord } from './rollout-record.ts';

/** Of one response. A record's running totals are never read: a fork's can start from its parent's. */
export function responseTokens({ usage }: Mapping) {
  const amount = (key: string) => Number(asMapping(usage)[key]) || 0;
  return {
    input: amount('input_tokens'),
    cached: amount('cached_input_tokens'),
    cacheWrite: amount('cache_write_input_tokens'),
    output: amount('output_tokens'),
  };
}

/** All that is needed to go on reading a rollout where an earlier call left off. */
export interface RolloutPosition {
  file: string;
  offset: number;
  /** Of the turn that is under way there. */
  model: string;
  /** Known once the first line has been read. */
  firstOrdinal?: number;
}

/** Visits the thread's own records of these types, and returns the position after them. */
function eachOwnRecord(from: RolloutPosition, types: string[], visit: (record: RolloutRecord) => void) {
  let { firstOrdinal } = from;
  const { offset } = eachLine(
    from.file,
    ({ text, terminated }) => {
      const record = terminated ? parseRecord(text) : undefined;
      if (record?.type === 'session_meta') firstOrdinal ??= firstOwnOrdinal(record.payload);
      else if (record && (record.ordinal ?? Number.POSITIVE_INFINITY) >= (firstOrdinal ?? 0)) visit(record);
    },
    {
      wants: (head) => {
        const type = HEAD.exec(head)?.[2];
        return type === undefined || type === 'session_meta' || types.includes(type);
      },
      from: { offset: from.offset, lines: 0 },
    },
  );
  return { file: from.file, offset, firstOrdinal };
}

/** The responses past the position, without a fork's copied history and those from before `since`. */
export function readResponses(from: RolloutPosition, since: number) {
  const responses: { at: number; model: string; tokens: ReturnType<typeof responseTokens> }[] = [];
  let { model } = from;
  const position = eachOwnRecord(from, ['turn_context', 'token_usage_record'], ({ at, type, payload }) => {
    if (type === 'turn_context') model = asText(payload.model) ?? model;
    if (type === 'token_usage_record' && at >= since) {
      responses.push({ at, model: asText(payload.model) ?? model, tokens: responseTokens(payload) });
    }
  });
  return { responses, position: { ...position, model } };
}

export function hasCalledTool(file: string): boolean {
  let called = false;
  eachOwnRecord({ file, offset: 0, model: '' }, ['response_item'], ({ type, payload }) => {
    called ||= type === 'response_item' && String(payload.type).endsWith('_call');
  });
  return called;
}
