// The two files of the user's that a staging edits, as they are and as they would be without our edits.
import { removeHooks } from '../codex/hooks-file.ts';
import { removeTrust } from '../codex/trust.ts';
import { decode, readBytesIfPresent } from '../files/read.ts';
import type { Home } from './layout.ts';
import type { Manifest } from './manifest.ts';

/** Null stands for no file. */
export interface UserFile {
  path: string;
  current: string | null;
  pristine: string | null;
}

/** Keeps a BOM, so that the file can be restored exactly. */
export function readUserFile(path: string): string | null {
  const bytes = readBytesIfPresent(path);
  if (bytes) decode(bytes, path);
  return bytes?.toString() ?? null;
}

export function readHooksFile({ hooks: path }: Home, edits: Manifest['edits'] | undefined): UserFile {
  const current = readUserFile(path);
  return { path, current, pristine: removeHooks(current, path, edits?.hooksBefore) };
}

export function readConfigFile({ config: path }: Home, edits: Manifest['edits'] | undefined): UserFile {
  const current = readUserFile(path);
  return { path, current, pristine: edits?.trust ? removeTrust(current, path, edits.trust) : current };
}
