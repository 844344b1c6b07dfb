// Reads and changes the project's .codex/agents.
import { basename, dirname, join } from 'node:path';
import { type SyncedFile, syncedFilesOf } from '../codex/role-definitions.ts';
import type { Compiled } from '../compile/compiled.ts';
import { collect, type Diagnostic, Refusal } from '../diagnostics.ts';
import { entryAt, isWithin, realPath } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import { namesIn, readBytesIfPresent } from '../files/read.ts';
import { applyChanges, type FileChange, removeIfEmpty, removeTree } from '../files/writing.ts';
import { type FolderLock, lockFolder } from '../home/lock.ts';
import { quote } from '../text/phrases.ts';
import type { AgentsFolder, SyncPlan } from './plan.ts';

const AGENTS = '.codex/agents';

/** Taken before the folder is first read, so that when two runs overlap, the second sees what the first wrote. */
export async function lockAgentsFolder(project: Project): Promise<FolderLock> {
  const path = project.resolve(AGENTS);
  const file = project.label(path);
  if (![path, dirname(path)].every((each) => isWithin(project.root, realPath(each)))) {
    const problem = `${quote(file)} leads outside the repository, so nothing is written there.`;
    throw new Refusal('outside_repository', problem, 'Make it a folder.', { file });
  }
  return lockFolder(join(dirname(path), 'codex-roles-lock'), {
    // The holder may be downloading a catalog.
    timeoutSeconds: 60,
    refusal: (holder) => new Refusal('write_failed', `${quote(file)} is locked by ${holder}.`, 'Wait for it.'),
  });
}

export function readAgentsFolder(project: Project, { home, paths, teams }: Compiled): AgentsFolder {
  const path = project.resolve(AGENTS);
  if (realPath(dirname(path)) === home.path) {
    throw new Refusal(
      'usage',
      "This folder's .codex is the Codex home, and its roles would apply to every project.",
      'Run sync in a project, or use stage.',
    );
  }
  const roles = teams.flatMap((team) => team.roles);
  const names = new Set(roles.map(({ name }) => name));
  const sources = new Set(roles.map(({ place }) => project.resolve(place.file)));
  const isFromOtherSource = ({ name = '', source }: SyncedFile) =>
    !paths.isWholeProject && !names.has(name) && (!source || (!sources.has(source) && entryAt(source) !== undefined));
  const inFolder = syncedFilesOf(project, home.path).filter((each) => isWithin(path, each.path));
  return {
    path,
    names: namesIn(path),
    synced: inFolder.filter((each) => !isFromOtherSource(each)),
    fromOtherSources: inFolder.filter(isFromOtherSource).map((each) => basename(each.path)),
  };
}

/** All or nothing: after a failure, what was already changed is put back. */
export function applySync({ path: folder }: AgentsFolder, { written, removed }: SyncPlan): Diagnostic[] {
  const changes = [
    ...removed.map((path): FileChange => ({ kind: 'remove', path })),
    ...written.map((file): FileChange => ({ kind: 'own', ...file })),
  ];
  const before = changes.map(({ path }) => ({ path, content: readBytesIfPresent(path) }));
  const created = !entryAt(folder);
  const scratch = join(dirname(folder), 'codex-roles-tmp');
  const { diagnostics } = collect(() => {
    // A sync that was killed may have left this behind.
    removeTree(scratch);
    applyChanges(changes, scratch);
  });
  if (diagnostics.length === 0) return [];

  const isChanged = ({ path, content }: (typeof before)[number]) =>
    String(readBytesIfPresent(path)) !== String(content);
  const undo = before
    .filter(isChanged)
    .map(({ path, content }): FileChange => (content ? { kind: 'own', path, content } : { kind: 'remove', path }));
  const undone = collect(() => applyChanges(undo, scratch));
  if (created) removeIfEmpty(folder);
  return [...diagnostics, ...undone.diagnostics];
}
