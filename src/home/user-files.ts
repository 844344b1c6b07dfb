// The files of the user's that a staging edits, as they are and as they would be without our edits.
import { removeHooks } from '../codex/hooks-file.ts';
import { removeTrust } from '../codex/trust.ts';
import { removeFromConfig, removeFromInstructions } from '../codex/withheld.ts';
import { decode, readBytesIfPresent } from '../files/read.ts';
import type { Home } from './layout.ts';
import type { Manifest } from './manifest.ts';

/** Null means no file. */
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
  const withoutTrust = edits?.trust ? removeTrust(current, path, edits.trust) : current;
  const pristine = withoutTrust && removeFromConfig(withoutTrust);
  return { path, current, pristine: edits?.withheld?.createdConfig && !pristine?.trim() ? null : pristine };
}

export function readOverrideFile({ agentsMdOverride: path }: Home, edits: Manifest['edits'] | undefined): UserFile {
  const current = readUserFile(path);
  const pristine = current && removeFromInstructions(current);
  // Without the manifest that says so, a file with nothing but our text is taken for ours.
  const isOurs = edits?.withheld?.createdOverride ?? pristine !== current;
  return { path, current, pristine: isOurs && !pristine ? null : pristine };
}
