// What Codex reads beside our own files: the configuration and the roles of the home and of the project.

import { dirname, join, resolve } from 'node:path';
import { attempt, type Diagnosed, type Diagnostic, type Place, type Sink, unlessRefused } from '../diagnostics.ts';
import { ancestors, entryAt, isFile, isWithin, realPath } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import { filesBelow, NO_LIMIT, namesIn, readText } from '../files/read.ts';
import { asMapping, asText, unique } from '../values.ts';
import type { CodexConfig } from './config.ts';
import { type SyncMark, syncMarkOf } from './synced-file.ts';
import { parseConfig, tryToml } from './toml.ts';

const REQUIREMENTS = '/etc/codex/requirements.toml';

export interface RoleDefinition {
  name: string;
  place: Place;
  /** A role file, an `[agents.<name>]` entry of a config, or such an entry of a profile. */
  kind: 'file' | 'entry' | 'profile';
  synced?: SyncedFile;
}

export interface SyncedFile extends SyncMark {
  path: string;
  place: Place;
  /** Undefined when an edit has broken the file. */
  name?: string;
  /** The whole path. */
  source?: string;
}

export interface Layers {
  /** From the strongest to the weakest. */
  configs: CodexConfig[];
  definitions: RoleDefinition[];
  synced: SyncedFile[];
}

interface Layer {
  folder: string;
  /** Gives the path to read, or refuses. */
  open(path: string): string;
  /** Stands in for its config.toml. */
  config?: CodexConfig;
  ourFiles?: Set<string>;
}

const entriesIn = ({ values, place }: CodexConfig, kind: RoleDefinition['kind']): RoleDefinition[] =>
  Object.entries(asMapping(values.agents)).flatMap(([name, entry]) =>
    typeof entry === 'object' ? { name: name.trim(), place, kind } : [],
  );

function readLayer({ folder, open, config: given, ourFiles }: Layer, project: Project, diagnostics: Sink): Layers {
  const label = (path: string) => (isWithin(project.root, path) ? project.label(path) : path);
  const textOf = (path: string) => attempt(diagnostics, () => readText(open(path), label(path), NO_LIMIT)) ?? '';
  const readRole = (path: string) => {
    const text = textOf(path);
    const role = { name: asText(tryToml(text)?.name), place: { file: label(path) } };
    const mark = syncMarkOf(text);
    return {
      ...role,
      synced: mark && { ...mark, ...role, path, source: mark.source && resolve(dirname(folder), mark.source) },
    };
  };

  const path = join(folder, 'config.toml');
  const place = { file: label(path) };
  const config = given ?? {
    values: (entryAt(path) && attempt(diagnostics, () => parseConfig(textOf(path), place))) ?? {},
    place,
  };
  const named = Object.values(asMapping(config.values.agents)).flatMap(
    (entry) => asText(asMapping(entry).config_file) ?? [],
  );
  const mayEnter = (each: string) => attempt(diagnostics, () => open(each)) !== undefined;
  const found = attempt(diagnostics, () => filesBelow(join(folder, 'agents'), '.toml', mayEnter)) ?? [];
  const files = [...named.map((file) => resolve(dirname(path), file)), ...found];
  const roles = unique(files)
    .filter((file) => !ourFiles?.has(file) && isFile(file))
    .map(readRole);
  const inFiles = roles.flatMap(({ name, ...role }): RoleDefinition[] =>
    name ? [{ ...role, name, kind: 'file' }] : [],
  );
  return {
    configs: [config],
    definitions: [...entriesIn(config, 'entry'), ...inFiles],
    synced: roles.flatMap(({ synced }) => synced ?? []),
  };
}

/** Each `.codex` from the working directory up to the repository's root, except one that is the home. */
export function readProjectLayers(project: Project, home?: string): Diagnosed<Layers> {
  const diagnostics: Diagnostic[] = [];
  const open = (path: string) => project.locate(path, project.root).real;
  const layers = [...ancestors(project.directory)]
    .filter((folder) => isWithin(project.root, folder))
    .map((folder) => join(folder, '.codex'))
    .filter((folder) => realPath(folder) !== home)
    .map((folder) => readLayer({ folder, open }, project, diagnostics));
  const value = {
    configs: layers.flatMap(({ configs }) => configs),
    definitions: layers.flatMap(({ definitions }) => definitions),
    synced: layers.flatMap(({ synced }) => synced),
  };
  return { value, diagnostics };
}

/** With the home's profiles and the machine's requirements. */
export function readHomeLayers(home: Omit<Layer, 'open'>, project: Project): Diagnosed<Layers> {
  const diagnostics: Diagnostic[] = [];
  const { configs, definitions } = readLayer({ ...home, open: (path) => path }, project, diagnostics);
  const lenient = (file: string): CodexConfig => ({
    values: tryToml(unlessRefused(() => readText(file)) ?? '') ?? {},
    place: { file },
  });
  const profiles = (unlessRefused(() => namesIn(home.folder)) ?? [])
    .filter((name) => name.endsWith('.config.toml'))
    .flatMap((name) => entriesIn(lenient(join(home.folder, name)), 'profile'));
  const requirements = entryAt(REQUIREMENTS) ? [lenient(REQUIREMENTS)] : [];
  return {
    value: { configs: [...configs, ...requirements], definitions: [...definitions, ...profiles], synced: [] },
    diagnostics,
  };
}
