// Where the checkout differs from the commit that the rules were read from.
import { join, relative } from 'node:path';
import type { Config } from '../config/config.ts';
import { unlessRefused } from '../diagnostics.ts';
import { isWithin } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import { noBase } from '../git/base.ts';
import { entriesOf, git } from '../git/git.ts';
import { LIMITS } from '../input-limits.ts';
import { quote } from '../text/phrases.ts';
import { unique } from '../values.ts';

/** It compares the files themselves, so nothing that git is told about them can hide a change. */
export const differing = (paths: string[], { project, rules }: Config): string[] =>
  unique(paths).filter((path) => contentOf(path, rules) !== contentOf(path, project));

/** The same, for all that either side has at or below these paths. */
export const differingBelow = (paths: string[], config: Config): string[] =>
  differing(
    paths.flatMap((path) => [...pathsBelow(path, config.rules), ...pathsBelow(path, config.project)]),
    config,
  );

/**
 * What the checkout's own commits change: at or below the `paths`, and at or below one of the `names` in any folder.
 * What an earlier step has left in the checkout is not among it.
 */
export async function committedChanges(paths: string[], names: string[], config: Config): Promise<string[]> {
  const { project, rulesCommit = '', environment } = config;
  const patterns = [
    ...paths
      .filter((path) => isWithin(project.root, path))
      .map((path) => `:(literal)./${relative(project.root, path)}`),
    ...names.flatMap((name) => [`:(glob)**/${name}`, `:(glob)**/${name}/**`]),
  ];
  const args = ['diff-tree', '-r', '-z', '--name-only', '--no-renames', rulesCommit, 'HEAD', '--', ...patterns];
  const result = await git({ directory: project.root, variables: environment.variables }, args);
  if (result.ok) return entriesOf(result).map((path) => join(project.root, path));
  const problem = `The checkout cannot be compared with the commit ${rulesCommit}: ${quote(result.reason, 400)}.`;
  throw noBase(problem, 'Fetch the whole commit.');
}

/** Unlike a search for agents, it skips nothing. */
export function pathsBelow(path: string, project: Project, entered = new Set<string>()): string[] {
  const real = project.realPath(path);
  if (!project.isFolder(real) || !isWithin(project.root, real) || entered.has(real)) return [path];
  entered.add(real);
  const entries = unlessRefused(() => project.list(real, path)) ?? [];
  return entries.flatMap(({ name }) => pathsBelow(join(path, name), project, entered));
}

/** Undefined where there is no file. A checkout's CRLF is no change. */
function contentOf(path: string, project: Project): string | undefined {
  const real = project.realPath(path);
  if (!project.files.kindAt(path) || (project.isFolder(real) && isWithin(project.root, real))) return undefined;
  const bytes = unlessRefused(() => project.files.read(project.locate(path).real, path, LIMITS.catalog));
  return bytes ? `text ${bytes.toString('latin1').replaceAll('\r\n', '\n')}` : `unread ${real}`;
}
