// From evidence to workers to findings. Nothing here reads a file.
import { type Diagnostic, hasErrors } from '../diagnostics.ts';
import type { Dispatch } from '../dispatch.ts';
import { count } from '../text/phrases.ts';
import { type Activity, activityOf, lossesOf } from './activity.ts';
import { dispatchOf } from './dispatch.ts';
import type { Evidence } from './evidence.ts';
import type { Expected } from './expected.ts';
import { denialFindings } from './findings/denials.ts';
import { limitFindings } from './findings/limits.ts';
import { outcomeFindings, unusedFindings } from './findings/outcomes.ts';
import { requiredFindings } from './findings/required.ts';
import { ruleFindings } from './findings/rules.ts';
import { noTrace, oldVersionFindings, unjudgedFindings } from './findings/trace.ts';

export interface Assessment {
  codexRan: boolean;
  findings: Diagnostic[];
  dispatch: Dispatch;
  /** Such as "7 of 13 workers completed". It counts every admitted spawn, and a retried one once. */
  headline: string;
  /** How many of those gave no result. */
  lostWorkers: number;
}

export function assess(evidence: Evidence, expected: Expected): Assessment {
  const activity = activityOf(evidence, expected);
  const codexRan = activity.runs.length > 0;
  const findings = codexRan
    ? [...findingsOf(activity, expected), ...unjudgedFindings(evidence)]
    : [noTrace(evidence, expected)];
  const hasFailed = hasErrors(findings) || activity.runs.some(({ finished }) => !finished);
  const { lost, admitted } = lossesOf(activity);
  return {
    codexRan,
    findings: [...(hasFailed ? oldVersionFindings(evidence) : []), ...findings],
    dispatch: dispatchOf(activity, expected),
    headline: codexRan ? `${admitted - lost} of ${count(admitted, 'worker')} completed` : 'Codex did not run',
    lostWorkers: lost,
  };
}

const findingsOf = (activity: Activity, expected: Expected): Diagnostic[] => [
  ...ruleFindings(activity, expected),
  ...requiredFindings(activity, expected),
  ...outcomeFindings(activity, expected),
  ...limitFindings(activity, expected),
  ...denialFindings(activity),
  ...unusedFindings(activity, expected),
];
