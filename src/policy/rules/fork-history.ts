// `fork-history`: whether a worker may inherit its parent's history.
import { SPAWN_ARGUMENTS as ARGUMENT, NO_FORK } from '../../codex/surfaces.ts';
import { SPAWN_TOOL } from '../../codex/tool-names.ts';
import type { Rule } from '../rule.ts';

declare module '../policy.ts' {
  interface Policy {
    forkHistory: boolean;
  }
}

export const forkHistory: Rule = {
  keys: {
    'fork-history': {
      description: "Whether a worker may inherit its parent's history.",
      type: 'boolean',
      default: false,
    },
  },

  read({ policy, written, isOrg }) {
    policy.forkHistory = written.flag('fork-history') ?? isOrg;
  },

  briefMain: (policy) => [
    !policy.forkHistory &&
      'Workers start without your history, so put all that they need into the message. ' +
        `If ${SPAWN_TOOL} has ${ARGUMENT.v2Fork}, set it to "${NO_FORK}". Never set ${ARGUMENT.v1Fork}.`,
  ],

  onSpawn({ forksHistory }, { policy }) {
    if (!forksHistory || policy.forkHistory) return undefined;
    return {
      reason: 'history_fork',
      text: 'A worker may not inherit your history. Put all that it needs into the message',
    };
  },
};
