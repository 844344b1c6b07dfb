// Lets git build trees and an index without writing to the user's repository.
import { cpSync, mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { entryAt } from '../files/paths.ts';
import { removeTree } from '../files/writing.ts';
import { gitSync, type Repository } from './git.ts';
import { answerOf, unreadableChange } from './range.ts';

/** In the repository that `work` gets, git reads the real objects, and has a copy of the index. */
export function withScratch<T>(real: Repository, work: (repository: Repository) => T): T {
  const pathOf = (name: string) =>
    resolve(real.directory, answerOf(real, ['rev-parse', '--git-path', name]).replace(/\n$/, ''));
  const folder = mkdtempSync(join(tmpdir(), 'codex-roles-git-'));
  try {
    const [objects, index, realIndex] = [join(folder, 'objects'), join(folder, 'index'), pathOf('index')];
    mkdirSync(objects);
    // Git uses the index's timestamp to decide which files it must read again.
    if (entryAt(realIndex)) cpSync(realIndex, index, { preserveTimestamps: true });
    const variables = {
      ...real.variables,
      GIT_OBJECT_DIRECTORY: objects,
      // The quotes keep a colon in the path from dividing it.
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(pathOf('objects')),
      GIT_INDEX_FILE: index,
    };
    return work({ ...real, variables });
  } finally {
    removeTree(folder);
  }
}

/** The id of a tree with the files as they are on disk. It needs a repository of `withScratch`. */
export function workingTree(scratch: Repository, hasUntracked: boolean): string {
  const add = ['-c', 'core.safecrlf=false', 'add', hasUntracked ? '--all' : '--update', '--ignore-errors'];
  const result = gitSync(scratch, add, Number.POSITIVE_INFINITY);
  // Status 1 means that git skipped something that it cannot add, such as a new repository in a subfolder.
  if (result.status !== 0 && result.status !== 1) throw unreadableChange(result);
  return answerOf(scratch, ['write-tree']).trim();
}
