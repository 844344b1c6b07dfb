// What became of each worker, by its rollouts and by the ledger.
import { millisecondsOf, modelAt, type Thread } from '../codex/thread.ts';
import type { LedgerEntry } from '../policy/ledger.ts';
import type { Pricing } from '../prices/cost.ts';
import { groupBy, sum, unique } from '../values.ts';
import { completionsIn, type Ending, endingInLedger, endingInRollout } from './endings.ts';
import { contextsSince, type Evidence, isActive } from './evidence.ts';
import { type Account, accountOf, NO_ROLLOUT, NOTHING_SPENT } from './spending.ts';

export interface Worker extends Ending {
  /** Absent for a worker on v2 that left nothing but its spawn. */
  id?: string;
  session: string;
  parent?: string;
  role: string | null;
  /** Of a failed turn, also when another turn completed. */
  error?: string;
  /** Codex's word for why it aborted a turn. */
  abortReason?: string;
  models: string[];
  efforts: (string | null)[];
  /** What it would have inherited. */
  parentModels: string[];
  /** False for a worker that was spawned before the staging and has only been given more work. */
  isNew: boolean;
  forked: boolean;
  /** Whether the ledger lacks the guard's word on its spawn, or the end of one of its turns. */
  missedByHook: boolean;
  startedAt: number;
  milliseconds?: number;
  account: Account;
  toolCalls?: number;
  rollout?: string;
}

/** The entries that show a worker at work. */
const signsIn = (entries: LedgerEntry[]) =>
  entries.flatMap((entry) => (entry.event === 'started' || entry.event === 'completed' ? entry : []));

export function workersOf({ entries, threads, since }: Evidence, pricing: Pricing | undefined): Worker[] {
  const threadsById = new Map(threads.map((thread) => [thread.id, thread]));
  const entriesById = groupBy(entries, ({ thread }) => thread);
  const withRollout = threads.filter((thread) => thread.kind === 'worker' && isActive(thread, since));
  const known = new Set([...withRollout, ...threads.filter(({ kind }) => kind === 'internal')].map(({ id }) => id));
  return [
    ...withRollout.map((thread) => ({
      ...fromRollout(thread, threadsById.get(thread.parent ?? ''), entriesById.get(thread.id) ?? [], since),
      account: accountOf(thread.turns, pricing),
    })),
    ...[...entriesById].flatMap(([id, own]) => (known.has(id) ? [] : fromLedger(own))),
  ];
}

function fromRollout(thread: Thread, parent: Thread | undefined, entries: LedgerEntry[], since: number) {
  const { id, session, role, forked, turns, createdAt, rollout } = thread;
  const contexts = contextsSince(thread, since);
  const ending = (kind: string) => turns.filter((turn) => turn.ending === kind);
  const askedAgain = entries.filter(({ event }) => event === 'asked').length;
  const times = [createdAt, ...contexts.map(({ at }) => at)];
  return {
    id,
    session,
    parent: thread.parent,
    role,
    ...endingInRollout(turns, entries),
    error: ending('failed').at(-1)?.reason,
    abortReason: ending('aborted').at(-1)?.reason,
    models: modelsIn([...contexts, ...signsIn(entries)]),
    efforts: unique(contexts.map(({ effort }) => effort)),
    parentModels: unique(times.flatMap((at) => (parent && modelAt(parent, at)) ?? [])),
    isNew: createdAt >= since,
    forked,
    missedByHook: ending('answered').length > completionsIn(entries).length - askedAgain,
    startedAt: turns[0]?.startedAt ?? createdAt,
    milliseconds: millisecondsOf(turns),
    toolCalls: meteredCalls(entries) ?? sum(turns.map((turn) => turn.toolCalls)),
    rollout,
  };
}

/** Under a limit the hook counts every call, also those of a script that leave no record in a rollout. */
function meteredCalls(entries: LedgerEntry[]): number | undefined {
  if (!entries.some(({ event }) => event === 'meter-start')) return undefined;
  return entries.filter(({ event }) => event === 'meter-call').length;
}

const modelsIn = (sources: { model: string }[]) => unique(sources.flatMap(({ model }) => model || []));

function fromLedger(entries: LedgerEntry[]): Worker[] {
  const signs = signsIn(entries);
  const [first] = signs;
  if (!first) return [];
  const last = completionsIn(entries).at(-1);
  // Under a limit the hook keeps a clock, which leaves out the waits between turns.
  const clocked = entries.flatMap((entry) => (entry.event === 'meter-stop' ? entry.meter.milliseconds : [])).at(-1);
  return [
    {
      ...unfinishedWorker(first),
      ...endingInLedger(entries),
      id: first.thread,
      models: modelsIn(signs),
      toolCalls: meteredCalls(entries),
      milliseconds: last && (clocked ?? (first.event === 'started' ? last.at - first.at : undefined)),
    },
  ];
}

/** A worker of which nothing is known but one record. */
export const unfinishedWorker = ({
  session,
  role,
  at,
}: {
  session: string;
  role: string | null;
  at: number;
}): Worker => ({
  session,
  role,
  status: 'unfinished',
  completed: false,
  lost: true,
  models: [],
  efforts: [],
  parentModels: [],
  isNew: true,
  forked: false,
  missedByHook: false,
  startedAt: at,
  account: NO_ROLLOUT,
});

/** A worker with no rollout, in a run that has them. */
export const NEVER_BEGUN = { status: 'abandoned', milliseconds: 0, toolCalls: 0, account: NOTHING_SPENT } as const;

/** Where the hook did not see its spawn, a worker that was abandoned at once may be only in its parent's rollout. */
export function workersOnlyInParents(threads: Thread[], found: Worker[]): Worker[] {
  const children = groupBy(
    found.filter(({ isNew }) => isNew),
    ({ parent }) => parent,
  );
  return threads.flatMap(({ id, session, turns }) => {
    const unmatched = (children.get(id) ?? []).map(({ role }) => role);
    const started = turns.flatMap(({ spawnCalls }) => spawnCalls).filter((call) => call.started);
    const left = started.filter(({ roles: [role = null] }) => {
      const index = unmatched.indexOf(role);
      if (index >= 0) unmatched.splice(index, 1);
      return index < 0;
    });
    // A worker may have another role than its call names, as when a hook rewrites the call.
    return left.slice(unmatched.length).map(({ roles: [role = null], at }) => ({
      ...unfinishedWorker({ session, role, at }),
      ...NEVER_BEGUN,
      parent: id,
      missedByHook: true,
    }));
  });
}
