// What the workers of roles with `answer` reported.
import { type Redact, redactedData } from './text/redact.ts';
import { compareText, groupBy, unique } from './values.ts';

/** The worst first. */
export const FINDING_SEVERITIES = ['error', 'warning', 'note'] as const;
export type FindingSeverity = (typeof FINDING_SEVERITIES)[number];

/** Who may dismiss a finding: anyone with write permission, or those of them who are not the author. */
export type Dismissers = 'writers' | 'others';

export interface Dismissed {
  by: string;
  reason: string;
}

/** A model's text, which the pull request can steer. */
export interface Finding {
  /** The same for the findings of one role on one line. See review/ids.ts. */
  id: string;
  severity: FindingSeverity;
  message: string;
  /** From the working directory, where the checkout has the file. Otherwise as the worker wrote it. */
  file: string | null;
  /** From the root of the repository, as GitHub names it. Null where the checkout has no such file. */
  path: string | null;
  /** In the checkout, as the worker gave it. */
  line: number | null;
  /** The same line on the pull request's head. Null where the head does not have it. */
  headLine: number | null;
  /** Whether the diff shows its line or, without one, its file. Null where no change was read. */
  inChange: boolean | null;
  /** The commit to link to, which has that file and line. For a deleted file it is the base. */
  commit: string | null;
  role: string;
  /** The thread's id. Empty for a finding that only an earlier run made. */
  worker: string;
  /** With a memory: whether an earlier run made it too. */
  standing?: 'new' | 'earlier';
  /** Such a finding fails nothing. */
  dismissed?: Dismissed;
  /** Set on a finding that fails the job, where a comment could dismiss it. */
  dismissibleBy?: Dismissers;
  /** A sentence on a comment that was meant to dismiss it, and does not count. */
  refusedDismissal?: string;
}

/** The dismissal of a finding that the workers were told not to raise again, and did not. */
export interface EarlierDismissal extends Dismissed, Pick<Finding, 'id' | 'role'> {
  file: string;
  line: number;
}

/** A finding of an earlier run that is no longer open. */
export interface ResolvedFinding extends Finding {
  reason: string;
}

export interface EarlierFinding {
  /** At its place in this run. It has no worker. */
  finding: Finding;
  /** The id that a new finding in that place gets. */
  idHere: string;
  /** Its line is gone, so the same words on any line of its file raise it again. */
  followsWords: boolean;
}

/** What the memory says before the first request. */
export interface Recalled {
  /** The open findings. A task's `asked` has indexes into this list. */
  earlier: EarlierFinding[];
  resolved: ResolvedFinding[];
}

/** The changed files that a role's `covers` matches. */
export interface Coverage {
  role: string;
  covered: string[];
  missing: string[];
  /** The covered files whose result is from an earlier run. */
  reused: string[];
  /** Binary or generated, so nobody has to review them. */
  skipped: string[];
  /** The missing files that a worker answered for without having been shown each changed line. */
  unseen: string[];
  /** The missing files that a worker answered for, when there is no rollout to show what it was sent. */
  unproved: string[];
}

/** What the workers answered and found, and what they covered of the change. Secrets are hidden. */
export interface Review {
  /** By the worker's id: the answer of each of its turns, where that has the role's form. */
  answers: Record<string, unknown[]>;
  findings: Finding[];
  /** Set where there is a memory. */
  resolved?: ResolvedFinding[];
  /** Set where the pull request's comments were read. */
  dismissals?: EarlierDismissal[];
  /** What looked like a finding and could not be read in full. */
  unreadable: Finding[];
  coverage: Coverage[];
  /** The changed files that no `covers` takes. Empty where no role has one. */
  unassigned: string[];
}

export const rankOf = (severity: FindingSeverity): number => FINDING_SEVERITIES.indexOf(severity);

/** Whether a finding of this severity fails the job under that `fail-at`. */
export const blocks = (severity: FindingSeverity, level: FindingSeverity | undefined): boolean =>
  level !== undefined && rankOf(severity) <= rankOf(level);

/** A message without its letter case, spacing and last full stop. */
export const wordsOf = (message: string): string =>
  message.toLowerCase().replace(/\s+/g, ' ').trim().replace(/\.$/, '');

/** One finding, however many workers made it. */
export interface DistinctFinding extends Finding {
  roles: string[];
  /** One for each role. */
  ids: string[];
}

/**
 * Merges findings with the same text on the same line, and keeps the worst severity. Sorted by severity, file and line,
 * with the dismissed ones last.
 */
export function distinctFindings(findings: Finding[]): DistinctFinding[] {
  const sorted = findings.toSorted(
    (a, b) =>
      Number(Boolean(a.dismissed)) - Number(Boolean(b.dismissed)) ||
      rankOf(a.severity) - rankOf(b.severity) ||
      compareText(a.file ?? '', b.file ?? '') ||
      (a.line ?? 0) - (b.line ?? 0),
  );
  const groups = groupBy(sorted, ({ file, line, message, dismissed }) =>
    JSON.stringify([file, line, wordsOf(message), dismissed]),
  );
  return [...groups.values()].map((group) => ({
    ...group[0],
    roles: unique(group.map(({ role }) => role)),
    ids: unique(group.flatMap(({ id }) => id ?? [])),
  }));
}

/** The name of a committed file is no secret, and annotations, alerts and comments need it whole. */
export function redactedFinding<Each extends Finding>(finding: Each, redact: Redact): Each {
  const { file, path, commit } = finding;
  return { ...redactedData(finding, redact), ...(commit && { file, path, commit }) };
}
