// `fail-on` and `ignore`, with which users raise or hide warnings.
import { CODES, type Code } from './codes.ts';
import { asWarning, type Diagnostic, hasErrors, isError, reworded } from './diagnostics.ts';
import { didYouMean } from './text/nearest.ts';
import { quote } from './text/phrases.ts';

const ALL_WARNINGS = 'warnings';

export interface Severities {
  failOn: string[];
  ignore: string[];
  /** The organisation's `fail-on`, which nothing else can undo. Absent without an organisation's policy. */
  orgFailOn?: string[];
}

/** These codes put the evidence itself in doubt, so nothing shows that the organisation's rules were followed. */
const EVIDENCE_IN_DOUBT: Code[] = ['no_codex_trace', 'staging_changed', 'evidence_unreadable', 'hook_not_run'];

/** The severities of a staging and of a later step add up. */
export function joinSeverities(...given: (Severities | undefined)[]): Severities {
  const all = given.flatMap((each) => each ?? []);
  return {
    failOn: all.flatMap(({ failOn }) => failOn),
    ignore: all.flatMap(({ ignore }) => ignore),
    orgFailOn: all.some(({ orgFailOn }) => orgFailOn) ? all.flatMap(({ orgFailOn = [] }) => orgFailOn) : undefined,
  };
}

/** `verify: warn` lowers every error but those on which the organisation insists. */
export const lowered = (diagnostics: Diagnostic[], { orgFailOn }: Severities): Diagnostic[] =>
  diagnostics.map((each) =>
    each.isBinding || (orgFailOn && EVIDENCE_IN_DOUBT.includes(each.code)) ? each : asWarning(each),
  );

export function whyNotACode(input: 'fail-on' | 'ignore', code: string): string | undefined {
  const known: string[] = input === 'fail-on' ? [...CODES, ALL_WARNINGS] : [...CODES];
  return known.includes(code)
    ? undefined
    : `${input} names ${quote(code)}, which is not a diagnostic code.${didYouMean(code, known)}`;
}

/** A code that `fail-on` names fails. Otherwise `ignore` beats `fail-on: warnings`, so that it can make exceptions. */
export function withSeverities(
  diagnostics: Diagnostic[],
  { failOn, ignore, orgFailOn = [] }: Severities,
): Diagnostic[] {
  return diagnostics.flatMap((diagnostic): Diagnostic | [] => {
    if (isError(diagnostic)) return diagnostic;
    const { code, wasError } = diagnostic;
    if (orgFailOn.includes(code) || orgFailOn.includes(ALL_WARNINGS)) {
      const problem = `${diagnostic.problem} The organisation's fail-on makes this an error.`;
      return { ...reworded(diagnostic, problem), severity: 'error' };
    }
    if (failOn.includes(code)) return { ...diagnostic, severity: 'error' };
    if (ignore.includes(code) && !wasError) return [];
    return failOn.includes(ALL_WARNINGS) ? { ...diagnostic, severity: 'error' } : diagnostic;
  });
}

export const fails = (diagnostics: Diagnostic[], severities: Severities): boolean =>
  hasErrors(withSeverities(diagnostics, severities));
