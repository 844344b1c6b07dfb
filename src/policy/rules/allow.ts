// `allow`: only the declared roles and these may be spawned, each on its own model.
import { SPAWN_ARGUMENTS as ARGUMENT, RESUME_TOOL } from '../../codex/surfaces.ts';
import { quote, quoteAll } from '../../text/phrases.ts';
import { MOST_NAMES, unknownRole } from '../phrases.ts';
import { isSpawnable, type Policy, spawnableRoles } from '../policy.ts';
import type { Rule } from '../rule.ts';

declare module '../policy.ts' {
  interface Policy {
    allow: string[];
  }
}

const choices = (policy: Policy): string => `one of ${quoteAll(spawnableRoles(policy), MOST_NAMES)}`;

export const allow: Rule = {
  keys: {
    allow: {
      description: 'Roles that were not declared but may be spawned, such as explorer.',
      type: ['array', 'null'],
      items: { type: 'string' },
    },
  },

  read({ policy, written }) {
    policy.allow = written.texts('allow').map(({ value }) => value);
  },

  check: ({ policy, written, roles }) =>
    roles.flatMap(({ rules: { name } }) => unknownRole(name, policy, written.place('roles', name))),

  briefMain: (policy) => [
    `Set ${ARGUMENT.role} to ${choices(policy)}.`,
    `Do not pass ${ARGUMENT.model} or ${ARGUMENT.effort}: each role sets its own.`,
    `Do not call ${RESUME_TOOL}. Spawn a new worker instead.`,
  ],

  onCall({ call }) {
    if (!call.resumes) return undefined;
    return {
      reason: 'resume',
      text: `${RESUME_TOOL} would bring the worker back on the wrong model. Spawn a new worker`,
    };
  },

  onSpawn({ role, overridesModel, overridesEffort }, { policy }) {
    if (role === null)
      return { reason: 'no_role', text: `A spawn needs an ${ARGUMENT.role}. Choose ${choices(policy)}` };
    if (!isSpawnable(policy, role)) {
      return { reason: 'undeclared_role', text: `${quote(role)} is not a declared role. Choose ${choices(policy)}` };
    }
    const leaveOut = (first: string, second: string) => `Leave out ${first} and ${second}: the role sets them`;
    if (overridesModel) return { reason: 'model_override', text: leaveOut(ARGUMENT.model, ARGUMENT.effort) };
    return overridesEffort ? { reason: 'effort_override', text: leaveOut(ARGUMENT.effort, ARGUMENT.model) } : undefined;
  },
};
