// Lists of path globs, as `writes` and `covers` take them. A path is relative to the working directory, with "/".
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { quote } from '../text/phrases.ts';
import { unique } from '../values.ts';

const isExclusion = (glob: string): boolean => glob.startsWith('!');

/** As in the path filters of a workflow, `**.md` reaches every level. Round brackets are part of a name: `app/(shop)`. */
const patternOf = (glob: string): string =>
  posix
    .normalize(glob)
    .replace(/(?<=^|\/)\*\*(?=[^/*,}])/g, '**/*')
    .replace(/\{.*\}/g, (choices) => choices.replace(/, +/g, ','))
    .replace(/[()|]/g, '\\$&');

/** `docs` and `docs/` also mean all that is in the folder. */
function withContents(pattern: string): string[] {
  if (pattern.endsWith('/')) return [posix.join(pattern, '**')];
  return posix.basename(pattern).includes('*') ? [pattern] : [pattern, posix.join(pattern, '**')];
}

/** Square brackets can be a character class or part of a name, as in `app/[...slug]`, so both are tried. */
const patternsOf = (glob: string): string[] =>
  withContents(patternOf(glob)).flatMap((pattern) => unique([pattern, pattern.replace(/[[\]]/g, '\\$&')]));

const matcherOf = (patterns: string[]): ((path: string) => boolean) =>
  picomatch(patterns, { dot: true, nonegate: true, posix: true, flags: 's' });

/** A path matches when a glob matches it and no `!` glob does, in any order. Letter case counts. */
export function globMatcher(globs: string[]): (path: string) => boolean {
  const exclusions = globs.filter(isExclusion).flatMap((glob) => patternsOf(glob.slice(1)));
  const isIncluded = matcherOf(globs.filter((glob) => !isExclusion(glob)).flatMap(patternsOf));
  const isExcluded = matcherOf(exclusions);
  // `**` does not match `..`, but an exclusion that starts with it is meant for every folder.
  const isExcludedAnywhere = matcherOf(exclusions.filter((pattern) => pattern.startsWith('**/')));
  return (path) => isIncluded(path) && !isExcluded(path) && !isExcludedAnywhere(path.replace(/^(\.\.\/)+/, ''));
}

export interface GlobProblem {
  /** The glob's position in its list. */
  index: number;
  problem: string;
  fix: string;
}

const NEVER_MATCHES: [shape: RegExp, cause: string, fix: string][] = [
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
  [/\.\{\w+\}/, 'has braces around one choice', 'Take the braces out.'],
  [/^[^{]*(,\s|\*,|\/\*\*\s)|\n/, 'is read as one glob', 'Give each glob an item of its own.'],
];

type Why = { cause: string; fix: string };

function whyMisspelled(glob: string): Why | undefined {
  for (const [shape, cause, fix] of NEVER_MATCHES) if (shape.test(glob.replace(/^!/, ''))) return { cause, fix };
  return undefined;
}

/** In .gitignore a later line can undo an exclusion, and people wrongly expect that here. */
function whyExcluded(glob: string, globs: string[]): Why | undefined {
  const { base } = picomatch.scan(posix.normalize(glob));
  const takesFolder = (exclusion: string) =>
    matcherOf(patternsOf(exclusion.slice(1)).filter((pattern) => pattern.endsWith('/**')))(base);
  const exclusion = isExclusion(glob) ? undefined : globs.filter(isExclusion).find(takesFolder);
  if (exclusion === undefined) return undefined;
  return {
    cause: `is inside ${quote(exclusion)}`,
    fix: 'An exclusion wins wherever it is in the list, so exclude less.',
  };
}

/** Finds the globs that can never match. An empty list is valid: it means "no path". */
export function globProblems(globs: string[]): GlobProblem[] {
  const problems = globs.flatMap((glob, index) => {
    const why = whyMisspelled(glob) ?? whyExcluded(glob, globs);
    return why ? { index, problem: `${quote(glob)} can match no path: it ${why.cause}.`, fix: why.fix } : [];
  });
  if (problems.length > 0 || globs.length === 0 || !globs.every(isExclusion)) return problems;
  return [{ index: 0, problem: 'A list of exclusions alone can match no path.', fix: 'Put "**" before them.' }];
}
