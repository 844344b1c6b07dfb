import { closeSync, constants, openSync, readFileSync, writeSync } from 'node:fs';
import { type Entry, type Happening, Tally } from '../policy/ledger.ts';
import type { Policy } from '../policy/policy.ts';

/** The ledger as one hook call sees it. Each append is a single write, so concurrent hooks need no lock. */
export class LedgerFile {
  constructor(
    private readonly path: string,
    private readonly session: string,
    private readonly thread: string,
  ) {}

  /** Returns the line. The file is never created here: a ledger that vanished would reset every cap. */
  append(happening: Happening): string {
    const entry: Entry = { at: Date.now(), session: this.session, thread: this.thread, ...happening };
    const line = `${JSON.stringify(entry)}\n`;
    const descriptor = openSync(this.path, constants.O_WRONLY | constants.O_APPEND);
    const written = writeSync(descriptor, line);
    closeSync(descriptor);
    if (written !== Buffer.byteLength(line)) throw new Error('the ledger is full');
    return line;
  }

  /** Adds up this session's entries: all, or those before a line that this call appended. */
  tally(policy: Policy, before?: string): Tally {
    const text = readFileSync(this.path, 'utf8');
    const end = before === undefined ? text.lastIndexOf('\n') + 1 : text.lastIndexOf(before);
    if (end < 0) throw new Error('the ledger does not keep what is written to it');
    const entries: Entry[] = JSON.parse(`[${text.slice(0, Math.max(0, end - 1)).replaceAll('\n', ',')}]`);
    const tally = new Tally(policy);
    for (const entry of entries) if (entry.session === this.session) tally.add(entry);
    return tally;
  }
}
