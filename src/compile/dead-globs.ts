// A mistyped glob of `covers` would let every change to the folder that was meant pass without a review.
import { relative, resolve } from 'node:path';
import type { Config } from '../config/config.ts';
import { type Diagnostic, warning } from '../diagnostics.ts';
import { globMatcher, globProblems } from '../files/globs.companion.ts';
import { entriesOf, git } from '../git/git.ts';
import type { Policy } from '../policy/policy.ts';
import { didYouMean } from '../text/nearest.ts';
import { quote } from '../text/phrases.ts';
import { unique } from '../values.ts';

/** Relative to the working directory. Empty if git cannot list them. */
async function filesOf({ project: { directory, root }, environment: { variables } }: Config): Promise<string[]> {
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const paths = entriesOf(await git({ directory: root, variables }, listing));
  return root === directory ? paths : paths.map((path) => relative(directory, resolve(root, path)));
}

const firstPart = (path: string): string => path.replace(/\/.*/s, '');

/** Only the repository's own globs: an organisation's need not match in each of its repositories. */
export async function deadGlobs(config: Config, { roles }: Policy): Promise<Diagnostic[]> {
  const sound = roles.filter(({ covers }) => covers && globProblems(covers).length === 0);
  const files = sound.length > 0 ? await filesOf(config) : [];
  if (files.length === 0) return [];
  return sound.flatMap(({ name, covers = [] }) =>
    covers
      .filter((glob) => !glob.startsWith('!') && !files.some(globMatcher([glob])))
      .map((glob) => {
        const others = unique(files.map(firstPart));
        const hint = others.includes(firstPart(glob)) ? '' : didYouMean(firstPart(glob), others);
        const problem = `${quote(glob)} in the "covers" of ${quote(name)} matches no file of the repository.`;
        return warning('policy_not_enforced', problem, `Write it from the working directory, or take it out.${hint}`);
      }),
  );
}
