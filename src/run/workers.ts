// What became of each worker, by its rollouts and by the ledger.
import { groupBy, sum, unique } from '../values.ts';
import { NO_ROLLOUT, NOTHING_SPENT } from './account.ts';
import type { LedgerEntry } from './ledger.ts';
import type { ReadingRules, Usage, Worker } from './run.ts';
import type { Meter } from './tally.ts';
import { completionsIn, summarizeTasks, tasksInLedger, tasksInRollout } from './tasks.ts';
import {
  accountOf,
  contextsSince,
  isActive,
  millisecondsOf,
  modelAt,
  modelsIn,
  spawnCallsOf,
  type Thread,
} from './thread.ts';

/** The records of one run. There are no threads with `--ephemeral`, and no entries with `hook: false`. */
export interface Records {
  since: number;
  entries: LedgerEntry[];
  meters: Record<string, Meter>;
  threads: Thread[];
}

/** The hook counts every call, also those of a script that leave no record. Its clock is read before the rollout's. */
export function usageOf(thread: Thread | undefined, meter: Meter | undefined): Usage {
  if (!thread) return { account: NO_ROLLOUT, toolCalls: meter?.toolCalls, milliseconds: meter?.milliseconds };
  return {
    account: accountOf(thread.turns),
    toolCalls: meter?.toolCalls ?? sum(thread.turns.map((turn) => turn.toolCalls)),
    milliseconds: Math.max(millisecondsOf(thread.turns), meter?.milliseconds ?? 0),
  };
}

/** The entries that show a worker running. */
const workerEntries = (entries: LedgerEntry[]) =>
  entries.flatMap((entry) => (entry.event === 'started' || entry.event === 'completed' ? entry : []));

export function workersOf({ entries, meters, threads, since }: Records, rules: ReadingRules): Worker[] {
  const threadsById = new Map(threads.map((thread) => [thread.id, thread]));
  const entriesById = groupBy(entries, ({ thread }) => thread);
  const withRollout = threads.filter((thread) => thread.kind === 'worker' && isActive(thread, since));
  const known = new Set([...withRollout, ...threads.filter(({ kind }) => kind === 'internal')].map(({ id }) => id));
  return [
    ...withRollout.map((thread) => ({
      ...fromRollout(thread, threadsById.get(thread.parent ?? ''), entriesById.get(thread.id) ?? [], since, rules),
      ...usageOf(thread, meters[thread.id]),
    })),
    ...[...entriesById].flatMap(([id, own]) => (known.has(id) ? [] : fromLedger(own, meters[id], rules))),
  ];
}

function fromRollout(
  thread: Thread,
  parent: Thread | undefined,
  entries: LedgerEntry[],
  since: number,
  rules: ReadingRules,
) {
  const { id, session, role, forked, turns, createdAt, rollout, transcript } = thread;
  const contexts = contextsSince(thread, since);
  const completions = completionsIn(entries);
  const standing = summarizeTasks(tasksInRollout(createdAt, turns, completions, rules.answerCheckOf?.(role)));
  const turnsThat = (ended: string) => turns.filter((turn) => turn.ending === ended);
  const times = [createdAt, ...contexts.map(({ at }) => at)];
  return {
    id,
    session,
    parent: thread.parent,
    role,
    task: turns[0]?.task,
    ...standing,
    error: turnsThat('failed').at(-1)?.reason,
    reason: standing.reason ?? turnsThat('aborted').at(-1)?.reason,
    models: modelsIn([...contexts, ...workerEntries(entries)]),
    efforts: unique(contexts.map(({ effort }) => effort)),
    parentModels: unique(times.flatMap((at) => (parent && modelAt(parent, at)) ?? [])),
    isNew: createdAt >= since,
    forked,
    missedByHook: turnsThat('answered').length > completions.filter(({ wasSentBack }) => !wasSentBack).length,
    spawnedAt: createdAt,
    startedAt: turns[0]?.startedAt ?? createdAt,
    rollout,
    transcript,
  };
}

function fromLedger(entries: LedgerEntry[], meter: Meter | undefined, rules: ReadingRules): Worker[] {
  const recorded = workerEntries(entries);
  const [first] = recorded;
  if (!first) return [];
  const completions = completionsIn(entries);
  const last = completions.at(-1);
  return [
    {
      ...unfinishedWorker(first),
      ...summarizeTasks(tasksInLedger(first.at, completions, rules.answerCheckOf?.(first.role))),
      id: first.thread,
      models: modelsIn(recorded),
      toolCalls: meter?.toolCalls,
      // Without a meter, the waits between turns cannot be left out.
      milliseconds: last && (meter?.milliseconds ?? (first.event === 'started' ? last.at - first.at : undefined)),
    },
  ];
}

interface WorkerRecord {
  session: string;
  role: string | null;
  at: number;
}

/** A worker of which nothing is known but one record. */
export const unfinishedWorker = ({ session, role, at }: WorkerRecord): Worker => ({
  session,
  role,
  ...summarizeTasks(tasksInLedger(at, [])),
  models: [],
  efforts: [],
  parentModels: [],
  isNew: true,
  forked: false,
  missedByHook: false,
  spawnedAt: at,
  startedAt: at,
  account: NO_ROLLOUT,
});

/** A worker with no rollout, in a run that has them. */
export const neverBegun = (sign: WorkerRecord): Worker => ({
  ...unfinishedWorker(sign),
  ...summarizeTasks(tasksInRollout(sign.at, [], [])),
  milliseconds: 0,
  toolCalls: 0,
  account: NOTHING_SPENT,
});

/** If the hook did not see the spawn, a worker that was abandoned at once may appear only in its parent's rollout. */
export function workersOnlyInParents(threads: Thread[], found: Worker[]): Worker[] {
  const children = groupBy(
    found.filter(({ isNew }) => isNew),
    ({ parent }) => parent,
  );
  return threads.flatMap((thread) => {
    const { id, session } = thread;
    const unmatched = (children.get(id) ?? []).map(({ role }) => role);
    const started = spawnCallsOf(thread).filter((call) => call.started);
    const left = started.filter(({ roles: [role = null] }) => {
      const index = unmatched.indexOf(role);
      if (index >= 0) unmatched.splice(index, 1);
      return index < 0;
    });
    // A worker may have another role than its call names, as when a hook rewrites the call.
    return left.slice(unmatched.length).map(({ roles: [role = null], at }) => ({
      ...neverBegun({ session, role, at }),
      parent: id,
      missedByHook: true,
    }));
  });
}
