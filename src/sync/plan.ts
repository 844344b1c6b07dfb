// Works out the changes in the project's .codex/agents. It reads and writes nothing.
import { join, relative } from 'node:path';
import type { SyncedFile } from '../codex/role-definitions.ts';
import { roleFileNames } from '../codex/role-file.ts';
import { syncedText, WHY_KEPT } from '../codex/synced-file.ts';
import { type Diagnosed, type Diagnostic, error } from '../diagnostics.ts';
import { isWithin } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import type { RenderedRole } from '../role.ts';
import { quote } from '../text/phrases.ts';

export interface AgentsFolder {
  path: string;
  /** The names of all files in the folder. */
  names: string[];
  /** The synced files that this run may replace or remove. */
  synced: SyncedFile[];
  /** The names of the synced files that stay. */
  fromOtherSources: string[];
}

export interface SyncPlan {
  written: { path: string; content: string }[];
  removed: string[];
}

const FOREIGN = ['was not written by sync, which needs its name', 'Rename or remove it.'] as const;

export function planSync(folder: AgentsFolder, roles: RenderedRole[], project: Project): Diagnosed<SyncPlan> {
  const diagnostics: Diagnostic[] = [];
  const refuse = (path: string, [problem, fix]: readonly [string, string]) => {
    const file = project.label(path);
    diagnostics.push(
      error('file_in_the_way', `${quote(file, 1000)} ${problem}, so nothing was written.`, fix, { file }),
    );
  };
  const ours = new Map(folder.synced.map((file) => [file.path, file]));
  for (const { path, state } of folder.synced) if (state !== 'untouched') refuse(path, WHY_KEPT[state]);
  // Ignore letter case, since the files are committed and some file systems are case-insensitive.
  const others = new Map(
    folder.names.filter((name) => !ours.has(join(folder.path, name))).map((name) => [name.toLowerCase(), name]),
  );

  const names = roleFileNames(
    roles.map(({ name }) => name),
    folder.fromOtherSources,
  );
  const files = roles.map((role) => {
    const name = names.get(role.name) ?? '';
    const other = others.get(name);
    if (other) refuse(join(folder.path, other), FOREIGN);
    const whole = project.resolve(role.place.file);
    const source = isWithin(project.root, whole) ? whole : undefined;
    const path = join(folder.path, name);
    const isCurrent = ours.get(path)?.hashes.includes(role.sha256) && ours.get(path)?.source === source;
    return { path, isCurrent, content: syncedText(role.toml, source && relative(project.directory, source)) };
  });
  const kept = new Set(files.map(({ path }) => path));
  const plan = {
    written: files.filter(({ isCurrent }) => !isCurrent),
    removed: [...ours.keys()].filter((path) => !kept.has(path)),
  };
  return { value: plan, diagnostics };
}
