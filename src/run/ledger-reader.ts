// Reads the ledger while hooks are still writing it.
import { eachLine, type Position, START } from '../files/lines.ts';
import { isMapping, parseJson } from '../values.ts';
import type { LedgerEntry } from './ledger.ts';
import type { ReadingRules } from './run.ts';
import { addToTally, newTally, type Tally } from './tally.ts';

/** Entries that only the tally needs, and the subtotals that version 1.0.0 wrote as a cache. */
const ONLY_COUNTED = /^(meter-|subtotal)/;

/** How far the ledger has been read, as plain data. */
export interface LedgerState {
  position: Position;
  tallies: Tally[];
}

export class LedgerReader {
  readonly tallies: Map<string, Tally>;
  /** Keyed by session. Only the entries that this reader has read itself. */
  readonly entries = new Map<string, LedgerEntry[]>();
  position: Position;
  brokenLine?: number;

  constructor(
    private readonly path: string,
    private readonly since: number,
    private readonly rules: ReadingRules,
    earlier?: LedgerState,
  ) {
    this.position = earlier?.position ?? START;
    this.tallies = new Map(earlier?.tallies.map((tally) => [tally.session, tally]));
  }

  /** Reads to the end, or through the line that `isLast` accepts. `isLast` sees each line before it is added. */
  read(isLast?: (text: string) => boolean): void {
    let isDone = false;
    this.position = eachLine(
      this.path,
      ({ text, number, terminated }) => {
        if (!terminated) return;
        isDone = isLast?.(text) ?? false;
        const entry = parseJson(text);
        if (!isMapping(entry)) this.brokenLine ??= number;
        else if (Number(entry.at) >= this.since) this.add(entry as LedgerEntry);
      },
      { from: this.position, isDone: () => isDone },
    );
  }

  /** Creates the tally, starting `at` that time, if the session has none yet. */
  tallyOf(session: string, at: number): Tally {
    const tally = this.tallies.get(session) ?? newTally(session, at);
    this.tallies.set(session, tally);
    return tally;
  }

  add(entry: LedgerEntry): void {
    const { session, at, event } = entry;
    addToTally(this.tallyOf(session, at), entry, this.rules);
    if (ONLY_COUNTED.test(event)) return;
    const entries = this.entries.get(session) ?? [];
    this.entries.set(session, entries);
    entries.push(entry);
  }
}
