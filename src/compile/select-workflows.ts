// Which of many files are Codex workflows of one provider, and which one is to run.
import { readWorkflow, type Workflow } from '../agents/workflow.ts';
import { append, type Diagnosed, type Diagnostic, Refusal, type Sink, take, warning } from '../diagnostics.ts';
import { findFiles, MARKDOWN } from '../files/find.ts';
import type { Project } from '../files/project.ts';
import { type Provider, providerNamed, providerOfModel } from '../models/provider.ts';
import type { Survey } from '../outcome.ts';
import { quote, quoteAll } from '../text/phrases.ts';

type Reading = Diagnosed<Workflow | undefined>;

interface Candidate extends Reading {
  file: string;
  real: string;
}

interface Exclusion {
  reason: string;
  /** Diagnostics that are still reported, because they may be why the file was left out. */
  doubts?: Diagnostic[];
}

interface Selection {
  checked: { file: string; workflow?: Workflow }[];
  notChecked: Survey['notChecked'];
}

/** The provider that a workflow names, explicitly or by the prefix of its main model. */
export const providerOfWorkflow = (workflow: Workflow | undefined): Provider | undefined =>
  providerNamed(workflow?.provider?.value) ?? providerOfModel(workflow?.model?.value);

const importsOf = (readings: Reading[]) => new Set(readings.flatMap(({ value }) => [...(value?.imported ?? [])]));

export function selectWorkflows(patterns: string[], project: Project, provider: Provider): Diagnosed<Selection> {
  const { value: files, diagnostics } = findFiles(patterns, project);
  const candidates = files.map((found): Candidate => {
    const reading =
      found.named || MARKDOWN.test(found.path) ? readWorkflow(found, project) : { value: undefined, diagnostics: [] };
    return { ...reading, file: project.label(found.path), real: found.real };
  });
  // Files that only import each other have no root, and so each is checked by itself.
  const imported = importsOf(candidates);
  const roots = candidates.filter(({ real, value }) => value?.hasTrigger || !imported.has(real));
  const ofAnyRoot = importsOf(roots);
  const ofCheckedRoot = importsOf(roots.filter((root) => !exclusionOf(root, provider)));
  const asImport = ({ real, value: workflow }: Candidate): Exclusion | undefined => {
    if (workflow?.hasTrigger || !ofAnyRoot.has(real)) return undefined;
    if (ofCheckedRoot.has(real)) return { reason: 'it is an import, and is checked with its workflows' };
    return workflow?.engine ? undefined : { reason: 'only workflows that are not checked import it' };
  };

  const selection: Selection = { checked: [], notChecked: [] };
  for (const candidate of candidates) {
    const { file, value: workflow } = candidate;
    const exclusion = asImport(candidate) ?? exclusionOf(candidate, provider);
    if (exclusion) selection.notChecked.push({ file, reason: exclusion.reason });
    else selection.checked.push({ file, workflow });
    append(diagnostics, exclusion ? (exclusion.doubts ?? []) : candidate.diagnostics);
  }
  return { value: selection, diagnostics };
}

/** Why a workflow is not checked. Without a `provider`, any provider is accepted. */
export function exclusionOf(
  { value: workflow, diagnostics }: Reading,
  provider: Provider | undefined,
): Exclusion | undefined {
  if (!workflow) return diagnostics.length > 0 ? undefined : { reason: 'it is not Markdown' };
  const { engine, hasTrigger, lostImports, provider: written } = workflow;
  if (engine === undefined && hasTrigger) {
    // Copilot is gh-aw's default.
    if (lostImports.length === 0) return { reason: 'its engine is "copilot"' };
    return { reason: 'an import that may name its engine cannot be read', doubts: lostImports };
  }
  if (engine !== undefined && engine !== 'codex') return { reason: `its engine is ${quote(engine)}` };
  if (provider === undefined) return undefined;

  if (written && !providerNamed(written.value)) {
    const name = quote(written.value);
    const problem = `Codex has no provider ${name}, so this workflow was not checked.`;
    return {
      reason: `its provider is ${name}`,
      doubts: [warning('unsupported_provider', problem, 'Write openai or github.', written.place)],
    };
  }
  const own = providerOfWorkflow(workflow) ?? (engine ? 'openai' : provider);
  return own === provider ? undefined : { reason: `its provider is ${quote(own)}` };
}

/**
 * Picks the one workflow to stage from the config file's list.
 * A gh-aw workflow is staged by its own job, and an import with its importer.
 */
export function promptAmong(patterns: string[], project: Project, diagnostics: Sink): string[] {
  const readings = take(diagnostics, findFiles(patterns, project)).map((found) => ({
    found,
    ...readWorkflow(found, project),
  }));
  const imported = importsOf(readings);
  const own = readings.filter(({ found, value }) => !value?.hasTrigger && !imported.has(found.real));
  const prompts = own.filter(({ value }) => value?.declarations.length).map(({ found }) => found.path);
  // A file with no agents may still be the prompt, with a mistake in it.
  for (const { value, diagnostics: problems } of own) if (!value?.declarations.length) append(diagnostics, problems);
  if (prompts.length <= 1) return prompts;
  const names = quoteAll(prompts.map((path) => project.label(path)));
  throw new Refusal(
    'usage',
    `The config file names several workflows with agents: ${names}.`,
    'Give the one that is to run as workflow.',
  );
}
