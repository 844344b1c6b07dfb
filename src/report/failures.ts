// Each distinct way in which workers fell short, with its count.
import type { WorkerReport } from '../dispatch.ts';
import { namesOf } from '../text/figures.ts';
import { clip } from '../text/phrases.ts';
import { groupBy, unique } from '../values.ts';
import type { Tone } from './table.ts';

/** What differs between two tellings of one failure. Statuses and the names of models are not among it. */
const INCIDENTALS = [
  /(?<=\b(?:(?:request|trace|correlation)[ _-]?id|cf-ray)"?[:=] ?"?)[\w:.-]*\w/gi,
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
  /\b(?:req|resp|call|msg|rs|fc)_\w*\d\w*/g,
  /\b[\da-f]{16,}\b/gi,
  /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.]*Z?/g,
  /(?<=\b(?:in|after) )(?:[\d.]+ ?(?:ms|s|m|h|(?:milli)?seconds?|minutes?))+\b/gi,
  /(?<=\b(?:used|requested|resulted in):? )\d+(?:,\d{3})*/gi,
];

const withoutIncidentals = (reason: string): string =>
  INCIDENTALS.reduce((text, pattern) => text.replace(pattern, '…'), reason);

export const roleOf = ({ role }: WorkerReport): string => role ?? '(none)';

export function toneOf({ status, limited, lost }: WorkerReport): Tone {
  if (status === 'completed' && limited === null) return 'good';
  return lost ? 'bad' : 'doubtful';
}

export function endingOf({ status, limited, onlyPassedLimit, retried }: WorkerReport): string {
  if (retried) return 'refused, then retried';
  if (limited === null) return status;
  return `${status === 'completed' ? '' : `${status}, `}${onlyPassedLimit ? 'past' : 'cut short by'} ${limited}`;
}

export interface Failure {
  count: number;
  ending: string;
  tone: Tone;
  roles: string;
  reason: string;
}

export function failuresOf(workers: WorkerReport[]): Failure[] {
  const reasonOf = ({ reason }: WorkerReport) =>
    clip(reason ?? '', 2000)
      .replace(/\s+/g, ' ')
      .trim();
  const troubled = workers.filter((worker) => toneOf(worker) !== 'good');
  const groups = groupBy(troubled, (worker) => `${endingOf(worker)} ${withoutIncidentals(reasonOf(worker))}`);
  return [...groups.values()]
    .flatMap((group) =>
      group.slice(0, 1).map((first) => ({
        count: group.length,
        ending: endingOf(first),
        tone: toneOf(first),
        roles: namesOf(unique(group.map(roleOf)), 5),
        // A request id is what the provider's support asks for, so it stays where there is only one.
        reason: clip(
          unique(group.map(reasonOf)).length > 1 ? withoutIncidentals(reasonOf(first)) : reasonOf(first),
          400,
        ),
      })),
    )
    .sort((a, b) => Number(b.tone === 'bad') - Number(a.tone === 'bad') || b.count - a.count);
}
