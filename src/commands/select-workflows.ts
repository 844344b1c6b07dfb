// Which of the files that `check` is given are Codex workflows of its provider.

import { readWorkflow, type Workflow } from '../agents/workflow.ts';
import { append, type Diagnostic, take, warning } from '../diagnostics.ts';
import { findFiles, MARKDOWN } from '../files/find.ts';
import { type Provider, providerNamed } from '../models/provider.ts';
import type { Survey } from '../outcome.ts';
import { quote } from '../text/phrases.ts';
import type { Options } from './options.ts';
import { providerOfModel } from './roles.ts';

export interface Candidate {
  file: string;
  real: string;
  workflow?: Workflow;
  problems: Diagnostic[];
}

interface Exclusion {
  reason: string;
  /** What is reported all the same, because it may be why the file was left out. */
  doubts?: Diagnostic[];
}

const importsOf = (candidates: Candidate[]) =>
  new Set(candidates.flatMap(({ workflow }) => [...(workflow?.imported ?? [])]));

export function selectWorkflows({ workflows, project }: Options, provider: Provider, diagnostics: Diagnostic[]) {
  const candidates = take(diagnostics, findFiles(workflows, project)).map((found): Candidate => {
    const problems: Diagnostic[] = [];
    const isMarkdown = found.named || MARKDOWN.test(found.path);
    const workflow = isMarkdown ? take(problems, readWorkflow(found, project)) : undefined;
    return { file: project.label(found.path), real: found.real, workflow, problems };
  });
  // Files that only import each other have no root, and so each is judged by itself.
  const imported = importsOf(candidates);
  const roots = candidates.filter(({ real, workflow }) => workflow?.hasTrigger || !imported.has(real));
  const ofAnyRoot = importsOf(roots);
  const ofCheckedRoot = importsOf(roots.filter((root) => !exclusionOf(root, provider)));
  const asImport = ({ real, workflow }: Candidate): Exclusion | undefined => {
    if (workflow?.hasTrigger || !ofAnyRoot.has(real)) return undefined;
    if (ofCheckedRoot.has(real)) return { reason: 'it is an import, and is judged with its workflows' };
    return workflow?.engine ? undefined : { reason: 'only workflows that are not checked import it' };
  };

  const checked: Candidate[] = [];
  const notChecked: Survey['notChecked'] = [];
  for (const candidate of candidates) {
    const exclusion = asImport(candidate) ?? exclusionOf(candidate, provider);
    if (exclusion) notChecked.push({ file: candidate.file, reason: exclusion.reason });
    else checked.push(candidate);
    append(diagnostics, exclusion ? (exclusion.doubts ?? []) : candidate.problems);
  }
  return { checked, notChecked };
}

function exclusionOf({ workflow, problems }: Candidate, provider: Provider): Exclusion | undefined {
  if (!workflow) return problems.length > 0 ? undefined : { reason: 'it is not Markdown' };
  const { engine, hasTrigger, lostImports, provider: written } = workflow;
  if (engine === undefined && hasTrigger) {
    // Copilot is gh-aw's default.
    if (lostImports.length === 0) return { reason: 'its engine is "copilot"' };
    return { reason: 'an import that may name its engine cannot be read', doubts: lostImports };
  }
  if (engine !== undefined && engine !== 'codex') return { reason: `its engine is ${quote(engine)}` };

  const implied = providerOfModel(workflow.model?.value) ?? (engine ? 'openai' : provider);
  const own = written ? providerNamed(written.value) : implied;
  if (own) return own === provider ? undefined : { reason: `its provider is ${quote(own)}` };
  const name = quote(written?.value ?? '');
  const message = `Codex has no provider ${name}, so this workflow was not checked. Write openai or github.`;
  return { reason: `its provider is ${name}`, doubts: [warning('unsupported_provider', message, written?.place)] };
}
