// Finds the agent that a project already has for reviews.
import type { Declaration } from '../../agents/agent.ts';
import { readAgentFiles } from '../../agents/agent-files.ts';
import { discoverAgents } from '../../config/discover.ts';
import type { Diagnosed } from '../../diagnostics.ts';
import type { Project } from '../../files/project.ts';
import { REVIEWER } from './template.ts';

/**
 * The agent named reviewer in `sources` or the usual folders, or else whichever agent has our reviewer's path.
 * Faults of other agents are not reported, since the review does not use them.
 */
export function existingReviewer(project: Project, sources: string[]): Diagnosed<Declaration | undefined> {
  const named = [sources, discoverAgents(project)]
    .flatMap((patterns) => readAgentFiles(patterns, project).value)
    .find(({ name }) => name.toLowerCase() === REVIEWER.name);
  const file = named?.place.file ?? REVIEWER.path;
  if (!project.has(project.resolve(file))) return { value: undefined, diagnostics: [] };
  const { value, diagnostics } = readAgentFiles([file], project);
  return { value: value[0], diagnostics };
}
