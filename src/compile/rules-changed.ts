// Tells which of the rules the checkout changes.
import type { Config } from '../config/config.ts';
import { discoverAgents, discoverWorkflows } from '../config/discover.ts';
import { type Diagnostic, warning } from '../diagnostics.ts';
import { findFiles } from '../files/find.ts';
import { quoteAll } from '../text/phrases.ts';
import type { SourcePaths } from './compiled.ts';
import { differing } from './differences.ts';

const MOST_NAMED = 50;

export function rulesChanged(config: Config, paths: SourcePaths): Diagnostic[] {
  const { project, rules, rulesCommit, file } = config;
  if (!rulesCommit) return [];
  const discovered = paths.from === 'discovery' ? [discoverAgents(project), discoverWorkflows(project)] : [];
  const inCheckout = [paths.agents, paths.workflows, file.workflows ?? [], ...discovered].flatMap((patterns) =>
    findFiles(patterns, project).value.map(({ path }) => path),
  );
  const names = differing([...rules.consulted, ...inCheckout], config)
    .map((path) => project.label(path))
    .sort();
  const [first] = names;
  if (!first) return [];
  const problem = `The checkout differs from the commit ${rulesCommit} in ${quoteAll(names, MOST_NAMED)}. This run uses the commit's version.`;
  const fix = 'Review that change by hand. A check without rules-from tests it.';
  return [warning('rules_changed', problem, fix, { file: first })];
}
