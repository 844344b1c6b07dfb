// What `stage` reads before it resolves: the workflow, the agents, and the host's choices.

import { readAgentFiles } from '../agents/agent-files.ts';
import { validateAgents } from '../agents/validate.ts';
import { readWorkflow, type Workflow } from '../agents/workflow.ts';
import { attempt, type Diagnostic, error, Refusal, take, warning } from '../diagnostics.ts';
import type { Home } from '../home/layout.ts';
import { evaluatedModel, findSource, homeOf } from '../hosts/gh-aw/source.ts';
import { stagedDeclarations } from '../hosts/gh-aw/staged-agents.ts';
import { type Provider, providerNamed } from '../models/provider.ts';
import { quote } from '../text/phrases.ts';
import { type Context, chooseHome } from './context.ts';
import { providerOfModel, type Team } from './roles.ts';

export interface StagingTeam extends Team {
  workflowFile?: string;
  home: Home;
  provider: Provider;
}

export const NEEDS_AGENTS = 'Give workflow, agents, or both.';

const AGENT_FILE = /(^|\/)agents\/[^/]+$|\.agent\.md$/i;

function mistakenForWorkflow(file: string): Diagnostic {
  const message = `${quote(file)} has no inline agents. If it is an agent file, give it in the agents input.`;
  return warning('file_skipped', message, { file });
}

export function readTeam(context: Context, diagnostics: Diagnostic[]): StagingTeam {
  const { options, environment, ghAw, job } = context;
  const { project } = options;
  const [named] = options.workflows;
  if (!ghAw && named === undefined && options.agents.length === 0) throw new Refusal('usage', NEEDS_AGENTS);
  const path = named === undefined ? ghAw && findSource(environment.variables, project) : project.resolve(named);
  const workflow = path
    ? attempt(diagnostics, () => take(diagnostics, readWorkflow(project.locate(path), project)))
    : undefined;
  const home = chooseHome(context, () => ghAw && (workflow ? homeOf(workflow, ghAw) : ghAw.defaultHome));

  let inline = workflow?.declarations ?? [];
  if (ghAw && workflow) {
    // An earlier step of this job has moved the Markdown. What another job left in a durable home is stale.
    const moved = job?.recordOf(home)?.manifest ? [home.markdown] : [];
    inline = stagedDeclarations([...moved, ghAw.markdown], inline, diagnostics);
  }
  if (path && inline.length === 0 && AGENT_FILE.test(project.label(path)))
    diagnostics.push(mistakenForWorkflow(project.label(path)));
  const files = take(diagnostics, readAgentFiles(options.agents, project));
  const agents = take(diagnostics, validateAgents([...inline, ...files]));
  const provider = chooseProvider(context, workflow, agents.length > 0 ? diagnostics : []);
  return { agents, workflow, workflowFile: path && project.label(path), home, provider };
}

function chooseProvider(
  { options, ghAw }: Context,
  workflow: Workflow | undefined,
  diagnostics: Diagnostic[],
): Provider {
  if (options.provider) return options.provider;
  const written = workflow?.provider;
  if (written && !providerNamed(written.value)) {
    const message = `Codex has no provider ${quote(written.value)}. Set the provider input to openai or github.`;
    diagnostics.push(error('unsupported_provider', message, written.place));
  }
  const models = [workflow?.model?.value, ghAw && evaluatedModel(ghAw), options.model];
  return providerNamed(written?.value) ?? models.map(providerOfModel).find(Boolean) ?? 'openai';
}
