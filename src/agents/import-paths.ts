import { dirname, join, resolve } from 'node:path';
import { type Diagnostic, type Place, Refusal, type Sink, warning } from '../diagnostics.ts';
import { isWithin } from '../files/paths.ts';
import { githubRootOf, type Project, type ProjectFile } from '../files/project.ts';
import type { Excerpt } from '../text/excerpt.ts';
import { quote } from '../text/phrases.ts';
import { asList, asMapping, asText, isMapping } from '../values.ts';
import type { Fields } from './frontmatter.ts';

export interface Import {
  target: string;
  place: Place;
  optional?: boolean;
  /** Inclusive, and 1-based. */
  lines?: { first: number; last: number };
  /** The folder of the importing file, where gh-aw also looks for an entry of `imports:`. */
  sibling?: string;
}

const MACRO = /\{\{#(?:runtime-import|import)(\?)?(?::|[ \t])((?:\$\{\{[^{}\n]{0,256}\}\}|[^{}\n]){1,1024})\}\}/g;
const REMOTE = /^https?:\/\/|^[^/]+\/[^/]+\/[^@]+@[^@]+$/;

export const notApplied = (problem: string, fix: string, place: Place): Diagnostic =>
  warning('import_not_applied', problem, fix, place);

export function* importMacros(source: Excerpt) {
  for (const { 0: macro, 1: optional, 2: argument = '', index: start } of source.text.matchAll(MACRO)) {
    const [, target = '', first, last] = /^(.*?)(?::(\d+)-(\d+))?$/s.exec(argument.trim()) ?? [];
    const lines = first ? { first: Number(first), last: Number(last) } : undefined;
    const request: Import = { target, place: source.placeAt(start), optional: Boolean(optional), lines };
    yield { request, start, end: start + macro.length };
  }
}

export function listedImports(fields: Fields, importer: ProjectFile, diagnostics: Sink): Import[] {
  const field = fields.get('imports');
  if (!field) return [];
  const grouped = isMapping(field.value) && 'aw' in field.value;
  return asList(grouped ? asMapping(field.value).aw : field.value).flatMap((entry, index) => {
    const place = grouped ? field.placeOf('aw', index) : field.placeOf(index);
    const written = asText(entry) ?? asText(asMapping(entry).uses) ?? asText(asMapping(entry).path);
    if (written === undefined) {
      diagnostics.push(notApplied('This import has no path and no "uses:", so it was not read.', '', place));
      return [];
    }
    return [{ target: written, place, sibling: dirname(importer.path) }];
  });
}

/** Undefined for an import that is skipped: an optional one that is missing, or a remote one. */
export function locateImport(
  { target: written, place, optional, sibling }: Import,
  workflow: ProjectFile,
  project: Project,
  diagnostics: Sink,
): ProjectFile | undefined {
  const [target = '', section] = written.split(/(?<=\.md)#/);
  if (optional && target.includes('${{')) {
    const problem = `${quote(target)} contains an expression, which is not evaluated, so it was not read.`;
    diagnostics.push(notApplied(problem, 'Name the file.', place));
    return undefined;
  }
  if (REMOTE.test(written) && !project.has(resolve(dirname(workflow.path), target))) {
    const problem = `${quote(target)} is remote and was not read.`;
    diagnostics.push(notApplied(problem, 'Copy it into the repository if it declares agents or aliases.', place));
    return undefined;
  }
  if (section !== undefined) {
    const problem = `All of ${quote(target)} was read, not only its section ${quote(section)}.`;
    diagnostics.push(notApplied(problem, '', place));
  }
  const { boundary } = workflow;
  const folder = dirname(isWithin(boundary, workflow.path) ? workflow.path : workflow.real);
  const fromRoot = /^\/*(\.(?:github|agents)\/.*)$/s.exec(target)?.[1];
  const githubRoot = githubRootOf(folder);
  const candidates = fromRoot
    ? [join(githubRoot && isWithin(boundary, githubRoot) ? githubRoot : boundary, fromRoot)]
    : [folder, ...(sibling ? [sibling] : [])].map((start) => resolve(start, target));
  const inside = candidates.filter((candidate) => isWithin(boundary, candidate));
  const path = inside.find((candidate) => project.has(candidate));
  if (path !== undefined) return project.locate(path, boundary);
  if (inside[0] === undefined) {
    const problem = `The import ${quote(target)} leads outside the repository, so it was not read.`;
    throw new Refusal('outside_repository', problem, 'Move it into the repository.', place);
  }
  if (optional) return undefined;
  const problem = `The import ${quote(target)} does not exist at ${quote(project.label(inside[0]))}.`;
  throw new Refusal('import_not_found', problem, "A plain path starts at the workflow's folder.", place);
}
