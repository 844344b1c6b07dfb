import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { Refusal } from '../diagnostics.ts';
import type { Limit } from '../input-limits.ts';
import { Excerpt } from '../text/excerpt.ts';
import { quote } from '../text/phrases.ts';
import { ancestors, entryAt, isFolder, isWithin, realPath } from './paths.ts';
import { readText, unreadable } from './read.ts';

/** A file that was found inside its repository. */
export interface ProjectFile {
  path: string;
  real: string;
  /** The real path of the repository, which its imports may not leave either. */
  boundary: string;
}

const gitRootOf = (folder: string): string | undefined =>
  [...ancestors(folder)].find((each) => existsSync(join(each, '.git')));

/** The folder that holds the `.github` which the path is in. */
export function githubRootOf(path: string): string | undefined {
  const folder = [...ancestors(path)].find((each) => basename(each) === '.github');
  return folder && dirname(folder);
}

/** The working directory and its repository: where users' files are read from, and how they are named. */
export class Project {
  readonly directory: string;
  readonly root: string;

  constructor(directory: string, workspace?: string) {
    this.directory = realPath(directory);
    const checkout = workspace && realPath(workspace);
    const fallback = checkout && isWithin(checkout, this.directory) ? checkout : githubRootOf(this.directory);
    this.root = gitRootOf(this.directory) ?? fallback ?? this.directory;
  }

  resolve(path: string): string {
    return resolve(this.directory, path);
  }

  /** Whether anything is at the path, a broken link too. */
  has(path: string): boolean {
    return entryAt(path) !== undefined;
  }

  /** The path as diagnostics and reports show it. */
  label(path: string): string {
    if (path.startsWith(`${this.directory}/`)) return path.slice(this.directory.length + 1);
    const fromHere = relative(this.directory, path) || '.';
    return isWithin(this.root, path) || fromHere.length <= path.length ? fromHere : path;
  }

  /** A path that the user names outside the project brings its own repository, or else its own folder. */
  boundaryOf(named: string): string {
    if (isWithin(this.root, named)) return this.root;
    const real = realPath(named);
    const folder = isFolder(real) ? real : dirname(real);
    return gitRootOf(folder) ?? githubRootOf(folder) ?? folder;
  }

  locate(path: string, boundary = this.boundaryOf(path)): ProjectFile {
    const file = this.label(path);
    let real: string;
    try {
      real = realpathSync.native(path);
    } catch (thrown) {
      throw unreadable(thrown, file);
    }
    // A checkout keeps its token there, and a pull request chooses what is read.
    if (isWithin(boundary, real) && relative(boundary, real).toLowerCase().split(sep).includes('.git')) {
      throw new Refusal('outside_repository', `${quote(file)} leads into git's own folder, so it was not read.`, {
        file,
      });
    }
    if (isWithin(boundary, real)) return { path, real, boundary };
    const message = `${quote(file)} leads outside the repository, so it was not read. Move it into the repository, or exclude it with "!".`;
    throw new Refusal('outside_repository', message, { file });
  }

  readText({ path, real }: ProjectFile, limit?: Limit): string {
    return readText(real, this.label(path), limit);
  }

  read(file: ProjectFile): Excerpt {
    return Excerpt.of(this.label(file.path), this.readText(file));
  }
}
