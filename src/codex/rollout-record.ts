// Parses one line of a rollout.
import { asMapping, type Mapping, parseJson } from '../values.ts';

export interface RolloutRecord {
  /** Milliseconds since 1970. */
  at: number;
  ordinal?: number;
  type: string;
  payload: Mapping;
}

/** How Codex starts a line: its time, its type and its payload's type. A line that starts otherwise must be parsed. */
export const HEAD = /^\{"timestamp":"([^"]+)",(?:"ordinal":\d+,)?"type":"(\w+)","payload":\{(?:"type":"(\w+)")?/;

export function parseRecord(text: string): RolloutRecord | undefined {
  const { timestamp, ordinal, type, payload } = asMapping(parseJson(text));
  const at = Date.parse(String(timestamp));
  if (Number.isNaN(at) || typeof type !== 'string') return undefined;
  return { at, ordinal: typeof ordinal === 'number' ? ordinal : undefined, type, payload: asMapping(payload) };
}

/**
 * Takes the payload of a file's first session_meta.
 * Records with a lower ordinal are a fork's copy of its parent's history.
 */
export const firstOwnOrdinal = (meta: Mapping): number => Number(meta.subagent_history_start_ordinal ?? 0);

/** The tokens of one response. The running totals are never read, because a fork's can start from its parent's. */
export function responseTokens({ usage }: Mapping) {
  const amount = (key: string) => Number(asMapping(usage)[key]) || 0;
  return {
    input: amount('input_tokens'),
    cached: amount('cached_input_tokens'),
    cacheWrite: amount('cache_write_input_tokens'),
    output: amount('output_tokens'),
  };
}
