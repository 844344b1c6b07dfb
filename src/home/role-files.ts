import { join } from 'node:path';
import { tryToml } from '../codex/toml.ts';
import { unlessRefused } from '../diagnostics.ts';
import { sha256 } from '../files/hash.ts';
import { entryAt } from '../files/paths.ts';
import { readBytes } from '../files/read.ts';
import { asText } from '../values.ts';
import type { Home } from './layout.ts';
import type { Manifest } from './manifest.ts';

/** The role files that may still be replaced or removed, each with its hash if it is a regular file. */
export type OwnRoleFiles = Map<string, string | undefined>;

/** An edited role is still ours, since it would shadow the next staging. A role of another name is the user's. */
export function ownRoleFiles(home: Home, manifest: Manifest | undefined): OwnRoleFiles {
  const staged = new Map(manifest?.staged?.roles.map((role) => [role.file, role]));
  const files: OwnRoleFiles = new Map();
  for (const file of manifest?.files ?? []) {
    const path = join(home.path, file);
    const role = staged.get(file);
    const bytes = unlessRefused(() => readBytes(path));
    const hash = bytes && sha256(bytes);
    const isTakenOver =
      role && bytes && hash !== role.sha256 && (asText(tryToml(bytes.toString())?.name) ?? role.name) !== role.name;
    if (!isTakenOver) files.set(file, entryAt(path)?.isFile() ? hash : undefined);
  }
  return files;
}
