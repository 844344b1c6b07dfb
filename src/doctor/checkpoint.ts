import type { Code } from '../codes.ts';
import { type Diagnosed, type Diagnostic, error, hasErrors, type Place } from '../diagnostics.ts';
import type { Checkpoint } from '../outcome.ts';
import { unique } from '../values.ts';

/** Lines of the checklist, with the diagnostics behind those that did not pass. */
export type Checked = Diagnosed<Checkpoint[]>;

export interface Fault {
  diagnostic: Diagnostic;
  problem: string;
  fix: string;
}

const FAULTS_IN_A_LINE = 3;

export const fault = (code: Code, problem: string, fix: string, place?: Place): Fault => ({
  diagnostic: error(code, `${problem} ${fix}`, place),
  problem,
  fix,
});

/** A fault that doctor cannot be sure of. It is a warning in its own right, so `ignore` can hide it. */
export const doubt = (found: Fault): Fault => ({ ...found, diagnostic: { ...found.diagnostic, severity: 'warning' } });

/** The space before the first sentence that starts with an imperative. */
const BEFORE_THE_FIX =
  /(?<=\.) (?=(Add|Change|Check|Choose|Declare|Delete|Edit|Fix|Give|Keep|Leave|Make|Map|Mend|Move|Name|Put|Raise|Remove|Rename|Restore|Run|Set|Stage|Turn|Upgrade|Use|Wait|Write|To)\b)/;

/**
 * For another step's diagnostic, whose one message holds both the problem and the fix. The split is only for the
 * checklist's layout: with a verb that is not listed, the whole message is shown. Doctor's own checks use `fault`.
 */
export function faultOf(diagnostic: Diagnostic): Fault {
  const { message } = diagnostic;
  const at = message.search(BEFORE_THE_FIX);
  if (at < 0) return { diagnostic, problem: message, fix: 'Mend that, and run doctor again.' };
  return { diagnostic, problem: message.slice(0, at), fix: message.slice(at + 1) };
}

export const skipped = (title: string, detail: string): Checked => ({
  value: [{ title, status: 'skipped', detail }],
  diagnostics: [],
});

/** Passed, with the `detail`, unless there are faults. With warnings alone it is neither proved nor failed. */
export function checked(title: string, faults: Fault[], detail?: string): Checked {
  const diagnostics = faults.map(({ diagnostic }) => diagnostic);
  if (faults.length === 0) return { value: [{ title, status: 'passed', detail }], diagnostics };
  const shown = faults.slice(0, FAULTS_IN_A_LINE);
  const more = faults.length > shown.length ? ` And ${faults.length - shown.length} more.` : '';
  const checkpoint: Checkpoint = {
    title,
    status: hasErrors(diagnostics) ? 'failed' : 'skipped',
    detail: shown.map(({ problem }) => problem).join(' ') + more,
    fix: unique(shown.map(({ fix }) => fix)).join(' ') || undefined,
  };
  return { value: [checkpoint], diagnostics };
}

export const together = (...parts: Checked[]): Checked => ({
  value: parts.flatMap(({ value }) => value),
  diagnostics: parts.flatMap(({ diagnostics }) => diagnostics),
});

export const redacted = ({ value, diagnostics }: Checked, redact: (text: string) => string): Checked => ({
  value: value.map((checkpoint) => ({ ...checkpoint, detail: checkpoint.detail && redact(checkpoint.detail) })),
  diagnostics: diagnostics.map((diagnostic) => ({ ...diagnostic, message: redact(diagnostic.message) })),
});
