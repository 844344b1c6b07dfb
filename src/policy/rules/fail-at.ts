// `fail-at`: the severity from which a worker's finding fails the job, whatever the main agent makes of it.
import { findingsOf } from '../../answers/workers.ts';
import { append, error } from '../../diagnostics.ts';
import { distinctFindings, FINDING_SEVERITIES, type FindingSeverity, rankOf } from '../../results.ts';
import { clip, count, quote, where } from '../../text/phrases.ts';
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

  *find({ policy, activity, redact }) {
    for (const { name, failAt: level } of policy.roles) {
      if (!level) continue;
      const findings = activity.workers
        .filter(({ role }) => role === name)
        .flatMap((worker) => findingsOf(worker, policy.checkout, redact));
      const failing = distinctFindings(findings).filter(({ severity }) => rankOf(severity) <= rankOf(level));
      const [worst] = failing;
      if (!worst) continue;
      const place = worst.file
        ? ` at ${quote(where({ file: clip(worst.file, 150), line: worst.line ?? undefined }))}`
        : '';
      const problem = `${quote(name)} reported ${count(failing.length, 'finding')} at or above ${quote(level)} (fail-at)${failing.length > 1 ? ', the first' : ''}${place}: ${quote(worst.message)}.`;
      yield error('finding_reported', problem, 'Mend what it found, and run the job again.');
    }
  },
};
