// The files that a branch changes.
import { join, relative } from 'node:path';
import { quote } from '../text/phrases.ts';
import { compareText, unique } from '../values.ts';
import { FETCH_ALL, findCommit, noBase, pullRequestOf, resolveBase } from './base.ts';
import { entriesOf, type GitResult, git, type Repository } from './git.ts';

export interface Changes {
  /** The merge base. */
  since: string;
  /** From the repository's `directory`, in order. A renamed file has its new name, and a deleted one is left out. */
  files: string[];
}

/** Of the whole repository, named from its `directory`. */
export const trackedFiles = async (repository: Repository): Promise<string[]> =>
  entriesOf(await git(repository, ['ls-files', '-z', '--', ':/']));

/** Under `pull_request_target`, actions/checkout takes the base, in which nothing would seem to have changed. */
async function lacksPullRequest(repository: Repository): Promise<boolean> {
  const { GITHUB_EVENT_NAME, GITHUB_SHA } = repository.variables;
  const head = pullRequestOf(repository.variables)?.head;
  if (head === undefined) return false;
  if (GITHUB_EVENT_NAME === 'pull_request' && (await findCommit(repository, 'HEAD')) === GITHUB_SHA) return false;
  const commit = await findCommit(repository, head);
  return !commit || !(await git(repository, ['merge-base', '--is-ancestor', commit, 'HEAD'])).ok;
}

/** What differs in the checkout from its merge base with `base`. The arguments are those of `resolveBase`. */
export async function changesSince(repository: Repository, base: string | undefined, user: string): Promise<Changes> {
  const refusal = (problem: string, fix: string) => noBase(`${user} ${problem}`, fix);
  const commit = await resolveBase(repository, base, user);
  const mergeBase = await git(repository, ['merge-base', commit, 'HEAD']);
  if (!mergeBase.ok)
    throw refusal('needs the commit where this branch left its base, and the clone has none.', FETCH_ALL);
  const since = mergeBase.stdout.trim();

  const answerTo = async (directory: string, args: string[]): Promise<GitResult> => {
    const result = await git({ ...repository, directory }, args);
    if (result.ok) return result;
    throw refusal(`needs the changed files, but git says: ${quote(result.reason, 400)}.`, 'Fix the checkout.');
  };
  const up = (await answerTo(repository.directory, ['rev-parse', '--show-cdup'])).stdout.trim();
  const root = join(repository.directory, up);
  const listing = ['--name-only', '-z', '--no-renames', '--diff-filter=d', '--ignore-submodules=dirty'];
  const changed = entriesOf(await answerTo(root, ['diff', ...listing, since, '--']));
  // With a base of its own, a job may mean another branch or repository, but hardly one in which nothing has changed.
  if ((base === undefined || changed.length === 0) && (await lacksPullRequest(repository))) {
    const fix = 'Have actions/checkout take the pull request, with "fetch-depth: 0".';
    throw refusal("needs the pull request's changes, and this checkout does not have them.", fix);
  }
  // On a laptop a new file is part of the work. In a job it is what an earlier step left.
  const isJob = repository.variables.GITHUB_WORKSPACE !== undefined;
  const added = isJob ? [] : entriesOf(await answerTo(root, ['ls-files', '-z', '--others', '--exclude-standard']));
  const files = [...changed, ...added].map((file) => relative(repository.directory, join(root, file)));
  return { since, files: unique(files).sort(compareText) };
}
