// The input rules-from: reads the project from another commit.
import { dirname } from 'node:path';
import { Refusal } from '../diagnostics.ts';
import type { Variables } from '../environment.ts';
import { ancestors, entryAt, realPath } from '../files/paths.ts';
import { gitRootOf, type Project } from '../files/project.ts';
import { resolveBase } from '../git/base.ts';
import { filesOfCommit } from '../git/commit.ts';
import { git } from '../git/git.ts';
import { quote } from '../text/phrases.ts';

const SHORT_ID = 12;

export interface Asked {
  rulesFrom: string;
  base?: string;
  /** The working directory, with its links not yet followed. */
  directory: string;
}

export interface RulesOfCommit {
  rules: Project;
  /** Short, for messages. */
  rulesCommit: string;
}

export async function readRulesFrom(
  { rulesFrom, base, directory }: Asked,
  project: Project,
  variables: Variables,
): Promise<RulesOfCommit> {
  // At the root, since git would take a subfolder with the right files in it for a bare repository.
  const repository = { directory: project.root, variables };
  const isLinkOfCheckout = (path: string) => entryAt(path)?.isSymbolicLink() && gitRootOf(realPath(dirname(path)));
  const link = [...ancestors(directory)].find(isLinkOfCheckout);
  if (link)
    throw unsafeDirectory(
      `leads through the link ${quote(link, 1000)}`,
      'Give the folder itself as working-directory.',
    );
  if ((await git(repository, ['rev-parse', '--show-superproject-working-tree'])).stdout.trim()) {
    throw unsafeDirectory('is in a submodule', 'Check that repository out by itself.');
  }

  const commit = await resolveBase(repository, rulesFrom.toLowerCase() === 'base' ? base : rulesFrom, '"rules-from"');
  const rulesCommit = commit.slice(0, SHORT_ID);
  const whenMissing =
    `Under rules-from, the repository's files are read from the commit ${rulesCommit}. If this pull request is the first to add them, ` +
    'its base has no rules yet: merge them first, tested by a check without rules-from. A file that an earlier step writes belongs outside the checkout. "rules-from: checkout" uses the pull request instead.';
  return { rules: project.on(filesOfCommit(repository, commit, whenMissing)), rulesCommit };
}

const unsafeDirectory = (how: string, fix: string): Refusal =>
  new Refusal(
    'outside_repository',
    `The working directory ${how}, so a pull request could choose whose rules are read under rules-from.`,
    fix,
  );
