import { join } from 'node:path';
import { attempt, type Diagnostic } from '../diagnostics.ts';
import { entryAt } from '../files/paths.ts';
import { namesIn, readBytes } from '../files/read.ts';
import { draftBeside, removeFile, removeIfEmpty, removeTree, replaceShared } from '../files/writing.ts';
import { type Home, hookFiles } from './layout.ts';
import type { Manifest } from './manifest.ts';
import { ownRoleFiles } from './ownership.ts';
import { readConfigFile, readHooksFile, type UserFile } from './user-files.ts';

/** A gh-aw job's folders outside the home. They come from the environment, never from a manifest. */
export interface HostFolders {
  hook: string;
  markdown: string;
}

function restore({ path, current, pristine }: UserFile): void {
  if (pristine !== current) replaceShared(path, pristine);
}

/** Removes a staging. What cannot be removed keeps the manifest in place, so that a later run can finish. */
export function uninstall(
  home: Home,
  manifest: Manifest | undefined,
  host: HostFolders | undefined,
  diagnostics: Diagnostic[],
): void {
  const reported = diagnostics.length;
  const step = (work: () => void) => attempt(diagnostics, work);
  const edits = manifest?.edits;
  step(() => {
    for (const file of manifest ? ownRoleFiles(home, manifest) : []) removeFile(join(home.path, file));
  });
  // Without a manifest, handlers may still be left from one that was deleted. A broken file then holds none of ours.
  attempt(edits?.hooksBefore === undefined ? [] : diagnostics, () => restore(readHooksFile(home, edits)));
  if (edits?.trust) step(() => restore(readConfigFile(home, edits)));
  if (host && manifest?.inGhAw) step(() => giveBackMarkdown(home, host));
  if (diagnostics.length > reported) return;

  step(() => {
    const hookFolders = host && manifest?.inGhAw ? [home.own, host.hook] : [home.own];
    const ownFiles = hookFolders.flatMap((folder) => Object.values(hookFiles(folder)));
    for (const path of [home.config, home.hooks, ...ownFiles]) removeFile(draftBeside(path));
    for (const path of [...ownFiles, home.ledger, home.records]) removeFile(path);
    for (const folder of [home.scratch, home.markdown]) removeTree(folder);
    removeFile(home.manifest);
    for (const folder of hookFolders) removeIfEmpty(folder);
    if (manifest?.created.includes('agents')) removeIfEmpty(home.agents);
  });
}

function giveBackMarkdown(home: Home, host: HostFolders): void {
  for (const name of namesIn(home.markdown)) {
    const original = join(host.markdown, name);
    if (!entryAt(original)) replaceShared(original, readBytes(join(home.markdown, name)));
  }
}
