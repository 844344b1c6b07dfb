// Recognises Markdown files in an agents folder that, by convention, are not agents.
import { basename } from 'node:path';
import { unlessRefused } from '../diagnostics.ts';
import { type FoundFile, MARKDOWN } from '../files/find.ts';
import type { Excerpt } from '../text/excerpt.ts';
import { readFrontmatter } from './frontmatter.ts';

const README = /^readme([._-][a-z]{2}([-_][a-z]{2,4})?)?\.(md|markdown)$/i;

// These three patterns match the name without its extension.
const FOR_TOOLS = /^(AGENTS|CLAUDE|GEMINI|SKILL)(\.local|\.override)?$|^copilot-instructions$|\.(instructions|prompt)$/;
/** In capitals only, since security.md is a likely agent. */
const IN_CAPITALS =
  /^(CONTRIBUTING|CHANGELOG|CHANGES|HISTORY|SECURITY|SUPPORT|AUTHORS|MAINTAINERS|GOVERNANCE|NOTICE|TODO|AGENT|QWEN|WARP|CONVENTIONS)$/;
const IN_ANY_CASE = /^(agents|claude|contributing|licen[cs]e|code[-_]of[-_]conduct|(pull_request|issue)_template)$/i;

const BY_CONVENTION = 'by convention a file of that name is not an agent. If it is one, list it by name';

const stemOf = (path: string): string => basename(path).replace(MARKDOWN, '');

/** A glob that ends in `/SKILL.md` or `*.prompt.md` asks for such files too. */
function isNamedExplicitly({ path, named }: FoundFile, patterns: string[]): boolean {
  const name = basename(path);
  const spellings = [name, name.replace(/^.+(?=\.\w+\.\w+$)/, '*')];
  return named || patterns.some((pattern) => !pattern.startsWith('!') && spellings.includes(basename(pattern)));
}

/** Why the name alone rules the file out. */
export function whyNameIsNotAnAgent(file: FoundFile, patterns: string[]): string | undefined {
  if (README.test(basename(file.path))) return 'it is a README';
  if (!file.named && !MARKDOWN.test(file.path)) return 'it is not Markdown';
  return FOR_TOOLS.test(stemOf(file.path)) && !isNamedExplicitly(file, patterns) ? BY_CONVENTION : undefined;
}

/** A project's usual documents have no frontmatter, so a CHANGELOG.md that describes itself is an agent. */
export function whyTextIsNotAnAgent(file: FoundFile, patterns: string[], source: Excerpt): string | undefined {
  const stem = stemOf(file.path);
  if (!(IN_CAPITALS.test(stem) || IN_ANY_CASE.test(stem)) || isNamedExplicitly(file, patterns)) return undefined;
  const fields = unlessRefused(() => readFrontmatter(source).fields);
  // Broken frontmatter is reported when the file is read as an agent.
  return !fields || ['name', 'description', 'model', 'tools'].some((key) => fields.has(key))
    ? undefined
    : BY_CONVENTION;
}
