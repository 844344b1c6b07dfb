// A commit's files as a file system. What is in the checkout does not affect them.
import { readlinkSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { Refusal } from '../diagnostics.ts';
import { DISK, type FileSystem, type Kind } from '../files/file-system.ts';
import { ancestors, errorCode, isWithin, realPath } from '../files/paths.ts';
import { notRegular } from '../files/read.ts';
import { enforce, LIMITS, type Limit, pastLimit } from '../input-limits.ts';
import { quote } from '../text/phrases.ts';
import { groupBy } from '../values.ts';
import { noBase } from './base.ts';
import { entriesOf, git, gitSync, type Repository } from './git.ts';

interface Entry {
  path: string;
  kind: Kind;
  id: string;
  isSubmodule?: boolean;
}

const SUBMODULE = '160000';
const KINDS: Record<string, Kind> = { '040000': 'folder', '120000': 'link', [SUBMODULE]: 'folder' };
/** As on Linux. */
const MOST_LINKS = 40;

const failure = (code: string): Error => Object.assign(new Error(code), { code });

/** `repository.directory` is the real path of its root. */
export async function filesOfCommit(repository: Repository, commit: string, whenMissing: string): Promise<FileSystem> {
  const listing = await git(repository, ['ls-tree', '-r', '-t', '-z', '--full-tree', commit]);
  if (!listing.ok) {
    const problem = `The files of the commit ${commit} cannot be listed: ${quote(listing.reason, 400)}.`;
    throw noBase(problem, 'Fetch the whole commit.');
  }
  const entries = entriesOf(listing).map((line): Entry => {
    const [, mode = '', id = '', name = ''] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(line) ?? [];
    return { path: join(repository.directory, name), kind: KINDS[mode] ?? 'file', id, isSubmodule: mode === SUBMODULE };
  });
  return new CommitFiles(repository, entries, whenMissing);
}

class CommitFiles implements FileSystem {
  private readonly root: string;
  private readonly byPath: Map<string, Entry>;
  private readonly byFolder: Map<string, Entry[]>;
  private readonly blobs = new Map<string, Buffer>();

  constructor(
    private readonly repository: Repository,
    entries: Entry[],
    readonly whenMissing: string,
  ) {
    this.root = repository.directory;
    this.byPath = new Map(entries.map((entry) => [entry.path, entry]));
    this.byPath.set(this.root, { path: this.root, kind: 'folder', id: '' });
    this.byFolder = groupBy(entries, ({ path }) => dirname(path));
  }

  kindAt(path: string): Kind | undefined {
    try {
      return this.kindOfReal(this.inRealFolder(path, { links: 0 }));
    } catch {
      return undefined;
    }
  }

  /** Step by step, since a link outside the repository may lead into it, and one inside may lead out. */
  realPath(path: string, followed = { links: 0 }): string {
    const at = this.inRealFolder(path, followed);
    const kind = this.kindOfReal(at);
    if (!kind) throw failure('ENOENT');
    const entry = this.byPath.get(at);
    if (kind !== 'link') return entry ? at : DISK.realPath(at);
    if (++followed.links > MOST_LINKS) throw failure('ELOOP');
    const target = entry ? this.read(at, at, LIMITS.file).toString() : readlinkSync(at);
    // Not joined: ".." after a link starts from where the link leads.
    return this.realPath(isAbsolute(target) ? target : `${dirname(at)}/${target}`, followed);
  }

  list(folder: string): ReturnType<FileSystem['list']> {
    const entry = this.byPath.get(folder);
    if (!entry) return DISK.list(folder);
    if (entry.isSubmodule) throw new Error('it is a submodule, whose files are not in the commit');
    return (this.byFolder.get(folder) ?? []).map(({ path, kind }) => ({ name: basename(path), kind }));
  }

  read(real: string, file: string, limit: Limit): Buffer {
    const entry = this.byPath.get(real);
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
    return this.byPath.get(path)?.kind ?? (this.isOnDisk(path) ? DISK.kindAt(path) : undefined);
  }

  private isOnDisk(path: string): boolean {
    return !isWithin(this.root, path) || this.isInOtherClone(path);
  }

  private isInOtherClone(path: string): boolean {
    return this.otherClonesAround(path).some((folder) => !this.byPath.has(folder));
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
