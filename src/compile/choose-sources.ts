// Which workflows and agent files a run reads: the inputs', the host's, the config file's, or those in the usual folders.
import { syncedFilesOf } from '../codex/role-definitions.ts';
import type { Config } from '../config/config.ts';
import { AGENT_FOLDERS, discoverAgents, discoverWorkflows, setUpAbove } from '../config/discover.ts';
import { unreadConfigFiles } from '../config/find-file.ts';
import { append, Refusal, type Sink } from '../diagnostics.ts';
import { isWithin } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import type { Host } from '../hosts/host.ts';
import { quote } from '../text/phrases.ts';
import type { SourcePaths } from './compiled.ts';
import type { Purpose } from './purpose.ts';
import { promptAmong } from './select-workflows.ts';

export function chooseSources(config: Config, host: Host, { reads }: Purpose, diagnostics: Sink): SourcePaths {
  const own = reads === 'run' && config.workflows.length === 0 ? host.ownWorkflow(config.rules) : undefined;
  const paths = pathsOf(config, host, reads, own, diagnostics);
  append(diagnostics, unreadConfigFiles(config));
  return { ...paths, isWholeProject: paths.from !== 'inputs' && !own && !config.namesConfigFile };
}

/** `own` is the workflow that the host is running. */
function pathsOf(
  config: Config,
  host: Host,
  reads: Purpose['reads'],
  own: string | undefined,
  diagnostics: Sink,
): Omit<SourcePaths, 'isWholeProject'> {
  const { rules: project, file } = config;
  const surveys = reads === 'survey';
  const agents = config.agents.length > 0 ? config.agents : (file.agents ?? []);
  const isGiven = config.agents.length + config.workflows.length > 0;
  const from = isGiven ? 'inputs' : 'file';
  if (config.workflows.length > 0) return { agents, workflows: config.workflows, from, isNamed: true };
  if (own) return { agents, workflows: [own], from, isNamed: true };
  if (file.workflows) {
    const isNamed = namesOneFile(file.workflows, project);
    const workflows = surveys || isNamed ? file.workflows : promptAmong(file.workflows, project, diagnostics);
    if (workflows.length + agents.length > 0 || reads === 'project') return { agents, workflows, from, isNamed };
    throw new Refusal(
      'usage',
      'The config file names only the agents of gh-aw workflows, which their own jobs stage.',
      'To use one here, give it as workflow.',
    );
  }
  if (agents.length > 0) return { agents, workflows: [], from, isNamed: false };

  const found = { agents: discoverAgents(project), workflows: discoverWorkflows(project) };
  const hasAny = found.agents.length > 0 || (reads !== 'run' && found.workflows.length > 0);
  // When the last agent is gone, its synced file is still to be removed.
  if (hasAny || (reads === 'project' && hasOnlyOrphans(config, host))) {
    return { agents: found.agents, workflows: surveys ? found.workflows : [], from: 'discovery', isNamed: false };
  }
  throw new Refusal('usage', `There are no agents in ${AGENT_FOLDERS.join(', ')}.`, whereToFindAgents(config));
}

function whereToFindAgents(config: Config): string {
  const { rules } = config;
  const above = setUpAbove(rules);
  if (above)
    return `This project is set up in ${quote(rules.label(above))}. Run it there, or give that as working-directory.`;
  const onOlderBranch = config.base ? ` If ${quote(config.base)} has them, merge it into this branch.` : '';
  return (
    unreadConfigFiles(config)[0]?.message ??
    rules.files.whenMissing ??
    `Write one in .claude/agents, or name their Markdown files in "agents" or "workflow". For a ready-made reviewer, run "codex-roles init --template review".${onOlderBranch}`
  );
}

function hasOnlyOrphans({ project, home }: Config, host: Host): boolean {
  const synced = syncedFilesOf(project, home ?? host.homeFor(undefined)).filter(({ path }) =>
    isWithin(project.directory, path),
  );
  return synced.length > 0 && synced.every(({ source }) => source && !project.has(source));
}

export const namesOneFile = ([first, ...others]: string[], project: Project): boolean =>
  first !== undefined && others.length === 0 && project.isFile(project.resolve(first));
