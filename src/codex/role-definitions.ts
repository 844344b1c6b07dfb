// The roles that Codex finds besides ours: in role files, and in the `[agents]` entries of its configuration.
import { dirname, join, resolve } from 'node:path';
import { attempt, type Diagnosed, type Diagnostic, type Place, type Sink, unlessRefused } from '../diagnostics.ts';
import { isFile, isWithin, realPath } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import { filesBelow, NO_LIMIT, namesIn, readText } from '../files/read.ts';
import { asMapping, asText, isMapping, type Mapping, unique } from '../values.ts';
import { type Layer, readSetup, type Setup } from './setup.ts';
import { type SyncMark, syncMarkOf } from './synced-file.ts';
import { tryToml } from './toml.ts';

export interface RoleDefinition {
  name: string;
  place: Place;
  /** A role file, an `[agents.<name>]` entry, or such an entry in a profile that a later command may select. */
  kind: 'file' | 'entry' | 'profile';
  synced?: SyncedFile;
}

export interface SyncedFile extends SyncMark {
  path: string;
  place: Place;
  /** Undefined when an edit has broken the file. */
  name?: string;
  /** The absolute path of the agent's source. */
  source?: string;
}

interface DefinedRoles {
  definitions: RoleDefinition[];
  /** The project's synced files. */
  synced: SyncedFile[];
}

const entriesIn = (values: Mapping) => Object.entries(asMapping(values.agents)).filter(([, entry]) => isMapping(entry));

function rolesOf(layer: Layer, setup: Setup, ourFiles: Set<string>, diagnostics: Sink): DefinedRoles {
  const { project } = setup.start;
  const isProject = layer.kind === 'project';
  const folder = layer.path ? dirname(layer.path) : setup.project.directory;
  const label = (path: string) => (isWithin(project.root, path) ? project.label(path) : path);
  const boundary = isWithin(setup.project.root, folder) ? setup.project.root : folder;
  const open = (path: string) => (isProject ? project.locate(path, boundary).real : path);

  const entries = entriesIn(layer.values).map(([name, entry]) => {
    const file = asText(asMapping(entry).config_file);
    return { name: name.trim(), file: file && resolve(folder, file) };
  });
  const mayEnter = (path: string) => attempt(diagnostics, () => open(path)) !== undefined;
  const hasFolder = isProject || layer.kind === 'home';
  const found = (hasFolder && attempt(diagnostics, () => filesBelow(join(folder, 'agents'), '.toml', mayEnter))) || [];
  const files = unique([...entries.flatMap(({ file }) => file || []), ...found])
    .filter((path) => !ourFiles.has(path) && isFile(path))
    .map((path) => {
      const text = attempt(diagnostics, () => readText(open(path), label(path), NO_LIMIT)) ?? '';
      const role = { name: asText(tryToml(text)?.name), place: { file: label(path) } };
      const mark = syncMarkOf(text);
      const source = mark?.source && resolve(dirname(folder), mark.source);
      return { ...role, synced: mark && { ...mark, ...role, path, source } };
    });
  const definitions = [
    ...entries
      .filter(({ file }) => !file || !ourFiles.has(realPath(file)))
      .map(
        ({ name }): RoleDefinition => ({ name, place: layer.place ?? { file: `-c agents.${name}` }, kind: 'entry' }),
      ),
    ...files.flatMap(({ name, ...role }): RoleDefinition[] => (name ? [{ ...role, name, kind: 'file' }] : [])),
  ];
  return { definitions, synced: isProject ? files.flatMap(({ synced }) => synced ?? []) : [] };
}

/** Roles in the system's folder are left out, because the home's roles override them. */
export function definedRoles(setup: Setup, ourFiles = new Set<string>()): Diagnosed<DefinedRoles> {
  const diagnostics: Diagnostic[] = [];
  const layers = setup.without('system').layers.toReversed();
  const roles = layers.map((layer) => rolesOf(layer, setup, ourFiles, diagnostics));
  const value = {
    definitions: roles.flatMap(({ definitions }) => definitions),
    synced: roles.flatMap(({ synced }) => synced),
  };
  return { value, diagnostics };
}

/** The roles in the home's profiles, except the profile that the command selects. */
export function rolesOfOtherProfiles(setup: Setup): RoleDefinition[] {
  const home = realPath(setup.start.home);
  return (unlessRefused(() => namesIn(home)) ?? [])
    .map((name) => join(home, name))
    .filter((file) => file.endsWith('.config.toml') && !setup.layers.some(({ path }) => path === file))
    .flatMap((file) =>
      entriesIn(tryToml(unlessRefused(() => readText(file)) ?? '') ?? {}).map(
        ([name]): RoleDefinition => ({ name: name.trim(), place: { file }, kind: 'profile' }),
      ),
    );
}

/** What `sync` wrote into the `.codex` folders from the working directory up. */
export const syncedFilesOf = (project: Project, home: string): SyncedFile[] =>
  definedRoles(readSetup({ home, project }).only('project')).value.synced;
