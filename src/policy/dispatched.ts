// How a policy applies under `run`, where a program hands out the tasks.
import { unique } from '../values.ts';
import { type Policy, policiesOf, type RoleRules, rulesOf } from './policy.ts';
import { neededCompletions } from './rules/require.ts';

/** There is no main agent to limit. */
export const forDispatcher = (policy: Policy): Policy => ({
  ...policy,
  dispatched: true,
  main: undefined,
  org: policy.org && forDispatcher(policy.org),
});

/** Whether the change or a list decides how many tasks the role has. That may be none. */
const hasOwnTasks = (rules: RoleRules | undefined): boolean => Boolean(rules?.covers ?? rules?.forEach);

/** The roles that `run` may have a task for. */
export const rolesWithWork = (whole: Policy): string[] =>
  unique(
    policiesOf(whole).flatMap((policy) => [
      ...policy.roles.filter(hasOwnTasks).map(({ name }) => name),
      ...neededCompletions(policy).keys(),
    ]),
  );

/** The roles that either policy puts before this one with `after`. */
export const rolesBefore = (whole: Policy, role: string): string[] =>
  unique(policiesOf(whole).flatMap((policy) => rulesOf(policy, role)?.after ?? []));

/** A role with nothing to do is not run, so nothing requires it or waits for it. */
export function withoutIdleRoles(policy: Policy, busy: Set<string>): Policy {
  const idle = new Set(
    policy.roles.filter((rules) => hasOwnTasks(rules) && !busy.has(rules.name)).map(({ name }) => name),
  );
  return {
    ...policy,
    require: policy.require.filter((role) => !idle.has(role)),
    roles: policy.roles.map((rules) => ({
      ...rules,
      minCompleted: idle.has(rules.name) ? undefined : rules.minCompleted,
      after: rules.after?.filter((role) => busy.has(role)),
    })),
    org: policy.org && withoutIdleRoles(policy.org, busy),
  };
}

/**
 * Whether the role runs even with no files and no items.
 * A repository cannot leave idle a role that its organisation requires.
 */
export const mustRun = (whole: Policy, role: string): boolean =>
  policiesOf(whole).some((policy) => neededCompletions(policy).has(role) && !hasOwnTasks(rulesOf(policy, role)));
