import { lstatSync, realpathSync, type Stats } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';

export const errorCode = (thrown: unknown): string | undefined => (thrown as NodeJS.ErrnoException | null)?.code;

export const isMissing = (thrown: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(errorCode(thrown) ?? '');

export const isWithin = (folder: string, path: string): boolean =>
  path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);

/** What is at the path itself, without following a link. Undefined when nothing can be seen there. */
export function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The real path that a file has, or would have once it is created. */
export function realPath(path: string, ofExisting: (path: string) => string = realpathSync.native): string {
  try {
    return ofExisting(path);
  } catch {
    const parent = dirname(path);
    return parent === path ? path : join(realPath(parent, ofExisting), basename(path));
  }
}

/** The folder, its parent, and so on up to the root. */
export function* ancestors(folder: string): Generator<string> {
  for (let current = folder; ; current = dirname(current)) {
    yield current;
    if (dirname(current) === current) return;
  }
}

/** `isFolder` and `isFile` follow links. */
export const isFolder = (path: string): boolean => entryAt(realPath(path))?.isDirectory() ?? false;
export const isFile = (path: string): boolean => entryAt(realPath(path))?.isFile() ?? false;
