import { readAgentFiles } from '../agents/agent-files.ts';
import { validateAgents } from '../agents/validate.ts';
import { disabledFeatures, readSurroundings, shadowedRoles } from '../codex/shadowing.ts';
import { append, type Diagnostic, isError, Refusal, take, warning } from '../diagnostics.ts';
import { readAliasesInput } from '../models/aliases.ts';
import { type Outcome, reportRole, type Survey } from '../outcome.ts';
import { count } from '../text/phrases.ts';
import { compareText, groupBy, unique } from '../values.ts';
import type { Context } from './context.ts';
import { NEEDS_AGENTS } from './read-team.ts';
import { policyFor, providerOfModel, type ResolvedTeam, resolveTeams, type Team } from './roles.ts';
import { type Candidate, selectWorkflows } from './select-workflows.ts';

type CheckedTeam = Team & { file?: string };

export async function check(context: Context, diagnostics: Diagnostic[]): Promise<Outcome> {
  const { options } = context;
  const { project } = options;
  if (options.workflows.length + options.agents.length === 0) throw new Refusal('usage', NEEDS_AGENTS);
  const provider = options.provider ?? providerOfModel(options.model) ?? 'openai';
  const { checked, notChecked } = selectWorkflows(options, provider, diagnostics);
  const teams = formTeams(context, checked, diagnostics);
  if (checked.length + teams.length === 0 && notChecked.length > 0) {
    diagnostics.push(
      warning('nothing_checked', `No workflow runs Codex on ${provider}. Check the provider input and the paths.`),
    );
  }

  const agents = teams.flatMap((team) => team.agents);
  policyFor(context, agents, diagnostics);
  const inputAliases = take(diagnostics, readAliasesInput(options.aliases));
  const resolved = agents.length > 0 ? await resolveTeams(context, teams, { provider, inputAliases }, diagnostics) : [];
  if (agents.length > 0) {
    const surroundings = readSurroundings({ project }, diagnostics);
    for (const team of teams) append(diagnostics, shadowedRoles(team.agents, surroundings));
    append(diagnostics, disabledFeatures(surroundings, options.hook));
  }

  const inWorkflows = options.workflows.length > 0 ? ` in ${count(checked.length, 'workflow')}` : '';
  return {
    done: `checked ${count(agents.length, 'agent')}${inWorkflows}`,
    roles: resolved.flatMap(({ roles, resolutions }) => {
      const usable = new Set(resolutions.filter((each) => !each.diagnostics.some(isError)).map(({ role }) => role));
      return roles.filter(({ name }) => usable.has(name)).map(reportRole);
    }),
    resolutions: resolved.flatMap(({ resolutions }, index) =>
      resolutions.flatMap(({ record }) => (record ? { ...record, workflow: teams[index]?.file } : [])),
    ),
    diagnostics,
    survey: { notChecked, troubled: troubledModels(teams, resolved) },
  };
}

/** With one workflow, the agent files join it, as they would in `stage`. Otherwise they stand alone. */
function formTeams({ options }: Context, checked: Candidate[], diagnostics: Diagnostic[]): CheckedTeam[] {
  const files = take(diagnostics, readAgentFiles(options.agents, options.project));
  // A file that declares and sets nothing, such as a README, is no workflow to join.
  const workflows = checked.filter(
    ({ workflow }) =>
      workflow && (workflow.engine || workflow.model || workflow.aliases.length + workflow.declarations.length > 0),
  );
  const joins = workflows.length === 1;
  const groups = workflows.map(({ file, workflow }) => ({
    file: file as string | undefined,
    workflow,
    declarations: [...(workflow?.declarations ?? []), ...(joins ? files : [])],
  }));
  if (!joins) groups.push({ file: undefined, workflow: undefined, declarations: files });
  return groups
    .map(({ declarations, ...team }) => ({
      ...team,
      agents: take(diagnostics, validateAgents(declarations)),
    }))
    .filter(({ agents }) => agents.length > 0);
}

function troubledModels(teams: CheckedTeam[], resolved: ResolvedTeam[]): Survey['troubled'] {
  const uses = resolved.flatMap(({ roles, resolutions }, index) => {
    const sources = new Map(roles.map(({ name, place }) => [name, place.file]));
    return resolutions.flatMap(({ role, record, retiring, model }) => {
      const file = teams[index]?.file ?? sources.get(role) ?? 'the model input';
      if (retiring && model) return { model, state: `retiring: it ${retiring}`, file };
      if (!record?.cause || record.cause === 'catalog_unavailable') return [];
      // The same model, whether or not a workflow writes its prefix or an effort.
      const name = record.configured_model.replace(/^[\w-]+\/|\?[^|]*$/g, '');
      return { model: name, state: `dead: ${record.cause}`, file };
    });
  });
  return [...groupBy(uses, ({ model, state }) => `${state} ${model.toLowerCase()}`)]
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([, [first, ...rest]]) =>
      first ? { model: first.model, state: first.state, files: unique([first, ...rest].map(({ file }) => file)) } : [],
    );
}
