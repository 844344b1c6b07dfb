// Words that several rules share.
import { type Diagnostic, error, type Place } from '../diagnostics.ts';
import { didYouMean } from '../text/nearest.ts';
import { count, quote } from '../text/phrases.ts';
import type { LimitKey } from './limits.ts';
import { isSpawnable, type Policy, spawnableRoles } from './policy.ts';

/** Codex lists every role with its description in the spawn tool, so a briefing need not. */
export const MOST_NAMES = 50;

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

/** For a name in the policy that no worker can have. Only the `require` input has no place. */
export function unknownRole(name: string, policy: Policy, place?: Place): Diagnostic[] {
  if (isSpawnable(policy, name)) return [];
  const subject = place ? 'The policy names' : 'The require input names';
  const problem = `${subject} the role ${quote(name)}, which is neither declared nor under "allow".`;
  return [error('invalid_policy', problem, didYouMean(name, spawnableRoles(policy)).trim(), place)];
}
