// `nested`: whether a worker may spawn.
import { error } from '../../diagnostics.ts';
import { groupBy } from '../../values.ts';
import { hookAdvice, nameOfRole, nameWorkers } from '../phrases.ts';
import type { Rule } from '../rule.ts';

export const nested: Rule = {
  keys: { nested: { description: 'Whether a worker may spawn.', type: 'boolean', default: false } },

  read({ policy, section, isOrg }) {
    policy.nested = section.flag('nested') ?? isOrg;
  },

  briefMain: (policy) => [!policy.nested && 'Workers may not spawn workers.'],

  onSpawn(_spawn, { policy, call }) {
    if (call.caller === null || policy.nested) return undefined;
    return { reason: 'nested', text: 'A worker may not spawn. Do the task yourself, or report back what is left' };
  },

  *find({ policy, activity, hasHook, placeOf }) {
    if (policy.nested) return;
    const spawnedByWorkers = activity.workers.filter(
      ({ isNew, parent, session }) => isNew && (parent ?? session) !== session,
    );
    for (const [role, workers] of groupBy(spawnedByWorkers, (worker) => worker.role)) {
      const problem = `${nameWorkers(workers)} under ${nameOfRole(role)} had another worker as parent.`;
      yield error('nested_spawn', problem, `${hookAdvice(hasHook)} To accept it, set "nested: true".`, placeOf(role));
    }
  },
};
