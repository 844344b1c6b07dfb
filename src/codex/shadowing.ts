// Finds what would make Codex use another definition of a role, or no roles or hooks at all, without a word.

import { dirname, join, resolve } from 'node:path';
import { attempt, type Diagnostic, error, type Place, unlessRefused } from '../diagnostics.ts';
import { ancestors, entryAt, isWithin, realPath } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import { filesBelow, NO_LIMIT, readText } from '../files/read.ts';
import { quote, where } from '../text/phrases.ts';
import { asMapping, asText, type Mapping } from '../values.ts';
import { parseConfig, tryToml } from './toml.ts';

const REQUIREMENTS = '/etc/codex/requirements.toml';

export interface Config {
  values: Mapping;
  place: Place;
}

interface Definition {
  name: string;
  place: Place;
  /** Whether a config's `[agents.<name>]` defines it, rather than a role file. */
  inConfig?: boolean;
}

/** What Codex reads beside our own files. */
export interface Surroundings {
  configs: Config[];
  definitions: Definition[];
}

interface Search {
  project: Project;
  /** Absent for `check`, which looks only at the project. */
  home?: { path: string; ourFiles: Set<string>; config?: Config };
}

export function readSurroundings({ project, home }: Search, diagnostics: Diagnostic[]): Surroundings {
  const found: Surroundings = { configs: [], definitions: [] };

  /** `open` gives the path to read, or refuses. */
  function addLayer(folder: string, open: (path: string) => string, given?: Config): void {
    const label = (path: string) => (isWithin(project.root, path) ? project.label(path) : path);
    const text = (path: string) => attempt(diagnostics, () => readText(open(path), label(path), NO_LIMIT));
    const addRoleFile = (path: string) => {
      if (home?.ourFiles.has(path) || !entryAt(realPath(path))?.isFile()) return;
      const name = asText(tryToml(text(path) ?? '')?.name);
      if (name) found.definitions.push({ name, place: { file: label(path) } });
    };

    const path = join(folder, 'config.toml');
    const place = given?.place ?? { file: label(path) };
    const values = given?.values ?? (entryAt(path) && attempt(diagnostics, () => parseConfig(text(path) ?? '', place)));
    if (values) found.configs.push({ values, place });
    for (const [name, entry] of Object.entries(asMapping(values?.agents))) {
      if (typeof entry === 'object') found.definitions.push({ name: name.trim(), place, inConfig: true });
      const file = asText(asMapping(entry).config_file);
      if (file) addRoleFile(resolve(dirname(path), file));
    }
    const mayEnter = (each: string) => attempt(diagnostics, () => open(each)) !== undefined;
    attempt(diagnostics, () => filesBelow(join(folder, 'agents'), '.toml', mayEnter))?.forEach(addRoleFile);
  }

  if (home) {
    addLayer(home.path, (path) => path, home.config);
    const requirements = entryAt(REQUIREMENTS) && tryToml(unlessRefused(() => readText(REQUIREMENTS)) ?? '');
    if (requirements) found.configs.push({ values: requirements, place: { file: REQUIREMENTS } });
  }
  for (const folder of ancestors(project.directory)) {
    if (!isWithin(project.root, folder)) break;
    const layer = join(folder, '.codex');
    if (realPath(layer) !== home?.path) addLayer(layer, (path) => project.locate(path, project.root).real);
  }
  return found;
}

export function shadowedRoles(roles: { name: string; place?: Place }[], { definitions }: Surroundings): Diagnostic[] {
  const places = new Map(roles.map(({ name, place }) => [name, place]));
  return definitions
    .filter(({ name }) => places.has(name))
    .map(({ name, place, inConfig }) => {
      const other = `${inConfig ? `an [agents] entry in` : 'the role file'} ${quote(where(place), 1000)}`;
      const message = `The role ${quote(name)} is also defined by ${other}, and Codex may use that one. Remove or rename one of them.`;
      return error('role_shadowed', message, places.get(name) ?? place);
    });
}

export function disabledFeatures({ configs }: Surroundings, needsHooks: boolean): Diagnostic[] {
  return configs.flatMap(({ values, place }) => {
    const features = asMapping(values.features);
    const agents = asMapping(values.agents);
    const forcesV2 = features.multi_agent_v2 === true || asMapping(features.multi_agent_v2).enabled === true;
    const settings: [isSet: boolean, setting: string, turnsOff: string][] = [
      [needsHooks && features.hooks === false, 'features.hooks = false', 'hooks'],
      [needsHooks && features.codex_hooks === false, 'features.codex_hooks = false', 'hooks'],
      [needsHooks && values.allow_managed_hooks_only === true, 'allow_managed_hooks_only = true', 'hooks'],
      [agents.enabled === false, 'agents.enabled = false', 'sub-agents'],
      [!forcesV2 && agents.max_depth === 0, 'agents.max_depth = 0', 'sub-agents'],
      [!forcesV2 && features.multi_agent === false, 'features.multi_agent = false', 'sub-agents'],
      [!forcesV2 && features.collab === false, 'features.collab = false', 'sub-agents'],
    ];
    return settings
      .filter(([isSet]) => isSet)
      .map(([, setting, turnsOff]) =>
        error('feature_disabled', `${setting} in ${quote(place.file, 1000)} turns ${turnsOff} off. Remove it.`, place),
      );
  });
}
