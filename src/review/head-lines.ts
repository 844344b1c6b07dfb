// A job checks out GitHub's merge commit, while GitHub shows annotations and comments on the pull request's head.
import parseDiff from 'parse-diff';
import { gitSync, type Repository } from '../git/git.ts';
import { LIMITS } from '../input-limits.ts';
import type { Change } from './change.ts';

/** Gives the line of the head for a line of the checkout, or null where only the base has that line or that file. */
export function headLines(repository: Repository, { commit, head }: Change) {
  const known = new Map<string, parseDiff.Chunk[] | undefined>();
  function differences(path: string): parseDiff.Chunk[] | undefined {
    const blobs = [commit, head].map((each) => `${each}:${path}`);
    const flags = ['--unified=0', '--inter-hunk-context=0', '--text', '--no-ext-diff', '--no-textconv', '--no-color'];
    const { status, stdout } = gitSync(repository, ['diff', ...flags, ...blobs], LIMITS.diff.max);
    return status === 0 ? parseDiff(stdout.toString()).flatMap(({ chunks }) => chunks) : undefined;
  }
  /** `path` starts at the root of the repository. */
  return (path: string, line: number): number | null => {
    if (head === undefined || head === commit) return line;
    if (!known.has(path)) known.set(path, differences(path));
    const chunks = known.get(path);
    if (!chunks) return null;
    // A hunk that removes nothing starts at the line before it.
    const above = chunks.filter(({ oldStart, oldLines }) => oldStart < line || (oldStart === line && oldLines > 0));
    if (above.some(({ oldStart, oldLines }) => line < oldStart + oldLines)) return null;
    return above.reduce((at, { oldLines, newLines }) => at + newLines - oldLines, line);
  };
}
