// Whether each changed line of a file was in the text that a model was sent. Any command may have printed it.
import { parseJson } from '../values.ts';
import { type ChangedFile, changedLinesOf } from './change.ts';
import { segmentsOf } from './diff-text.ts';

/** How often each text occurs. */
export type Counts = Map<string, number>;

function add(counts: Counts, text: string, amount = 1): void {
  counts.set(text, (counts.get(text) ?? 0) + amount);
}

export function totalOf(all: Counts[]): Counts {
  const total: Counts = new Map();
  for (const counts of all) for (const [text, amount] of counts) add(total, text, amount);
  return total;
}

/** Commands differ in the indentation and the line endings that they print. A blank line needs no showing. */
const trimmed = (lines: string[]): string[] => lines.map((line) => line.trim()).filter(Boolean);

const ESCAPE = /\\(u[\da-fA-F]{4}|["\\/bfnrt])/g;

/** In code mode a script often prints a command's result as JSON, which Codex may then cut. */
function linesIn(text: string): string[] {
  const unescaped = (line: string) => line.replace(ESCAPE, (escaped) => String(parseJson(`"${escaped}"`)));
  const withEscaped = (line: string) => (line.includes('\\n') ? [line, ...unescaped(line).split('\n')] : line);
  return trimmed(text.split('\n').flatMap(withEscaped));
}

const TAIL = 8;
const WITHIN_A_WORD = /^\w\w/;

/** Counts the changed lines of some files in a text whose lines may start with anything, such as a number or a mark. */
export class LineCounter {
  /** A long line counts by its segments, whether it was printed whole or in these. */
  readonly seen: Counts = new Map();
  private readonly segmentsByText = new Map<string, string[]>();
  /** The lengths of the texts that end so. With these, a line costs a few look-ups however large the change is. */
  private readonly lengthsByTail = new Map<string, Set<number>>();

  constructor(files: ChangedFile[]) {
    for (const { text } of files.flatMap(changedLinesOf)) {
      const segments = trimmed(segmentsOf(text));
      for (const segment of segments) this.lookFor(segment, [segment]);
      if (segments.length > 1) this.lookFor(text.trim(), segments);
    }
  }

  read = (text: string): void => {
    for (const line of linesIn(text)) {
      for (let size = 1; size <= Math.min(TAIL, line.length); size++) {
        for (const length of this.lengthsByTail.get(line.slice(-size)) ?? []) this.countEnd(line, line.length - length);
      }
    }
  };

  private lookFor(text: string, segments: string[]): void {
    const tail = text.slice(-TAIL);
    this.segmentsByText.set(text, segments);
    this.lengthsByTail.set(tail, (this.lengthsByTail.get(tail) ?? new Set<number>()).add(text.length));
  }

  private countEnd(line: string, start: number): void {
    // "max = 1" does not show "x = 1".
    if (start < 0 || (start > 0 && WITHIN_A_WORD.test(line.slice(start - 1, start + 1)))) return;
    for (const segment of this.segmentsByText.get(line.slice(start)) ?? []) add(this.seen, segment);
  }
}

function neededFor(file: ChangedFile): Counts {
  const needed: Counts = new Map();
  for (const segment of trimmed(changedLinesOf(file).flatMap(({ text }) => segmentsOf(text)))) add(needed, segment);
  return needed;
}

/**
 * The files that have a changed line which was not seen. A line that changes in several places must be seen as often.
 * Where it was seen too seldom for all its files, nothing tells which of them were shown, so none counts.
 */
export function unseenAmong(files: ChangedFile[], seen: Counts): ChangedFile[] {
  const needs = new Map(files.map((file) => [file, neededFor(file)]));
  const lacksAny = (own: Counts, needed: Counts) =>
    [...own.keys()].some((text) => (seen.get(text) ?? 0) < (needed.get(text) ?? 0));
  const possible = [...needs].filter(([, own]) => !lacksAny(own, own));
  const together = totalOf(possible.map(([, own]) => own));
  const shown = new Set(possible.flatMap(([file, own]) => (lacksAny(own, together) ? [] : file)));
  return files.filter((file) => !shown.has(file));
}
