import { type Diagnosed, type Diagnostic, hasErrors } from '../diagnostics.ts';
import type { Checkpoint } from '../outcome.ts';
import { unique } from '../values.ts';

/** Lines of the checklist, with the diagnostics behind those that did not pass. */
export type Checked = Diagnosed<Checkpoint[]>;

const FAULTS_IN_A_LINE = 3;

export const skipped = (title: string, detail: string): Checked => ({
  value: [{ title, status: 'skipped', detail }],
  diagnostics: [],
});

/** Passed, with the `detail`, unless there are diagnostics. With only warnings, it is shown as skipped. */
export function checked(title: string, diagnostics: Diagnostic[], detail?: string): Checked {
  if (diagnostics.length === 0) return { value: [{ title, status: 'passed', detail }], diagnostics };
  const shown = diagnostics.slice(0, FAULTS_IN_A_LINE);
  const more = diagnostics.length > shown.length ? ` And ${diagnostics.length - shown.length} more.` : '';
  const checkpoint: Checkpoint = {
    title,
    status: hasErrors(diagnostics) ? 'failed' : 'skipped',
    detail: shown.map(({ problem }) => problem).join(' ') + more,
    fix: unique(shown.map(({ fix }) => fix || 'Fix that, and run doctor again.')).join(' '),
  };
  return { value: [checkpoint], diagnostics };
}

export const together = (...parts: Checked[]): Checked => ({
  value: parts.flatMap(({ value }) => value),
  diagnostics: parts.flatMap(({ diagnostics }) => diagnostics),
});
