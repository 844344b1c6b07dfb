// Warnings about a `run` that are known before its first request.
import { type Diagnostic, warning } from '../diagnostics.ts';
import { rolesBefore } from '../policy/dispatched.ts';
import { type Policy, policiesOf, rulesOf } from '../policy/policy.ts';
import type { Change } from '../review/change.ts';
import { quote } from '../text/phrases.ts';
import { partsOfAll } from './parts.ts';
import type { Work } from './work.ts';

/** Users take a role with `fail-at` for a review of the whole change, unless it judges other roles' answers. */
export function partlyShown(work: Work[], policy: Policy, change: Change | undefined): Diagnostic[] {
  const reviews = (role: string) =>
    policiesOf(policy).some((each) => rulesOf(each, role)?.failAt) && rolesBefore(policy, role).length === 0;
  const reviewers = work.filter(({ role, isWhole }) => isWhole && reviews(role));
  const parts = change && reviewers.length > 0 ? partsOfAll(change.files).length : 0;
  if (parts <= 1) return [];
  return reviewers.map(({ role }) =>
    warning(
      'not_covered',
      `${quote(role)} is given only part 1 of the diff's ${parts} parts, and nothing checks that it reads the rest.`,
      'Give the role "covers", such as ["**"], so that each part goes to a worker.',
    ),
  );
}
