import { dirname, isAbsolute, join, normalize, relative } from 'node:path';
import picomatch from 'picomatch';
import { attempt, collect, type Diagnosed, type Diagnostic, error, Refusal, type Sink } from '../diagnostics.ts';
import { quote } from '../text/phrases.ts';
import { compareText } from '../values.ts';
import { ancestors, isWithin } from './paths.ts';
import type { Project, ProjectFile } from './project.ts';

export const MARKDOWN = /\.(md|markdown)$/i;
const NEVER_SEARCHED = new Set(['.git', 'node_modules']);

export interface FoundFile extends ProjectFile {
  /** Whether the user named this very file, rather than its folder or a glob. */
  named: boolean;
}

interface Search {
  project: Project;
  diagnostics: Sink;
  isExcluded(path: string): boolean;
}

/** Expands files, folders, globs and `!` exclusions. One real file counts once, and the order is fixed. */
export function findFiles(patterns: string[], project: Project): Diagnosed<FoundFile[]> {
  const exclusions = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  const inclusions = patterns.filter((pattern) => !pattern.startsWith('!')).sort();
  const isExcluded = exclusionTest(exclusions, project);

  const expansions = inclusions.map((pattern) => {
    const { value = [], diagnostics } = collect((sink) => expand(pattern, { project, diagnostics: sink, isExcluded }));
    if (value.length + diagnostics.length === 0) diagnostics.push(matchesNothing([pattern], project));
    return { files: value.filter((file) => !isExcluded(file.path)), diagnostics };
  });
  const found = expansions.flatMap(({ files }) => files);
  const diagnostics = expansions.flatMap((expansion) => expansion.diagnostics);
  if (patterns.length > 0 && found.length + diagnostics.length === 0)
    diagnostics.push(matchesNothing(patterns, project));

  const isLink = (file: FoundFile) => Number(file.path !== file.real);
  found.sort((a, b) => isLink(a) - isLink(b) || compareText(a.path, b.path) || Number(b.named) - Number(a.named));
  const byRealPath = new Map<string, FoundFile>();
  for (const file of found) if (!byRealPath.has(file.real)) byRealPath.set(file.real, file);
  return { value: [...byRealPath.values()], diagnostics };
}

const matchesNothing = (patterns: string[], { files }: Project): Diagnostic =>
  error(
    'file_not_found',
    `${patterns.map((pattern) => quote(pattern)).join(' with ')} matches no file.`,
    files.whenMissing ?? 'Paths start at the working directory, and the repository must be checked out first.',
  );

function exclusionTest(patterns: string[], project: Project): (path: string) => boolean {
  if (patterns.length === 0) return () => false;
  const literals = patterns.map((pattern) => project.resolve(pattern));
  const globs = patterns.map((pattern) => normalize(pattern).replace(/(.)\/$/, '$1'));
  const matches = picomatch(
    globs.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true },
  );
  const hasAbsolute = globs.some((glob) => isAbsolute(glob));
  return (path) =>
    literals.some((literal) => isWithin(literal, path)) ||
    matches(relative(project.directory, path)) ||
    // `**` does not match `..`, so a file outside the working directory is also tried by its whole path.
    ((hasAbsolute || !isWithin(project.directory, path)) && matches(path));
}

function expand(pattern: string, search: Search): FoundFile[] {
  const { project } = search;
  const literal = project.resolve(pattern);
  if (project.has(literal)) {
    const entry = project.locate(literal);
    if (!project.isFolder(entry.real)) return [{ ...entry, named: true }];
    return walk(entry, (path) => MARKDOWN.test(path), Number.POSITIVE_INFINITY, search);
  }
  const { base, glob, isGlob } = picomatch.scan(pattern, { unescape: true });
  const start = project.resolve(base);
  if (!isGlob || !project.has(start)) return [];
  const matchesGlob = picomatch(glob.replace(/\/$/, ''), { dot: true });
  const namesFiles = MARKDOWN.test(glob);
  const depth = namesFiles && !glob.includes('**') ? glob.split('/').length : Number.POSITIVE_INFINITY;
  // A folder that the glob matches, as with `plugins/*/agents`, counts as if it had been named.
  const inMatchingFolder = (path: string) =>
    MARKDOWN.test(path) && [...ancestors(dirname(path))].some((folder) => folder !== '.' && matchesGlob(folder));
  const matches = (path: string) => matchesGlob(path) || (!namesFiles && inMatchingFolder(path));
  return walk(project.locate(start), matches, depth, search);
}

/** `matches` gets paths relative to the start. */
function walk(start: ProjectFile, matches: (path: string) => boolean, maxDepth: number, search: Search): FoundFile[] {
  const { project, diagnostics, isExcluded } = search;
  const { boundary } = start;
  const found: FoundFile[] = [];
  const followed = new Set<string>();

  function visitLink(name: string, path: string, link: string, trail: string[]): void {
    if (isExcluded(path) || followed.has(link)) return;
    if (!project.isFolder(link)) {
      if (matches(name)) found.push({ ...project.locate(path, boundary), named: false });
    } else if (trail.length < maxDepth) {
      const { real } = project.locate(path, boundary);
      if (trail.some((folder) => isWithin(real, folder))) {
        const file = project.label(path);
        const problem = `${quote(file)} is a symlink loop: it leads to a folder above it.`;
        throw new Refusal('symlink_loop', problem, 'Remove it, or exclude it with "!".', { file });
      }
      followed.add(link);
      visitFolder(`${name}/`, real, trail);
    }
  }

  function visitFolder(prefix: string, folder: string, above: string[]): void {
    const trail = [...above, folder];
    for (const entry of project.list(folder, join(start.path, prefix))) {
      if (NEVER_SEARCHED.has(entry.name)) continue;
      const name = prefix + entry.name;
      const path = join(start.path, name);
      const real = join(folder, entry.name);
      if (entry.kind === 'link') attempt(diagnostics, () => visitLink(name, path, real, trail));
      else if (entry.kind !== 'folder') {
        if (matches(name)) found.push({ path, real, boundary, named: false });
      } else if (trail.length < maxDepth) {
        attempt(isExcluded(path) ? [] : diagnostics, () => visitFolder(`${name}/`, real, trail));
      }
    }
  }

  visitFolder('', start.real, []);
  return found;
}
