import { writeSync } from 'node:fs';
import { errorCode } from './paths.ts';

export const STDOUT = 1;
export const STDERR = 2;

/** Writes at once and in order, without the streams behind `process.stdout`, which take 3 ms to load. */
export function print(descriptor: number, content: string | Buffer): void {
  const bytes = Buffer.from(content);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (thrown) {
      // A reader that has gone, as with `| head`, changes no verdict. One that is slow is waited for.
      if (errorCode(thrown) !== 'EAGAIN') return;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
