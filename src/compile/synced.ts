// Checks that the role files written by `sync` still match their sources.

import { readWorkflow } from '../agents/workflow.ts';
import type { SyncedFile } from '../codex/role-definitions.ts';
import { WHY_KEPT } from '../codex/synced-file.ts';
import type { Config } from '../config/config.ts';
import { type Diagnostic, error, hasErrors, type Place, unlessRefused } from '../diagnostics.ts';
import { findFiles } from '../files/find.ts';
import { entryAt, isWithin } from '../files/paths.ts';
import { quote } from '../text/phrases.ts';
import type { CompiledTeam, Sources } from './compiled.ts';
import { promptAmong } from './select-workflows.ts';

const SYNC = 'Run codex-roles sync, and commit the result.';

function outdated(subject: string, problem: string, place: Place, fix: string = SYNC): Diagnostic {
  const cause = { message: `The synced files in .codex/agents differ from their sources. ${fix}`, subject };
  return { ...error('sync_outdated', problem, fix, place), cause };
}

/** The roles of a run, each with whether a plain `sync` would write it. */
function rolesOf(teams: CompiledTeam[], { paths, purpose }: Sources, { rules: project }: Config) {
  const { from, isNamed, isWholeProject, workflows } = paths;
  // A survey reads all of the config file's workflows, and `sync` takes one at most.
  const readsMany = from === 'file' && !isNamed && purpose.reads === 'survey';
  const [prompt] = (readsMany && unlessRefused(() => promptAmong(workflows, project, []))) || [];
  return teams.flatMap((team) => {
    const isPrompt = readsMany ? prompt !== undefined && project.label(prompt) === team.file : from === 'file';
    const inline = new Set(team.workflow?.declarations.map(({ name }) => name));
    const failed = new Set(
      team.resolutions.filter(({ diagnostics }) => hasErrors(diagnostics)).map(({ role }) => role),
    );
    return team.roles.map((role) => ({
      ...role,
      source: project.resolve(role.place.file),
      isToSync: isWholeProject && (isPrompt || !inline.has(role.name)),
      isResolved: !failed.has(role.name),
    }));
  });
}

const keyOf = ({ name, source }: { name?: string; source?: string }) => `${name}\n${source}`;

/** The keys of the agents in all of the config file's workflows, which no one run reads. */
function inlineKeys({ file, rules: project }: Config): Set<string> {
  const declarations = findFiles(file.workflows ?? [], project).value.flatMap(
    (found) => readWorkflow(found, project).value?.declarations ?? [],
  );
  return new Set(declarations.map(({ name, place }) => keyOf({ name, source: project.resolve(place.file) })));
}

/** A run that reads only some of the project's agents ignores the synced files of other sources. */
export function* outdatedFiles(
  teams: CompiledTeam[],
  synced: SyncedFile[],
  sources: Sources,
  config: Config,
): Generator<Diagnostic> {
  if (synced.length === 0) return;
  const roles = rolesOf(teams, sources, config);
  const byKey = new Map(roles.map((role) => [keyOf(role), role]));
  const agentFiles = new Set(roles.map(({ source }) => source));
  // A .codex further up belongs to another project of the repository.
  const isMirror = ({ path }: SyncedFile) => sources.paths.isWholeProject && isWithin(config.project.directory, path);
  let inWorkflows: Set<string> | undefined;
  const isInOtherWorkflow = (file: SyncedFile) => {
    inWorkflows ??= inlineKeys(config);
    return inWorkflows.has(keyOf(file));
  };

  for (const file of synced) {
    const { source, state, place } = file;
    const role = byKey.get(keyOf(file));
    const name = quote(place.file, 1000);
    if (state !== 'untouched' && source && agentFiles.has(source)) {
      const [problem, fix] = WHY_KEPT[state];
      yield outdated(place.file, `${name} ${problem}.`, place, fix);
    } else if (role) {
      if (role.isResolved && !file.hashes.includes(role.sha256))
        yield outdated(role.name, `${name} no longer matches the agent ${quote(role.name)}.`, role.place);
    } else if (source && (agentFiles.has(source) || !entryAt(source) || (isMirror(file) && !isInOtherWorkflow(file)))) {
      yield outdated(place.file, `${name} belongs to an agent that is gone, or no longer among the sources.`, place);
    }
  }

  const syncedNames = new Set(synced.map(({ name }) => name));
  const syncedSources = new Set(synced.map(({ source }) => source));
  const hasMirror = synced.some(isMirror);
  // A file that does not parse has no name, and may be the one that seems to be missing.
  const ofBrokenFiles = new Set(synced.filter(({ name }) => name === undefined).map(({ source }) => source));
  const missing = roles.filter(({ name, source }) => !syncedNames.has(name) && !ofBrokenFiles.has(source));
  for (const { name, source, isToSync, place } of missing) {
    if (syncedSources.has(source) || (isToSync && hasMirror))
      yield outdated(name, `${quote(name)} has no file in .codex/agents yet.`, place);
  }
}
