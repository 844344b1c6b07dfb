// What the workers of roles with `answer` reported.
import { compareText, groupBy, unique } from './values.ts';

/** The worst first. */
export const FINDING_SEVERITIES = ['error', 'warning', 'note'] as const;
export type FindingSeverity = (typeof FINDING_SEVERITIES)[number];

/** A model's text, which the pull request can steer. */
export interface Finding {
  severity: FindingSeverity;
  message: string;
  /** From the working directory, where it is inside the checkout. Otherwise as the worker wrote it. */
  file: string | null;
  /** From the root of the repository, as GitHub names it. Null outside the checkout. */
  path: string | null;
  line: number | null;
  role: string;
  /** The thread's id. */
  worker: string;
}

/** The changed files that a role's `covers` matches. */
export interface Coverage {
  role: string;
  covered: string[];
  missing: string[];
}

export const rankOf = (severity: FindingSeverity): number => FINDING_SEVERITIES.indexOf(severity);

/** One finding, however many workers made it. */
export interface DistinctFinding extends Finding {
  roles: string[];
}

/** The same words about the same line are told once, at their worst. The worst come first, by file and line. */
export function distinctFindings(findings: Finding[]): DistinctFinding[] {
  const sorted = findings.toSorted(
    (a, b) =>
      rankOf(a.severity) - rankOf(b.severity) ||
      compareText(a.file ?? '', b.file ?? '') ||
      (a.line ?? 0) - (b.line ?? 0),
  );
  const wordsOf = (message: string) => message.toLowerCase().replace(/\s+/g, ' ').trim().replace(/\.$/, '');
  const groups = groupBy(sorted, ({ file, line, message }) => JSON.stringify([file, line, wordsOf(message)]));
  return [...groups.values()].map((group) => ({ ...group[0], roles: unique(group.map(({ role }) => role)) }));
}
