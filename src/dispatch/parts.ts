// Cuts a diff into parts, each of which one worker can read at once.
import { dirname } from 'node:path';
import type { ChangedFile } from '../review/change.ts';
import { piecesOf } from '../review/diff-text.ts';
import { groupBy, sum, unique } from '../values.ts';

const PART_BYTES = 40_000;

export interface Part {
  files: string[];
  text: string;
}

/** A whole file's diff, unless that is larger than a part. */
interface Piece {
  file: string;
  text: string;
  bytes: number;
}

const bytesOf = (pieces: Piece[]): number => sum(pieces.map(({ bytes }) => bytes));

/** A folder stays together where it fits into one part. Each goes into the first part with room, so that there are few. */
export function partsOf(files: ChangedFile[]): Part[] {
  const pieces = files.flatMap((each) =>
    piecesOf(each, PART_BYTES).map((text) => ({ file: each.file, text, bytes: Buffer.byteLength(text) })),
  );
  const folders = [...groupBy(pieces, ({ file }) => dirname(file)).values()];
  const bundles = folders.flatMap((own): Piece[][] =>
    bytesOf(own) <= PART_BYTES ? [own] : own.map((piece) => [piece]),
  );
  const parts: { pieces: Piece[]; room: number }[] = [];
  for (const bundle of bundles) {
    const bytes = bytesOf(bundle);
    const part = parts.find(({ room }) => room >= bytes);
    if (!part) parts.push({ pieces: bundle, room: PART_BYTES - bytes });
    else Object.assign(part, { pieces: part.pieces.concat(bundle), room: part.room - bytes });
  }
  return parts.map((part) => ({
    files: unique(part.pieces.map(({ file }) => file)),
    text: part.pieces.map(({ text }) => text).join(''),
  }));
}

/** The same for files that no `covers` chose, some of which have no diff to show. */
export const partsOfAll = (files: ChangedFile[]): Part[] => partsOf(files.filter(({ hunks }) => hunks));
