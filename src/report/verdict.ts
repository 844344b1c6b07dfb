import { isError } from '../diagnostics.ts';
import type { Outcome } from '../outcome.ts';
import { count } from '../text/phrases.ts';
import { unique } from '../values.ts';
import { findingsOf } from './findings.ts';
import type { Tone } from './table.ts';

/** Errors and warnings are counted as they are shown: each cause once. */
export function verdictOf({ done, diagnostics, lostWorkers = 0 }: Outcome): { tone: Tone; text: string } {
  const findings = findingsOf(diagnostics);
  const errors = findings.filter(isError);
  const warnings = findings.length - errors.length;
  const andWarnings = warnings > 0 ? `, ${count(warnings, 'warning')}` : '';
  const lost = count(lostWorkers, 'worker');
  if (errors.length > 0) {
    const codes = unique(errors.map(({ code }) => code)).join(', ');
    const andLost = lostWorkers > 0 ? `, ${lost} lost` : '';
    return {
      tone: 'bad',
      text: `codex-roles failed: ${count(errors.length, 'error')} (${codes})${andWarnings}${andLost}`,
    };
  }
  return lostWorkers > 0
    ? { tone: 'doubtful', text: `codex-roles passed, but lost ${lost}: ${done}${andWarnings}` }
    : { tone: 'good', text: `codex-roles passed: ${done}${andWarnings}` };
}
