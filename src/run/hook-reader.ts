// The run as one call of the hook sees it. Each call is a new process, so the readers' states are kept in files.
import { constants, fstatSync, mkdirSync, openSync, readSync, renameSync, writeFileSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { timeOfId } from '../codex/ids.ts';
import { unlessRefused } from '../diagnostics.ts';
import { readBytes } from '../files/read.ts';
import { parseJson } from '../values.ts';
import { runOf } from './activity.ts';
import { type LedgerEvent, lineOf } from './ledger.ts';
import { LedgerReader, type LedgerState } from './ledger-reader.ts';
import { type RolloutState, RolloutsReader, rolloutsFrom, timesInName } from './rollouts.ts';
import type { ReadingRules, Run, RunSoFar } from './run.ts';
import { moveOn, spawnCountsOf, type Tally } from './tally.ts';

/**
 * A state is stored only if that saves the next call at least this many bytes, and a quarter of the state's own size.
 */
const WORTH_STORING = 2048;

/** A cache, and not evidence: whichever hook wrote it last, reading on from it gives the same run. */
class StoredState<State> {
  readonly state?: State;
  private readonly size: number;

  constructor(
    private readonly path: string,
    private readonly staging: string,
  ) {
    const text = unlessRefused(() => readBytes(path))?.toString() ?? '';
    const stored = parseJson(text) as { staging: string; state: State } | undefined;
    this.state = stored?.staging === staging ? stored.state : undefined;
    this.size = this.state ? text.length : 0;
  }

  replace(state: State, bytesRead: number): void {
    if (bytesRead < Math.max(WORTH_STORING, this.size / 4)) return;
    const draft = `${this.path}.${process.pid}`;
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      writeFileSync(draft, JSON.stringify({ staging: this.staging, state }));
      renameSync(draft, this.path);
    } catch {
      // The next call reads the same bytes again.
    }
  }
}

/**
 * Codex's own helper threads call no hook, so we must search for their rollouts. None is older than the main thread.
 */
function rolloutsBeside(own: string | undefined, session: string): string[] {
  if (!own) return [];
  const folder = /^(.*)\/\d{4}\/\d\d\/\d\d$/.exec(dirname(own))?.[1] ?? dirname(own);
  const created = timeOfId(session) ?? 0;
  const found = unlessRefused(() => rolloutsFrom(folder, created)) ?? [];
  return [own, ...found.filter((path) => !(timesInName(path).created < created))];
}

/** Each append is a single write, so concurrent hooks need no lock. */
export class HookReader implements RunSoFar {
  private readonly rules: ReadingRules;
  private descriptor?: number;
  private ledger?: LedgerReader;
  /** Keyed by session. Valid until this call appends again. */
  private readonly known = new Map<string, Run>();
  private isBehind = true;
  private readonly rollouts = new Map<string, RolloutsReader>();

  constructor(
    private readonly path: string,
    private readonly caller: { session: string; thread: string; rollout?: string },
    rules: ReadingRules,
  ) {
    this.rules = { ...rules, answerCheckOf: undefined };
  }

  append = (event: LedgerEvent): string => {
    const line = lineOf(this.caller.session, this.caller.thread, event);
    if (writeSync(this.open(), line) !== Buffer.byteLength(line)) throw new Error('the ledger is full');
    this.known.clear();
    this.isBehind = true;
    return line;
  };

  run = (): Run => this.runOf(this.ownTally(this.caughtUp()));

  runs = (): Run[] => {
    const ledger = this.caughtUp();
    this.ownTally(ledger);
    return [...ledger.tallies.values()].filter(({ session }) => session !== '').map((tally) => this.runOf(tally));
  };

  appendAndReadRun = (event: LedgerEvent): Run => {
    // Read before appending: a state that another hook stores afterwards may already be past our entry.
    const ledger = this.caughtUp();
    const line = this.append(event).trimEnd();
    let spawns: Run['spawns'] | undefined;
    ledger.read((text) => {
      if (text !== line) return false;
      if (event.event === 'spawn') moveOn(this.ownTally(ledger), this.caller.thread);
      spawns = spawnCountsOf(this.ownTally(ledger));
      return true;
    });
    if (!spawns) throw new Error('the ledger does not keep what is written to it');
    this.isBehind = false;
    return Object.assign(this.run(), { spawns });
  };

  private ownTally(ledger: LedgerReader): Tally {
    return ledger.tallyOf(this.caller.session, Date.now());
  }

  private runOf(tally: Tally): Run {
    const { session, startedAt: since } = tally;
    const entries = () => {
      const whole = new LedgerReader(this.path, 0, this.rules);
      whole.read();
      return whole.entries.get(session) ?? [];
    };
    const threads = () => this.rolloutsOf(tally).threads();
    const run = this.known.get(session) ?? runOf({ since, tally, entries, threads }, this.rules);
    this.known.set(session, run);
    return run;
  }

  private caughtUp(): LedgerReader {
    if (this.isBehind) this.ledger?.read();
    this.isBehind = false;
    this.ledger ??= this.resumedLedger();
    return this.ledger;
  }

  private resumedLedger(): LedgerReader {
    const stored = this.stored<LedgerState>('tallies');
    const earlier =
      stored.state && stored.state.position.offset <= fstatSync(this.open()).size ? stored.state : undefined;
    const ledger = new LedgerReader(this.path, 0, this.rules, earlier);
    ledger.read();
    const { position, tallies } = ledger;
    stored.replace({ position, tallies: [...tallies.values()] }, position.offset - (earlier?.position.offset ?? 0));
    return ledger;
  }

  /** Records from before the run's first ledger entry belong to an earlier staging. */
  private rolloutsOf({ session, startedAt }: Tally): RolloutsReader {
    const known = this.rollouts.get(session);
    if (known) return known;
    const stored = this.stored<RolloutState[]>(`run-${encodeURIComponent(session)}`);
    const reader = new RolloutsReader(startedAt, this.rules, session, stored.state);
    const bytesRead = reader.read(rolloutsBeside(this.caller.rollout, session));
    stored.replace([...reader.files.values()], bytesRead);
    this.rollouts.set(session, reader);
    return reader;
  }

  /** Stored in the home's scratch folder. Each staging has a new ledger, which is recognised by its first line. */
  private stored<State>(name: string): StoredState<State> {
    const head = Buffer.alloc(256);
    const [firstLine = ''] = head.toString('utf8', 0, readSync(this.open(), head, 0, head.length, 0)).split('\n');
    return new StoredState(join(dirname(this.path), 'tmp', `${name}.json`), firstLine);
  }

  /** The file is never created here: a ledger that vanished would reset every cap. */
  private open(): number {
    this.descriptor ??= openSync(this.path, constants.O_RDWR | constants.O_APPEND);
    return this.descriptor;
  }
}
