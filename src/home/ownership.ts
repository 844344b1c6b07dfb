import { join } from 'node:path';
import { tryToml } from '../codex/toml.ts';
import { unlessRefused } from '../diagnostics.ts';
import { sha256 } from '../files/hash.ts';
import { readBytes } from '../files/read.ts';
import { asText } from '../values.ts';
import type { Home } from './layout.ts';
import type { Manifest, Staged } from './manifest.ts';

/** An edited role is still ours, since it would shadow the next staging. A role of another name is the user's. */
function isTakenOver(home: Home, { name, file, sha256: hash }: Staged['roles'][number]): boolean {
  const bytes = unlessRefused(() => readBytes(join(home.path, file)));
  if (!bytes || sha256(bytes) === hash) return false;
  return (asText(tryToml(bytes.toString())?.name) ?? name) !== name;
}

/** The role files that may still be replaced or removed. */
export function ownRoleFiles(home: Home, { files, staged }: Manifest): string[] {
  const lost = new Set(staged?.roles.filter((role) => isTakenOver(home, role)).map(({ file }) => file));
  return files.filter((file) => !lost.has(file));
}
