import { basename } from 'node:path';
import {
  attempt,
  collect,
  type Diagnosed,
  type Diagnostic,
  error,
  hasErrors,
  type Sink,
  take,
  warning,
} from '../diagnostics.ts';
import { type FoundFile, findFiles } from '../files/find.ts';
import type { Project } from '../files/project.ts';
import { enforce, LIMITS } from '../input-limits.ts';
import type { Excerpt } from '../text/excerpt.ts';
import { quote, quoteAll } from '../text/phrases.ts';
import type { Declaration } from './agent.ts';
import { declare, textOf } from './declaration.ts';
import { readFrontmatter } from './frontmatter.ts';
import { whyNameIsNotAnAgent, whyTextIsNotAnAgent } from './other-documents.ts';

const skipped = (file: string, cause: string): Diagnostic =>
  warning('file_skipped', `${quote(file)} was skipped: ${cause}.`, 'Exclude it with "!" to silence this.', { file });

export function readAgentFiles(patterns: string[], project: Project): Diagnosed<Declaration[]> {
  const { value = [], diagnostics } = collect((sink) => readAll(patterns, project, sink));
  // An error of this step already says why there is no agent.
  if (patterns.length === 0 || value.length > 0 || hasErrors(diagnostics)) return { value, diagnostics };
  const nothing = error('file_not_found', `${quoteAll(patterns)} matches no agent file.`, 'Check the path.');
  return { value, diagnostics: [...diagnostics, nothing] };
}

function readAll(patterns: string[], project: Project, diagnostics: Sink): Declaration[] {
  const isSkipped = (file: FoundFile, cause: string | undefined): boolean => {
    if (cause) diagnostics.push(skipped(project.label(file.path), cause));
    return cause !== undefined;
  };
  const found = take(diagnostics, findFiles(patterns, project));
  const files = found.filter((file) => !isSkipped(file, whyNameIsNotAnAgent(file, patterns)));
  enforce(LIMITS.agents, files.length);

  let size = 0;
  return files.flatMap((file) => {
    const source = attempt(diagnostics, () => project.read(file));
    if (!source || isSkipped(file, whyTextIsNotAnAgent(file, patterns, source))) return [];
    size += source.text.length;
    enforce(LIMITS.allAgents, size);
    return attempt(diagnostics, () => readAgentFile(source, diagnostics)) ?? [];
  });
}

export function readAgentFile(source: Excerpt, diagnostics: Sink): Declaration | undefined {
  const place = source.placeAt(0);
  const parsed = readFrontmatter(source);
  if (parsed.fields.has('on')) {
    diagnostics.push(skipped(place.file, 'it has "on:", so it belongs in the workflow input'));
    return undefined;
  }
  const fileName = basename(place.file);
  const stem = fileName.replace(/(\.agent|\.chatmode)?\.(md|markdown)$/i, '').trim() || fileName;
  return declare(textOf(parsed.fields.get('name')) ?? stem, place, parsed, diagnostics);
}
