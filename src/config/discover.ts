// Where agents and workflows are looked for when no source is named.
import { join } from 'node:path';
import { findFiles, MARKDOWN } from '../files/find.ts';
import type { Project } from '../files/project.ts';
import { CONFIG_FILE } from './find-file.ts';

export const AGENT_FOLDERS = ['.claude/agents', '.github/agents', '.cursor/agents'];
const WORKFLOW_FOLDER = '.github/workflows';

const isAgentLike = (path: string): boolean => MARKDOWN.test(path) && !/\/readme\.[a-z]+$/i.test(path);

/** A folder that cannot be searched counts too, so that its error is reported. */
function hasAny(pattern: string, project: Project): boolean {
  const { value, diagnostics } = findFiles([pattern], project);
  return value.some(({ path }) => isAgentLike(path)) || diagnostics.some(({ code }) => code !== 'file_not_found');
}

export const discoverAgents = (project: Project): string[] => AGENT_FOLDERS.filter((folder) => hasAny(folder, project));

export const discoverWorkflows = (project: Project): string[] =>
  [`${WORKFLOW_FOLDER}/*.md`].filter((glob) => hasAny(glob, project));

/** The nearest folder above the working directory, in its repository, that has a config file or agents. */
export const setUpAbove = (project: Project): string | undefined =>
  project
    .foldersToRoot()
    .slice(1)
    .find((folder) => [CONFIG_FILE, ...AGENT_FOLDERS].some((name) => project.has(join(folder, name))));
