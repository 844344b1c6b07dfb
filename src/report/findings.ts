// For people, one cause is told once, with its places. The JSON report keeps one diagnostic for each place.
import { type Diagnostic, isError } from '../diagnostics.ts';
import { clip, where } from '../text/phrases.ts';
import { groupBy, unique } from '../values.ts';
import { listOf } from './figures.ts';

const MOST_PLACES = 50;

/** A diagnostic that may stand for several. */
export interface Finding extends Diagnostic {
  /** Names all whom it hit, when they are more than one. */
  appliesTo?: string;
}

function subjectAndPlace({ cause, file, line }: Diagnostic): string {
  const subject = cause && clip(cause.subject, 100);
  const place = file && where({ file: clip(file, 200), line });
  return subject && place ? `${subject} (${place})` : subject || place || '';
}

function fold(first: Diagnostic, group: Diagnostic[]): Finding {
  const places = unique(group.map(subjectAndPlace)).filter(Boolean);
  if (places.length < 2) return group.find(subjectAndPlace) ?? first;
  const message = first.cause?.message ?? first.message;
  return { ...first, message, appliesTo: `Applies to ${listOf(places, MOST_PLACES)}` };
}

/** Errors come first. */
export function findingsOf(diagnostics: Diagnostic[]): Finding[] {
  const causeOf = ({ severity, code, message, cause }: Diagnostic) =>
    `${severity} ${code} ${cause?.message ?? message}`;
  return [...groupBy(diagnostics, causeOf).values()]
    .flatMap((group) => (group[0] ? fold(group[0], group) : []))
    .sort((a, b) => Number(isError(b)) - Number(isError(a)));
}
