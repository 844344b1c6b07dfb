import { type Dirent, readdirSync, realpathSync, type Stats } from 'node:fs';
import type { Limit } from '../input-limits.ts';
import { entryAt } from './paths.ts';
import { readBytes } from './read.ts';

export type Kind = 'file' | 'folder' | 'link' | 'other';

/**
 * Where a project's files are read from: the disk, or a commit.
 * Paths are absolute, and errors look like those of node:fs.
 */
export interface FileSystem {
  /** What is at the path itself, without following a link there. */
  kindAt(path: string): Kind | undefined;
  realPath(path: string): string;
  /** `list` and `read` take a real path. `file` is the name to show in an error. */
  list(folder: string): { name: string; kind: Kind }[];
  read(real: string, file: string, limit: Limit): Buffer;
  /** The advice for a missing file, if there is more to say than "check the path". */
  whenMissing?: string;
}

const kindOf = (entry: Dirent | Stats): Kind =>
  entry.isSymbolicLink() ? 'link' : entry.isDirectory() ? 'folder' : entry.isFile() ? 'file' : 'other';

export const DISK: FileSystem = {
  kindAt(path) {
    const entry = entryAt(path);
    return entry && kindOf(entry);
  },
  realPath: (path) => realpathSync.native(path),
  list: (folder) =>
    readdirSync(folder, { withFileTypes: true }).map((entry) => ({ name: entry.name, kind: kindOf(entry) })),
  read: readBytes,
};
