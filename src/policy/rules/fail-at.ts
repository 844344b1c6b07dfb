// `fail-at`: the severity from which a worker's finding fails the job, whatever the main agent makes of it.
import { checkAnswer } from '../../answers/check.ts';
import { append, type Diagnostic, error } from '../../diagnostics.ts';
import { blocks, distinctFindings, FINDING_SEVERITIES } from '../../results.ts';
import { dismissalAdvice } from '../../review/dismiss-command.ts';
import { lostForGood } from '../../run/lost.ts';
import type { Worker } from '../../run/run.ts';
import { count, quote, quoteAll, sentences, where } from '../../text/phrases.ts';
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

  briefWorker: ({ failAt: level }) => [
    level && `These severities block the merge: ${quoteAll(FINDING_SEVERITIES.filter((each) => blocks(each, level)))}.`,
  ],

  find(finished) {
    const unread = unreadWorkers(finished);
    const lost = lostWork(finished).filter((each) => !unread.includes(each));
    return [
      ...reported(finished),
      ...notJudgedFor(unread, finished, [
        'what may be a finding cannot be read',
        `Check that the role's instructions do not ask for a format other than its "answer", and run the job again.`,
      ]),
      ...notJudgedFor(lost, finished, [
        'the task was lost, and no other worker did it',
        "The report's workers say why. Remove the cause, or allow some lost workers with max-failed.",
      ]),
    ];
  },
};

type WorkerOfRole = Pick<Worker, 'id' | 'role'>;

/** The findings themselves are shown elsewhere, so this gives only their places. */
const reported = ({ policy, review }: FinishedRun): Diagnostic[] =>
  FINDING_SEVERITIES.flatMap((level) => {
    const findings = review.findings
      .filter(({ role, dismissed }) => !dismissed && rulesOf(policy, role)?.failAt === level)
      .filter(({ severity }) => blocks(severity, level));
    if (findings.length === 0) return [];
    const failing = distinctFindings(findings);
    const roles = quoteAll(unique(findings.map(({ role }) => role)), 5);
    const places = unique(failing.flatMap(({ file, line }) => (file ? where({ file, line: line ?? undefined }) : [])));
    const at = places.length > 0 ? `: ${quoteAll(places, 3)}` : '';
    const problem = `${roles} reported ${count(failing.length, 'finding')} at or above ${quote(level)} (fail-at)${at}.`;
    return error('finding_reported', problem, sentences('Fix what was found.', dismissalAdvice(findings)));
  });

/**
 * The workers with a finding that cannot be read, or with a last answer that does not fit and may contain one in prose.
 */
function unreadWorkers({ policy, activity, review }: FinishedRun): WorkerOfRole[] {
  return activity.workers.filter(({ id, role, tasks }) => {
    const level = rulesOf(policy, role)?.failAt;
    if (!level) return false;
    if (review.unreadable.some(({ worker, severity }) => worker === id && blocks(severity, level))) return true;
    const last = tasks.flatMap(({ answers }) => answers).findLast((text) => text.trim());
    return last !== undefined && checkAnswer(last, 'findings', formOptionsOf(policy)).status === 'invalid';
  });
}

/** Work that gave no result may have had a finding. `covers`, `max-failed` and the tasks of `run` judge that better. */
function lostWork({ policy, activity: { runs } }: FinishedRun): WorkerOfRole[] {
  if (policy.dispatched && !policy.isOrg) return [];
  return lostForGood(runs).filter(({ role }) => {
    const rules = rulesOf(policy, role);
    return rules?.failAt && !rules.covers && (policy.maxFailed ?? rules.maxFailed) === undefined;
  });
}

const notJudgedFor = (
  work: WorkerOfRole[],
  { placeOf }: FinishedRun,
  why: [cause: string, fix: string],
): Diagnostic[] =>
  [...groupBy(work, ({ role }) => role)].map(([role, own]) =>
    notJudged('fail-at', `${nameWorkers(own)} of ${quote(role ?? '')}`, why, placeOf(role)),
  );
