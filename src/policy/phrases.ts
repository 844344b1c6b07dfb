// Words that several rules share.

import { type Diagnostic, error, type Place, warning } from '../diagnostics.ts';
import type { RoleLimit } from '../role.ts';
import type { Account, Run, Worker } from '../run/run.ts';
import { didYouMean } from '../text/nearest.ts';
import { count, quote, quoteAll } from '../text/phrases.ts';
import type { Limit, LimitKey } from './over-limit.ts';
import { isSpawnable, type Policy, spawnableRoles } from './policy.ts';
import type { Denial } from './rule.ts';

/** Codex lists every role with its description in the spawn tool, so a briefing need not. */
export const MOST_NAMES = 50;

/** The advice under `run` when a task has no result. */
export const SEE_THE_TASKS = "The report's tasks and workers say why. Remove the cause.";

const UNITS: Record<LimitKey, string> = {
  'max-tokens': 'token',
  'max-cost': 'US dollar',
  'max-tool-calls': 'tool call',
  'max-seconds': 'second',
};

/** Such as "60 tool calls, 300 seconds". */
export const amounts = (limits: Partial<Record<LimitKey, number>>): string =>
  Object.entries(limits)
    .flatMap(([key, max]) => (max === undefined ? [] : count(max, UNITS[key as LimitKey])))
    .join(', ');

/** The error for a role name that no worker can have. Only the `require` input has no place. */
export function unknownRole(name: string, policy: Policy, place?: Place): Diagnostic[] {
  if (isSpawnable(policy, name)) return [];
  const subject = place ? 'The policy names' : 'The require input names';
  const problem = `${subject} the role ${quote(name)}, which is neither declared nor under "allow".`;
  return [error('invalid_policy', problem, didYouMean(name, spawnableRoles(policy)).trim(), place)];
}

export const setByOrg = (limit: RoleLimit): RoleLimit => ({
  ...limit,
  detail: `Set by the organisation. ${limit.detail}`,
});

export const nameOfRole = (role: string | null): string => (role === null ? 'no role' : `the role ${quote(role)}`);

/** "2 workers (thread ...)", so that a reader can find their rollouts. */
export function nameWorkers(workers: Pick<Worker, 'id'>[]): string {
  const ids = workers.flatMap(({ id }) => id ?? []);
  return count(workers.length, 'worker') + (ids.length > 0 ? ` (thread ${quoteAll(ids, 1)})` : '');
}

export const nameRun = ({ id }: Pick<Run, 'id'>, all: unknown[]): string =>
  all.length > 1 ? `the Codex run of thread ${quote(id)}` : 'the run';

/** The fix for something that the hook would have denied. */
export const hookAdvice = (hasHook: boolean): string =>
  hasHook ? 'The hook should have denied this: check that Codex runs it.' : 'Turn the hook on to prevent this.';

/** The last sentences of a denial for a limit. */
export const finishNow = (caller: string | null): string =>
  caller === null
    ? 'Spawn no more workers. Finish now with the results that you have'
    : 'Call no more tools. Answer now with what you have, and say what is left undone';

export const amountOf = ({ key, max }: Limit): string => `${count(max, UNITS[key])} (${key})`;

export const uncountableDenial = (limit: Limit, caller: string | null): Denial => ({
  reason: 'not_judged',
  limit: limit.key,
  text: `The limit of ${amountOf(limit)} cannot be judged in this run, because there is no rollout or no price. ${finishNow(caller)}`,
});

export const CALLS_WERE_DENIED = 'The hook denied further calls, so work may be missing.';

/** The fix for a run that is past a limit. */
export const adviceOverLimit = (key: LimitKey): string => `Give the agents less to do, or raise ${key}.`;

/** Why the counted usage may be too low, and what to do about it. */
export const GAPS: Record<NonNullable<Account['gap']>, [cause: string, fix: string]> = {
  'no rollout': ['there is no rollout', 'Run Codex without --ephemeral, or remove the limit.'],
  'no usage': ['the provider reported no usage for some responses', 'Use one that does, or remove the limit.'],
};

export const notJudged = (key: string, whom: string, [cause, fix]: [string, string], place?: Place): Diagnostic =>
  error('limit_not_judged', `${key} cannot be judged for ${whom}: ${cause}.`, fix, place);

export const usageIncomplete = (keys: string, whom: string, dropped: number, place?: Place): Diagnostic =>
  warning(
    'usage_incomplete',
    `The usage of ${count(dropped, 'response')} of ${whom} is unknown, because the stream ended before reporting it. The known usage is within ${keys}.`,
    'The provider may charge for such a response: leave room for that.',
    place,
  );
