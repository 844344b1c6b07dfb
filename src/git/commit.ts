// A commit's files as a file system. What is in the checkout does not affect them.
import { readlinkSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { Refusal } from '../diagnostics.ts';
import { DISK, type FileSystem, type Kind } from '../files/file-system.ts';
import { ancestors, errorCode, isWithin, realPath } from '../files/paths.ts';
import { notRegular } from '../files/read.ts';
import { enforce, LIMITS, type Limit, pastLimit } from '../input-limits.ts';
import { quote } from '../text/phrases.ts';
import { gitSync, type Repository } from './git.ts';
import { Tree } from './tree.ts';

/** As on Linux. */
const MOST_LINKS = 40;

const failure = (code: string): Error => Object.assign(new Error(code), { code });

/** `repository.directory` is the real path of its root. */
export const filesOfCommit = (repository: Repository, commit: string, whenMissing: string): FileSystem =>
  new CommitFiles(repository, new Tree(repository, commit), whenMissing);

class CommitFiles implements FileSystem {
  private readonly root: string;
  private readonly blobs = new Map<string, Buffer>();

  constructor(
    private readonly repository: Repository,
    private readonly tree: Tree,
    readonly whenMissing: string,
  ) {
    this.root = repository.directory;
  }

  kindAt(path: string): Kind | undefined {
    try {
      return this.kindOfReal(this.inRealFolder(path, { links: 0 }));
    } catch (thrown) {
      // A folder that git cannot list is an error, and must not look like a missing file.
      if (thrown instanceof Refusal) throw thrown;
      return undefined;
    }
  }

  /** Step by step, since a link outside the repository may lead into it, and one inside may lead out. */
  realPath(path: string, followed = { links: 0 }): string {
    const at = this.inRealFolder(path, followed);
    const kind = this.kindOfReal(at);
    if (!kind) throw failure('ENOENT');
    const entry = this.tree.at(at);
    if (kind !== 'link') return entry ? at : DISK.realPath(at);
    if (++followed.links > MOST_LINKS) throw failure('ELOOP');
    const target = entry ? this.read(at, at, LIMITS.file).toString() : readlinkSync(at);
    // Not joined: ".." after a link starts from where the link leads.
    return this.realPath(isAbsolute(target) ? target : `${dirname(at)}/${target}`, followed);
  }

  list(folder: string): ReturnType<FileSystem['list']> {
    const entry = this.tree.at(folder);
    if (!entry) return DISK.list(folder);
    if (entry.isSubmodule) throw new Error('it is a submodule, whose files are not in the commit');
    return [...(this.tree.entriesIn(folder) ?? [])].map(([name, { kind }]) => ({ name, kind }));
  }

  read(real: string, file: string, limit: Limit): Buffer {
    const entry = this.tree.at(real);
    if (!entry && this.isOnDisk(real)) return DISK.read(real, file, limit);
    if (!entry || entry.kind === 'folder') throw notRegular(file);
    // Otherwise a repository could replace the organisation's policy, by committing a file where the job puts it.
    if (this.otherClonesAround(real).length > 0) {
      const problem = `${quote(file)} is in the commit, and the job has put a second checkout in its place.`;
      throw new Refusal('file_unreadable', problem, 'Give that checkout a path that the repository does not use.');
    }
    const bytes = this.blobs.get(entry.id) ?? this.blob(entry.id, file, limit);
    enforce(limit, bytes.length, { file });
    this.blobs.set(entry.id, bytes);
    return bytes;
  }

  /** As it is stored, whatever .gitattributes says. */
  private blob(id: string, file: string, limit: Limit): Buffer {
    const { error, status, stdout, stderr } = gitSync(this.repository, ['cat-file', 'blob', id], limit.max);
    if (errorCode(error) === 'ENOBUFS') throw pastLimit(limit, { file });
    if (status === 0) return stdout;
    const problem = `${quote(file)} cannot be read from its commit: ${quote(error?.message ?? stderr.toString().trim(), 400)}.`;
    throw new Refusal('file_unreadable', problem, 'Check the repository out without a filter.', { file });
  }

  private inRealFolder(path: string, followed: { links: number }): string {
    const parent = dirname(path);
    if (parent === path) return path;
    return join(this.isInOtherClone(parent) ? DISK.realPath(parent) : this.realPath(parent, followed), basename(path));
  }

  private kindOfReal(path: string): Kind | undefined {
    return this.tree.at(path)?.kind ?? (this.isOnDisk(path) ? DISK.kindAt(path) : undefined);
  }

  private isOnDisk(path: string): boolean {
    return !isWithin(this.root, path) || this.isInOtherClone(path);
  }

  private isInOtherClone(path: string): boolean {
    return this.otherClonesAround(path).some((folder) => !this.tree.at(folder));
  }

  /** A job can check out another repository only inside its workspace. No commit can make a folder named .git. */
  private otherClonesAround(path: string): string[] {
    return [...ancestors(path)].filter(
      (folder) =>
        folder !== this.root &&
        isWithin(this.root, folder) &&
        DISK.kindAt(join(folder, '.git')) === 'folder' &&
        realPath(folder) === folder,
    );
  }
}
