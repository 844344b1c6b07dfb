import type { Pricing } from '../prices/cost.ts';
import type { AnswerChecker } from '../run/ledger.ts';
import type { ReadingRules } from '../run/run.ts';
import { isSpawnable, type Policy, policiesOf, rulesOf } from './policy.ts';
import { RULES } from './rules/list.ts';
import { capReached } from './rules/max-spawns.ts';

/**
 * What the run reader needs from a policy.
 * `pricing` comes from the staging, and the hook has it only with a `max-cost`.
 */
export const readingRules = (whole: Policy, pricing: Pricing | undefined = whole.pricing): ReadingRules => ({
  prices: { repository: pricing, organisation: whole.org?.pricing },
  isSpawnable: (role) => policiesOf(whole).every((policy) => isSpawnable(policy, role)),
  hasRoom: (role, spawns) => policiesOf(whole).every((policy) => !capReached(policy, role, spawns)),
  hasDispatcher: whole.dispatched,
  // A run that is being watched is worked out again and again, with the same answers in it.
  answerCheckOf: remembered((role) => {
    const check = answerCheckOf(whole, role);
    return check && remembered(check);
  }),
});

function remembered<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as Value;
  };
}

/** An answer must fit the form of each policy. */
export function answerCheckOf(whole: Policy, role: string | null): AnswerChecker | undefined {
  const checks = policiesOf(whole).flatMap((policy) => {
    const rules = rulesOf(policy, role);
    const own = RULES.flatMap((rule) => (rules && rule.answerCheck?.(rules, policy)) ?? []);
    return policy.isOrg ? own.map(attributedToOrg) : own;
  });
  if (checks.length === 0) return undefined;
  return (text) => {
    const results = checks.map((check) => check(text));
    const having = (status: string) => results.find((result) => result.status === status);
    return having('invalid') ?? having('blocked') ?? { status: 'done' };
  };
}

const attributedToOrg =
  (check: AnswerChecker): AnswerChecker =>
  (text) => {
    const result = check(text);
    return result.status === 'invalid'
      ? { ...result, reason: `by the organisation's policy, ${result.reason}` }
      : result;
  };
