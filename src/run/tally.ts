// The running counts of one run's ledger entries. Hooks run at once, so each adds up the same entries in the same order.
import { timeOfId } from '../codex/ids.ts';
import { sum } from '../values.ts';
import type { EarlierMeterEntry, HardStop, LedgerEntry } from './ledger.ts';
import type { ReadingRules, SpawnCounts } from './run.ts';

/** The usage of a worker whose every tool call the hook records. */
export interface Meter {
  toolCalls: number;
  milliseconds: number;
  /** The turn and the time of the last clock reading. */
  turn?: string;
  at: number;
}

/** Plain data, since the hook stores it between its calls. */
export interface Tally {
  session: string;
  startedAt: number;
  spawns: [role: string, count: number][];
  /** Keyed by thread: the role of an admitted spawn that Codex has not confirmed. */
  pending: Record<string, string>;
  sentBack: Record<string, number>;
  meters: Record<string, Meter>;
  workers: string[];
  hardStops: HardStop[];
}

export const newTally = (session: string, startedAt: number): Tally => ({
  session,
  startedAt,
  spawns: [],
  pending: {},
  sentBack: {},
  meters: {},
  workers: [],
  hardStops: [],
});

export const spawnCountsOf = ({ spawns }: Tally): SpawnCounts => ({
  total: sum(spawns.map(([, count]) => count)),
  byRole: new Map(spawns),
});

function countSpawn({ spawns }: Tally, role: string, change: number): void {
  const known = spawns.find(([name]) => name === role);
  if (known) known[1] += change;
  else spawns.push([role, change]);
}

/** If a thread moves on from a spawn without a confirmation, Codex refused it, and it no longer counts. */
export function moveOn(tally: Tally, thread: string): void {
  const role = tally.pending[thread];
  if (role === undefined) return;
  delete tally.pending[thread];
  countSpawn(tally, role, -1);
}

/** Other tools can be called while a spawn is under way, so they do not show that the thread has moved on. */
const showsProgress = (entry: LedgerEntry): boolean =>
  entry.event === 'denied'
    ? entry.tool === undefined
    : ['session', 'spawn', 'spawned', 'completed', 'stop'].includes(entry.event);

function clocked(meter: Meter, turn: string, at: number): Meter {
  // No hook runs when a follow-up begins.
  const since = turn === meter.turn ? meter.at : Math.max(meter.at, timeOfId(turn) ?? at);
  return { ...meter, milliseconds: meter.milliseconds + Math.max(0, at - since), turn, at };
}

function addToMeter({ meters }: Tally, entry: LedgerEntry | (EarlierMeterEntry & { at: number })): void {
  const { thread, at } = entry;
  const meter = meters[thread] ?? { toolCalls: 0, milliseconds: 0, at };
  if (entry.event === 'started' && entry.metered) meters[thread] = { ...meter, turn: entry.turn, at };
  if (entry.event === 'meter-call')
    meters[thread] = { ...clocked(meter, entry.turn ?? '', at), toolCalls: meter.toolCalls + 1 };
  if (entry.event === 'completed' && entry.turn && meters[thread]) meters[thread] = clocked(meter, entry.turn, at);
  if (entry.event === 'meter-start' || entry.event === 'meter-stop') {
    meters[thread] = { ...meter, milliseconds: entry.meter?.milliseconds ?? meter.milliseconds, at };
  }
}

export const sendBackKey = (thread: string, turn = ''): string => `${thread} ${turn}`;

export function addToTally(tally: Tally, entry: LedgerEntry, { hasRoom }: ReadingRules): void {
  const { thread } = entry;
  const { sentBack } = tally;
  addToMeter(tally, entry);
  if (showsProgress(entry)) moveOn(tally, thread);
  if (entry.event === 'spawn' && hasRoom(entry.role, spawnCountsOf(tally))) {
    countSpawn(tally, entry.role, 1);
    tally.pending[thread] = entry.role;
  }
  if (entry.event === 'spawned') countSpawn(tally, entry.role, 1);
  if (entry.event === 'started') tally.workers.push(thread);
  if (entry.event === 'hard-stop') tally.hardStops.push(entry);
  if (entry.event === 'asked' || (entry.event === 'stop' && entry.sentBack)) {
    const key = sendBackKey(thread, entry.event === 'asked' ? entry.turn : undefined);
    sentBack[key] = (sentBack[key] ?? 0) + 1;
  }
}
