import { basename, dirname, join, relative } from 'node:path';
import type { Declaration } from '../../agents/agent.ts';
import { declare } from '../../agents/declaration.ts';
import { readFrontmatter } from '../../agents/frontmatter.ts';
import { attempt, type Diagnosed, type Diagnostic, error, unlessRefused } from '../../diagnostics.ts';
import { isWithin } from '../../files/paths.ts';
import { markdownIn, readBytes, readText } from '../../files/read.ts';
import { enforce, LIMITS } from '../../input-limits.ts';
import { Excerpt } from '../../text/excerpt.ts';
import { quote } from '../../text/phrases.ts';
import type { GhAwPaths } from './paths.ts';

export const stagedNames = (folder: string): string[] => markdownIn(folder).map((path) => basename(path, '.md'));

/**
 * The staged files have the text after gh-aw's imports and expressions. The source has the lines that the user edits,
 * and the keys that newer gh-aw drops. A later folder overrides an earlier one.
 */
export function stagedDeclarations(folders: string[], source: Declaration[]): Diagnosed<Declaration[]> {
  const diagnostics: Diagnostic[] = [];
  const files = new Map(folders.flatMap(markdownIn).map((path) => [basename(path, '.md'), path]));
  enforce(LIMITS.agents, files.size);
  for (const { name, place } of source.filter((declared) => !files.has(declared.name))) {
    const problem = `The source declares ${quote(name)}, but gh-aw staged no such agent in ${quote(folders.at(-1) ?? '', 1000)}.`;
    diagnostics.push(
      error('agent_not_staged', problem, 'Recompile the workflow, and put this step under pre-agent-steps.', place),
    );
  }

  const byName = new Map(source.map((declared) => [declared.name, declared]));
  const value = [...files].flatMap(([name, file]) => {
    const read = () => declare(name, { file, line: 1 }, readFrontmatter(Excerpt.of(file, readText(file))), diagnostics);
    const staged = attempt(diagnostics, read);
    const declared = byName.get(name);
    if (!staged || !declared) return staged ?? [];
    const isEvaluated = declared.description?.includes('${{') && staged.description;
    return {
      ...staged,
      place: declared.place,
      description: isEvaluated ? staged.description : (declared.description ?? staged.description),
      model: staged.model && { value: staged.model.value, place: declared.model?.place ?? staged.model.place },
      effort: staged.effort ?? declared.effort,
      restrictions: declared.restrictions,
    };
  });
  return { value, diagnostics };
}

/** gh-aw copies a workflow's inline agents and skills into the checkout. Codex ignores Markdown in agents/. */
export function isCopy(path: string, root: string, paths: GhAwPaths): boolean {
  if (dirname(path) === join(root, '.codex', 'agents')) return path.endsWith('.md');
  const skills = join(root, '.codex', 'skills');
  const isAsStaged = () => readBytes(path).equals(readBytes(join(paths.skills, relative(skills, path))));
  return isWithin(skills, path) && unlessRefused(isAsStaged) === true;
}
