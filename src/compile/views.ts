// Turns a compilation into the parts of an outcome.
import { unreadKeysNote } from '../agents/unread-keys.ts';
import { hasErrors } from '../diagnostics.ts';
import { type Outcome, reportRole, type Survey } from '../outcome.ts';
import { mainLimitsOf } from '../policy/rules/tool-limits.ts';
import type { ResolutionRecord } from '../role.ts';
import { compareText, groupBy, unique } from '../values.ts';
import type { Compiled, CompiledTeam } from './compiled.ts';

export const recordsOf = ({ resolutions }: CompiledTeam): ResolutionRecord[] =>
  resolutions.flatMap(({ record }) => record ?? []);

export const notesOf = ({ teams, rulesCommit }: Compiled): string[] => [
  ...(rulesCommit ? [`The rules were read from the commit ${rulesCommit}.`] : []),
  ...unreadKeysNote(teams.flatMap(({ agents }) => agents)),
];

/** The roles whose model can be used, and every record. */
export const rolesAndRecords = ({
  teams,
  policy,
}: Compiled): Pick<Outcome, 'roles' | 'mainLimits' | 'resolutions' | 'gateway'> => ({
  gateway: teams[0]?.gateway,
  mainLimits: teams.length > 0 ? mainLimitsOf(policy) : undefined,
  roles: teams.flatMap(({ roles, resolutions }) => {
    const usable = new Set(resolutions.filter(({ diagnostics }) => !hasErrors(diagnostics)).map(({ role }) => role));
    return roles.filter(({ name }) => usable.has(name)).map(reportRole);
  }),
  resolutions: teams.flatMap((team) => recordsOf(team).map((record) => ({ ...record, workflow: team.file }))),
});

export function surveyOf({ teams, notChecked }: Compiled): Survey {
  const uses = teams.flatMap((team) => {
    const sources = new Map(team.roles.map(({ name, place }) => [name, place.file]));
    return team.resolutions.flatMap(({ role, record, retiring, model }) => {
      const file = team.file ?? sources.get(role) ?? 'the model input';
      if (retiring && model) return { model, state: `retiring: it ${retiring}`, file };
      if (!record?.cause || record.cause === 'catalog_unavailable') return [];
      // The same model, whether or not a workflow writes its prefix or an effort.
      const name = record.configured_model.replace(/^(openai|copilot|github(-copilot|_models)?)\/|\?[^|]*$/g, '');
      return { model: name, state: `dead: ${record.cause}`, file };
    });
  });
  const troubled = [...groupBy(uses, ({ model, state }) => `${state} ${model.toLowerCase()}`)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, alike]) => ({
      model: alike[0].model,
      state: alike[0].state,
      files: unique(alike.map(({ file }) => file)),
    }));
  return { notChecked, troubled };
}
