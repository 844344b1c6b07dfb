// `allow`: only the declared roles and these may be spawned, each on its own model.

import { SPAWN_ARGUMENTS as ARGUMENT, RESUME_TOOL } from '../../codex/surfaces.ts';
import { error } from '../../diagnostics.ts';
import { quote, quoteAll } from '../../text/phrases.ts';
import { groupBy, unique } from '../../values.ts';
import { hookAdvice, MOST_NAMES, nameOfRole, nameWorkers, unknownRole } from '../phrases.ts';
import { isSpawnable, type Policy, spawnableRoles } from '../policy.ts';
import type { Rule } from '../rule.ts';

const choices = (policy: Policy): string => `one of ${quoteAll(spawnableRoles(policy), MOST_NAMES)}`;

export const allow: Rule = {
  keys: {
    allow: {
      description: 'Roles that were not declared but may be spawned, such as explorer.',
      type: ['array', 'null'],
      items: { type: 'string' },
    },
  },

  // An organisation's list only narrows the repository's. read-policy.ts does that, since it needs the roles first.
  read({ policy, section, isOrg }) {
    if (!isOrg) policy.allow = section.list('allow');
  },

  check: ({ policy, section, roles }) =>
    roles.flatMap(({ rules: { name } }) => unknownRole(name, policy, section.place('roles', name))),

  briefMain: (policy) =>
    policy.isOrg
      ? [Boolean(policy.barred?.length) && `Do not spawn ${quoteAll(policy.barred ?? [], MOST_NAMES)}.`]
      : [
          `Set ${ARGUMENT.role} to ${choices(policy)}.`,
          `Do not pass ${ARGUMENT.model} or ${ARGUMENT.effort}: each role sets its own.`,
          `Do not call ${RESUME_TOOL}. Spawn a new worker instead.`,
        ],

  onCall({ call, policy }) {
    if (!call.resumes || policy.isOrg) return undefined;
    return {
      reason: 'resume',
      text: `${RESUME_TOOL} would bring the worker back on the wrong model. Spawn a new worker`,
    };
  },

  onSpawn({ role, overridesModel, overridesEffort }, { policy }) {
    // The repository's policy denies everything else, and has no way to allow it.
    if (policy.isOrg && !policy.barred?.includes(role ?? '')) return undefined;
    if (role === null) {
      return { reason: 'no_role', text: `A spawn needs an ${ARGUMENT.role}. Choose ${choices(policy)}` };
    }
    if (!isSpawnable(policy, role)) {
      return { reason: 'undeclared_role', text: `${quote(role)} is not a declared role. Choose ${choices(policy)}` };
    }
    const leaveOut = (first: string, second: string) => `Leave out ${first} and ${second}: the role sets them`;
    if (overridesModel) return { reason: 'model_override', text: leaveOut(ARGUMENT.model, ARGUMENT.effort) };
    return overridesEffort ? { reason: 'effort_override', text: leaveOut(ARGUMENT.effort, ARGUMENT.model) } : undefined;
  },

  *find({ policy, activity, hasHook }) {
    if (policy.isOrg && !policy.barred) return;
    const undeclared = activity.workers.filter(({ role }) => !isSpawnable(policy, role));
    for (const [role, workers] of groupBy(undeclared, (worker) => worker.role)) {
      const models = quoteAll(unique(workers.flatMap((worker) => worker.models))) || 'an unknown model';
      const problem = `${nameWorkers(workers)} ran on ${models} under ${nameOfRole(role)}${role === null ? '' : ', which is neither declared nor allowed'}.`;
      yield error('undeclared_role', problem, `${hookAdvice(hasHook)} To accept a role, list it under "allow".`);
    }
  },
};
