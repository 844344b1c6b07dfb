// The hunks of the changed files.
import { dirname } from 'node:path';
import parseDiff from 'parse-diff';
import { Refusal } from '../diagnostics.ts';
import { errorCode } from '../files/paths.ts';
import { gitSync, type Repository } from '../git/git.ts';
import { answerOf, unreadableChange } from '../git/range.ts';
import { SUBMODULE_MODE } from '../git/tree.ts';
import { LIMITS, type Limit } from '../input-limits.ts';
import { quoteAll } from '../text/phrases.ts';
import { groupBy, sum } from '../values.ts';
import type { ChangedFile, Hunk } from './change.ts';

/** One side of a changed file, as git lists it. */
export interface Side {
  mode: string;
  id: string;
}

export interface FileSides extends Pick<ChangedFile, 'file'> {
  sides: [before: Side | null, after: Side | null];
}

/** The refusal names the files, or else their folders, that weigh most. */
export function tooLarge(limit: Limit, files: { file: string; weight: number }[]): Refusal {
  const total = (some: typeof files) => sum(some.map(({ weight }) => weight));
  const large = total(files) / 10;
  const folderOf = (file: string) => dirname(file).split('/').slice(0, 2).join('/');
  const globOf = ({ file, weight }: (typeof files)[number]) =>
    weight >= large || dirname(file) === '.' ? file : `${folderOf(file)}/**`;
  const heaviest = [...groupBy(files, globOf)]
    .map(([glob, own]) => ({ glob: `!${glob}`, weight: total(own) }))
    .sort((a, b) => b.weight - a.weight);
  const globs = quoteAll(heaviest.slice(0, 3).map(({ glob }) => glob));
  const fix = `Split the change, or exclude what needs no review from "covers". These would take out the most: ${globs}.`;
  return new Refusal('limit_exceeded', `The change is past the limit of ${limit.name}.`, fix);
}

function treeOf(repository: Repository, sides: (Side | null)[]): string {
  const kindOf = ({ mode }: Side) => (mode === SUBMODULE_MODE ? `${mode} commit` : '100644 blob');
  const entries = sides.flatMap((side, index) => (side ? `${kindOf(side)} ${side.id}\t${index}\n` : []));
  return answerOf(repository, ['mktree', '--missing'], entries.join('')).trim();
}

const MARK_BLANK_LINES = ['-c', 'diff.suppressBlankEmpty=false'];
const AS_TEXT = ['--text', '--no-ext-diff', '--no-textconv', '--no-renames', '--ignore-submodules=none'];

/** Of a diff that was cut off. A file's header is the only line that starts so. */
const sizesIn = (patch: string, pairs: FileSides[]) =>
  `\n${patch}`
    .split('\ndiff --git a/')
    .slice(1)
    .map((text) => ({ file: pairs[Number.parseInt(text, 10)]?.file ?? '', weight: text.length }));

const hunksIn = ({ chunks }: parseDiff.File): Hunk[] =>
  chunks.map(({ oldStart, newStart, changes }) => ({
    oldStart,
    newStart,
    lines: changes.map(({ content }) => content),
  }));

/**
 * Git compares two trees that hold just these blobs, with numbers for names. So it spends no time on other files, and
 * neither an odd name nor the pull request's attributes can change the diff. The repository must take new objects.
 */
export function hunksOf(repository: Repository, pairs: FileSides[]): Hunk[][] {
  if (pairs.length === 0) return [];
  const trees = [0, 1].map((side) =>
    treeOf(
      repository,
      pairs.map(({ sides }) => sides[side] ?? null),
    ),
  );
  const result = gitSync(
    repository,
    [...MARK_BLANK_LINES, 'diff-tree', '--patch', ...AS_TEXT, ...trees],
    LIMITS.diff.max,
  );
  if (errorCode(result.error) === 'ENOBUFS') throw tooLarge(LIMITS.diff, sizesIn(result.stdout.toString(), pairs));
  if (result.status !== 0) throw unreadableChange(result);
  // A file that becomes a submodule has two parts.
  const parts = groupBy(parseDiff(result.stdout.toString()), ({ from, to }) => (to === '/dev/null' ? from : to));
  return pairs.map((_, index) => parts.get(String(index))?.flatMap(hunksIn) ?? []);
}
