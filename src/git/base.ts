// Resolves a ref, or the base of the job's pull request, to a commit.
import { Refusal } from '../diagnostics.ts';
import { type PullRequest, pullRequestOf } from '../github/event.ts';
import { quote } from '../text/phrases.ts';
import { git, type Repository } from './git.ts';

export const FETCH_ALL = 'Set "fetch-depth: 0" on actions/checkout, or run "git fetch --unshallow".';

export const noBase = (problem: string, fix: string): Refusal => new Refusal('base_unavailable', problem, fix);

/** The full id of the commit, or undefined where the clone has none of that name. */
export async function findCommit(repository: Repository, name: string): Promise<string | undefined> {
  if (name.startsWith('-')) return undefined;
  const { stdout } = await git(repository, ['rev-parse', '--verify', '--quiet', `${name}^{commit}`]);
  return /^[\da-f]{40,64}$/.exec(stdout.trim())?.[0];
}

/** A tag cannot pose as a remote's branch. A job's clone has most branches only under `origin/`. */
async function findRef(repository: Repository, ref: string): Promise<string | undefined> {
  return (
    (await findCommit(repository, `refs/remotes/${ref}`)) ??
    (await findCommit(repository, ref)) ??
    (ref.startsWith('HEAD') ? undefined : findCommit(repository, `refs/remotes/origin/${ref}`))
  );
}

/** Git would take the tag, and whoever may push a branch may mostly push a tag too. */
async function refuseTagOverBranch(repository: Repository, ref: string, commit: string, user: string): Promise<void> {
  if ((await findCommit(repository, `refs/tags/${ref}`)) !== commit) return;
  for (const branch of [`refs/remotes/origin/${ref}`, `refs/heads/${ref}`]) {
    if (((await findCommit(repository, branch)) ?? commit) === commit) continue;
    const problem = `${user} needs the commit ${quote(ref)}, but a tag and a branch have that name.`;
    throw noBase(problem, `Write ${quote(branch)} or ${quote(`refs/tags/${ref}`)}.`);
  }
}

/** The event's base can be older than the one that GitHub merged the pull request into. */
async function findBase(repository: Repository, { base, head }: PullRequest): Promise<string | undefined> {
  const isMergeCommit = head !== undefined && (await findCommit(repository, 'HEAD^2')) === head;
  return isMergeCommit ? findCommit(repository, 'HEAD^1') : base && findRef(repository, base);
}

async function unavailable(repository: Repository, ref: string | undefined, user: string): Promise<Refusal> {
  const shallow = await git(repository, ['rev-parse', '--is-shallow-repository']);
  if (!shallow.ok) {
    const problem = `${user} needs a git checkout, but git says: ${quote(shallow.reason, 400)}.`;
    return noBase(problem, shallow.fix ?? 'Run actions/checkout before this step.');
  }
  const wanted = ref === undefined ? "the pull request's base" : `the commit ${quote(ref)}`;
  const problem = `${user} needs ${wanted}, which this clone lacks.`;
  if (shallow.stdout.trim() !== 'true') return noBase(problem, 'Check its name, or fetch it.');
  const { GITHUB_REF = '', GITHUB_SHA } = repository.variables;
  const needsParent =
    ref === undefined &&
    /^refs\/pull\/\d+\/merge$/.test(GITHUB_REF) &&
    pullRequestOf(repository.variables)?.head !== undefined &&
    (await findCommit(repository, 'HEAD')) === GITHUB_SHA;
  return noBase(problem, needsParent ? 'Set "fetch-depth: 2" on actions/checkout.' : FETCH_ALL);
}

/**
 * The full id of `ref` or, without one, of the pull request's base. Refuses with `base_unavailable`.
 * `user` is the input or key that needs it, as a message should name it.
 */
export async function resolveBase(repository: Repository, ref: string | undefined, user: string): Promise<string> {
  const pullRequest = pullRequestOf(repository.variables);
  if (ref === undefined && !pullRequest?.base) {
    const why = pullRequest ? "this job's event names none" : 'this is not the job of a pull request';
    const problem = `${user} needs a base, and ${why}.`;
    throw noBase(problem, 'Name one with "base", such as "origin/main".');
  }
  const commit = await (ref === undefined
    ? pullRequest && findBase(repository, pullRequest)
    : findRef(repository, ref));
  if (!commit) throw await unavailable(repository, ref, user);
  if (ref !== undefined) await refuseTagOverBranch(repository, ref, commit, user);
  return commit;
}
