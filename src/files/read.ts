import { closeSync, constants, fstatSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, Refusal, unlessRefused } from '../diagnostics.ts';
import { enforce, LIMITS, type Limit } from '../input-limits.ts';
import { quote } from '../text/phrases.ts';
import { parseJson } from '../values.ts';
import { entryAt, errorCode, isMissing, realPath } from './paths.ts';

export const NO_LIMIT: Limit = { max: Number.POSITIVE_INFINITY, name: 'none' };

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function unreadable(thrown: unknown, file: string, whenMissing = 'Check the path.'): Refusal {
  if (thrown instanceof Refusal) return thrown;
  if (isMissing(thrown)) return new Refusal('file_not_found', `${quote(file)} does not exist.`, whenMissing, { file });
  if (errorCode(thrown) === 'ELOOP') {
    return new Refusal('symlink_loop', `${quote(file)} is a symlink loop.`, 'Remove the link.', { file });
  }
  return new Refusal('file_unreadable', `${quote(file)} cannot be read: ${messageOf(thrown)}.`, '', { file });
}

export const notRegular = (file: string): Refusal =>
  new Refusal('file_unreadable', `${quote(file)} is not a regular file.`, '', { file });

/** Opens without blocking, so that a FIFO is refused rather than waited for. */
export function withFile<T>(
  path: string,
  use: (descriptor: number, size: number) => T,
  file = path,
  limit = NO_LIMIT,
): T {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw notRegular(file);
    enforce(limit, stats.size, { file });
    return use(descriptor, stats.size);
  } catch (thrown) {
    throw unreadable(thrown, file);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export const readBytes = (path: string, file = path, limit = NO_LIMIT): Buffer =>
  withFile(path, (descriptor) => readFileSync(descriptor), file, limit);

export const readBytesIfPresent = (path: string): Buffer | undefined => (entryAt(path) ? readBytes(path) : undefined);

/** Drops a BOM. */
export function decode(bytes: Uint8Array, file: string): string {
  const refusal = () => new Refusal('not_utf8', `${quote(file)} is not UTF-8.`, 'Save it as UTF-8.', { file });
  // UTF-16 without a BOM would pass as UTF-8 that is full of NULs.
  if (bytes[0] === 0 || bytes[1] === 0) throw refusal();
  try {
    return utf8.decode(bytes);
  } catch {
    throw refusal();
  }
}

export const readText = (path: string, file = path, limit: Limit = LIMITS.file): string =>
  decode(readBytes(path, file, limit), file);

/** Undefined for a file that is missing, unreadable or not JSON. */
export const readJsonIfAny = (path: string): unknown =>
  parseJson(unlessRefused(() => readText(path, path, NO_LIMIT)) ?? '');

/** The regular `.md` files directly in the folder. */
export const markdownIn = (folder: string): string[] =>
  namesIn(folder)
    .map((name) => join(folder, name))
    .filter((path) => path.endsWith('.md') && entryAt(path)?.isFile());

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (thrown) {
    if (isMissing(thrown)) return [];
    throw unreadable(thrown, folder);
  }
}

/** The paths below the folder that end with the extension, sorted. `mayEnter` is asked before each folder is listed. */
export function filesBelow(start: string, extension: string, mayEnter = (_folder: string) => true): string[] {
  const entered = new Set<string>();
  const below = (folder: string): string[] => {
    const real = realPath(folder);
    if (entered.has(real) || !entryAt(real)?.isDirectory() || !mayEnter(folder)) return [];
    entered.add(real);
    return namesIn(folder).flatMap((name) =>
      name.endsWith(extension) ? join(folder, name) : below(join(folder, name)),
    );
  };
  return below(start);
}
