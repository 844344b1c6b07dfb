// Whether the role files that `sync` wrote are still what their sources give.
import { dirname } from 'node:path';
import type { SyncedFile } from '../codex/layers.ts';
import { type Diagnostic, error, hasErrors, type Place } from '../diagnostics.ts';
import { entryAt } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import { quote } from '../text/phrases.ts';
import type { CompiledTeam, SourcePaths } from './compiled.ts';

const SYNC = 'Run codex-roles sync, and commit the result.';

function outdated(subject: string, problem: string, place: Place, fix = SYNC): Diagnostic {
  const cause = { message: `The synced files in .codex/agents differ from their sources. ${fix}`, subject };
  return { ...error('sync_outdated', `${problem} ${fix}`, place), cause };
}

/** A run may read only some of the project's agents, so a synced file of other sources is none of its business. */
export function* outdatedFiles(
  teams: CompiledTeam[],
  synced: SyncedFile[],
  { from }: SourcePaths,
  project: Project,
): Generator<Diagnostic> {
  if (synced.length === 0) return;
  const roles = teams.flatMap((team) => {
    const inline = new Set(team.workflow?.declarations.map(({ name }) => name));
    const failed = new Set(
      team.resolutions.filter(({ diagnostics }) => hasErrors(diagnostics)).map(({ role }) => role),
    );
    return team.roles.map((role) => ({
      ...role,
      source: project.resolve(role.place.file),
      isAgentFile: !inline.has(role.name),
      isResolved: !failed.has(role.name),
    }));
  });
  const keyOf = ({ name, source }: { name?: string; source?: string }) => `${name}\n${source}`;
  const byKey = new Map(roles.map((role) => [keyOf(role), role]));
  const sources = new Set(roles.map(({ source }) => source));
  // Without inputs, the agent files of this run are all that `sync` would write.
  const mirrorsAgentFiles = from !== 'inputs' && synced.some((file) => byKey.get(keyOf(file))?.isAgentFile);
  const folders = new Set(
    mirrorsAgentFiles ? roles.filter(({ isAgentFile }) => isAgentFile).map(({ source }) => dirname(source)) : [],
  );

  for (const file of synced) {
    const { source, state, place } = file;
    const role = byKey.get(keyOf(file));
    const name = quote(place.file, 1000);
    if (state !== 'untouched' && source && sources.has(source)) {
      const [problem, fix] =
        state === 'later'
          ? ['was written by a later codex-roles', 'Upgrade.']
          : ['was edited by hand', 'Move the change into its source, delete the file, and run codex-roles sync.'];
      yield outdated(place.file, `${name} ${problem}.`, place, fix);
    } else if (role) {
      if (role.isResolved && role.sha256 !== file.sha256)
        yield outdated(role.name, `${name} is not what ${quote(role.name)} gives now.`, role.place);
    } else if (source && (sources.has(source) || folders.has(dirname(source)) || !entryAt(source))) {
      yield outdated(place.file, `${name} belongs to an agent that is gone.`, place);
    }
  }

  const syncedNames = new Set(synced.map(({ name }) => name));
  const syncedSources = new Set(synced.map(({ source }) => source));
  for (const { name, source, isAgentFile, place } of roles.filter((role) => !syncedNames.has(role.name))) {
    if (syncedSources.has(source) || (isAgentFile && mirrorsAgentFiles))
      yield outdated(name, `${quote(name)} has no file in .codex/agents yet.`, place);
  }
}
