import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  mkdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { messageOf, Refusal } from '../diagnostics.ts';
import { quote } from '../text/phrases.ts';
import { entryAt, isMissing, realPath } from './paths.ts';

export function writeFailure(thrown: unknown, path: string): Refusal {
  if (thrown instanceof Refusal) return thrown;
  const problem = `${quote(path, 1000)} could not be written or removed: ${messageOf(thrown)}.`;
  return new Refusal('write_failed', problem, 'Check the free space and the permissions.');
}

function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw writeFailure(thrown, path);
  }
}

export function removeFile(path: string): void {
  try {
    unlinkSync(path);
  } catch (thrown) {
    if (!isMissing(thrown)) throw writeFailure(thrown, path);
  }
}

export function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It contains someone else's files, or is already gone.
  }
}

export function removeTree(folder: string): void {
  if (entryAt(folder)) writing(folder, () => rmSync(folder, { recursive: true, force: true }));
}

/** The name is fixed, so that a later run can remove the draft of a run that was killed. */
export const draftBeside = (path: string): string => `${realPath(path)}.codex-roles-tmp`;

/** For `own` and `shared`, see the methods of `Drafts` with those names. */
export type FileChange =
  | { kind: 'own' | 'shared'; path: string; content: string | Uint8Array; mode?: number }
  | { kind: 'remove'; path: string }
  /** One of our folders, with exactly these files, keyed by absolute path. With no files, it is removed. */
  | { kind: 'folder'; path: string; files?: Map<string, string> };

/**
 * Files are first written as drafts, which is where a full disk or a missing permission shows, and then renamed
 * into place in the order given. No reader ever sees half a file.
 */
export class Drafts {
  private readonly steps: (() => void)[] = [];
  private readonly strays: string[] = [];
  private readonly folders = new Set<string>();

  constructor(private readonly scratch: string) {}

  add(changes: FileChange[]): void {
    for (const change of changes) {
      if (change.kind === 'remove') this.steps.push(() => removeFile(change.path));
      else if (change.kind === 'folder') this.folder(change.path, change.files);
      else this[change.kind](change.path, change.content, change.mode);
    }
  }

  /** A file of ours, on the file system of the scratch folder. A link in its place is replaced, not followed. */
  private own(path: string, content: string | Uint8Array, mode = 0o644): void {
    this.rename(
      this.inScratch(path, (draft) => writeFileSync(draft, content, { mode })),
      path,
    );
  }

  private folder(path: string, files?: Map<string, string>): void {
    this.steps.push(() => removeTree(path));
    if (!files) return;
    const write = (draft: string) => {
      for (const [file, content] of files) writeReport(join(draft, relative(path, file)), content);
    };
    this.rename(this.inScratch(path, write), path);
  }

  /** Gives the path of the draft. */
  private inScratch(path: string, write: (draft: string) => void): string {
    const draft = join(this.scratch, String(this.steps.length));
    writing(path, () => {
      if (this.folders.size === 0) removeTree(this.scratch);
      this.prepareFolder(this.scratch);
      this.prepareFolder(dirname(path));
      write(draft);
    });
    return draft;
  }

  /** Someone else's file, or one outside the home. It keeps its mode and owner, and is written through a link. */
  private shared(path: string, content: string | Uint8Array, mode = 0o644): void {
    const target = realPath(path);
    const draft = draftBeside(path);
    writing(path, () => {
      const before = statSync(target, { throwIfNoEntry: false });
      if (before) accessSync(target, constants.W_OK);
      mkdirSync(dirname(target), { recursive: true });
      removeFile(draft);
      this.strays.push(draft);
      writeFileSync(draft, content, { mode: before ? 0o600 : mode, flag: 'wx', flush: before !== undefined });
      if (!before) return;
      if (process.getuid?.() === 0) chownSync(draft, before.uid, before.gid);
      chmodSync(draft, before.mode);
    });
    this.rename(draft, target);
  }

  commit(): void {
    for (const step of this.steps) step();
    removeIfEmpty(this.scratch);
  }

  discard(): void {
    for (const draft of this.strays) removeFile(draft);
    if (this.folders.size > 0) removeTree(this.scratch);
  }

  private rename(draft: string, path: string): void {
    this.steps.push(() => writing(path, () => renameSync(draft, path)));
  }

  private prepareFolder(folder: string): void {
    if (this.folders.has(folder)) return;
    this.folders.add(folder);
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  }
}

export function applyChanges(changes: FileChange[], scratch: string): void {
  const drafts = new Drafts(scratch);
  try {
    drafts.add(changes);
    drafts.commit();
  } finally {
    drafts.discard();
  }
}

/** Replaces one file of someone else's, or removes it for null. */
export function replaceShared(path: string, content: string | Uint8Array | null, mode?: number): void {
  applyChanges(
    [content === null ? { kind: 'remove', path } : { kind: 'shared', path, content, mode }],
    draftBeside(path),
  );
}

/** Fails if the file exists. Creates the folder if needed. */
export const createFile = (path: string, content: string): void =>
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { flag: 'wx' });
  });

/** Writes in place, since nobody reads a report before it is complete. Creates the folder if needed. */
export const writeReport = (path: string, content: string): void =>
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  });
