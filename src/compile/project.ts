// What the project's own .codex folders would make of the roles.

import { usesV2 } from '../codex/config.ts';
import { type Layers, type RoleDefinition, readProjectLayers } from '../codex/layers.ts';
import { conflictsWith } from '../codex/shadowing.ts';
import type { Config } from '../config/config.ts';
import { type Mode, RUNNING_A_COMMAND } from '../config/inputs.ts';
import { append, type Diagnosed } from '../diagnostics.ts';
import { entryAt } from '../files/paths.ts';
import type { CompiledTeam, Sources } from './compiled.ts';
import { outdatedFiles } from './synced.ts';

/** These come before `sync`, or are it, so the synced files may still be behind. */
const BEFORE_SYNC: Mode[] = ['init', 'lock', 'sync'];

export function judgeProject(config: Config, { home, paths }: Sources, teams: CompiledTeam[]): Diagnosed<Layers> {
  const { project, mode, hook } = config;
  const { value: layers, diagnostics } = readProjectLayers(project, home.path);
  const isBeforeSync = BEFORE_SYNC.includes(mode);
  // A staging judges the settings together with the home's, which may name the main model.
  const configs = RUNNING_A_COMMAND.includes(mode) ? [] : layers.configs;
  for (const { roles, mainModel } of teams) {
    const sources = new Map(roles.map(({ name, place }) => [name, project.resolve(place.file)]));
    // A role's own synced file is outdated at worst, which is said below.
    const isOther = ({ name, synced }: RoleDefinition) =>
      !synced || (!isBeforeSync && synced.source !== sources.get(name) && isThere(synced.source));
    const run = { hasHook: hook && !isBeforeSync, isV2: usesV2(configs, mainModel) };
    append(
      diagnostics,
      conflictsWith({ ...layers, configs, definitions: layers.definitions.filter(isOther) }, roles, run),
    );
  }
  if (!isBeforeSync) append(diagnostics, outdatedFiles(teams, layers.synced, paths, config));
  // With no agents there is nothing that the project could spoil.
  return { value: layers, diagnostics: teams.length > 0 || mode === 'sync' ? diagnostics : [] };
}

const isThere = (source: string | undefined): boolean => source === undefined || entryAt(source) !== undefined;
