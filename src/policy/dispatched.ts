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
export const hasOwnTasks = (rules: RoleRules | undefined): boolean => Boolean(rules?.covers ?? rules?.forEach);

/** The roles that either policy puts before this one with `after`. */
export const rolesBefore = (whole: Policy, role: string): string[] =>
  unique(policiesOf(whole).flatMap((policy) => rulesOf(policy, role)?.after ?? []));

/** The roles that `run` may have a task for. */
export function rolesWithWork(whole: Policy): string[] {
  const roles = new Set(
    policiesOf(whole).flatMap((policy) => [
      ...policy.roles.filter(hasOwnTasks).map(({ name }) => name),
      ...neededCompletions(policy).keys(),
    ]),
  );
  for (const role of roles) for (const earlier of rolesBefore(whole, role)) roles.add(earlier);
  return [...roles];
}

/**
 * Whether the role runs even with no files and no items. `isAwaited` says that a role with a task comes after it.
 * A repository cannot leave idle a role that its organisation requires.
 */
export function mustRun(whole: Policy, role: string, isAwaited: boolean): boolean {
  const hasNoOwnTasks = (policy: Policy) => !hasOwnTasks(rulesOf(policy, role));
  const isRequired = (policy: Policy) => neededCompletions(policy).has(role) && hasNoOwnTasks(policy);
  return policiesOf(whole).some(isRequired) || (isAwaited && policiesOf(whole).every(hasNoOwnTasks));
}

/** `require` and `min-completed` do not apply to a role whose `covers` or `for-each` gave it no task. */
export function requiringOnly(policy: Policy, busy: Set<string>): Policy {
  const isIdle = (role: string) => hasOwnTasks(rulesOf(policy, role)) && !busy.has(role);
  return {
    ...policy,
    require: policy.require.filter((role) => !isIdle(role)),
    roles: policy.roles.map((rules) => (isIdle(rules.name) ? { ...rules, minCompleted: undefined } : rules)),
    org: policy.org && requiringOnly(policy.org, busy),
  };
}
