import { basename } from 'node:path';
import { attempt, type Diagnostic, error, warning } from '../diagnostics.ts';
import { type FoundFile, findFiles, MARKDOWN } from '../files/find.ts';
import type { Project } from '../files/project.ts';
import { enforce, LIMITS } from '../limits.ts';
import type { Excerpt } from '../text/excerpt.ts';
import { quote, quoteAll } from '../text/phrases.ts';
import type { Declaration } from './agent.ts';
import { declare, textOf } from './declaration.ts';
import { readFrontmatter } from './frontmatter.ts';

const README = /^readme([._-][a-z]{2}([-_][a-z]{2,4})?)?\.(md|markdown)$/i;

const skipped = (file: string, cause: string): Diagnostic =>
  warning('file_skipped', `${quote(file)} was skipped: ${cause}. Exclude it with "!" to silence this.`, { file });

function whyNotAnAgent({ path, named }: FoundFile): string | undefined {
  if (README.test(basename(path))) return 'it is a README';
  return named || MARKDOWN.test(path) ? undefined : 'it is not Markdown';
}

export function readAgentFiles(patterns: string[], project: Project, diagnostics: Diagnostic[]): Declaration[] {
  const reported = diagnostics.length;
  const files = findFiles(patterns, project, diagnostics).filter((file) => {
    const cause = whyNotAnAgent(file);
    if (cause) diagnostics.push(skipped(project.label(file.path), cause));
    return !cause;
  });
  enforce(LIMITS.agents, files.length);

  let size = 0;
  const declarations = files.flatMap((file) => {
    const source = attempt(diagnostics, () => project.read(file));
    if (!source) return [];
    size += source.text.length;
    enforce(LIMITS.allAgents, size);
    return attempt(diagnostics, () => readAgentFile(source, diagnostics)) ?? [];
  });
  const onlySkipped = diagnostics.slice(reported).every((diagnostic) => diagnostic.code === 'file_skipped');
  if (patterns.length > 0 && declarations.length === 0 && onlySkipped) {
    diagnostics.push(error('file_not_found', `${quoteAll(patterns)} matches no agent file. Check the path.`));
  }
  return declarations;
}

export function readAgentFile(source: Excerpt, diagnostics: Diagnostic[]): Declaration | undefined {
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
