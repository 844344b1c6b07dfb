// Works out the changes in the project's .codex/agents. It reads and writes nothing.
import { join, relative } from 'node:path';
import type { SyncedFile } from '../codex/layers.ts';
import { roleFileNames } from '../codex/role-file.ts';
import { syncedText } from '../codex/synced-file.ts';
import { type Diagnosed, type Diagnostic, error } from '../diagnostics.ts';
import { isWithin } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import type { RenderedRole } from '../role.ts';
import { quote } from '../text/phrases.ts';

export interface AgentsFolder {
  path: string;
  /** Of everything in the folder. */
  names: string[];
  /** Those that this run replaces or removes. */
  synced: SyncedFile[];
  /** The names of the synced files that stay. */
  ofOtherSources: string[];
}

export interface SyncPlan {
  written: { path: string; content: string }[];
  removed: string[];
}

const WHY_KEPT = {
  edited:
    'was edited by hand, and sync would lose that. Move the change into its source and delete the file. To make the file yours, delete its two comment lines and its source.',
  later: 'was written by a later codex-roles. Upgrade.',
  foreign: 'was not written by sync, which needs its name. Rename or remove it.',
};

export function planSync(folder: AgentsFolder, roles: RenderedRole[], project: Project): Diagnosed<SyncPlan> {
  const diagnostics: Diagnostic[] = [];
  const refuse = (path: string, why: keyof typeof WHY_KEPT) => {
    const file = project.label(path);
    diagnostics.push(error('file_in_the_way', `${quote(file, 1000)} ${WHY_KEPT[why]} Nothing was written.`, { file }));
  };
  const ours = new Map(folder.synced.map((file) => [file.path, file]));
  for (const { path, state } of folder.synced) if (state !== 'untouched') refuse(path, state);
  // In any letter case, since the files are committed, and some file systems do not tell them apart.
  const others = new Map(
    folder.names.filter((name) => !ours.has(join(folder.path, name))).map((name) => [name.toLowerCase(), name]),
  );

  const names = roleFileNames(
    roles.map(({ name }) => name),
    folder.ofOtherSources,
  );
  const files = roles.map((role) => {
    const name = names.get(role.name) ?? '';
    const other = others.get(name);
    if (other) refuse(join(folder.path, other), 'foreign');
    const whole = project.resolve(role.place.file);
    const source = isWithin(project.root, whole) ? whole : undefined;
    const path = join(folder.path, name);
    const isCurrent = ours.get(path)?.sha256 === role.sha256 && ours.get(path)?.source === source;
    return { path, isCurrent, content: syncedText(role.toml, source && relative(project.directory, source)) };
  });
  const kept = new Set(files.map(({ path }) => path));
  const plan = {
    written: files.filter(({ isCurrent }) => !isCurrent),
    removed: [...ours.keys()].filter((path) => !kept.has(path)),
  };
  return { value: plan, diagnostics };
}
