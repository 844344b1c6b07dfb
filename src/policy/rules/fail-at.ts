// `fail-at`: the severity from which a worker's finding fails the job, whatever the main agent makes of it.
import { findingsOf } from '../../answers/workers.ts';
import { append, error } from '../../diagnostics.ts';
import { distinctFindings, FINDING_SEVERITIES, type FindingSeverity, rankOf } from '../../results.ts';
import { count, quote, quoteAll, where } from '../../text/phrases.ts';
import { unique } from '../../values.ts';
import { rulesOf } from '../policy.ts';
import type { Rule } from '../rule.ts';
import { needFindings } from './answer.ts';

declare module '../policy.ts' {
  interface RoleRules {
    failAt?: FindingSeverity;
  }
}

export const failAt: Rule = {
  roleKeys: {
    'fail-at': { description: 'A finding of this severity, or a worse one, fails the job.', enum: FINDING_SEVERITIES },
  },

  read({ roles, diagnostics }) {
    for (const role of roles) {
      role.rules.failAt = FINDING_SEVERITIES.find((severity) => severity === role.written.word('fail-at'));
      if (role.rules.failAt) append(diagnostics, needFindings(role, 'fail-at'));
    }
  },

  // The findings themselves are told elsewhere, so this gives only their places.
  find: ({ policy, activity, redact }) =>
    FINDING_SEVERITIES.flatMap((level) => {
      const findings = activity.workers
        .filter(({ role }) => rulesOf(policy, role)?.failAt === level)
        .flatMap((worker) => findingsOf(worker, policy.checkout, redact))
        .filter(({ severity }) => rankOf(severity) <= rankOf(level));
      if (findings.length === 0) return [];
      const failing = distinctFindings(findings);
      const roles = quoteAll(unique(findings.map(({ role }) => role)), 5);
      const places = unique(
        failing.flatMap(({ file, line }) => (file ? where({ file, line: line ?? undefined }) : [])),
      );
      const at = places.length > 0 ? `: ${quoteAll(places, 3)}` : '';
      const problem = `${roles} reported ${count(failing.length, 'finding')} at or above ${quote(level)} (fail-at)${at}.`;
      return error('finding_reported', problem, 'Mend what was found, and run the job again.');
    }),
};
