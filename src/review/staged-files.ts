// The files of the checkout as they were at staging. An agent may have edited them since.
import { join } from 'node:path';
import type { ProjectPaths } from '../answers/paths.ts';
import { unlessRefused } from '../diagnostics.ts';
import type { Variables } from '../environment.ts';
import { readBytes } from '../files/read.ts';
import { gitSync } from '../git/git.ts';
import { LIMITS } from '../input-limits.ts';
import { type Change, type ChangedFile, type Hunk, linesOf } from './change.ts';

export interface CheckoutSources {
  /** With the commit that was checked out, where the staging knew it. */
  paths: ProjectPaths & { commit?: string };
  change?: Change;
  /** What git inherits. */
  variables: Variables;
}

export interface StagedFile {
  /** Of a file that the change deletes, those that it had. */
  lines: string[];
  /** The commit that has these lines. Absent for work that is not committed. */
  commit?: string;
  changed?: ChangedFile;
}

function splitLines(bytes: Buffer): string[] {
  const lines = bytes.toString().split('\n');
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

function withHunks(before: string[], hunks: Hunk[]): string[] {
  const stretches: string[][] = [];
  let next = 0;
  for (const hunk of hunks) {
    const lines = [...linesOf(hunk)];
    const oldLines = lines.filter(({ mark }) => mark === '-' || mark === ' ').length;
    // A hunk that has no old line starts at the line before it.
    const start = oldLines > 0 ? hunk.oldStart - 1 : hunk.oldStart;
    stretches.push(
      before.slice(next, start),
      lines.flatMap(({ mark, text }) => (mark === '+' || mark === ' ' ? text : [])),
    );
    next = start + oldLines;
  }
  return [...stretches, before.slice(next)].flat();
}

/** All paths start at the root of the repository. */
export class StagedFiles {
  private readonly commit?: string;
  private readonly changed: Map<string, ChangedFile>;
  private readonly known = new Map<string, StagedFile>();

  constructor(private readonly sources: CheckoutSources) {
    const { change, paths, variables } = sources;
    this.commit = change?.commit ?? paths.commit ?? variables.GITHUB_SHA;
    this.changed = new Map(change?.files.map((file) => [file.path, file]));
  }

  changedPaths = (): string[] => [...this.changed.keys()];

  committedPaths = (): string[] => this.listed('ls-tree', '-r', '--name-only', '-z', this.commit ?? 'HEAD');

  /** The committed files that have this text on one line. */
  pathsWith(text: string): string[] {
    const commit = this.commit ?? 'HEAD';
    return this.listed('grep', '-FIlz', '-e', text, commit).map((name) => name.slice(commit.length + 1));
  }

  at(path: string): StagedFile {
    const file = this.known.get(path) ?? { ...this.read(path), changed: this.changed.get(path) };
    this.known.set(path, file);
    return file;
  }

  linesOnDisk(path: string): string[] {
    const bytes = unlessRefused(() => readBytes(join(this.sources.paths.root, path), path, LIMITS.diff));
    return bytes ? splitLines(bytes) : [];
  }

  private read(path: string): Omit<StagedFile, 'changed'> {
    const { commit } = this;
    const { status, blobs: [before, after] = [], hunks } = this.changed.get(path) ?? {};
    if (status === 'deleted') return { lines: this.blob(before) ?? [], commit: this.sources.change?.base };
    const isCommitted = commit && (!after || this.git('rev-parse', `${commit}:${path}`)?.toString().trim() === after);
    const lines = isCommitted ? this.blob(`${commit}:${path}`) : undefined;
    if (lines) return { lines, commit };
    if (hunks) return { lines: withHunks(this.blob(before) ?? [], hunks) };
    // Without git, actions/checkout downloads the commit's files.
    const isDownload = commit !== undefined && !this.git('rev-parse', '--git-dir');
    return { lines: this.linesOnDisk(path), commit: isDownload ? commit : undefined };
  }

  private blob(name: string | null | undefined): string[] | undefined {
    const bytes = name ? this.git('cat-file', 'blob', name) : undefined;
    return bytes && splitLines(bytes);
  }

  private listed(...args: string[]): string[] {
    return (
      this.git(...args)
        ?.toString()
        .split('\0')
        .filter(Boolean) ?? []
    );
  }

  private git(...args: string[]): Buffer | undefined {
    const { paths, variables } = this.sources;
    const { status, stdout } = gitSync({ directory: paths.root, variables }, args, LIMITS.diff.max);
    return status === 0 ? stdout : undefined;
  }
}
