import { closeSync, constants, openSync, readFileSync, writeSync } from 'node:fs';
import { type LedgerEntry, type LedgerEvent, Tally } from '../policy/ledger.ts';
import type { Policy } from '../policy/policy.ts';

/** A call that had to replay more than this leaves a subtotal, so that no later call slows down with the ledger. */
const REPLAYED_BYTES = 16_384;

/** The ledger as one hook call sees it. Each append is a single write, so concurrent hooks need no lock. */
export class LedgerFile {
  constructor(
    private readonly path: string,
    private readonly session: string,
    private readonly thread: string,
  ) {}

  /** Returns the line. The file is never created here: a ledger that vanished would reset every cap. */
  append({ event, ...details }: LedgerEvent): string {
    const line = `${JSON.stringify({ event, session: this.session, thread: this.thread, at: Date.now(), ...details })}\n`;
    const descriptor = openSync(this.path, constants.O_WRONLY | constants.O_APPEND);
    const written = writeSync(descriptor, line);
    closeSync(descriptor);
    if (written !== Buffer.byteLength(line)) throw new Error('the ledger is full');
    return line;
  }

  /** Adds up this session's entries: all, or those before a line that this call appended. */
  tally(policy: Policy, before?: string): Tally {
    const whole = readFileSync(this.path);
    const end = before === undefined ? whole.lastIndexOf('\n') + 1 : whole.lastIndexOf(before);
    if (end < 0) throw new Error('the ledger does not keep what is written to it');
    const bytes = whole.subarray(0, end);

    const session = `"session":${JSON.stringify(this.session)}`;
    const found = bytes.lastIndexOf(`{"event":"subtotal",${session}`);
    const subtotal = found < 0 ? undefined : JSON.parse(bytes.toString('utf8', found, bytes.indexOf('\n', found)));
    const first = subtotal ? -1 : bytes.indexOf(session);
    const start: number = subtotal?.upTo ?? (first < 0 ? end : bytes.lastIndexOf('\n', first) + 1);

    const tally = new Tally(policy, subtotal?.state);
    for (const line of bytes.toString('utf8', start).split('\n')) {
      if (line.includes(session)) tally.add(JSON.parse(line) as LedgerEntry);
    }
    if (end - start > REPLAYED_BYTES) this.append({ event: 'subtotal', upTo: end, state: tally.state() });
    return tally;
  }
}
