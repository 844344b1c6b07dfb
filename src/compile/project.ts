// What the project's own .codex folders would make of the roles.

import { usesV2 } from '../codex/config.ts';
import { type Layers, type RoleDefinition, readProjectLayers } from '../codex/layers.ts';
import { conflictsWith } from '../codex/shadowing.ts';
import type { Config } from '../config/config.ts';
import { append, type Diagnosed } from '../diagnostics.ts';
import { entryAt } from '../files/paths.ts';
import type { CompiledTeam, Sources } from './compiled.ts';
import { outdatedFiles } from './synced.ts';

export function checkProject(
  config: Config,
  { home, paths, purpose }: Sources,
  teams: CompiledTeam[],
): Diagnosed<Layers> {
  const { project, hook } = config;
  const { value: layers, diagnostics } = readProjectLayers(project, home.path);
  const { reads, checksSynced } = purpose;
  // A staging checks the settings together with the home's, which may name the main model.
  const configs = reads === 'run' ? [] : layers.configs;
  for (const { roles, mainModel } of teams) {
    const sources = new Map(roles.map(({ name, place }) => [name, project.resolve(place.file)]));
    // A role's own synced file is outdated at worst, which is said below.
    const isOther = ({ name, synced }: RoleDefinition) =>
      !synced || (checksSynced && synced.source !== sources.get(name) && isThere(synced.source));
    const run = { hasHook: hook && checksSynced, isV2: usesV2(configs, mainModel) };
    append(
      diagnostics,
      conflictsWith({ ...layers, configs, definitions: layers.definitions.filter(isOther) }, roles, run),
    );
  }
  if (checksSynced) append(diagnostics, outdatedFiles(teams, layers.synced, paths, config));
  // With no agents there is nothing that the project could spoil.
  return { value: layers, diagnostics: teams.length > 0 || reads === 'project' ? diagnostics : [] };
}

const isThere = (source: string | undefined): boolean => source === undefined || entryAt(source) !== undefined;
