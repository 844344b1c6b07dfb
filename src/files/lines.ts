import { readSync } from 'node:fs';
import { withFile } from './read.ts';

const CHUNK = 1024 * 1024;
const HEAD = 512;
const TAIL = 64 * 1024;
const NEWLINE = 0x0a;

export interface Line {
  text: string;
  number: number;
  /** False for a last line without its newline, which may have been cut off. */
  terminated: boolean;
}

/** A position just after a newline, in bytes and in lines. */
export interface Position {
  offset: number;
  lines: number;
}

export const START: Position = { offset: 0, lines: 0 };

interface Reading {
  from?: Position;
  /** Gets the start of each line. A line that it rejects is never loaded whole. */
  wants?(head: string): boolean;
  /** Ends the reading before the next line. */
  isDone?(): boolean;
}

/** Streams the lines that are not blank. Returns the position to resume from. */
export function eachLine(path: string, visit: (line: Line) => void, { from = START, wants, isDone }: Reading = {}) {
  return withFile(path, (descriptor, fileSize): Position => {
    const chunk = Buffer.allocUnsafe(Math.min(CHUNK, Math.max(0, fileSize - from.offset)));
    const readAt = (position: number, length: number) => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.toString('utf8', 0, readSync(descriptor, bytes, 0, length, position));
    };
    let { offset, lines } = from;
    let chunkStart = offset;
    const readChunk = () => readSync(descriptor, chunk, 0, chunk.length, chunkStart);
    const finishLine = (end: number, terminated: boolean) => {
      const textUpTo = (limit: number) =>
        offset >= chunkStart
          ? chunk.toString('utf8', offset - chunkStart, limit - chunkStart)
          : readAt(offset, limit - offset);
      const text = !wants || wants(textUpTo(Math.min(end, offset + HEAD))) ? textUpTo(end) : '';
      if (/\S/.test(text)) visit({ text, number: lines + 1, terminated });
    };
    for (let size = readChunk(); size > 0; size = readChunk()) {
      const filled = chunk.subarray(0, size);
      for (let end = filled.indexOf(NEWLINE); end >= 0; end = filled.indexOf(NEWLINE, end + 1)) {
        finishLine(chunkStart + end, true);
        offset = chunkStart + end + 1;
        lines++;
        if (isDone?.()) return { offset, lines };
      }
      chunkStart += size;
    }
    if (offset < chunkStart) finishLine(chunkStart, false);
    return { offset, lines };
  });
}

/** Undefined when the last line is very long. */
export function lastLine(path: string): string | undefined {
  return withFile(path, (descriptor, size) => {
    const start = Math.max(0, size - TAIL);
    const bytes = Buffer.allocUnsafe(TAIL);
    const text = bytes.toString('utf8', 0, readSync(descriptor, bytes, 0, TAIL, start)).trimEnd();
    const cut = text.lastIndexOf('\n');
    return cut < 0 && start > 0 ? undefined : text.slice(cut + 1);
  });
}
