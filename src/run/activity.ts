// Joins the ledger with the rollouts, into runs.

import { groupBy, unique } from '../values.ts';
import { NO_ROLLOUT, totalOf } from './account.ts';
import { withAdmissions } from './admissions.ts';
import { tasksOfWorkers } from './dispatched.ts';
import { failedCalls } from './failed-calls.ts';
import type { LedgerEntry, Note } from './ledger.ts';
import type { LedgerReader } from './ledger-reader.ts';
import { mainAgentOf } from './main-agent.ts';
import type { Activity, ReadingRules, Run } from './run.ts';
import { newTally, sendBackKey, spawnCountsOf, type Tally } from './tally.ts';
import { accountOf, hasAskedModel, isActive, type Thread } from './thread.ts';
import { type Records, usageOf, workersOf, workersOnlyInParents } from './workers.ts';

/** The records of one run. The entries and threads are read lazily, so that a hook call pays only for what it uses. */
interface Sources {
  since: number;
  tally: Tally;
  entries(): LedgerEntry[];
  threads(): Thread[];
}

function once<T>(work: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= work());
}

/** An object whose members are worked out together, when the first of them is asked for. */
function withLazy<Known extends object, Lazy, Key extends keyof Lazy>(known: Known, keys: Key[], work: () => Lazy) {
  const lazy = once(work);
  for (const key of keys) Object.defineProperty(known, key, { enumerable: true, get: () => lazy()[key] });
  return known as Known & Pick<Lazy, Key>;
}

export function runOf({ since, tally, ...sources }: Sources, rules: ReadingRules): Run {
  const meters = { ...tally.meters };
  const [entries, threads] = [once(sources.entries), once(sources.threads)];
  const records = () => ({ since, meters, entries: entries(), threads: threads() });
  const counted = {
    id: tally.session,
    startedAt: tally.startedAt,
    spawns: spawnCountsOf(tally),
    hardStops: tally.hardStops,
    timesSentBack: (thread: string, turn?: string) =>
      tally.sentBack[sendBackKey(thread, thread === tally.session ? undefined : turn)] ?? 0,
    usedBy: (id: string) =>
      usageOf(
        threads().find((thread) => thread.id === id),
        meters[id],
      ),
    notes: (rule: string) =>
      entries().filter((entry): entry is LedgerEntry & Note => entry.event === 'note' && entry.rule === rule),
  };
  const spending = withLazy(counted, ['hasRollouts', 'spent', 'spentByMain'], () =>
    spendingOf(threads(), tally, since, rules),
  );
  const spawned = withLazy(spending, ['workers', 'denied', 'refused'], () => spawnedIn(records(), rules));
  return withLazy(
    spawned,
    [
      'ending',
      'tasks',
      'unfinishedTask',
      'isOpen',
      'finished',
      'isInteractive',
      'escapedHook',
      'models',
      'endedAt',
      'milliseconds',
      'codexVersion',
    ],
    () => mainAgentOf(records(), tally.startedAt, rules),
  );
}

/** One run for each session that is in the ledger, or has a thread that did anything since the staging. */
export function activityOf(ledger: LedgerReader, threads: Thread[], since: number, rules: ReadingRules): Activity {
  const threadsByRun = groupBy(threads, ({ session }) => session);
  const active = threads.filter((thread) => isActive(thread, since)).map(({ session }) => session);
  const commandStops = ledger.tallies.get('')?.hardStops ?? [];
  const runs = unique([...ledger.tallies.keys(), ...active])
    .filter((id) => id !== '')
    .map((id) => {
      const own = threadsByRun.get(id) ?? [];
      const firstTurn = own.flatMap(({ turns }) => turns.slice(0, 1))[0];
      const tally = ledger.tallies.get(id) ?? newTally(id, firstTurn?.startedAt ?? since);
      const hardStops = [...tally.hardStops, ...commandStops];
      const entries = () => ledger.entries.get(id) ?? [];
      return runOf({ since, tally: { ...tally, hardStops }, entries, threads: () => own }, rules);
    })
    .sort((a, b) => a.startedAt - b.startedAt);
  const hardStops = [...ledger.tallies.values()].flatMap((tally) => tally.hardStops);
  // Whoever only asks what has been spent does not pay for these.
  return withLazy({ runs, hardStops }, ['workers', 'tasks', 'recalled', 'denied', 'refused'], () => {
    const workers = runs.flatMap((run) => run.workers);
    return {
      workers,
      tasks: rules.hasDispatcher ? tasksOfWorkers([...ledger.entries.values()].flat(), workers) : undefined,
      recalled: ledger.entries.get('')?.find((entry) => entry.event === 'tasks')?.recalled,
      denied: runs.flatMap((run) => run.denied),
      refused: runs.flatMap((run) => run.refused),
    };
  });
}

function spendingOf(threads: Thread[], tally: Tally, since: number, { hasDispatcher }: ReadingRules) {
  const active = threads.filter((thread) => isActive(thread, since));
  const own = active.filter(({ kind }) => kind !== 'worker');
  const asked = own.filter((thread) => hasAskedModel(thread, since) && !(hasDispatcher && thread.kind === 'main'));
  const spentByMain = own.length > 0 ? accountOf(asked.flatMap(({ turns }) => turns)) : NO_ROLLOUT;
  const workers = active.filter(({ kind }) => kind === 'worker').map(({ turns }) => accountOf(turns));
  const known = new Set(active.map(({ id }) => id));
  const unknown = tally.workers.some((id) => !known.has(id)) ? [NO_ROLLOUT] : [];
  return { hasRollouts: threads.length > 0, spentByMain, spent: totalOf([spentByMain, ...workers, ...unknown]) };
}

function spawnedIn(records: Records, rules: ReadingRules) {
  const { workers: found, admissions } = withAdmissions(records, workersOf(records, rules));
  const workers = [...found, ...workersOnlyInParents(records.threads, found)];
  return { workers, ...failedCalls(records, admissions, rules) };
}
