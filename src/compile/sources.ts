// Reads the workflows and agent files, and forms the teams.

import type { Declaration } from '../agents/agent.ts';
import { readAgentFiles } from '../agents/agent-files.ts';
import { validateAgents } from '../agents/validate.ts';
import { readWorkflow } from '../agents/workflow.ts';
import { readCommand } from '../codex/command.ts';
import { readSetup } from '../codex/setup.ts';
import type { Config } from '../config/config.ts';
import { attempt, type Diagnosed, type Diagnostic, error, type Sink, take, warning } from '../diagnostics.ts';
import { setAsideAgents } from '../home/job-record.ts';
import { Home } from '../home/layout.ts';
import type { Host } from '../hosts/host.ts';
import { providerNamed, providerOfModel } from '../models/provider.ts';
import { quote } from '../text/phrases.ts';
import { chooseSources, namesOneFile } from './choose-sources.ts';
import type { SourcePaths, Sources, Team } from './compiled.ts';
import { withExclusionAdvice } from './duplicates.ts';
import type { Purpose } from './purpose.ts';
import { exclusionOf, providerOfWorkflow, selectWorkflows } from './select-workflows.ts';

const AGENT_FILE = /(^|\/)agents\/[^/]+$|\.agent\.md$/i;

export function readSources(config: Config, host: Host, purpose: Purpose): Diagnosed<Sources> {
  const diagnostics: Diagnostic[] = [];
  const paths = chooseSources(config, host, purpose, diagnostics);
  const { workflows } = paths;
  // A survey of one file is read as its staging would be.
  const isOneTeam = purpose.reads !== 'survey' || workflows.length === 0 || namesOneFile(workflows, config.rules);
  const sources = isOneTeam
    ? oneTeam(config, host, paths, purpose, diagnostics)
    : manyTeams(config, host, paths, diagnostics);
  if (sources.workflowCount + sources.teams.length === 0 && sources.notChecked.length > 0) {
    const problem = `No workflow runs Codex on ${sources.provider}.`;
    diagnostics.push(warning('nothing_checked', problem, 'Check the provider input and the paths.'));
  }
  const { workflow, file = '' } = sources.teams[0] ?? {};
  const setup = readSetup({
    home: sources.home.given,
    project: config.project,
    // Without a command of ours, the host starts Codex.
    command: readCommand(config.command ?? ['codex', ...host.codexFlags(workflow)]),
    stagesAnew: true,
    homeConfig: host.codexConfig(workflow, file).value,
  });
  return {
    value: { ...sources, purpose, paths, setup },
    diagnostics: withExclusionAdvice(diagnostics, paths, sources.teams),
  };
}

function teamOf(declarations: Declaration[], about: Omit<Team, 'agents'>, diagnostics: Sink): Team[] {
  const sorted = take(diagnostics, validateAgents(declarations));
  const isDuplicate = ({ name }: Declaration, index: number) => sorted[index - 1]?.name === name;
  const agents = sorted.filter((agent, index) => !isDuplicate(agent, index));
  return agents.length > 0 ? [{ ...about, agents, duplicates: sorted.filter(isDuplicate) }] : [];
}

type Teams = Omit<Sources, 'purpose' | 'paths' | 'setup'>;

function oneTeam(config: Config, host: Host, paths: SourcePaths, { reads }: Purpose, diagnostics: Sink): Teams {
  const { rules: project } = config;
  const [path] = paths.workflows.map((each) => project.resolve(each));
  const surveys = reads === 'survey';
  const running = reads === 'run' ? host : undefined;
  const located = path === undefined ? undefined : attempt(diagnostics, () => project.locate(path));
  const reading = located ? readWorkflow(located, project) : { value: undefined, diagnostics: [] };
  const provider =
    config.provider ??
    providerOfWorkflow(reading.value) ??
    [running?.mainModel(), config.model].map(providerOfModel).find(Boolean) ??
    'openai';
  if (surveys && reading.value && exclusionOf(reading, config.provider))
    return manyTeams(config, host, paths, diagnostics);

  const workflow = take(diagnostics, reading);
  const file = path && project.label(path);
  const home = new Home(config.home ?? host.homeFor(running && workflow));
  const inline =
    // The host has read its own files from a commit of its own choosing.
    workflow && running && !config.rulesCommit
      ? take(diagnostics, running.inlineAgents(workflow, setAsideAgents(host.job, home)))
      : (workflow?.declarations ?? []);
  if (file && workflow && inline.length === 0 && AGENT_FILE.test(file)) {
    const fix = 'If it is an agent file, give it in the agents input.';
    diagnostics.push(warning('file_skipped', `${quote(file)} has no inline agents.`, fix, { file }));
  }
  const files = take(diagnostics, readAgentFiles(paths.agents, project));
  const teams = teamOf(
    [...inline, ...files],
    { workflow, file, isEvaluatedLater: surveys && workflow?.hasTrigger },
    diagnostics,
  );

  const written = workflow?.provider;
  if (teams.length > 0 && !config.provider && written && !providerNamed(written.value)) {
    const problem = `Codex has no provider ${quote(written.value)}.`;
    diagnostics.push(
      error('unsupported_provider', problem, 'Set the provider input to openai or github.', written.place),
    );
  }
  return { teams, provider, home, workflowCount: Number(workflow !== undefined), notChecked: [] };
}

/** One catalog serves them all, so only the workflows of one provider are checked. */
function manyTeams(config: Config, host: Host, paths: SourcePaths, diagnostics: Sink): Teams {
  const provider = config.provider ?? providerOfModel(config.model) ?? 'openai';
  const { checked, notChecked } = take(diagnostics, selectWorkflows(paths.workflows, config.rules, provider));
  const files = take(diagnostics, readAgentFiles(paths.agents, config.rules));
  // A file that declares and sets nothing, such as a README, does not count as a workflow.
  const workflows = checked.filter(
    ({ workflow }) =>
      workflow && (workflow.engine || workflow.model || workflow.aliases.length + workflow.declarations.length > 0),
  );
  // The agent files join the one workflow that `stage` would take. Otherwise they form their own team.
  const prompts =
    paths.from === 'discovery'
      ? []
      : workflows.filter(({ workflow }) => !workflow?.hasTrigger && workflow?.declarations.length);
  const [joined, rival] = paths.isNamed ? workflows : prompts;
  const joins = joined !== undefined && rival === undefined;
  const teams = workflows.flatMap(({ file, workflow }) =>
    teamOf(
      [...(workflow?.declarations ?? []), ...(joins && file === joined.file ? files : [])],
      { workflow, file, isEvaluatedLater: true },
      diagnostics,
    ),
  );
  if (!joins) teams.push(...teamOf(files, {}, diagnostics));
  const home = new Home(config.home ?? host.homeFor(undefined));
  return { teams, provider, home, workflowCount: checked.length, notChecked };
}
