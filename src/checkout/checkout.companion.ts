// Works out which files the runs changed, as opposed to earlier and later steps.
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../diagnostics.ts';
import type { Variables } from '../environment.ts';
import { entryAt, realPath } from '../files/paths.ts';
import { git } from '../git/git.ts';
import type { WrittenFile } from '../outcome.ts';
import type { Run } from '../run/run.ts';
import { type RunSpan, timingOf } from './change-times.ts';
import { noLongerListed } from './ignored.ts';
import {
  type Checkout,
  checkoutWithout,
  type Difference,
  differences,
  type Snapshot,
  takeSnapshot,
} from './snapshot.ts';

/** The hook is killed after eight seconds, and its answer would be lost. */
const HOOK_TIMEOUT_MS = 5000;

export interface StagedCheckout extends Checkout {
  atStaging: Snapshot;
}

/** What the hook writes down when a run starts, and each time that its main agent stops. */
export interface RunSnapshot {
  moment: 'start' | 'stop';
  /** Absent when git failed or was too slow. */
  snapshot?: Snapshot;
}

export interface CheckoutEdits {
  /** By path from the working directory. */
  byRun: Map<string, WrittenFile['change']>;
  /**
   * Used if no snapshot marks a run's end.
   * `after` has the files last changed after it, and `unknown` those deleted at an unknown time.
   */
  after: string[];
  unknown: string[];
}

/** `ours` are left out: the Codex home, since Codex writes there, and the memory. */
export async function stageCheckout(directory: string, ours: string[], variables: Variables): Promise<StagedCheckout> {
  const top = await git({ directory, variables }, ['rev-parse', '--show-toplevel']);
  if (!top.ok) {
    throw new Refusal(
      'invalid_policy',
      `The run's writes needs a git checkout, and git finds none here: ${top.reason}.`,
      top.fix ?? 'Check the repository out with git before this step, or remove that writes.',
    );
  }
  const root = top.stdout.replace(/\n$/, '');
  const real = realPath(directory);
  if (real !== root && (await git({ directory: root, variables }, ['check-ignore', '-q', real])).ok) {
    throw new Refusal(
      'invalid_policy',
      "The run's writes would see no change here, since git ignores the working directory.",
      'Work in a folder that git does not ignore, or remove that writes.',
    );
  }
  const checkout = checkoutWithout(root, ours);
  return { ...checkout, atStaging: await takeSnapshot(checkout, variables) };
}

export const snapshotInHook = (checkout: Checkout, variables: Variables): Promise<Snapshot | undefined> =>
  Promise.race([
    takeSnapshot(checkout, variables).catch(() => undefined),
    sleep(HOOK_TIMEOUT_MS, undefined, { ref: false }),
  ]);

/** The time between two snapshots. Without `to` it lasts until now, and includes other steps' changes. */
interface RunInterval {
  from: Snapshot;
  to?: Snapshot;
}

/** A resumed thread starts again, and is not responsible for what changed in between. */
function intervalsOf(snapshots: RunSnapshot[], { ending }: Run, atStaging: Snapshot): RunInterval[] {
  const intervals: RunInterval[] = [];
  let latest = atStaging;
  for (const [index, { moment, snapshot }] of snapshots.entries()) {
    const previous = snapshots[index - 1];
    const last = intervals.at(-1);
    if (moment === 'stop' && snapshot && previous?.snapshot) {
      // A change that a later turn undoes does not count.
      if (last?.to === previous.snapshot) last.to = snapshot;
      else intervals.push({ from: previous.snapshot, to: snapshot });
    } else if (moment === 'stop' || previous?.moment === 'start') intervals.push({ from: latest });
    latest = snapshot ?? latest;
  }
  // A main agent that fails or is interrupted fires no Stop.
  const isOpen = snapshots.at(-1)?.moment !== 'stop' || (ending && ending.how !== 'ended');
  return isOpen ? [...intervals, { from: latest }] : intervals;
}

const changeOf = ([, before, after]: Difference): WrittenFile['change'] =>
  before === null ? 'added' : after === null ? 'deleted' : 'modified';

/** Codex writes the file of `-o` after its Stop, and so does a redirection. */
function isOutputOf(command: string[], shown: string): boolean {
  const words = command.flatMap((word) => [word, ...word.split(/[\s"'=<>|;&()]+/)]);
  return words.some((word) => word === shown || word.endsWith(`/${shown}`));
}

/** `command` is ours, and has only just ended. */
export async function changesOf(
  checkout: StagedCheckout,
  directory: string,
  variables: Variables,
  runs: { run: Run; snapshots: RunSnapshot[] }[],
  command?: string[],
): Promise<CheckoutEdits> {
  const { root, atStaging } = checkout;
  const byRun: CheckoutEdits['byRun'] = new Map();
  const doubted = { after: new Set<string>(), unknown: new Set<string>() };
  let present: Promise<Snapshot> | undefined;
  const now = () => (present ??= takeSnapshot(checkout, variables));

  async function compare(
    { from, to }: RunInterval,
    span: RunSpan,
    isExempt = (_shown: string) => false,
  ): Promise<void> {
    const end = to ?? (await now());
    const isOnDisk = (path: string) => entryAt(join(root, path)) !== undefined;
    const changes = (await differences(checkout, variables, from, end))
      .map((difference) => ({ path: difference[0], change: changeOf(difference) }))
      // A file that has come to be ignored leaves git's list, but not the disk.
      .filter(({ path, change }) => change !== 'deleted' || !isOnDisk(path) || timingOf(root, path, span) !== 'before');
    // One that is on the disk is only listed otherwise, unless a later step has made it again.
    const gone = noLongerListed(from.ignored, end.ignored)
      .filter((path) => !isOnDisk(path) || (to && timingOf(root, path, span) === 'after'))
      .map((path) => ({ path, change: 'deleted' as const }));
    for (const { path, change } of [...changes, ...gone]) {
      const timing = to ? 'during' : timingOf(root, path, span);
      const shown = relative(directory, join(root, path));
      if (timing === 'before' || isExempt(shown)) continue;
      if (timing !== 'during') doubted[timing].add(shown);
      else if (change !== 'modified' || !byRun.has(shown)) byRun.set(shown, change);
    }
  }

  for (const { run, snapshots } of runs) {
    for (const interval of intervalsOf(snapshots, run, atStaging)) await compare(interval, run);
  }
  // A worker's detached command can outlive its run, and nothing tells its writes from those of our command.
  const [first] = runs.toSorted((a, b) => a.run.startedAt - b.run.startedAt);
  if (command && first) {
    const start = first.snapshots.find(({ moment }) => moment === 'start')?.snapshot;
    const interval = start ? { from: start, to: await now() } : { from: atStaging };
    const isNew = new Set((await now()).uncommitted.flatMap(([path, committed]) => (committed === null ? path : [])));
    const isOutput = (shown: string) => isNew.has(relative(root, join(directory, shown))) && isOutputOf(command, shown);
    await compare(interval, { startedAt: first.run.startedAt, endedAt: Infinity }, isOutput);
  }
  const notByRun = (paths: Set<string>) => [...paths].filter((path) => !byRun.has(path));
  return { byRun, after: notByRun(doubted.after), unknown: notByRun(doubted.unknown) };
}
