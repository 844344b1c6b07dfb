import type { Pricing } from '../prices/cost.ts';
import type { ReadingRules } from '../run/run.ts';
import { isSpawnable, type Policy, policiesOf, rulesOf } from './policy.ts';
import { RULES } from './rules/list.ts';
import { capReached } from './rules/max-spawns.ts';

/** What the reader of a run must know of a policy. `pricing` is the staging's, which the hook has only with a `max-cost`. */
export const readingRules = (whole: Policy, pricing: Pricing | undefined = whole.pricing): ReadingRules => ({
  prices: { repository: pricing, organisation: whole.org?.pricing },
  isSpawnable: (role) => policiesOf(whole).every((policy) => isSpawnable(policy, role)),
  hasRoom: (role, spawns) => policiesOf(whole).every((policy) => !capReached(policy, role, spawns)),
  answerCheckOf: (role) => answerCheckOf(whole, role),
});

/** An answer must fit the form of each policy. */
export function answerCheckOf(whole: Policy, role: string | null): ReturnType<Required<ReadingRules>['answerCheckOf']> {
  const checks = policiesOf(whole)
    .flatMap((policy) => rulesOf(policy, role) ?? [])
    .flatMap((rules) => RULES.flatMap((rule) => rule.answerCheck?.(rules) ?? []));
  if (checks.length === 0) return undefined;
  return (text) =>
    checks
      .map((check) => check(text))
      .reduce((worst, each) => (worst.status === 'done' || each.status === 'invalid' ? each : worst));
}
