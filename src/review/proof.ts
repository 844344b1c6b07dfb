// Whether each changed line of a file was in the text that a model was sent. Any command may have printed it.
import { groupBy, parseJson, unique } from '../values.ts';
import type { ChangedFile } from './change.ts';
import { segmentsOf } from './diff-text.ts';

/** One worker's word that it has reviewed these files, and all that its model was sent. */
export interface Reading {
  files: ChangedFile[];
  eachText(visit: (text: string) => void): void;
}

const ESCAPE = /\\(u[\da-fA-F]{4}|["\\/bfnrt])/g;
const TAIL = 8;
const WORD = /\w/;

/**
 * Numbers the texts of the changed lines, and finds them at the end of other lines, behind a number or a mark.
 * Commands differ in the indentation and the line endings that they print, so both are trimmed.
 */
class LineIndex {
  private readonly ids = new Map<string, number>();
  /** A long line counts by its segments, whether it is printed whole or in these. */
  private readonly longLines = new Map<string, number[]>();
  /** For the texts that end so: by length, their first characters. So few ends of a line have to be looked up. */
  private readonly startsByTail = new Map<string, Map<number, string>>();
  private readonly tailSizes = new Set<number>();

  get size(): number {
    return this.ids.size;
  }

  /** Gives the id of each line that the file adds or removes. A blank line needs no showing. */
  add({ hunks = [] }: ChangedFile): number[] {
    const needed: number[] = [];
    for (const line of hunks.flatMap(({ lines }) => lines)) {
      if (line[0] !== '+' && line[0] !== '-') continue;
      const start = needed.length;
      const segments = segmentsOf(line.slice(1));
      for (const segment of segments) if (segment.trim()) needed.push(this.idOf(segment.trim()));
      if (segments.length > 1 && needed.length > start)
        this.longLines.set(this.noted(line.slice(1).trim()), needed.slice(start));
    }
    return needed;
  }

  /** Adds an id to `found` each time that the text shows its line. */
  search(text: string, found: number[]): void {
    for (const line of text.split('\n')) {
      this.searchLine(line.trim(), found);
      if (!line.includes('\\n')) continue;
      // In code mode a script often prints a command's result as JSON, which Codex may then cut.
      const unescaped = line.replace(ESCAPE, (escaped) => String(parseJson(`"${escaped}"`)));
      for (const inner of unescaped.split('\n')) this.searchLine(inner.trim(), found);
    }
  }

  private idOf(text: string): number {
    const known = this.ids.get(text);
    return known ?? this.ids.set(this.noted(text), this.ids.size).size - 1;
  }

  private noted(text: string): string {
    const tail = text.slice(-TAIL);
    const starts = this.startsByTail.get(tail) ?? new Map<number, string>();
    const firsts = starts.get(text.length) ?? '';
    if (!firsts.includes(text.charAt(0))) this.startsByTail.set(tail, starts.set(text.length, firsts + text.charAt(0)));
    this.tailSizes.add(tail.length);
    return text;
  }

  private searchLine(line: string, found: number[]): void {
    for (const size of this.tailSizes) {
      const starts = size <= line.length ? this.startsByTail.get(line.slice(-size)) : undefined;
      for (const [length, firsts] of starts ?? []) {
        const start = line.length - length;
        if (start < 0 || !firsts.includes(line.charAt(start))) continue;
        // "max = 1" does not show "x = 1".
        if (WORD.test(line.charAt(start - 1)) && WORD.test(line.charAt(start))) continue;
        const end = line.slice(start);
        const id = this.ids.get(end);
        if (id !== undefined) found.push(id);
        for (const segment of this.longLines.get(end) ?? []) found.push(segment);
      }
    }
  }
}

/**
 * Of the files that the workers answered for, those with a changed line which none of them was shown. A large file may
 * be shared out among several workers. A line that changes in several places must be seen as often.
 */
export function unseenFiles(readings: Reading[]): ChangedFile[] {
  const index = new LineIndex();
  const needs = new Map(unique(readings.flatMap(({ files }) => files)).map((file) => [file, index.add(file)]));
  const pairs = readings.flatMap(({ files, eachText }, reader) => {
    const seen: number[] = [];
    if (files.length > 0) eachText((text) => index.search(text, seen));
    return files.map((file) => ({ file, reader, seen }));
  });
  /** For each line, how often it was seen less how often it is needed. Each step puts back what it has changed. */
  const balance = new Int32Array(index.size);
  function withAdded<T>(lists: number[][], amount: number, work: () => T): T {
    const add = (by: number) => {
      for (const ids of lists) for (const id of ids) balance[id] = (balance[id] ?? 0) + by;
    };
    add(amount);
    const result = work();
    add(-amount);
    return result;
  }
  const needsOf = (file: ChangedFile) => needs.get(file) ?? [];
  const wasShown = (file: ChangedFile) => needsOf(file).every((id) => (balance[id] ?? 0) >= 0);
  const shownAmong = (files: ChangedFile[]) => withAdded(files.map(needsOf), -1, () => files.filter(wasShown));

  const byFile = groupBy(pairs, ({ file }) => file).values();
  const byReaders = groupBy(byFile, (own) => own.map(({ reader }) => reader).join());
  const shown = [...byReaders.values()].flatMap((group) => {
    const seen = group[0].map((pair) => pair.seen);
    // Each file by itself, and then together: where a line was seen too seldom for all, nothing tells in which it was.
    return withAdded(seen, 1, () => shownAmong(group.flatMap(([{ file }]) => shownAmong([file]))));
  });
  for (const file of shown) needs.delete(file);
  return [...needs.keys()];
}
