// By default, actions/checkout leaves a pull request's base out. This fetches it, and changes no ref and no file.
import { findCommit } from './base.ts';
import { git, gitSync, type Repository } from './git.ts';

/** Git itself waits for ever on a silent ssh server or a credential helper that asks. */
const TIMEOUT_MS = 120_000;
const ONLY_OBJECTS = ['--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--no-auto-gc'];

/** A failure shows when the base is looked for. A clone that is not shallow is left alone, since it would become so. */
export async function fetchBase(
  repository: Repository,
  base: string,
  head: string | undefined,
  timeoutMs = TIMEOUT_MS,
): Promise<void> {
  if ((await git(repository, ['rev-parse', '--is-shallow-repository'])).stdout.trim() !== 'true') return;
  const fetch = (commit: string, depth: number) => {
    const args = ['fetch', ...ONLY_OBJECTS, `--depth=${depth}`, 'origin', commit];
    return gitSync(repository, args, Number.POSITIVE_INFINITY, undefined, timeoutMs).status === 0;
  };

  // The first parent of GitHub's merge commit can be newer than the event's base.
  const { stdout } = await git(repository, ['cat-file', 'commit', 'HEAD']);
  const [, merged] = /^tree \w+\nparent \w+\nparent (\w+)\n/.exec(stdout) ?? [];
  const merge = head && merged === head && (await findCommit(repository, 'HEAD'));
  if (merge && ((await findCommit(repository, 'HEAD^2')) || fetch(merge, 2))) return;
  if (/^[\da-f]{40,64}$/.test(base) && !(await findCommit(repository, base))) fetch(base, 1);
}
