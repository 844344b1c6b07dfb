// Reads the change from git, once for each staging.
import { extname, join, relative } from 'node:path';
import binaryExtensions from 'binary-extensions';
import type { ProjectPaths } from '../answers/paths.ts';
import { unlessRefused } from '../diagnostics.ts';
import type { Variables } from '../environment.ts';
import { blobHash } from '../files/hash.ts';
import { isWithin } from '../files/paths.ts';
import { readBytes } from '../files/read.ts';
import type { Repository } from '../git/git.ts';
import { answerOf, type Range, rangeOf } from '../git/range.ts';
import { withScratch, workingTree } from '../git/scratch.ts';
import { LIMITS } from '../input-limits.ts';
import { compareText } from '../values.ts';
import { type Change, type ChangedFile, namesOf } from './change.ts';
import { type FileSides, hunksOf, type Side, tooLarge } from './hunks.ts';

export interface ChangeRequest extends ProjectPaths {
  variables: Variables;
  /** The input `base`. */
  base?: string;
  /** The key that needs the change, as a message should name it. */
  user: string;
  /** Files and folders of ours that may lie in the working tree, such as the Codex home. */
  leftOut: string[];
  /** Only these files get their hunks, and count against the limits. */
  isReviewed(name: string): boolean;
}

type ListedFile = FileSides & Omit<ChangedFile, 'blobs'> & { oldPath?: string };

const BINARY = new Set<string>(binaryExtensions);
const STATUSES: Record<string, ChangedFile['status']> = { A: 'added', D: 'deleted', R: 'moved' };

const sideOf = (mode = '', id = ''): Side | null => (/^0+$/.test(mode) ? null : { mode, id });

function listFiles(repository: Repository, directory: string, from: string, to: string): ListedFile[] {
  const flags = ['-r', '-z', '--raw', '--no-abbrev', '--find-renames', '--ignore-submodules=none'];
  const entries = answerOf(repository, ['diff-tree', ...flags, from, to]).split('\0');
  const named = (path: string) => relative(directory, join(repository.directory, path));
  const files: ListedFile[] = [];
  for (let next = 0; entries[next]; ) {
    const [oldMode, newMode, before, after, letter = ''] = (entries[next++] ?? '').slice(1).split(' ');
    const status = STATUSES[letter.charAt(0)] ?? 'modified';
    const oldPath = status === 'moved' ? entries[next++] : undefined;
    const path = entries[next++] ?? '';
    const sides: FileSides['sides'] = [sideOf(oldMode, before), sideOf(newMode, after)];
    files.push({ file: named(path), path, oldPath, from: oldPath && named(oldPath), status, sides });
  }
  return files;
}

const pathsOf = ({ path, oldPath }: ListedFile): string[] => namesOf({ file: path, from: oldPath });

/** By the base's attributes, so that a pull request cannot exempt its own files. It replaces the scratch index. */
function generatedAmong(scratch: Repository, base: string, files: ListedFile[]): Set<string> {
  if (files.length === 0) return new Set();
  answerOf(scratch, ['read-tree', base]);
  const input = `${files.flatMap(pathsOf).join('\0')}\0`;
  const answers = answerOf(scratch, ['check-attr', '--cached', '--stdin', '-z', 'linguist-generated'], input).split(
    '\0',
  );
  return new Set(answers.filter((_, index) => index % 3 === 0 && ['set', 'true'].includes(answers[index + 2] ?? '')));
}

function whySkipped(path: string, generated: Set<string>): ChangedFile['skipped'] {
  if (BINARY.has(extname(path).slice(1).toLowerCase())) return 'binary';
  return generated.has(path) ? 'generated' : undefined;
}

/** A file that moves from a skipped name was never reviewed, so it counts as new. One that moves to such a name is gone. */
function withSkipped(listed: ListedFile, generated: Set<string>): ListedFile[] {
  const { file, path, from = file, oldPath = path, sides } = listed;
  const [wasSkipped, skipped] = [oldPath, path].map((each) => whySkipped(each, generated));
  if (!wasSkipped === !skipped) return [{ ...listed, skipped }];
  return [
    { file: from, path: oldPath, status: 'deleted', sides: [sides[0], null], skipped: wasSkipped },
    { file, path, status: 'added', sides: [null, sides[1]], skipped },
  ];
}

/** Git calls a file changed when its attributes would convert it, although the bytes on disk are those of the base. */
function isOnlyConverted({ path, status, sides: [before, after] }: ListedFile, root: string): boolean {
  if (status !== 'modified' || before?.mode !== after?.mode) return false;
  return unlessRefused(() => blobHash(readBytes(join(root, path)), before?.id)) === before?.id;
}

/** A pull request is its commits. On a laptop a new file is part of the work; in a job, an earlier step left it. */
function changedFiles(scratch: Repository, range: Range, { directory, root, leftOut }: ChangeRequest): ListedFile[] {
  const listing = (from: string, to: string) => listFiles(scratch, directory, from, to);
  if (range.pullRequest) return listing(range.mergeBase, range.commit);
  const tree = workingTree(scratch, scratch.variables.GITHUB_WORKSPACE === undefined);
  const uncommitted = listing(range.commit, tree);
  const isOurs = ({ path, status }: ListedFile) =>
    status === 'added' && leftOut.some((each) => isWithin(each, join(root, path)));
  const noWork = uncommitted.filter((file) => isOurs(file) || isOnlyConverted(file, root));
  if (noWork.length === 0) return listing(range.mergeBase, tree);
  const asCommitted = noWork.map(({ path, sides: [before, after] }) =>
    before ? `${before.mode} ${before.id}\t${path}\0` : `0 ${after?.id}\t${path}\0`,
  );
  answerOf(scratch, ['update-index', '-z', '--index-info'], asCommitted.join(''));
  return listing(range.mergeBase, answerOf(scratch, ['write-tree']).trim());
}

function readFiles(scratch: Repository, range: Range, request: ChangeRequest): ChangedFile[] {
  const listed = changedFiles(scratch, range, request);
  const generated = generatedAmong(scratch, range.tip, listed);
  const files = listed.flatMap((file) => withSkipped(file, generated)).sort((a, b) => compareText(a.file, b.file));
  const reviewed = files.filter((file) => !file.skipped && namesOf(file).some((name) => request.isReviewed(name)));
  if (reviewed.length > LIMITS.changedFiles.max) {
    const weights = reviewed.map(({ file }) => ({ file, weight: 1 }));
    throw tooLarge(LIMITS.changedFiles, weights);
  }
  const hunks = new Map(hunksOf(scratch, reviewed).map((own, index) => [reviewed[index], own]));
  return files.map((each) => {
    const { sides, oldPath: _, ...file } = each;
    const [before, after] = sides;
    const modes = before && after && before.mode !== after.mode ? ([before.mode, after.mode] as const) : undefined;
    return {
      ...file,
      blobs: [before?.id ?? null, after?.id ?? null],
      modes: modes && [...modes],
      hunks: hunks.get(each),
    };
  });
}

/** Refuses with `base_unavailable`, or with `limit_exceeded`. */
export async function readChange(request: ChangeRequest): Promise<Change> {
  const { root, variables, base, user } = request;
  // At the root, since git would take a subfolder with the right files in it for a bare repository.
  const repository = { directory: root, variables };
  const range = await rangeOf(repository, base, user);
  const files = withScratch(repository, (scratch) => readFiles(scratch, range, request));
  return { base: range.mergeBase, commit: range.commit, head: range.pullRequest?.head, files };
}
