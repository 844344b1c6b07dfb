import { readAgentFiles } from '../agents/agent-files.ts';
import { validateAgents } from '../agents/validate.ts';
import { readWorkflow, type Workflow } from '../agents/workflow.ts';
import { disabledFeatures, readSurroundings, shadowedRoles } from '../codex/shadowing.ts';
import { append, attempt, type Diagnostic, Refusal, warning } from '../diagnostics.ts';
import { findFiles, MARKDOWN } from '../files/find.ts';
import { readAliasesInput } from '../models/aliases.ts';
import { type Provider, providerNamed } from '../models/provider.ts';
import { readPolicy } from '../policy/read.ts';
import { type Outcome, reportRole, type Survey } from '../report/outcome.ts';
import { count, quote } from '../text/phrases.ts';
import { compareText, groupBy, unique } from '../values.ts';
import type { Context } from './context.ts';
import { NEEDS_AGENTS } from './read-team.ts';
import { providerOfModel, type ResolvedTeam, resolveTeams, type Team } from './roles.ts';

interface Candidate {
  file: string;
  real: string;
  workflow?: Workflow;
  problems: Diagnostic[];
}

type CheckedTeam = Team & { file?: string };

export async function check(context: Context, diagnostics: Diagnostic[]): Promise<Outcome> {
  const { options } = context;
  const { project } = options;
  if (options.workflows.length + options.agents.length === 0) throw new Refusal('usage', NEEDS_AGENTS);
  const provider = options.provider ?? providerOfModel(options.model) ?? 'openai';
  const { checked, notChecked } = readWorkflows(context, provider, diagnostics);
  const teams = formTeams(context, checked, diagnostics);
  if (checked.length + teams.length === 0 && notChecked.length > 0) {
    diagnostics.push(
      warning('nothing_checked', `No workflow runs Codex on ${provider}. Check the provider input and the paths.`),
    );
  }

  const agents = teams.flatMap((team) => team.agents);
  readPolicy(options, unique(agents.map(({ name }) => name)), project, diagnostics);
  const inputAliases = readAliasesInput(options.aliases, diagnostics);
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
      const usable = new Set(resolutions.filter((each) => each.record?.status !== 'failed').map(({ role }) => role));
      return roles.filter(({ name }) => usable.has(name)).map(reportRole);
    }),
    resolutions: resolved.flatMap(({ resolutions }, index) =>
      resolutions.flatMap(({ record }) => (record ? { ...record, workflow: teams[index]?.file } : [])),
    ),
    diagnostics,
    survey: { notChecked, troubled: troubledModels(teams, resolved) },
  };
}

function readWorkflows({ options: { workflows, project } }: Context, provider: Provider, diagnostics: Diagnostic[]) {
  const candidates = findFiles(workflows, project, diagnostics).map((found): Candidate => {
    const problems: Diagnostic[] = [];
    const isMarkdown = found.named || MARKDOWN.test(found.path);
    const workflow = isMarkdown ? attempt(problems, () => readWorkflow(found, project, problems)) : undefined;
    return { file: project.label(found.path), real: found.real, workflow, problems };
  });
  const imported = new Set(candidates.flatMap(({ workflow }) => [...(workflow?.imported ?? [])]));

  const checked: Candidate[] = [];
  const notChecked: Survey['notChecked'] = [];
  for (const candidate of candidates) {
    const reason = whyNotChecked(candidate, provider, imported);
    if (reason) notChecked.push({ file: candidate.file, reason });
    else {
      checked.push(candidate);
      append(diagnostics, candidate.problems);
    }
  }
  return { checked, notChecked };
}

function whyNotChecked({ workflow, real, problems }: Candidate, provider: Provider, imported: Set<string>) {
  if (!workflow) return problems.length > 0 ? undefined : 'it is not Markdown';
  if (workflow.engine !== undefined && workflow.engine !== 'codex') return `its engine is ${quote(workflow.engine)}`;
  if (imported.has(real) && !workflow.hasTrigger) return 'it is an import, and is judged with its workflows';
  const written = workflow.provider?.value;
  const implied = providerOfModel(workflow.model?.value) ?? (workflow.engine ? 'openai' : provider);
  const own = written === undefined ? implied : (providerNamed(written) ?? written);
  return own === provider ? undefined : `its provider is ${quote(own)}`;
}

/** With one workflow, the agent files join it, as they would in `stage`. Otherwise they stand alone. */
function formTeams({ options }: Context, checked: Candidate[], diagnostics: Diagnostic[]): CheckedTeam[] {
  const files = attempt(diagnostics, () => readAgentFiles(options.agents, options.project, diagnostics)) ?? [];
  const joins = checked.length === 1;
  const groups = checked.map(({ file, workflow }) => ({
    file: file as string | undefined,
    workflow,
    declarations: [...(workflow?.declarations ?? []), ...(joins ? files : [])],
  }));
  if (!joins) groups.push({ file: undefined, workflow: undefined, declarations: files });
  return groups
    .map(({ declarations, ...team }) => ({
      ...team,
      agents: attempt(diagnostics, () => validateAgents(declarations, diagnostics)) ?? [],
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
