import type { Code } from './codes.ts';

export interface Place {
  file: string;
  line?: number;
}

export interface Diagnostic extends Partial<Place> {
  severity: 'error' | 'warning';
  code: Code;
  /** The problem and then the fix, as people and the report get them. */
  message: string;
  problem: string;
  /** Whole sentences, and under them any lines to paste. Empty where there is nothing to advise. */
  fix: string;
  /**
   * For a cause that many places can share, and that is shown once:
   * its message without the place, and what it affects here.
   */
  cause?: { message: string; subject: string };
  /** Set on an error that was lowered to a warning, which `ignore` must not hide. */
  wasError?: boolean;
  /** Set on an error by the organisation's policy, which `verify: warn` does not lower. */
  isBinding?: boolean;
}

const worded = (problem: string, fix: string) => ({ problem, fix, message: fix ? `${problem} ${fix}` : problem });

const withSeverity =
  (severity: Diagnostic['severity']) =>
  (code: Code, problem: string, fix: string, place?: Place): Diagnostic => ({
    severity,
    code,
    ...worded(problem, fix),
    ...place,
  });

/** The same diagnostic in other words. */
export const reworded = (diagnostic: Diagnostic, problem: string, fix = diagnostic.fix): Diagnostic => ({
  ...diagnostic,
  ...worded(problem, fix),
});

export const error = withSeverity('error');
export const warning = withSeverity('warning');

export const isError = (diagnostic: Diagnostic): boolean => diagnostic.severity === 'error';

export const hasErrors = (diagnostics: Diagnostic[]): boolean => diagnostics.some(isError);

export const asWarning = (diagnostic: Diagnostic): Diagnostic =>
  isError(diagnostic) ? { ...diagnostic, severity: 'warning', wasError: true } : diagnostic;

/** Ends the work on one file or one step. The caller turns it back into a value with `attempt`. */
export class Refusal extends Error {
  readonly diagnostic: Diagnostic;

  constructor(code: Code, problem: string, fix: string, place?: Place) {
    const diagnostic = error(code, problem, fix, place);
    super(diagnostic.message);
    this.diagnostic = diagnostic;
  }
}

/** Where a step puts its diagnostics while it works. It is write-only, so no decision can depend on it. */
export type Sink = Pick<Diagnostic[], 'push'>;

/** What a step returns. */
export interface Diagnosed<T> {
  value: T;
  diagnostics: Diagnostic[];
}

export function attempt<T>(diagnostics: Sink, work: () => T): T | undefined {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    diagnostics.push(thrown.diagnostic);
    return undefined;
  }
}

/** For work whose refusal does not need to be reported. */
export const unlessRefused = <T>(work: () => T): T | undefined => attempt([], work);

/** Runs a step. A refusal ends it without a value, and keeps the diagnostics so far. */
export function collect<T>(work: (diagnostics: Sink) => T): Diagnosed<T | undefined> {
  const diagnostics: Diagnostic[] = [];
  return { value: attempt(diagnostics, () => work(diagnostics)), diagnostics };
}

/** Passes a step's diagnostics on, and gives its value. */
export function take<T>(diagnostics: Sink, step: Diagnosed<T>): T {
  append(diagnostics, step.diagnostics);
  return step.value;
}

/** `push(...more)` overflows the stack on a file with very many problems. */
export function append<T>(list: Pick<T[], 'push'>, more: Iterable<T>): void {
  for (const item of more) list.push(item);
}

export const messageOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown));

/** Anything but a refusal is a bug. */
export const diagnosticOf = (thrown: unknown): Diagnostic =>
  thrown instanceof Refusal
    ? thrown.diagnostic
    : error(
        'internal_error',
        `codex-roles failed unexpectedly: ${JSON.stringify(messageOf(thrown).slice(0, 1000))}.`,
        'Please report this.',
      );
