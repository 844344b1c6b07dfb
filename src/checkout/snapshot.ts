// The state of a checkout at one moment: its commit, and the files that differ from it. Taking it writes nothing.
import { accessSync, constants, readlinkSync, type Stats } from 'node:fs';
import { join, relative } from 'node:path';
import { Refusal } from '../diagnostics.ts';
import type { Variables } from '../environment.ts';
import { blobHash } from '../files/hash.ts';
import { entryAt, isWithin } from '../files/paths.ts';
import { entriesOf, git } from '../git/git.ts';
import { ignoredToStore } from './ignored.ts';

/** Limited because each file is hashed and stored in the ledger. */
const MOST_UNCOMMITTED_FILES = 20_000;

const PATHS_IN_A_COMMAND = 500;

const EMPTY_TREE = '4b825dc642cb6eb9a060e54bf8d69288fbee4904';
const MODE = { file: '100644', program: '100755', link: '120000', repository: '160000', none: '000000' };

/** No setting in the checkout may hide a file, or name a monitor for git to run. */
const STATUS =
  '-c core.fsmonitor=false status --porcelain=v2 -z --branch --no-ahead-behind --untracked-files=all --ignored=matching --ignore-submodules=none --no-renames';

export interface Checkout {
  /** The top folder of the git repository. */
  root: string;
  /** Folders and files to ignore, relative to the root and with a trailing "/". */
  leftOut: string[];
}

/** A mode and a hash, as git gives them. Null means no file. */
type Content = string | null;

/** The path starts at the root. */
export type Difference = [path: string, before: Content, after: Content];

export interface Snapshot {
  commit: string;
  uncommitted: Difference[];
  /** The files and folders that match a pattern of what git ignores, without what is in those folders. */
  ignored?: string[];
  /** A snapshot of each submodule or nested repository among the uncommitted paths. */
  inner?: [path: string, Snapshot][];
}

const contentOf = (mode = MODE.none, hash = ''): Content => (mode === MODE.none ? null : `${mode} ${hash}`);

export const checkoutWithout = (root: string, paths: string[]): Checkout => ({
  root,
  leftOut: paths.flatMap((path) => (isWithin(root, path) ? `${relative(root, path)}/` : [])),
});

const isLeftOut = ({ leftOut }: Checkout, path: string): boolean =>
  leftOut.some((folder) => `${path}/`.startsWith(folder));

async function ask(root: string, variables: Variables, args: string[]) {
  const result = await git({ directory: root, variables }, args);
  if (result.ok) return result;
  throw new Refusal(
    'limit_not_judged',
    `writes cannot be checked, since git failed on the checkout: ${result.reason}.`,
    'Keep the checkout, with the commit that it was on, in place until the run has been verified.',
  );
}

interface Listed {
  committed: Content;
  /** The mode in the working tree, if git reports it. Git knows whether this file system's modes can be trusted. */
  mode?: string;
}

function readStatus(entries: string[]): { commit: string; listed: Map<string, Listed>; ignored: string[] } {
  let commit = EMPTY_TREE;
  const listed = new Map<string, Listed>();
  const ignored: string[] = [];
  for (const entry of entries) {
    const fields = entry.split(' ');
    const pathFrom = (index: number) => fields.slice(index).join(' ').replace(/\/$/, '');
    const [kind] = fields;
    if (kind === '#') commit = /^# branch\.oid (\w+)$/.exec(entry)?.[1] ?? commit;
    if (kind === '1') listed.set(pathFrom(8), { committed: contentOf(fields[3], fields[6]), mode: fields[5] });
    if (kind === 'u') listed.set(pathFrom(10), { committed: contentOf(fields[4], fields[8]), mode: fields[6] });
    // A file that was only taken out of the index is listed twice.
    if (kind === '?' && !listed.has(pathFrom(1))) listed.set(pathFrom(1), { committed: null });
    if (kind === '!') ignored.push(pathFrom(1));
  }
  return { commit, listed, ignored };
}

function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

/** Git hashes them, so that line endings and filters give what a commit of the same file would. */
async function hashesOf(root: string, variables: Variables, paths: string[]): Promise<Map<string, string>> {
  const hashes = new Map<string, string>();
  for (let start = 0; start < paths.length; start += PATHS_IN_A_COMMAND) {
    const some = paths.slice(start, start + PATHS_IN_A_COMMAND);
    const lines = (await ask(root, variables, ['hash-object', '--', ...some])).stdout.split('\n');
    for (const [index, path] of some.entries()) hashes.set(path, lines[index] ?? '');
  }
  return hashes;
}

const repositoryContent = ({ commit, uncommitted }: Snapshot): Content =>
  contentOf(MODE.repository, uncommitted.length > 0 ? blobHash(Buffer.from(commit + uncommitted)) : commit);

const within = ({ root, leftOut }: Checkout, path: string): Checkout => ({
  root: join(root, path),
  leftOut: leftOut.flatMap((folder) => (folder.startsWith(`${path}/`) ? folder.slice(path.length + 1) : [])),
});

function modeOf(stats: Stats, { mode }: Listed): string {
  if (mode === MODE.file || mode === MODE.program) return mode;
  return stats.mode & constants.S_IXUSR ? MODE.program : MODE.file;
}

export async function takeSnapshot(checkout: Checkout, variables: Variables): Promise<Snapshot> {
  const { root } = checkout;
  const { commit, listed, ignored } = readStatus(entriesOf(await ask(root, variables, STATUS.split(' '))));
  const files = [...listed].filter(([path]) => !isLeftOut(checkout, path));
  if (files.length > MOST_UNCOMMITTED_FILES) {
    throw new Refusal(
      'limit_exceeded',
      'writes cannot be checked: the checkout is past the limit of 20,000 files that are neither committed nor ignored.',
      'Add what is installed or built to .gitignore.',
    );
  }

  const found = files.map(([path, listing]) => ({ path, listing, stats: entryAt(join(root, path)) }));
  const readable = found
    .filter(({ path, stats }) => stats?.isFile() && isReadable(join(root, path)))
    .map(({ path }) => path);
  const hashes = await hashesOf(root, variables, readable);

  const inner = new Map<string, Snapshot>();
  for (const { path, stats } of found) {
    if (stats?.isDirectory() && entryAt(join(root, path, '.git')))
      inner.set(path, await takeSnapshot(within(checkout, path), variables));
  }

  function present({ path, listing, stats }: (typeof found)[number]): Content {
    // A file whose name is not UTF-8 cannot be opened from here, but it still counts as new.
    if (!stats) return listing.mode === undefined ? contentOf(MODE.file, 'unopened') : null;
    const repository = inner.get(path);
    if (stats.isDirectory()) return repository ? repositoryContent(repository) : null;
    if (stats.isSymbolicLink()) return contentOf(MODE.link, blobHash(readlinkSync(join(root, path), 'buffer')));
    return contentOf(modeOf(stats, listing), hashes.get(path) ?? `unread since ${stats.mtimeMs}`);
  }

  const uncommitted = found.map((file): Difference => [file.path, file.listing.committed, present(file)]);
  const kept = ignoredToStore(ignored.filter((path) => !isLeftOut(checkout, path)));
  return { commit, uncommitted, ignored: kept, inner: [...inner] };
}

async function betweenCommits(root: string, variables: Variables, from: string, to: string): Promise<Difference[]> {
  if (from === to) return [];
  const args = ['diff-tree', '-r', '-z', '--no-renames', '--ignore-submodules=none', from, to];
  const entries = entriesOf(await ask(root, variables, args));
  return entries.flatMap((entry, index): Difference[] => {
    if (index % 2 === 1) return [];
    const [oldMode, newMode, oldHash, newHash] = entry.slice(1).split(' ');
    return [[entries[index + 1] ?? '', contentOf(oldMode, oldHash), contentOf(newMode, newHash)]];
  });
}

/** Undefined if the path is not a repository. */
function snapshotAt({ inner }: Snapshot, path: string, content: Content): Snapshot | undefined {
  const [mode, commit = ''] = content?.split(' ') ?? [];
  return mode === MODE.repository ? (new Map(inner).get(path) ?? { commit, uncommitted: [] }) : undefined;
}

/** The files whose content differs between the snapshots, whatever was committed in between. */
export async function differences(
  checkout: Checkout,
  variables: Variables,
  first: Snapshot,
  second: Snapshot,
): Promise<Difference[]> {
  // Undo the first snapshot's uncommitted changes,
  // move to the second commit, and apply the second's uncommitted changes.
  const steps: Difference[] = [
    ...first.uncommitted.map(([path, committed, present]): Difference => [path, present, committed]),
    ...(await betweenCommits(checkout.root, variables, first.commit, second.commit)),
    ...second.uncommitted,
  ];
  const byPath = new Map<string, Difference>();
  for (const step of steps) byPath.set(step[0], [step[0], (byPath.get(step[0]) ?? step)[1], step[2]]);

  // A repository counts as one file only when it is new or gone, or when git cannot compare its commits.
  async function filesOf(difference: Difference): Promise<Difference[]> {
    const [path, before, after] = difference;
    const [from, to] = [snapshotAt(first, path, before), snapshotAt(second, path, after)];
    const inside =
      from && to && (await differences(within(checkout, path), variables, from, to).catch(() => undefined));
    return inside?.map(([file, ...contents]) => [`${path}/${file}`, ...contents]) ?? [difference];
  }
  const changed = [...byPath.values()].filter(
    ([path, before, after]) => before !== after && !isLeftOut(checkout, path),
  );
  return (await Promise.all(changed.map(filesOf))).flat();
}
