import type { Code } from './codes.ts';

export interface Place {
  file: string;
  line?: number;
}

export interface Diagnostic extends Partial<Place> {
  severity: 'error' | 'warning';
  code: Code;
  message: string;
}

const withSeverity =
  (severity: Diagnostic['severity']) =>
  (code: Code, message: string, place?: Place): Diagnostic => ({ severity, code, message, ...place });

export const error = withSeverity('error');
export const warning = withSeverity('warning');

export const isError = (diagnostic: Diagnostic): boolean => diagnostic.severity === 'error';

export const asWarning = (diagnostic: Diagnostic): Diagnostic => ({ ...diagnostic, severity: 'warning' });

/** Ends the work on one file or one step. The caller turns it back into a value with `attempt`. */
export class Refusal extends Error {
  readonly diagnostic: Diagnostic;

  constructor(code: Code, message: string, place?: Place) {
    super(message);
    this.diagnostic = error(code, message, place);
  }
}

export function attempt<T>(diagnostics: Diagnostic[], work: () => T): T | undefined {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    diagnostics.push(thrown.diagnostic);
    return undefined;
  }
}

/** `push(...more)` overflows the stack on a file with very many problems. */
export function append<T>(list: T[], more: Iterable<T>): void {
  for (const item of more) list.push(item);
}

export const messageOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown));
