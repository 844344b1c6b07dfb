// The verdict, and the diagnostics behind it. People see each cause once, with its places.
// The JSON report keeps one diagnostic for each place.

import { type Diagnostic, isError } from '../diagnostics.ts';
import type { Outcome } from '../outcome.ts';
import { distinctFindings } from '../results.ts';
import { clip, count, listOf, where } from '../text/phrases.ts';
import { type Group, groupBy, unique } from '../values.ts';
import type { Tone } from './table.ts';

const MOST_PLACES = 50;

/** One diagnostic, or several with the same cause. */
export interface DiagnosticGroup extends Diagnostic {
  /** Lists the roles and places that it affects, if there are several. */
  appliesTo?: string;
}

function subjectAndPlace({ cause, file, line }: Diagnostic): string {
  const subject = cause && clip(cause.subject, 100);
  const place = file && where({ file: clip(file, 200), line });
  return subject && place ? `${subject} (${place})` : subject || place || '';
}

function fold(group: Group<Diagnostic>): DiagnosticGroup {
  const [first] = group;
  const places = unique(group.map(subjectAndPlace)).filter(Boolean);
  if (places.length < 2) return group.find(subjectAndPlace) ?? first;
  const message = first.cause?.message ?? first.message;
  return { ...first, message, appliesTo: `Applies to ${listOf(places, MOST_PLACES)}` };
}

/** Errors come first. */
export function groupDiagnostics(diagnostics: Diagnostic[]): DiagnosticGroup[] {
  const causeOf = ({ severity, code, message, cause }: Diagnostic) =>
    `${severity} ${code} ${cause?.message ?? message}`;
  return [...groupBy(diagnostics, causeOf).values()].map(fold).sort((a, b) => Number(isError(b)) - Number(isError(a)));
}

/** The one line that sums an outcome up. It has no tone while nothing has been judged. */
interface VerdictLine {
  tone?: Tone;
  text: string;
}

/**
 * Errors, warnings and findings are counted as they are shown: each once.
 * `awaitsRun` is for a job's step that has only staged: the job may still fail, so it must not say "passed".
 */
export function verdictOf(outcome: Outcome, awaitsRun = false): VerdictLine {
  const { done, diagnostics, stopped, lostWorkers = 0 } = outcome;
  const groups = groupDiagnostics(diagnostics);
  const errors = groups.filter(isError);
  const all = distinctFindings(outcome.findings ?? []);
  const findings = all.filter(({ dismissed }) => !dismissed);
  const dismissed = all.length - findings.length + (outcome.dismissals?.length ?? 0);
  const and = (amount: number, noun: string) => (amount > 0 ? `, ${count(amount, noun)}` : '');
  const besides =
    and(findings.length, 'finding') +
    and(dismissed, 'dismissed finding') +
    and(groups.length - errors.length, 'warning');
  const stop = stopped ? `${stopped} stopped the run, ` : '';
  const lost = count(lostWorkers, 'worker');
  if (errors.length > 0) {
    const codes = unique(errors.map(({ code }) => code)).join(', ');
    const andLost = lostWorkers > 0 ? `, ${lost} lost` : '';
    const text = `codex-roles failed: ${stop}${count(errors.length, 'error')} (${codes})${besides}${andLost}`;
    return { tone: 'bad', text };
  }
  if (awaitsRun) return { text: `codex-roles ${done}${besides}. Codex has yet to run` };
  const isClear = lostWorkers === 0 && !stopped && findings[0]?.severity !== 'error';
  const text = `codex-roles passed${lostWorkers > 0 ? `, but lost ${lost}` : ''}: ${stop}${done}${besides}`;
  return { tone: isClear ? 'good' : 'doubtful', text };
}
