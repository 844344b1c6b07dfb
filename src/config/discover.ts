// Where agents and workflows are looked for when no source is named.
import { join } from 'node:path';
import { MARKDOWN } from '../files/find.ts';
import { ancestors, entryAt, isFolder, isWithin } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import { filesBelow, namesIn } from '../files/read.ts';
import { CONFIG_FILE } from './find-file.ts';

export const AGENT_FOLDERS = ['.claude/agents', '.github/agents', '.cursor/agents'];
const WORKFLOW_FOLDER = '.github/workflows';

const isAgentLike = (path: string): boolean => MARKDOWN.test(path) && !/\/readme\.[a-z]+$/i.test(path);

export const discoverAgents = (project: Project): string[] =>
  AGENT_FOLDERS.filter((folder) => filesBelow(project.resolve(folder), MARKDOWN).some(isAgentLike));

export function discoverWorkflows(project: Project): string[] {
  const folder = project.resolve(WORKFLOW_FOLDER);
  const hasAny = isFolder(folder) && namesIn(folder).some((name) => name.endsWith('.md') && isAgentLike(`/${name}`));
  return hasAny ? [`${WORKFLOW_FOLDER}/*.md`] : [];
}

/** The nearest folder above the working directory, in its repository, that has a config file or agents. */
export const setUpAbove = ({ directory, root }: Project): string | undefined =>
  [...ancestors(directory)]
    .filter((folder) => folder !== directory && isWithin(root, folder))
    .find((folder) => [CONFIG_FILE, ...AGENT_FOLDERS].some((name) => entryAt(join(folder, name))));
