import { basename, join } from 'node:path';
import type { Declaration } from '../../agents/agent.ts';
import { declare } from '../../agents/declaration.ts';
import { readFrontmatter } from '../../agents/frontmatter.ts';
import { attempt, type Diagnostic, error } from '../../diagnostics.ts';
import { entryAt } from '../../files/paths.ts';
import { namesIn, readBytes, readText } from '../../files/read.ts';
import type { Drafts } from '../../files/writing.ts';
import type { Home } from '../../home/layout.ts';
import { enforce, LIMITS } from '../../limits.ts';
import { Excerpt } from '../../text/excerpt.ts';
import { quote } from '../../text/phrases.ts';
import type { GhAw } from './paths.ts';

/** As gh-aw's harness reads them: regular files, and no folders below. */
const markdownIn = (folder: string): string[] =>
  namesIn(folder)
    .map((name) => join(folder, name))
    .filter((path) => path.endsWith('.md') && entryAt(path)?.isFile());

/**
 * The staged files have the text after gh-aw's imports and expressions. The source has the lines that the user
 * edits, and the keys that newer gh-aw drops. `folders` go from the weakest to the strongest.
 */
export function stagedDeclarations(folders: string[], source: Declaration[], diagnostics: Diagnostic[]): Declaration[] {
  const files = new Map(folders.flatMap(markdownIn).map((path) => [basename(path, '.md'), path]));
  enforce(LIMITS.agents, files.size);
  for (const { name, place } of source.filter((declared) => !files.has(declared.name))) {
    const message = `The source declares ${quote(name)}, but gh-aw staged no such agent in ${quote(folders.at(-1) ?? '', 1000)}. Recompile the workflow, and put this step under pre-agent-steps.`;
    diagnostics.push(error('agent_not_staged', message, place));
  }

  const byName = new Map(source.map((declared) => [declared.name, declared]));
  return [...files].flatMap(([name, file]) => {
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
}

/** Newer gh-aw refuses to start beside role files that it did not write, unless it sees no agents. */
export function moveMarkdown(ghAw: GhAw, home: Home, drafts: Drafts): void {
  for (const path of markdownIn(ghAw.markdown)) {
    drafts.own(join(home.markdown, basename(path)), readBytes(path));
    drafts.remove(path);
  }
}
