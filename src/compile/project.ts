// Checks whether Codex's settings or the project's .codex folders would interfere with the roles.

import { settingConflicts } from '../codex/features.ts';
import { definedRoles, type RoleDefinition, syncedFilesOf } from '../codex/role-definitions.ts';
import { shadowedRoles } from '../codex/shadowing.ts';
import type { Config } from '../config/config.ts';
import { append, type Diagnostic, reworded, take } from '../diagnostics.ts';
import { entryAt } from '../files/paths.ts';
import type { CompiledTeam, Sources } from './compiled.ts';
import { outdatedFiles } from './synced.ts';

export function checkProject(config: Config, sources: Sources, teams: CompiledTeam[]): Diagnostic[] {
  const { project, hook, rulesCommit } = config;
  const { home, purpose, setup } = sources;
  const { reads, checksSynced } = purpose;
  const ofProject = setup.only('project');
  const diagnostics = ofProject.problems;
  const { definitions, synced } = take(diagnostics, definedRoles(ofProject));
  // Only a run is sure to start on this machine and its home.
  const settings = reads === 'run' ? setup : ofProject;
  // The synced files mirror the checkout's agents, which rules-from does not read.
  const isMirrored = checksSynced && !rulesCommit;
  for (const { roles, mainModel } of teams) {
    const files = new Map(roles.map(({ name, place }) => [name, project.resolve(place.file)]));
    // A role's own synced file is at worst outdated, which is reported below.
    const isOther = ({ name, synced }: RoleDefinition) =>
      !synced || (isMirrored && synced.source !== files.get(name) && isThere(synced.source));
    append(diagnostics, shadowedRoles(roles, definitions.filter(isOther)));
    if (rulesCommit) append(diagnostics, syncedOverCommit(roles, definitions));
    append(diagnostics, settingConflicts(settings, { roles, mainModel, hasHook: hook && checksSynced }));
  }
  // With -C, Codex works in another folder than the one whose agents were synced.
  const ownSynced = setup.project === project ? synced : syncedFilesOf(project, home.path);
  if (isMirrored) append(diagnostics, outdatedFiles(teams, ownSynced, sources, config));
  // With no agents there is nothing that the project could spoil.
  return teams.length > 0 || reads === 'project' ? diagnostics : [];
}

function syncedOverCommit(roles: CompiledTeam['roles'], definitions: RoleDefinition[]): Diagnostic[] {
  const synced = definitions.filter((each) => each.synced);
  const fix =
    'It is not the role that rules-from reads. This job needs no synced files: remove .codex/agents in a step before this one.';
  return shadowedRoles(roles, synced).map((each) => reworded(each, each.problem, fix));
}

const isThere = (source: string | undefined): boolean => source === undefined || entryAt(source) !== undefined;
