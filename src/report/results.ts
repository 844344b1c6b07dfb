// What a reviewer of the pull request wants to know, in the words that the summary and the terminal share.
import type { WrittenFile } from '../outcome.ts';
import {
  type Coverage,
  type Dismissed,
  type DistinctFinding,
  FINDING_SEVERITIES,
  type Finding,
  type Review,
} from '../results.ts';
import { dismissalAdvice } from '../review/dismiss-command.ts';
import { amount } from '../text/figures.ts';
import { clip, count, where } from '../text/phrases.ts';
import { unique } from '../values.ts';
import type { Table, Tone } from './table.ts';

const FINDING_TONES: Record<Finding['severity'], Tone | undefined> = {
  error: 'bad',
  warning: 'doubtful',
  note: undefined,
};

export const toneOf = ({ severity, dismissed }: Pick<Finding, 'severity' | 'dismissed'>): Tone | undefined =>
  dismissed ? undefined : FINDING_TONES[severity];

export const dismissedBy = ({ by, reason }: Dismissed): string =>
  `Dismissed by ${clip(by, 100)}: ${clip(reason, 1000)}`;

/** What became of the comments that dismiss it, if there are any. */
export const dismissalLines = ({
  dismissed,
  refusedDismissal,
}: Pick<Finding, 'dismissed' | 'refusedDismissal'>): string[] =>
  dismissed ? [dismissedBy(dismissed)] : [refusedDismissal ?? []].flat().map((text) => clip(text, 1000));

/** For plain text, where each finding is read by itself. */
export const dismissalNotes = (finding: DistinctFinding): string[] =>
  [...dismissalLines(finding), ...finding.ids.map((id) => dismissalAdvice([{ ...finding, id }]))].filter(Boolean);

/** Empty for a finding about no file. */
export const placeOf = ({ file, line }: Pick<Finding, 'file' | 'line'>): string =>
  file === null ? '' : where({ file: clip(file, 300), line: line ?? undefined });

/** The report has all of a long message. */
export const linesOf = ({ message }: Pick<Finding, 'message'>): string[] => clip(message.trim(), 2000).split(/\r?\n/);

/** For a view that can point only at what exists. Any other place goes before the message. */
export function linesWithOutsidePlace(finding: Finding, canShowLine = true): string[] {
  const [first = '', ...rest] = linesOf(finding);
  const place = finding.path === null || !canShowLine ? placeOf(finding) : '';
  return [place ? `${place}: ${first}` : first, ...rest];
}

/** Such as "Findings: 1 error, 2 notes". */
export function findingsTitle(findings: DistinctFinding[]): string {
  const counts = FINDING_SEVERITIES.flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity && !finding.dismissed);
    return length > 0 ? count(length, severity) : [];
  });
  const { length: dismissed } = findings.filter((finding) => finding.dismissed);
  return `Findings: ${[...counts, ...(dismissed > 0 ? [`${dismissed} dismissed`] : [])].join(', ')}`;
}

export const coverageTitle = (coverage: Coverage[]): string =>
  coverage.some(({ missing }) => missing.length > 0) ? 'Not examined' : 'Coverage';

export interface CoverageItem {
  tone?: Tone;
  text: string;
  /** The files that nobody reviewed. */
  files: string[];
}

function roleItem({ role, covered, missing, reused = [] }: Coverage): CoverageItem {
  const name = clip(role, 100);
  const all = covered.length + missing.length;
  if (all === 0) return { text: `${name} had nothing to review: its "covers" takes no changed text file`, files: [] };
  const text = `${name} examined ${amount(covered.length)} of ${amount(all)} changed file${all === 1 ? '' : 's'}`;
  const earlier = reused.length > 0 ? `, ${amount(reused.length)} of them reused from an earlier run` : '';
  return { tone: missing.length > 0 ? 'bad' : 'good', text: text + earlier, files: missing };
}

/** A sentence for each role, those with a gap first, and then the files that nobody had to review. */
export function coverageItems({ coverage = [], unassigned = [] }: Partial<Review>): CoverageItem[] {
  const skipped = unique(coverage.flatMap((each) => each.skipped ?? []));
  const unreviewed = (files: string[], why: string): CoverageItem[] =>
    files.length > 0 ? [{ text: `No review of ${count(files.length, 'changed file')} ${why}`, files }] : [];
  return [
    ...coverage.toSorted((a, b) => b.missing.length - a.missing.length).map(roleItem),
    ...unreviewed(skipped, 'with binary or generated content'),
    ...unreviewed(unassigned, 'that no "covers" takes'),
  ].map((item) => ({ ...item, files: item.files.map((file) => clip(file, 300)) }));
}

/** Files outside the run's `writes` come first. */
export const writtenTable = (written: WrittenFile[]): Table => ({
  title: 'Files that the run changed',
  header: ['File', 'Change', 'Within writes'],
  rows: written
    .toSorted((a, b) => Number(a.allowed) - Number(b.allowed))
    .map(({ path, change, allowed }) => ({
      cells: [clip(path, 300), change, allowed ? 'yes' : 'no'],
      tone: allowed ? undefined : 'bad',
    })),
});

/** Escapes each part of the path, including brackets. The buffer replaces a lone surrogate, which would throw. */
export const pathAsUrl = (path: string): string =>
  Buffer.from(path)
    .toString()
    .split('/')
    .map((part) => encodeURIComponent(part).replace(/[()*!'~]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`))
    .join('/');
