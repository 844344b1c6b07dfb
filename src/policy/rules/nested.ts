// `nested`: whether a worker may spawn.
import type { Rule } from '../rule.ts';

declare module '../policy.ts' {
  interface Policy {
    nested: boolean;
  }
}

export const nested: Rule = {
  keys: { nested: { description: 'Whether a worker may spawn.', type: 'boolean', default: false } },

  read({ policy, written, isOrg }) {
    policy.nested = written.flag('nested') ?? isOrg;
  },

  briefMain: (policy) => [!policy.nested && 'Workers may not spawn workers.'],

  onSpawn(_spawn, { policy, call }) {
    if (call.caller === null || policy.nested) return undefined;
    return { reason: 'nested', text: 'A worker may not spawn. Do the task yourself, or report back what is left' };
  },
};
