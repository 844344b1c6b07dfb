import { join } from 'node:path';
import { attempt, collect, type Diagnostic } from '../diagnostics.ts';
import { entryAt } from '../files/paths.ts';
import { namesIn, readBytes } from '../files/read.ts';
import { draftBeside, removeFile, removeIfEmpty, removeTree, replaceShared } from '../files/writing.ts';
import type { Host } from '../hosts/host.ts';
import type { Outcome } from '../outcome.ts';
import { unique } from '../values.ts';
import { updateJobRecord } from './job-record.ts';
import { companionsIn, type Home, hookFiles } from './layout.ts';
import type { FolderLock } from './lock.ts';
import { hookFolderOf, type Manifest, ownRoleFiles } from './manifest.ts';
import { readConfigFile, readHooksFile, readOverrideFile, type UserFile } from './user-files.ts';

function restore({ path, current, pristine }: UserFile): void {
  if (pristine !== current) replaceShared(path, pristine);
}

function restoreHostAgents(home: Home, folder: string): void {
  for (const name of namesIn(home.markdown)) {
    const original = join(folder, name);
    if (!entryAt(original)) replaceShared(original, readBytes(join(home.markdown, name)));
  }
}

function removeOwnFiles(home: Home, manifest: Manifest | undefined, host: Host): void {
  const hookFolders = unique([home.own, hookFolderOf(home, manifest, host)]);
  const ownFiles = hookFolders.flatMap((folder) => [...Object.values(hookFiles(folder)), ...companionsIn(folder)]);
  for (const path of [home.config, home.hooks, home.agentsMdOverride, ...ownFiles]) removeFile(draftBeside(path));
  for (const path of [...ownFiles, home.ledger, home.records]) removeFile(path);
  for (const folder of [home.scratch, home.markdown, home.change]) removeTree(folder);
  removeFile(home.manifest);
  for (const folder of hookFolders) removeIfEmpty(folder);
  if (manifest?.created.includes('agents')) removeIfEmpty(home.agents);
}

/** If anything cannot be removed, the manifest stays, so that a later run can finish. */
export function removeStaging(home: Home, manifest: Manifest | undefined, host: Host): Diagnostic[] {
  const problems: Diagnostic[] = [];
  const edits = manifest?.edits;
  const { agentFolder } = host;
  attempt(problems, () => {
    for (const file of ownRoleFiles(home, manifest).keys()) removeFile(join(home.path, file));
  });
  // Even without a manifest, our handlers may be left from one that was deleted.
  // A broken hooks.json is then not our problem.
  attempt(edits?.hooksBefore === undefined ? [] : problems, () => restore(readHooksFile(home, edits)));
  attempt(edits?.trust || edits?.withheld ? problems : [], () => restore(readConfigFile(home, edits)));
  attempt(edits?.withheld ? problems : [], () => restore(readOverrideFile(home, edits)));
  if (agentFolder) attempt(problems, () => restoreHostAgents(home, agentFolder));
  return problems.length > 0 ? problems : collect(() => removeOwnFiles(home, manifest, host)).diagnostics;
}

export interface LockedHome {
  home: Home;
  manifest?: Manifest;
  lock: FolderLock;
}

/** Removes the staging and releases the lock. The job remembers a verdict that is still `unreported`. */
export function cleanHome({ home, manifest, lock }: LockedHome, host: Host, unreported?: Outcome): Diagnostic[] {
  const problems = removeStaging(home, manifest, host);
  if (problems.length === 0)
    attempt(problems, () => updateJobRecord(host.job, home, { manifest: undefined, unreported }));
  lock.release();
  if (manifest?.created.includes('.')) removeIfEmpty(home.path);
  return problems;
}
