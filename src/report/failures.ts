// Groups the workers that did not complete normally by how they ended and why.
import { roleOf, type WorkerReport } from '../run-report.ts';
import { namesOf } from '../text/figures.ts';
import { clip } from '../text/phrases.ts';
import { type Group, groupBy, unique } from '../values.ts';
import type { Tone } from './table.ts';

/** The parts that vary between two reports of the same failure. HTTP statuses and model names are kept. */
const VARYING_PARTS = [
  /(?<=\b(?:(?:request|trace|correlation)[ _-]?id|cf-ray)"?[:=] ?"?)[\w:.-]*\w/gi,
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
  /\b(?:req|resp|call|msg|rs|fc)_\w*\d\w*/g,
  /\b[\da-f]{16,}\b/gi,
  /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.]*Z?/g,
  /(?<=\b(?:in|after) )(?:[\d.]+ ?(?:ms|s|m|h|(?:milli)?seconds?|minutes?))+\b/gi,
  /(?<=\b(?:used|requested|resulted in):? )\d+(?:,\d{3})*/gi,
];

const withoutVaryingParts = (reason: string): string =>
  VARYING_PARTS.reduce((text, pattern) => text.replace(pattern, '…'), reason);

export function toneOf({ status, limited, lost }: WorkerReport): Tone {
  if (status === 'completed' && limited === null) return 'good';
  return lost ? 'bad' : 'doubtful';
}

export const fellShort = (worker: WorkerReport): boolean => toneOf(worker) !== 'good';

export function endingOf({ status, limited, onlyPassedLimit, retried }: WorkerReport): string {
  if (retried) return `${status}, then retried`;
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

const reasonOf = ({ reason }: WorkerReport): string =>
  clip(reason ?? '', 2000)
    .replace(/\s+/g, ' ')
    .trim();

function failureOf(alike: Group<WorkerReport>): Failure {
  const [first] = alike;
  // A request id is what the provider's support asks for, so it stays where there is only one.
  const reason = unique(alike.map(reasonOf)).length > 1 ? withoutVaryingParts(reasonOf(first)) : reasonOf(first);
  return {
    count: alike.length,
    ending: endingOf(first),
    tone: toneOf(first),
    roles: namesOf(unique(alike.map(roleOf)), 5),
    reason: clip(reason, 400),
  };
}

export function failuresOf(workers: WorkerReport[]): Failure[] {
  const kindOf = (worker: WorkerReport) => `${endingOf(worker)} ${withoutVaryingParts(reasonOf(worker))}`;
  return [...groupBy(workers.filter(fellShort), kindOf).values()]
    .map(failureOf)
    .sort((a, b) => Number(b.tone === 'bad') - Number(a.tone === 'bad') || b.count - a.count);
}
