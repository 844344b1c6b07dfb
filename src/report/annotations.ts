// What GitHub shows on the lines of a pull request.
import { type Diagnostic, isError } from '../diagnostics.ts';
import type { Outcome } from '../outcome.ts';
import { type DistinctFinding, distinctFindings, FINDING_SEVERITIES, type FindingSeverity } from '../results.ts';
import { namesOf } from '../text/figures.ts';
import { clip } from '../text/phrases.ts';
import { logLine, logText } from '../text/plain.ts';
import { groupBy } from '../values.ts';
import { dismissalNotes, linesWithOutsidePlace } from './results.ts';

/** How many annotations of each severity GitHub shows for one step. */
const MOST_ANNOTATIONS = 10;

export interface Annotation {
  severity: FindingSeverity;
  title: string;
  text: string;
  /** From the root of the repository for a finding, and from the working directory for a diagnostic. */
  place?: { file: string; line?: number; from: 'root' | 'directory' };
}

/** GitHub shows 4,096 characters of an annotation. */
export const annotationText = ({ code, message }: Diagnostic, docs: string): string =>
  `${clip(logText(message), 3800)}\nSee ${docs}#${code}`;

function findingAnnotation(finding: DistinctFinding): Annotation {
  const { severity, roles, path, headLine } = finding;
  const lines = linesWithOutsidePlace(finding, finding.line === null || headLine !== null);
  return {
    severity,
    title: logLine(namesOf(roles, 3)),
    text: clip(logText([...lines, ...dismissalNotes(finding)].join('\n')), 4000),
    place: path === null ? undefined : { file: path, line: headLine ?? undefined, from: 'root' },
  };
}

/**
 * One annotation for each place.
 * The errors come first, then the findings, then warnings and errors that only repeat findings.
 */
export function annotationsOf({ diagnostics, findings = [] }: Outcome, docs: string): Annotation[] {
  const diagnosticAnnotation = (diagnostic: Diagnostic): Annotation => {
    const { severity, code, file, line } = diagnostic;
    const place = file === undefined ? undefined : { file, line, from: 'directory' as const };
    return { severity, title: code, text: annotationText(diagnostic, docs), place };
  };
  const leads = (diagnostic: Diagnostic) => isError(diagnostic) && diagnostic.code !== 'finding_reported';
  const all = [
    ...diagnostics.filter(leads).map(diagnosticAnnotation),
    ...distinctFindings(findings.filter(({ dismissed }) => !dismissed)).map(findingAnnotation),
    ...diagnostics.filter((each) => !leads(each)).map(diagnosticAnnotation),
  ];
  const bySeverity = groupBy(all, ({ severity }) => severity);
  return FINDING_SEVERITIES.flatMap((severity) => bySeverity.get(severity)?.slice(0, MOST_ANNOTATIONS) ?? []);
}
