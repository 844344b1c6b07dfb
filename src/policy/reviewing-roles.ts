import type { ReviewingRole } from '../review/review.ts';
import { groupBy } from '../values.ts';
import { type Policy, policiesOf } from './policy.ts';
import { whoMayDismiss } from './rules/dismiss.ts';

/** The roles that have a form of answer, with what both policies ask of each. The organisation's comes first. */
export function reviewingRoles(whole: Policy): ReviewingRole[] {
  const all = policiesOf(whole).flatMap(({ roles }) => roles.filter(({ answer }) => answer));
  return [...groupBy(all, ({ name }) => name)].map(([name, both]) => ({
    name,
    forms: both.flatMap(({ answer }) => (answer ? [answer] : [])),
    covers: both.flatMap(({ covers }) => (covers ? [covers] : [])),
    failAt: both.flatMap(({ failAt }) => failAt ?? []),
    dismissers: whoMayDismiss(whole, name),
  }));
}
