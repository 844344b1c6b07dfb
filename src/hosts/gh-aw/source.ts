// Finds the Markdown that the running workflow was compiled from.
import { join } from 'node:path';
import { readWorkflow } from '../../agents/workflow.ts';
import { Refusal } from '../../diagnostics.ts';
import type { Variables } from '../../environment.ts';
import type { Project } from '../../files/project.ts';
import { readJsonIfAny } from '../../files/read.ts';
import { quote } from '../../text/phrases.ts';
import { asMapping, asText } from '../../values.ts';
import type { GhAwPaths } from './paths.ts';
import { stagedNames } from './staged-agents.ts';

/** `owner/repo/.github/workflows/x.lock.yml@ref` is compiled from `x.md`. */
const COMPILED = /^([^/]+\/[^/]+)\/(\.github\/workflows\/[^/]+?)\.lock\.ya?ml(@|$)/;

const notFound = (cause: string): Refusal =>
  new Refusal('workflow_source_not_found', `This is a gh-aw job, but ${cause}`, 'Set the workflow input.');

export function findSource(paths: GhAwPaths, variables: Variables, project: Project): string {
  const { GITHUB_WORKFLOW_REF = '', GITHUB_WORKSPACE, GITHUB_REPOSITORY } = variables;
  // In a called workflow, GITHUB_WORKFLOW_REF names the caller. Recent gh-aw records the one that is running.
  const id = asText(asMapping(readJsonIfAny(paths.info)).workflow_id);
  const recorded = id?.includes('/') ? id : undefined;
  const identity = recorded
    ? `its workflow_id (${quote(recorded)})`
    : `GITHUB_WORKFLOW_REF (${quote(GITHUB_WORKFLOW_REF)})`;
  const [, repository = '', stem] = COMPILED.exec(recorded ?? GITHUB_WORKFLOW_REF) ?? [];

  const checkedOut = GITHUB_REPOSITORY ?? GITHUB_WORKFLOW_REF.split('/', 2).join('/');
  if (stem && repository.toLowerCase() !== checkedOut.toLowerCase()) {
    throw notFound(`${identity} is in another repository than the checkout.`);
  }
  const path = stem && join(GITHUB_WORKSPACE ?? project.root, `${stem}.md`);
  if (!path || !project.has(path)) {
    const hint = recorded ? '' : ' Under workflow_call it names the caller.';
    throw notFound(`${identity} leads to no Markdown source in the checkout.${hint}`);
  }
  if (!recorded && mayBeTheCaller(path, paths, project)) {
    throw notFound(`${identity} names a workflow that calls others, and gh-aw staged agents that it does not declare.`);
  }
  return path;
}

function mayBeTheCaller(path: string, paths: GhAwPaths, project: Project): boolean {
  const file = project.locate(path);
  if (!/\bcall-workflow["']?\s*:/.test(project.readText(file))) return false;
  const declared = readWorkflow(file, project).value?.declarations.map(({ name }) => name) ?? [];
  return stagedNames(paths.markdown).some((name) => !declared.includes(name));
}
