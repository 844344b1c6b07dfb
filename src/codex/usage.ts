// The tokens that a rollout records.
import { asMapping, type Mapping } from '../values.ts';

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
