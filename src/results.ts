// What the workers of roles with `answer` reported.

/** The worst first. */
export const FINDING_SEVERITIES = ['error', 'warning', 'note'] as const;
export type FindingSeverity = (typeof FINDING_SEVERITIES)[number];

/** A model's text, which the pull request can steer. */
export interface Finding {
  severity: FindingSeverity;
  message: string;
  /** From the working directory, where it is inside the checkout. Otherwise as the worker wrote it. */
  file: string | null;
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
