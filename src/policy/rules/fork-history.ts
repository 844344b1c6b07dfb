// `fork-history`: whether a worker may inherit its parent's history.

import { SPAWN_ARGUMENTS as ARGUMENT, NO_FORK } from '../../codex/surfaces.ts';
import { SPAWN_TOOL } from '../../codex/tool-names.ts';
import { error } from '../../diagnostics.ts';
import { groupBy } from '../../values.ts';
import { hookAdvice, nameOfRole, nameWorkers } from '../phrases.ts';
import type { Rule } from '../rule.ts';

export const forkHistory: Rule = {
  keys: {
    'fork-history': {
      description: "Whether a worker may inherit its parent's history.",
      type: 'boolean',
      default: false,
    },
  },

  read({ policy, section, isOrg }) {
    policy.forkHistory = section.flag('fork-history') ?? isOrg;
  },

  briefMain: (policy) => [
    !policy.forkHistory &&
      'Workers start without your history, so put all that they need into the message. ' +
        `If ${SPAWN_TOOL} has ${ARGUMENT.v2Fork}, set it to "${NO_FORK}".`,
    !policy.isOrg && `Never set ${ARGUMENT.v1Fork}.`,
  ],

  onSpawn({ forksHistory }, { policy, call }) {
    if (!forksHistory) return undefined;
    const advice = 'Put all that it needs into the message';
    if (!policy.forkHistory)
      return { reason: 'history_fork', text: `A worker may not inherit your history. ${advice}` };
    if (call.surface === 'v2' || policy.isOrg) return undefined;
    return {
      reason: 'fork_refused',
      text: `Codex refuses ${ARGUMENT.v1Fork} together with ${ARGUMENT.role}, so a worker cannot inherit your history. ${advice}`,
    };
  },

  *find({ policy, activity, hasHook, placeOf }) {
    if (policy.forkHistory) return;
    const forks = activity.workers.filter(({ isNew, forked }) => isNew && forked);
    for (const [role, workers] of groupBy(forks, (worker) => worker.role)) {
      const problem = `${nameWorkers(workers)} under ${nameOfRole(role)} inherited the parent's history.`;
      yield error(
        'history_forked',
        problem,
        `${hookAdvice(hasHook)} To accept it, set "fork-history: true".`,
        placeOf(role),
      );
    }
  },
};
