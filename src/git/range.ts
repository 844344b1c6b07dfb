// The two commits between which a change lies.
import type { Refusal } from '../diagnostics.ts';
import { type PullRequest, pullRequestOf } from '../github/event.ts';
import { quote } from '../text/phrases.ts';
import { FETCH_ALL, findCommit, noBase, resolveBase } from './base.ts';
import { git, gitSync, type Repository } from './git.ts';

export interface Range {
  /** The newest commit of the base. */
  tip: string;
  mergeBase: string;
  /** The commit that is checked out. */
  commit: string;
  pullRequest?: PullRequest;
}

export function unreadableChange({ error, stderr }: ReturnType<typeof gitSync>): Refusal {
  const reason = (error?.message ?? stderr.toString()).trim();
  return noBase(`The change cannot be read, because git says: ${quote(reason, 400)}.`, 'Fix the checkout.');
}

/** What git prints for this input. */
export function answerOf(repository: Repository, args: string[], input?: string): string {
  const result = gitSync(repository, args, Number.POSITIVE_INFINITY, input);
  if (result.status !== 0) throw unreadableChange(result);
  return result.stdout.toString();
}

const contains = async (repository: Repository, commit: string, ancestor: string): Promise<boolean> =>
  (await git(repository, ['merge-base', '--is-ancestor', ancestor, commit])).ok;

/** Under `pull_request_target` or `issue_comment`, actions/checkout takes a branch in which nothing seems changed. */
async function lacksPullRequest(repository: Repository, range: Range, namesBase: boolean): Promise<boolean> {
  const { GITHUB_EVENT_NAME, GITHUB_SHA } = repository.variables;
  const { pullRequest, commit, mergeBase } = range;
  if (!pullRequest || (GITHUB_EVENT_NAME === 'pull_request' && commit === GITHUB_SHA)) return false;
  const isEmpty = commit === mergeBase;
  // A comment's event names no commit of its pull request, and its GITHUB_SHA is the default branch's.
  if (pullRequest.head === undefined) return pullRequest.base === undefined && (isEmpty || commit === GITHUB_SHA);
  if (await contains(repository, commit, pullRequest.head)) return false;
  const isOtherRepository = namesBase && GITHUB_SHA !== undefined && !(await findCommit(repository, GITHUB_SHA));
  return isEmpty || !isOtherRepository;
}

/** The event's base can be older than the commit that the pull request was rebased on. */
async function newerBase(repository: Repository, { branch, head }: PullRequest): Promise<string[]> {
  const tip = branch && (await findCommit(repository, `refs/remotes/origin/${branch}`));
  // If the base already contains the pull request, the change would be empty.
  return tip && !(await contains(repository, tip, head ?? 'HEAD')) ? [tip] : [];
}

/** The arguments are those of `resolveBase`. */
export async function rangeOf(repository: Repository, base: string | undefined, user: string): Promise<Range> {
  const tip = await resolveBase(repository, base, user);
  const pullRequest = pullRequestOf(repository.variables);
  const newer = base === undefined && pullRequest ? await newerBase(repository, pullRequest) : [];
  const commit = await findCommit(repository, 'HEAD');
  const found = await git(repository, ['merge-base', 'HEAD', tip, ...newer]);
  if (!commit || !found.ok) {
    throw noBase(`${user} needs the commit where this branch left its base, and the clone has none.`, FETCH_ALL);
  }
  const range = { tip, mergeBase: found.stdout.trim(), commit, pullRequest };
  if (await lacksPullRequest(repository, range, base !== undefined)) {
    throw noBase(
      `${user} needs the pull request's changes, and this checkout does not have them.`,
      'Have actions/checkout take the pull request, as with "ref: refs/pull/NUMBER/merge", and set "fetch-depth: 0".',
    );
  }
  return range;
}
