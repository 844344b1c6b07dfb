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

/**
 * Streams the lines that are not blank, from the byte `from` on. A line whose first bytes `wants` turns down is never
 * held in memory. Returns where to go on later: just past the last newline.
 */
export function eachLine(
  path: string,
  visit: (line: Line) => void,
  wants: (head: string) => boolean = () => true,
  from = 0,
): number {
  return withFile(path, (descriptor) => {
    const chunk = Buffer.allocUnsafe(CHUNK);
    const readAt = (position: number, length: number) => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.toString('utf8', 0, readSync(descriptor, bytes, 0, length, position));
    };
    let number = 0;
    let lineStart = from;
    let chunkStart = from;
    const readChunk = () => readSync(descriptor, chunk, 0, CHUNK, chunkStart);
    const finishLine = (end: number, terminated: boolean) => {
      const textUpTo = (limit: number) =>
        lineStart >= chunkStart
          ? chunk.toString('utf8', lineStart - chunkStart, limit - chunkStart)
          : readAt(lineStart, limit - lineStart);
      number++;
      const text = wants(textUpTo(Math.min(end, lineStart + HEAD))) ? textUpTo(end) : '';
      if (/\S/.test(text)) visit({ text, number, terminated });
    };
    for (let size = readChunk(); size > 0; size = readChunk()) {
      const filled = chunk.subarray(0, size);
      for (let end = filled.indexOf(NEWLINE); end >= 0; end = filled.indexOf(NEWLINE, end + 1)) {
        finishLine(chunkStart + end, true);
        lineStart = chunkStart + end + 1;
      }
      chunkStart += size;
    }
    if (lineStart < chunkStart) finishLine(chunkStart, false);
    return lineStart;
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
