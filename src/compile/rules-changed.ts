// Where the checkout differs from the commit that the rules were read from.
import { join } from 'node:path';
import type { Config } from '../config/config.ts';
import { discoverAgents, discoverWorkflows } from '../config/discover.ts';
import { type Diagnostic, unlessRefused, warning } from '../diagnostics.ts';
import { findFiles } from '../files/find.ts';
import { isWithin } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import { LIMITS } from '../input-limits.ts';
import { quoteAll } from '../text/phrases.ts';
import { unique } from '../values.ts';
import type { SourcePaths } from './compiled.ts';

/** Codex reads these in each folder from the working directory up to the root. */
const READ_BY_CODEX = ['AGENTS.md', 'AGENTS.override.md', '.codex', '.agents/skills'];
const MOST_NAMED = 50;

/** Compares the files themselves, so that no git setting can hide a change. */
export function rulesChanged({ project, rules, rulesCommit, file }: Config, paths: SourcePaths): Diagnostic[] {
  if (!rulesCommit) return [];
  const discovered = paths.from === 'discovery' ? [discoverAgents(project), discoverWorkflows(project)] : [];
  const inCheckout = [paths.agents, paths.workflows, file.workflows ?? [], ...discovered].flatMap((patterns) =>
    findFiles(patterns, project).value.map(({ path }) => path),
  );
  const ours = [...rules.consulted, ...inCheckout];
  const codexs = project
    .foldersToRoot()
    .flatMap((folder) => READ_BY_CODEX.map((name) => join(folder, name)))
    .flatMap((path) => [...pathsBelow(path, rules), ...pathsBelow(path, project)]);

  const changed = (files: string[], problem: (names: string) => string, fix: string) => {
    const names = unique(files)
      .filter((path) => contentOf(path, rules) !== contentOf(path, project))
      .map((path) => project.label(path))
      .sort();
    const [first] = names;
    return first ? [warning('rules_changed', problem(quoteAll(names, MOST_NAMED)), fix, { file: first })] : [];
  };
  const differs = `The checkout differs from the commit ${rulesCommit} in`;
  return [
    ...changed(
      ours,
      (names) => `${differs} ${names}. This run uses the commit's version.`,
      'Review that change by hand. A check without rules-from tests it.',
    ),
    ...changed(
      codexs,
      (names) => `${differs} ${names}, which Codex reads from the checkout.`,
      'Review that change by hand, since it can steer this run.',
    ),
  ];
}

/** Unlike the search for agents, this skips nothing. */
function pathsBelow(path: string, project: Project, entered = new Set<string>()): string[] {
  const real = project.realPath(path);
  if (!project.isFolder(real) || !isWithin(project.root, real) || entered.has(real)) return [path];
  entered.add(real);
  const entries = unlessRefused(() => project.list(real, path)) ?? [];
  return entries.flatMap(({ name }) => pathsBelow(join(path, name), project, entered));
}

/** Undefined if there is no file. CRLF line endings in the checkout do not count as a change. */
function contentOf(path: string, project: Project): string | undefined {
  const real = project.realPath(path);
  if (!project.has(path) || (project.isFolder(real) && isWithin(project.root, real))) return undefined;
  const bytes = unlessRefused(() => project.files.read(project.locate(path).real, path, LIMITS.catalog));
  return bytes ? `text ${bytes.toString('latin1').replaceAll('\r\n', '\n')}` : `unread ${real}`;
}
