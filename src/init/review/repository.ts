// What the template needs to know about the repository.
import { Refusal, unlessRefused } from '../../diagnostics.ts';
import { findFiles } from '../../files/find.ts';
import type { Project } from '../../files/project.ts';
import { findCommit } from '../../git/base.ts';
import { git, type Repository } from '../../git/git.ts';
import { quote } from '../../text/phrases.ts';

const ACCOUNT = /^[a-z\d][\w-]*$/i;
const USES_US = /^[\s-]*uses:\s*["']?([\w-]+)\/codex-roles@/gim;

/** The account that hosts the action: the one given, or else the one that the project's workflows already use. */
export function ownerOf(project: Project, given: string | undefined): string | undefined {
  if (given === undefined) return ownersInUse(project).find((owner) => owner !== 'OWNER');
  if (ACCOUNT.test(given)) return given;
  const fix = 'Give only the name of the account, such as "acme" for acme/codex-roles.';
  throw new Refusal('usage', `owner ${quote(given)} is not the name of a GitHub account.`, fix);
}

const ownersInUse = (project: Project): string[] =>
  findFiles(['.github/workflows/*.{yml,yaml}'], project)
    .value.flatMap((file) => [...(unlessRefused(() => project.readText(file)) ?? '').matchAll(USES_US)])
    .flatMap(([, owner]) => owner ?? []);

/** A clone knows its remote's default branch. A repository that was pushed from here does not. */
export async function defaultBranch(repository: Repository): Promise<string> {
  const ofRemote = (await git(repository, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD'])).stdout.trim();
  for (const name of [ofRemote, 'origin/main', 'origin/master', 'main', 'master'])
    if (name && (await findCommit(repository, name))) return name;
  return 'origin/main';
}
