import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { Refusal } from '../diagnostics.ts';
import { LIMITS, type Limit } from '../input-limits.ts';
import { Excerpt } from '../text/excerpt.ts';
import { quote } from '../text/phrases.ts';
import { compareText } from '../values.ts';
import { DISK, type FileSystem } from './file-system.ts';
import { ancestors, isWithin, realPath } from './paths.ts';
import { decode, unreadable } from './read.ts';

/** A file that was found inside its repository. */
export interface ProjectFile {
  path: string;
  real: string;
  /** The real path of the repository, which its imports may not leave either. */
  boundary: string;
}

export const gitRootOf = (folder: string): string | undefined =>
  [...ancestors(folder)].find((each) => existsSync(join(each, '.git')));

/** The parent of the `.github` folder that the path is in. */
export function githubRootOf(path: string): string | undefined {
  const folder = [...ancestors(path)].find((each) => basename(each) === '.github');
  return folder && dirname(folder);
}

/** The working directory and its repository: where users' files are read from, and how they are named. */
export class Project {
  readonly directory: string;
  readonly root: string;
  /** Each path that was read, or looked for. */
  readonly consulted = new Set<string>();

  constructor(
    directory: string,
    private readonly workspace?: string,
    readonly files: FileSystem = DISK,
  ) {
    this.directory = realPath(directory);
    const checkout = workspace && realPath(workspace);
    const fallback = checkout && isWithin(checkout, this.directory) ? checkout : githubRootOf(this.directory);
    this.root = gitRootOf(this.directory) ?? fallback ?? this.directory;
  }

  /** The same project, read from another file system. */
  on(files: FileSystem): Project {
    return new Project(this.directory, this.workspace, files);
  }

  /** The working directory and its parents, up to the root. */
  foldersToRoot(): string[] {
    return [...ancestors(this.directory)].filter((folder) => isWithin(this.root, folder));
  }

  resolve(path: string): string {
    return resolve(this.directory, path);
  }

  /** Whether anything is at the path, a broken link too. */
  has(path: string): boolean {
    this.consulted.add(path);
    return this.files.kindAt(path) !== undefined;
  }

  realPath(path: string): string {
    return realPath(path, (each) => this.files.realPath(each));
  }

  /** `isFolder` and `isFile` follow links. */
  isFolder(path: string): boolean {
    return this.files.kindAt(this.realPath(path)) === 'folder';
  }

  isFile(path: string): boolean {
    return this.files.kindAt(this.realPath(path)) === 'file';
  }

  /** The entries of a real folder, which was reached by `path`, in a fixed order. */
  list(folder: string, path: string): ReturnType<FileSystem['list']> {
    try {
      return this.files.list(folder).sort((a, b) => compareText(a.name, b.name));
    } catch (thrown) {
      throw unreadable(thrown, this.label(path));
    }
  }

  /** The path as diagnostics and reports show it. */
  label(path: string): string {
    if (path.startsWith(`${this.directory}/`)) return path.slice(this.directory.length + 1);
    const fromHere = relative(this.directory, path) || '.';
    return isWithin(this.root, path) || fromHere.length <= path.length ? fromHere : path;
  }

  /**
   * The folder that reading may not leave.
   * For a path outside the project, that is its own repository, or else its folder.
   */
  boundaryOf(named: string): string {
    if (isWithin(this.root, named)) return this.root;
    const real = this.realPath(named);
    const folder = this.isFolder(real) ? real : dirname(real);
    return gitRootOf(folder) ?? githubRootOf(folder) ?? folder;
  }

  locate(path: string, boundary = this.boundaryOf(path)): ProjectFile {
    const file = this.label(path);
    let real: string;
    try {
      real = this.files.realPath(path);
    } catch (thrown) {
      throw unreadable(thrown, file, this.files.whenMissing);
    }
    const refusal = (place: string, fix: string) =>
      new Refusal('outside_repository', `${quote(file)} leads ${place}, so it was not read.`, fix, { file });
    if (!isWithin(boundary, real)) {
      throw refusal('outside the repository', 'Move it into the repository, or exclude it with "!".');
    }
    // A checkout keeps its token in .git, and a pull request can choose which files we read.
    if (relative(boundary, real).toLowerCase().split(sep).includes('.git')) throw refusal("into git's own folder", '');
    return { path, real, boundary };
  }

  readText({ path, real }: ProjectFile, limit: Limit = LIMITS.file): string {
    this.consulted.add(path);
    const file = this.label(path);
    return decode(this.files.read(real, file, limit), file);
  }

  read(file: ProjectFile): Excerpt {
    return Excerpt.of(this.label(file.path), this.readText(file));
  }
}
