// The user's say on warnings: `fail-on` and `ignore`.
import { CODES } from './codes.ts';
import { type Diagnostic, hasErrors, isError } from './diagnostics.ts';
import { didYouMean } from './text/nearest.ts';
import { quote } from './text/phrases.ts';

const ALL_WARNINGS = 'warnings';

export interface Severities {
  failOn: string[];
  ignore: string[];
}

export function whyNotACode(input: 'fail-on' | 'ignore', code: string): string | undefined {
  const known: string[] = input === 'fail-on' ? [...CODES, ALL_WARNINGS] : [...CODES];
  return known.includes(code)
    ? undefined
    : `${input} names ${quote(code)}, which is no diagnostic code.${didYouMean(code, known)}`;
}

/** A code that `fail-on` names fails. Otherwise `ignore` beats `fail-on: warnings`, so that it can make exceptions. */
export function withSeverities(diagnostics: Diagnostic[], { failOn, ignore }: Severities): Diagnostic[] {
  return diagnostics.flatMap((diagnostic): Diagnostic | [] => {
    if (isError(diagnostic)) return diagnostic;
    const { code, wasError } = diagnostic;
    if (failOn.includes(code)) return { ...diagnostic, severity: 'error' };
    if (ignore.includes(code) && !wasError) return [];
    return failOn.includes(ALL_WARNINGS) ? { ...diagnostic, severity: 'error' } : diagnostic;
  });
}

export const fails = (diagnostics: Diagnostic[], severities: Severities): boolean =>
  hasErrors(withSeverities(diagnostics, severities));
