// What `covers` needs before a run, and the hook never does: git.
import { type Diagnosed, Refusal } from '../diagnostics.ts';
import { globMatcher } from '../files/globs.companion.ts';
import { changesSince, trackedFiles } from '../git/changes.ts';
import type { Repository } from '../git/git.ts';

export interface Owed {
  /** The merge base. */
  since: string;
  /** The changed files that each role must examine. */
  roles: { role: string; files: string[] }[];
}

interface Covering {
  name: string;
  covers?: string[];
}

/** The roles whose globs match no file of the repository, changed or not. */
export async function coveringNothing(repository: Repository, roles: Covering[], owed: Owed): Promise<Covering[]> {
  const idle = roles.filter(({ name }) => owed.roles.some(({ role, files }) => role === name && files.length === 0));
  if (idle.length === 0) return [];
  const files = await trackedFiles(repository);
  return idle.filter(({ covers = [] }) => !files.some(globMatcher(covers)));
}

export async function owedFiles(
  repository: Repository,
  base: string | undefined,
  roles: Covering[],
): Promise<Diagnosed<Owed | undefined>> {
  try {
    const { since, files } = await changesSince(repository, base, '"covers"');
    const owed = roles.map(({ name, covers = [] }) => ({ role: name, files: files.filter(globMatcher(covers)) }));
    return { value: { since, roles: owed }, diagnostics: [] };
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    return { value: undefined, diagnostics: [thrown.diagnostic] };
  }
}
