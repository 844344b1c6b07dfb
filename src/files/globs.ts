// Lists of path globs, as `writes` and `covers` take them. A path is relative to the working directory, with "/".
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { quote } from '../text/phrases.ts';

const isExclusion = (glob: string): boolean => glob.startsWith('!');

/** `docs` and `docs/` also mean all that is in the folder. Round brackets are part of a name, as in `app/(shop)`. */
function patternsOf(glob: string): string[] {
  const pattern = posix.normalize(glob).replace(/[()|]/g, '\\$&');
  if (pattern.endsWith('/')) return [posix.join(pattern, '**')];
  return posix.basename(pattern).includes('*') ? [pattern] : [pattern, posix.join(pattern, '**')];
}

const matchesAny = (globs: string[]): ((path: string) => boolean) =>
  picomatch(globs.flatMap(patternsOf), { dot: true, nonegate: true, flags: 's' });

/** A path matches when a glob names it and no `!` glob does, in whatever order they stand. Letter case counts. */
export function globMatcher(globs: string[]): (path: string) => boolean {
  const exclusions = globs.filter(isExclusion).map((glob) => glob.slice(1));
  const isIncluded = matchesAny(globs.filter((glob) => !isExclusion(glob)));
  const isExcluded = matchesAny(exclusions);
  // `**` does not match `..`, but an exclusion that starts with it is meant for every folder.
  const isExcludedAnywhere = matchesAny(exclusions.filter((glob) => glob.startsWith('**/')));
  return (path) => isIncluded(path) && !isExcluded(path) && !isExcludedAnywhere(path.replace(/^(\.\.\/)+/, ''));
}

export interface GlobProblem {
  /** Of the glob in its list. */
  index: number;
  problem: string;
  fix: string;
}

const NEVER_MATCHES: [RegExp, string, string][] = [
  [/^\s*$/, 'is empty', 'Write a path, such as "src/**".'],
  [/\\/, 'has a backslash', 'Separate folders with "/".'],
  [/^(\/|~\/|[A-Za-z]:\/|\$\{|\$[A-Z_]+\/)/, 'is absolute', 'Write it from the working directory, as in "src/**".'],
  [/^\s|\s$/, 'starts or ends with a space', 'Take the space out.'],
  [/^!/, 'starts with two "!"', 'Write one "!" to exclude, or none to include.'],
  [
    /[?*+@!]\(/,
    'is an extended glob',
    'Write alternatives as "{a,b}", and an exclusion as an item that starts with "!".',
  ],
  [/^[^{]*(,\s|\*,)|\n/, 'is read as one glob', 'Give each glob an item of its own.'],
];

/** Why globs of the list can match nothing. An empty list is sound: it says "no path". */
export function globProblems(globs: string[]): GlobProblem[] {
  const problems = globs.flatMap((glob, index) => {
    const [, cause, fix] = NEVER_MATCHES.find(([shape]) => shape.test(glob.replace(/^!/, ''))) ?? [];
    return cause && fix ? { index, problem: `${quote(glob)} can match no path: it ${cause}.`, fix } : [];
  });
  if (problems.length > 0 || globs.length === 0 || !globs.every(isExclusion)) return problems;
  return [{ index: 0, problem: 'A list of exclusions alone can match no path.', fix: 'Put "**" before them.' }];
}
