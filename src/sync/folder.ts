// Reads and changes the project's .codex/agents.
import { basename, dirname, join } from 'node:path';
import type { SyncedFile } from '../codex/layers.ts';
import type { Compiled } from '../compile/compiled.ts';
import { collect, type Diagnostic, Refusal } from '../diagnostics.ts';
import { entryAt, isWithin, realPath } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import { namesIn, readBytesIfPresent } from '../files/read.ts';
import { applyChanges, type FileChange, removeIfEmpty, removeTree } from '../files/writing.ts';
import { quote } from '../text/phrases.ts';
import type { AgentsFolder, SyncPlan } from './plan.ts';

export function readAgentsFolder(project: Project, { layers, home, paths, teams }: Compiled): AgentsFolder {
  const path = project.resolve('.codex/agents');
  const file = project.label(path);
  if (realPath(dirname(path)) === home.path) {
    throw new Refusal(
      'usage',
      "This folder's .codex is the Codex home, and its roles would apply to every project. Run sync in a project, or use stage.",
    );
  }
  if (!isWithin(project.root, realPath(path))) {
    throw new Refusal(
      'outside_repository',
      `${quote(file)} leads outside the repository, so nothing is written there. Make it a folder.`,
      { file },
    );
  }
  const roles = teams.flatMap((team) => team.roles);
  const names = new Set(roles.map(({ name }) => name));
  const sources = new Set(roles.map(({ place }) => project.resolve(place.file)));
  const isOfOtherSource = ({ name = '', source }: SyncedFile) =>
    !paths.isWholeProject && !names.has(name) && (!source || (!sources.has(source) && entryAt(source) !== undefined));
  const inFolder = layers.synced.filter((each) => isWithin(path, each.path));
  return {
    path,
    names: namesIn(path),
    synced: inFolder.filter((each) => !isOfOtherSource(each)),
    ofOtherSources: inFolder.filter(isOfOtherSource).map((each) => basename(each.path)),
  };
}

/** All or nothing: after a failure, what was already changed is put back. */
export function applySync({ path: folder }: AgentsFolder, { written, removed }: SyncPlan): Diagnostic[] {
  const changes = [
    ...removed.map((path): FileChange => ({ kind: 'remove', path })),
    ...written.map((file): FileChange => ({ kind: 'own', ...file })),
  ];
  const before = changes.map(({ path }) => ({ path, content: readBytesIfPresent(path) }));
  const created = [folder, dirname(folder)].filter((each) => !entryAt(each));
  const scratch = join(dirname(folder), 'codex-roles-tmp');
  const { diagnostics } = collect(() => {
    // What a killed sync left.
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
  for (const each of created) removeIfEmpty(each);
  return [...diagnostics, ...undone.diagnostics];
}
