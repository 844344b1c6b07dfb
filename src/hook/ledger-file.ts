import { constants, fstatSync, openSync, readSync, writeSync } from 'node:fs';
import { type LedgerEntry, type LedgerEvent, Tally } from '../policy/ledger.ts';
import type { Policy } from '../policy/policy.ts';

/** A call that had to replay more than this leaves a subtotal, so that no later call slows down with the ledger. */
const REPLAYED_BYTES = 16_384;

/** The ledger as one hook call sees it. Each append is a single write, so concurrent hooks need no lock. */
export class LedgerFile {
  private descriptor?: number;
  /** This session's entries, added up as far as the offset. */
  private replayed?: { tally: Tally; upTo: number };
  private readonly sessionField: string;

  constructor(
    private readonly path: string,
    private readonly policy: Policy,
    private readonly caller: { session: string; thread: string },
  ) {
    this.sessionField = `"session":${JSON.stringify(caller.session)}`;
  }

  /** Returns the line. */
  append({ event, ...details }: LedgerEvent): string {
    const { session, thread } = this.caller;
    const line = `${JSON.stringify({ event, session, thread, at: Date.now(), ...details })}\n`;
    if (writeSync(this.open(), line) !== Buffer.byteLength(line)) throw new Error('the ledger is full');
    return line;
  }

  /** Adds up this session's entries. */
  tally(): Tally {
    return this.replay();
  }

  /** Appends, and adds up only what precedes. A call that is judged by its place gives a race one outcome. */
  takePlace(event: LedgerEvent): Tally {
    // Otherwise a subtotal from past this place could be taken.
    if (!this.replayed) this.replay();
    return this.replay(this.append(event));
  }

  /** The calling thread's last entry of this kind. */
  lastOwn<Event extends LedgerEntry['event']>(event: Event) {
    const line = this.lastLine(event, `,"thread":${JSON.stringify(this.caller.thread)}`);
    return line ? (JSON.parse(line) as LedgerEntry & { event: Event }) : undefined;
  }

  private replay(before?: string): Tally {
    const subtotalLine = this.replayed ? undefined : this.lastLine('subtotal');
    const subtotal = subtotalLine ? JSON.parse(subtotalLine) : undefined;
    const { tally, upTo: start } = this.replayed ?? {
      tally: new Tally(this.policy, subtotal?.state),
      upTo: subtotal?.upTo ?? 0,
    };
    const bytes = this.linesFrom(start);
    const length = before === undefined ? bytes.length : bytes.lastIndexOf(before);
    if (length < 0) throw new Error('the ledger does not keep what is written to it');
    for (const line of bytes.toString('utf8', 0, length).split('\n')) {
      if (line.includes(this.sessionField) && line !== subtotalLine) tally.add(JSON.parse(line) as LedgerEntry);
    }
    // A large subtotal is left less often, so that subtotals never fill most of the ledger.
    const isLong = !this.replayed && length > REPLAYED_BYTES + 2 * (subtotalLine?.length ?? 0);
    this.replayed = { tally, upTo: start + length };
    if (isLong) this.append({ event: 'subtotal', upTo: start + length, state: tally.state() });
    return tally;
  }

  /** Searches from the end, where it usually is. */
  private lastLine(event: LedgerEntry['event'], nextFields = ''): string | undefined {
    const { size } = fstatSync(this.open());
    for (let length = 4 * REPLAYED_BYTES; ; length *= 8) {
      const bytes = this.linesFrom(Math.max(0, size - length));
      const found = bytes.lastIndexOf(`{"event":"${event}",${this.sessionField}${nextFields}`);
      if (found >= 0) return bytes.toString('utf8', found, bytes.indexOf('\n', found));
      if (length >= size) return undefined;
    }
  }

  /** Without a last line that another hook is still writing. */
  private linesFrom(start: number): Buffer {
    const buffer = Buffer.allocUnsafe(fstatSync(this.open()).size - start);
    const bytes = buffer.subarray(0, readSync(this.open(), buffer, 0, buffer.length, start));
    return bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
  }

  /** The file is never created here: a ledger that vanished would reset every cap. */
  private open(): number {
    this.descriptor ??= openSync(this.path, constants.O_RDWR | constants.O_APPEND);
    return this.descriptor;
  }
}
