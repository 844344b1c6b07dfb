// Teams often keep one agent in the folders of two tools.
import { type Diagnostic, reworded } from '../diagnostics.ts';
import type { SourcePaths, Team } from './compiled.ts';

/** An exclusion for each agent file whose name an earlier file has. */
export const duplicateExclusions = (teams: Team[]): string[] =>
  teams.flatMap(({ workflow, duplicates = [] }) => (workflow ? [] : duplicates.map(({ place }) => `!${place.file}`)));

export function withExclusionAdvice(
  diagnostics: Diagnostic[],
  { agents, from }: SourcePaths,
  teams: Team[],
): Diagnostic[] {
  const exclusions = from === 'discovery' ? duplicateExclusions(teams) : [];
  const line = `agents: [${[...agents, ...exclusions].map((path) => JSON.stringify(path)).join(', ')}]`;
  // One line resolves all the duplicates, so it is shown once.
  const first = diagnostics.find(({ code, file }) => code === 'duplicate_name' && exclusions.includes(`!${file}`));
  const advice = `To keep the other one${exclusions.length > 1 ? ' of each such pair' : ''}, run codex-roles init, or put this line in codex-roles.yml:`;
  return diagnostics.map((each) =>
    each === first ? reworded(each, each.problem, `${each.fix} ${advice}\n${line}`) : each,
  );
}
