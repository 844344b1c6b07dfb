// The change in the Codex home: as data for the hook and for verify, and as text for the agents to print.
import { join, normalize, relative } from 'node:path';
import type { ProjectPaths } from '../answers/paths.ts';
import { unlessRefused } from '../diagnostics.ts';
import { sha256, shortHash } from '../files/hash.ts';
import { isWithin } from '../files/paths.ts';
import { readBytes } from '../files/read.ts';
import type { Change, ChangedFile } from './change.ts';
import { piecesOf } from './diff-text.ts';

/** Codex cuts a command's output past 10,000 bytes, for a model that it does not know. */
const PIECE_BYTES = 9000;

export interface StoredChange {
  folder: string;
  /** Of its change.json. */
  sha256: string;
  /** Whether the folder has the diffs and lists for the agents. Under `run`, a worker's task is its diff. */
  hasText: boolean;
}

export const dataFileOf = ({ folder }: Pick<StoredChange, 'folder'>): string => join(folder, 'change.json');

/** Below it, `<file>/1`, `<file>/2` and so on are the pieces of a file's diff. */
export const diffFolderOf = (folder: string, { directory, root }: ProjectPaths): string =>
  join(folder, 'diff', relative(root, directory));

/** It names the files that these globs take, one on each line. */
export const listFileOf = (folder: string, globs: string[]): string => join(folder, `files-${shortHash(globs, 8)}.txt`);

export const pieceCountOf = (file: ChangedFile): number => piecesOf(file, PIECE_BYTES).length;

/** One path that a shell takes as it is written. */
const CAT = /^cat (?:'(\/[^']+)'|(\/[\p{L}\p{N}_@%+=:,./-]+))$/u;

/** Whether the command prints a piece of a diff, and does nothing else. */
export function printsDiff(command: string, change: StoredChange | Change | undefined): boolean {
  const [, quoted, path = quoted] = CAT.exec(command) ?? [];
  return Boolean(path && change && 'folder' in change && isWithin(join(change.folder, 'diff'), normalize(path)));
}

export interface ChangeText {
  paths: ProjectPaths;
  lists: { globs: string[]; files: ChangedFile[] }[];
}

function* textFiles(folder: string, { files }: Change, { paths, lists }: ChangeText): Generator<[string, string]> {
  // A name may start with "..", which leads nowhere from a folder that is missing.
  yield [join(diffFolderOf(folder, paths), '.keep'), ''];
  for (const file of files.filter(({ hunks }) => hunks)) {
    const pieces = piecesOf(file, PIECE_BYTES);
    for (const [index, piece] of pieces.entries()) yield [join(folder, 'diff', file.path, String(index + 1)), piece];
  }
  const lineOf = ({ file }: ChangedFile) => `${/[\n\r]/.test(file) ? JSON.stringify(file) : file}\n`;
  for (const list of lists) yield [listFileOf(folder, list.globs), list.files.map(lineOf).join('')];
}

/** What to write into the folder, by path, and what the staging keeps of it. */
export function storeChange(folder: string, change: Change, text?: ChangeText) {
  const data = JSON.stringify(change);
  const files = new Map([[dataFileOf({ folder }), data], ...(text ? textFiles(folder, change, text) : [])]);
  return { files, stored: { folder, sha256: sha256(data), hasText: text !== undefined } satisfies StoredChange };
}

const loaded = new WeakMap<StoredChange, Change | undefined>();

function load(stored: StoredChange): Change | undefined {
  const bytes = unlessRefused(() => readBytes(dataFileOf(stored)));
  return bytes && sha256(bytes) === stored.sha256 ? JSON.parse(bytes.toString()) : undefined;
}

/** Undefined where the staging has no change, or its file was changed or removed. */
export function changeOf({ change }: { change?: StoredChange | Change }): Change | undefined {
  if (!change || 'files' in change) return change;
  if (!loaded.has(change)) loaded.set(change, load(change));
  return loaded.get(change);
}
