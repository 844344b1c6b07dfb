import { compile } from '../compile/compile.ts';
import type { Compiled } from '../compile/compiled.ts';
import { readLock } from '../compile/lock.ts';
import { resolveTeams } from '../compile/models.ts';
import { notesOf, rolesAndRecords } from '../compile/views.ts';
import type { Config } from '../config/config.ts';
import { Refusal } from '../diagnostics.ts';
import { entryAt } from '../files/paths.ts';
import { replaceShared } from '../files/writing.ts';
import type { Host } from '../hosts/host.ts';
import { lockChanges, lockOf, withOtherJobs } from '../models/lock.ts';
import { formatLock } from '../models/lock-file.ts';
import type { Resolution } from '../models/resolution.ts';
import type { Outcome } from '../outcome.ts';
import { fails } from '../severities.ts';
import { count, quote } from '../text/phrases.ts';

export async function lock(config: Config, host: Host): Promise<Outcome> {
  const lockUse = config.update ? 'replace' : 'keep';
  const compiled = await compile(config, host, { reads: 'survey', lock: lockUse, checksSynced: false });
  const outcome = { done: '', ...rolesAndRecords(compiled), diagnostics: compiled.diagnostics };
  // An agent that could not be read or resolved would lose its entry.
  if (fails(compiled.diagnostics, config.severities)) return outcome;

  const before = readLock(config, lockUse).value;
  const resolutions = compiled.teams.flatMap((team) => team.resolutions);
  const own = lockOf([...resolutions, ...(await underEachWorkflow(config, host, compiled))]);
  // Inputs describe one job, which cannot know which entries other jobs use.
  const isOneJob = compiled.paths.from === 'inputs' || config.model !== config.file.model || config.aliases !== '';
  const after = withOtherJobs(own, before, isOneJob ? undefined : compiled.provider);
  const isCurrent = before !== undefined && formatLock(before) === formatLock(after);
  const file = config.project.label(config.lockFile);
  // A pull request can make the lock a link to any file of the repository, .git/config too.
  if (!isCurrent && !before && entryAt(config.lockFile)?.isSymbolicLink()) {
    const problem = `${quote(file)} is a link to something that is not a lock, so it was not written.`;
    throw new Refusal('file_in_the_way', problem, 'Remove the link.', { file });
  }
  if (!isCurrent) replaceShared(config.lockFile, formatLock(after));

  return {
    ...outcome,
    done: `locked ${count(own.models.length, 'selector')}`,
    notes: [
      ...notesOf(compiled),
      ...lockChanges(before, after),
      isCurrent ? `${file} is up to date.` : `Commit ${file}.`,
    ],
    next: isCurrent ? undefined : `git add ${file}`,
  };
}

/**
 * In a survey of several workflows, agent files form their own team.
 * When staged with a workflow they get its aliases, so those need entries too.
 */
async function underEachWorkflow(config: Config, host: Host, compiled: Compiled): Promise<Resolution[]> {
  const agents = compiled.teams.find(({ workflow }) => !workflow)?.agents;
  const teams = compiled.teams.flatMap(({ workflow }) =>
    agents && workflow?.aliases.length ? { agents, workflow } : [],
  );
  const { value } = await resolveTeams(config, host, { ...compiled, teams });
  return value.teams.flatMap((team) => team.resolutions);
}
