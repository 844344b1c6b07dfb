// By default, actions/checkout leaves a pull request's base out. This fetches it, and changes no ref and no file.
import type { PullRequest } from '../github/event.ts';
import { findCommit } from './base.ts';
import { git, gitSync, type Repository } from './git.ts';

/** Git itself waits for ever on a silent ssh server or a credential helper that asks. */
const TIMEOUT_MS = 120_000;
const ONLY_OBJECTS = ['--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--no-auto-gc'];

/** A failure shows when the base is looked for. A clone that is not shallow is left alone, since it would become so. */
export async function fetchBase(
  repository: Repository,
  { base, head, isQueued }: PullRequest,
  timeoutMs = TIMEOUT_MS,
): Promise<void> {
  if (!base) return;
  if ((await git(repository, ['rev-parse', '--is-shallow-repository'])).stdout.trim() !== 'true') return;
  const fetch = (commit: string, depth: number) => {
    const args = ['fetch', ...ONLY_OBJECTS, `--depth=${depth}`, 'origin', commit];
    return gitSync(repository, args, Number.POSITIVE_INFINITY, undefined, timeoutMs).status === 0;
  };

  // A commit that GitHub made gets its parents, since the change needs the link to them.
  // In a pull request's merge commit, the first parent can also be newer than the event's base.
  const { stdout } = await git(repository, ['cat-file', 'commit', 'HEAD']);
  const [, first, second] = /^tree \w+\nparent (\w+)\n(?:parent (\w+)\n)?/.exec(stdout) ?? [];
  const child = (isQueued ? first === base : head && second === head) && (await findCommit(repository, 'HEAD'));
  if (child && ((await findCommit(repository, 'HEAD^1')) || fetch(child, 2))) return;
  if (/^[\da-f]{40,64}$/.test(base) && !(await findCommit(repository, base))) fetch(base, 1);
}
