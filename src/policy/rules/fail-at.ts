// `fail-at`: the severity from which a worker's finding fails the job, whatever the main agent makes of it.
import { checkAnswer } from '../../answers/check.ts';
import { append, type Diagnostic, error } from '../../diagnostics.ts';
import { distinctFindings, FINDING_SEVERITIES, rankOf } from '../../results.ts';
import { count, quote, quoteAll, where } from '../../text/phrases.ts';
import { groupBy, unique } from '../../values.ts';
import { nameWorkers, notJudged } from '../phrases.ts';
import { rulesOf } from '../policy.ts';
import type { FinishedRun, Rule } from '../rule.ts';
import { formOptionsOf, needFindings } from './answer.ts';

export const failAt: Rule = {
  roleKeys: {
    'fail-at': { description: 'A finding of this severity, or a worse one, fails the job.', enum: FINDING_SEVERITIES },
  },

  read({ roles, diagnostics }) {
    for (const role of roles) {
      role.rules.failAt = FINDING_SEVERITIES.find((severity) => severity === role.section.word('fail-at'));
      if (role.rules.failAt) append(diagnostics, needFindings(role, 'fail-at'));
    }
  },

  find: (finished) => [...reported(finished), ...unreadable(finished)],
};

/** The findings themselves are shown elsewhere, so this gives only their places. */
const reported = ({ policy, review }: FinishedRun): Diagnostic[] =>
  FINDING_SEVERITIES.flatMap((level) => {
    const findings = review.findings
      .filter(({ role }) => rulesOf(policy, role)?.failAt === level)
      .filter(({ severity }) => rankOf(severity) <= rankOf(level));
    if (findings.length === 0) return [];
    const failing = distinctFindings(findings);
    const roles = quoteAll(unique(findings.map(({ role }) => role)), 5);
    const places = unique(failing.flatMap(({ file, line }) => (file ? where({ file, line: line ?? undefined }) : [])));
    const at = places.length > 0 ? `: ${quoteAll(places, 3)}` : '';
    const problem = `${roles} reported ${count(failing.length, 'finding')} at or above ${quote(level)} (fail-at)${at}.`;
    return error('finding_reported', problem, 'Fix what was found, and run the job again.');
  });

/** A last answer that does not fit the form may contain the worst finding, in prose or under another severity. */
function unreadable({ policy, activity, placeOf }: FinishedRun): Diagnostic[] {
  const workers = activity.workers.filter(({ role, tasks }) => {
    const last = tasks.flatMap(({ answers }) => answers).findLast((text) => text.trim());
    return (
      rulesOf(policy, role)?.failAt && last && checkAnswer(last, 'findings', formOptionsOf(policy)).status === 'invalid'
    );
  });
  const cause = 'an answer that does not fit the form may contain a finding';
  const fix = `Check that the role's instructions do not ask for a format other than its "answer", and run the job again.`;
  return [...groupBy(workers, ({ role }) => role)].map(([role, own]) =>
    notJudged('fail-at', `${nameWorkers(own)} of ${quote(role ?? '')}`, [cause, fix], placeOf(role)),
  );
}
