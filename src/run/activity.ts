// Joins the ledger with the rollouts, into runs.
import { groupBy, unique } from '../values.ts';
import { NO_ROLLOUT, totalOf } from './account.ts';
import { withAdmissions } from './admissions.ts';
import type { LedgerEntry, Note } from './ledger.ts';
import type { LedgerReader } from './ledger-reader.ts';
import type { Activity, ReadingRules, Run } from './run.ts';
import { failedCalls } from './spawns.ts';
import { newTally, sendBackKey, spawnCountsOf, type Tally } from './tally.ts';
import {
  accountOf,
  contextsSince,
  endedWell,
  isActive,
  lastActive,
  millisecondsOf,
  type Thread,
  type Turn,
} from './thread.ts';
import { type Records, usageOf, workersOf, workersOnlyInParents } from './workers.ts';

/** The records of one run. A hook call pays for the entries and the threads only when it asks about them. */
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
    spendingOf(threads(), tally, since),
  );
  const spawned = withLazy(spending, ['workers', 'denied', 'refused'], () => spawnedIn(records(), rules));
  return withLazy(
    spawned,
    [
      'ending',
      'isOpen',
      'finished',
      'isInteractive',
      'escapedHook',
      'models',
      'endedAt',
      'milliseconds',
      'codexVersion',
    ],
    () => mainAgentOf(records(), tally.startedAt),
  );
}

/** Of the sessions in the ledger, and of those among the threads that have done anything since the staging. */
export function activityOf(ledger: LedgerReader, threads: Thread[], since: number, rules: ReadingRules): Activity {
  const threadsByRun = groupBy(threads, ({ session }) => session);
  const active = threads.filter((thread) => isActive(thread, since)).map(({ session }) => session);
  const ofCommand = ledger.tallies.get('')?.hardStops ?? [];
  const runs = unique([...ledger.tallies.keys(), ...active])
    .filter((id) => id !== '')
    .map((id) => {
      const own = threadsByRun.get(id) ?? [];
      const firstTurn = own.flatMap(({ turns }) => turns.slice(0, 1))[0];
      const tally = ledger.tallies.get(id) ?? newTally(id, firstTurn?.startedAt ?? since);
      const hardStops = [...tally.hardStops, ...ofCommand];
      const entries = () => ledger.entries.get(id) ?? [];
      return runOf({ since, tally: { ...tally, hardStops }, entries, threads: () => own }, rules);
    })
    .sort((a, b) => a.startedAt - b.startedAt);
  return {
    runs,
    workers: runs.flatMap((run) => run.workers),
    denied: runs.flatMap((run) => run.denied),
    refused: runs.flatMap((run) => run.refused),
    hardStops: [...ledger.tallies.values()].flatMap((tally) => tally.hardStops),
  };
}

/** A review has turns but asks no model on its main thread, and Codex runs no hook there. */
const hasAskedModel = (thread: Thread, since: number): boolean =>
  contextsSince(thread, since).length > 0 || thread.turns.some(({ account }) => account.tokens.input > 0);

function spendingOf(threads: Thread[], tally: Tally, since: number) {
  const active = threads.filter((thread) => isActive(thread, since));
  const own = active.filter(({ kind }) => kind !== 'worker');
  const asked = own.filter((thread) => hasAskedModel(thread, since));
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

/** With a goal open, `codex exec` begins one more turn after the last, and aborts that as it exits. */
const wasMeant = ({ id, rootId = id, ending }: Turn): boolean => rootId === id || ending === 'failed';

function mainAgentOf({ entries, threads, since }: Records, startedAt: number) {
  const own = threads.filter((thread) => thread.kind !== 'worker' && isActive(thread, since));
  const main = own.find(({ kind }) => kind === 'main');
  const asked = main && hasAskedModel(main, since) ? main : undefined;
  const starts = entries.flatMap((entry) => (entry.event === 'session' ? entry : []));
  const stop = entries.findLast((entry) => entry.event === 'stop' && !entry.sentBack);
  const lastTurn = asked ? asked.turns.findLast(wasMeant) : main && own.at(-1)?.turns.at(-1);
  const lastStartedAt = lastTurn?.startedAt ?? starts.at(-1)?.at ?? startedAt;
  // A run whose start nothing shows is not held to have been cut off.
  const hasEnded = stop ? stop.at >= lastStartedAt : !lastTurn && starts.length === 0;
  return {
    ending: { ...endingOf(lastTurn, hasEnded), startedAt: lastStartedAt },
    isOpen: lastTurn ? lastTurn.ending === undefined : !hasEnded,
    finished: stop !== undefined || Boolean(asked?.turns.some(endedWell)),
    isInteractive: main?.isInteractive === true,
    escapedHook: asked !== undefined && entries.length === 0,
    models: unique(
      [...own.flatMap((thread) => contextsSince(thread, since)), ...starts].flatMap(({ model }) => model || []),
    ),
    endedAt: threads.map(lastActive).reduce((a, b) => Math.max(a, b), entries.at(-1)?.at ?? startedAt),
    milliseconds: main ? millisecondsOf(main.turns) : stop && starts[0] && stop.at - starts[0].at,
    codexVersion: threads.findLast(({ version }) => version)?.version,
  };
}

/** Codex may exit between the hook's last call and the rollout's last record. */
function endingOf(turn: Turn | undefined, hasEnded: boolean): Omit<Run['ending'], 'startedAt'> {
  if (turn?.ending === 'failed') return { how: 'failed', reason: turn.reason };
  if (turn?.ending === 'aborted') return { how: 'interrupted' };
  return { how: hasEnded || (turn && endedWell(turn)) ? 'ended' : 'cut' };
}
