// The answers, findings and coverage of a run, with secrets hidden.
import { answersOf, findingsOf } from '../answers/workers.ts';
import type { Outcome } from '../outcome.ts';
import { type Policy, policiesOf } from '../policy/policy.ts';
import { formsOf } from '../policy/rules/answer.ts';
import { coverageOf } from '../policy/rules/covers.ts';
import type { Worker } from '../run/run.ts';
import type { Redact } from '../text/redact.ts';
import { groupBy, isMapping, unique } from '../values.ts';

/** After parsing, since JSON can spell a secret with escapes. */
function redactedJson(value: unknown, redact: Redact): unknown {
  if (typeof value === 'string') return redact(value);
  if (Array.isArray(value)) return value.map((each) => redactedJson(each, redact));
  if (!isMapping(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [redact(key), redactedJson(each, redact)]));
}

export function resultsOf(
  policy: Policy,
  workers: Worker[],
  redact: Redact,
): Pick<Outcome, 'answers' | 'findings' | 'coverage'> {
  const checkout = policy.checkout ?? policy.org?.checkout;
  const answers = workers.flatMap((worker) => {
    const form = formsOf(policy, worker.role).at(-1);
    if (!form || worker.id === undefined) return [];
    return [[worker.id, answersOf(worker, form, ['completed', 'blocked']).map((each) => redactedJson(each, redact))]];
  });
  const findings = workers
    .filter(({ role }) => formsOf(policy, role).includes('findings'))
    .flatMap((worker) => findingsOf(worker, checkout, redact));
  // A role may owe files to the organisation and to the repository.
  const owed = policiesOf(policy).flatMap((each) => coverageOf(each, workers));
  const coverage = [...groupBy(owed, ({ role }) => role)].map(([role, both]) => ({
    role,
    covered: unique(both.flatMap(({ covered }) => covered)),
    missing: unique(both.flatMap(({ missing }) => missing)),
  }));
  return { answers: Object.fromEntries(answers), findings, coverage };
}
