// Whether each changed line of a file was in the text that a model was sent.
import { groupBy, unique } from '../values.ts';
import type { ChangedFile } from './change.ts';
import { LineIndex } from './line-index.ts';

/** One worker's word that it has reviewed these files, and all that its model was sent. */
export interface ReviewedFiles {
  files: ChangedFile[];
  eachText(visit: (text: string) => void): void;
}

/**
 * Of the files that the workers answered for, those with a changed line which none of them was shown. A large file may
 * be shared out among several workers. A line that changes in several places must be seen as often.
 */
export function unseenFiles(readings: ReviewedFiles[]): ChangedFile[] {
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
