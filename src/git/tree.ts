// The folders of a commit. Each is listed when it is first asked for, since a repository can have a million files.
import { basename, dirname, join } from 'node:path';
import type { Kind } from '../files/file-system.ts';
import { isWithin } from '../files/paths.ts';
import { quote } from '../text/phrases.ts';
import { noBase } from './base.ts';
import { gitSync, type Repository } from './git.ts';

export interface Entry {
  kind: Kind;
  id: string;
  isSubmodule?: boolean;
}

export const SUBMODULE_MODE = '160000';
const KINDS: Record<string, Kind> = { '040000': 'folder', '120000': 'link', [SUBMODULE_MODE]: 'folder' };

/** Each listing starts git. Past this many, a glob is searching everything, and one listing of everything is quicker. */
const MOST_SINGLE_LISTINGS = 100;

/** Paths are absolute. `repository.directory` is the real path of its root. */
export class Tree {
  private readonly folders = new Map<string, Map<string, Entry>>();
  private isWhole = false;

  constructor(
    private readonly repository: Repository,
    private readonly commit: string,
  ) {}

  at(path: string): Entry | undefined {
    const root = this.repository.directory;
    if (path === root) return { kind: 'folder', id: this.commit };
    return isWithin(root, path) ? this.entriesIn(dirname(path))?.get(basename(path)) : undefined;
  }

  /** Keyed by name. Undefined if the path is not a folder of the commit. */
  entriesIn(folder: string): Map<string, Entry> | undefined {
    if (this.isWhole || this.folders.has(folder)) return this.folders.get(folder);
    const entry = this.at(folder);
    if (entry?.kind !== 'folder' || entry.isSubmodule) return undefined;
    if (this.folders.size < MOST_SINGLE_LISTINGS) this.list(folder, [entry.id]);
    else if (!this.isWhole) {
      this.list(this.repository.directory, ['-r', '-t', this.commit]);
      this.isWhole = true;
    }
    return this.folders.get(folder);
  }

  private list(start: string, args: string[]): void {
    const { error, status, stdout, stderr } = gitSync(this.repository, ['ls-tree', '-z', ...args], Infinity);
    if (status !== 0) {
      const reason = quote(error?.message ?? stderr.toString().trim(), 400);
      throw noBase(`The files of the commit ${this.commit} cannot be listed: ${reason}.`, 'Fetch the whole commit.');
    }
    this.folders.set(start, new Map());
    for (const [, mode = '', id = '', name = ''] of stdout.toString().matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)) {
      const folder = join(start, dirname(name));
      const entries = this.folders.get(folder) ?? new Map<string, Entry>();
      entries.set(basename(name), { kind: KINDS[mode] ?? 'file', id, isSubmodule: mode === SUBMODULE_MODE });
      this.folders.set(folder, entries);
    }
  }
}
