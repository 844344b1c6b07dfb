// Reads the ledger and the rollouts of a staged home. Each call reads only what is new.
import { join } from 'node:path';
import { attempt, type Diagnostic } from '../diagnostics.ts';
import { unreadableEvidence } from '../files/json-lines.ts';
import { isWithin, realPath } from '../files/paths.ts';
import { filesBelow } from '../files/read.ts';
import type { Home } from '../home/layout.ts';
import type { Staged } from '../home/manifest.ts';
import { readingRules } from '../policy/reading-rules.ts';
import { activityOf } from '../run/activity.ts';
import { LedgerReader } from '../run/ledger-reader.ts';
import { RolloutsReader, rolloutsFrom } from '../run/rollouts.ts';
import type { Activity } from '../run/run.ts';
import type { Thread } from '../run/thread.ts';

/** A person's home can hold thousands of rollouts, and an older one grows only when its thread is resumed. */
const OLD_ROLLOUTS_POLL_MS = 5000;

/** What happened since the staging, in the threads that the staging is responsible for. */
export interface Evidence extends Activity {
  since: number;
  threads: Thread[];
  /** Main threads in or below the staging's directory that the hook never saw. They may belong to another Codex. */
  unclaimed: Thread[];
  /** What could not be read. */
  problems: Diagnostic[];
  /** How much of the ledger there is. */
  ledgerBytes: number;
}

export interface RunReader {
  read(): Evidence;
}

export function runReader(home: Home, since: number, staged: Staged, keepsTranscripts = false): RunReader {
  const rules = {
    ...readingRules(staged.policy, staged.pricing),
    keepsTranscripts,
    keepsEveryAnswer: staged.policy.dispatched,
  };
  const ledger = new LedgerReader(home.ledger, since, rules);
  const rollouts = new RolloutsReader(since, rules);
  let lookedAtAll = Number.NEGATIVE_INFINITY;
  let known: Evidence | undefined;

  function pathsToRead(failures: Diagnostic[]): string[] {
    const listed = (list: () => string[]) => attempt(failures, list) ?? [];
    if (Date.now() - lookedAtAll < OLD_ROLLOUTS_POLL_MS) {
      return listed(() => rolloutsFrom(join(home.path, 'sessions'), since));
    }
    lookedAtAll = Date.now();
    return ['sessions', 'archived_sessions'].flatMap((name) =>
      listed(() => filesBelow(join(home.path, name), '.jsonl')),
    );
  }

  function read(): Evidence {
    const ledgerProblems: Diagnostic[] = [];
    const folderProblems: Diagnostic[] = [];
    // The ledger is read first, so that the rollouts have the turn of each of its entries.
    attempt(ledgerProblems, () => ledger.read());
    const newBytes = rollouts.read(pathsToRead(folderProblems));
    if (known && newBytes === 0 && known.ledgerBytes === ledger.position.offset) return known;

    const all = rollouts.threads();
    const { isOurs, unclaimed } = scopeOf(staged, all, ledger);
    const threads = all.filter(({ session }) => isOurs(session));
    const problems = [
      ...(staged.hook
        ? unreadableEvidence(home.ledger, "The hook's ledger", ledgerProblems[0], ledger.brokenLine)
        : []),
      ...rollouts
        .problems()
        .flatMap(({ session, problem }) => (session === undefined || isOurs(session) ? problem : [])),
      ...folderProblems.map((failure) => ({ ...failure, code: 'evidence_unreadable' as const })),
    ];
    const ledgerBytes = ledger.position.offset;
    known = Object.assign(activityOf(ledger, threads, since, rules), {
      since,
      threads,
      unclaimed,
      problems,
      ledgerBytes,
    });
    return known;
  }
  return { read };
}

const sessionsOf = (threads: Thread[]): string[] => threads.map(({ session }) => session);

/**
 * `codex exec review` calls its model only in one of Codex's helper threads.
 * No hook fires, so the ledger cannot identify it.
 */
const isReview = ({ session, contexts, isInteractive }: Thread, threads: Thread[]): boolean =>
  !isInteractive &&
  contexts.length === 0 &&
  threads.some((other) => other.session === session && other.kind === 'internal');

function scopeOf({ scope, captured: { directory }, hook }: Staged, threads: Thread[], { tallies }: LedgerReader) {
  const mains = threads.flatMap((thread) =>
    thread.kind === 'main' && thread.directory !== undefined ? { thread, path: realPath(thread.directory) } : [],
  );
  const inDirectory = mains.flatMap(({ thread, path }) => (path === directory ? thread : []));
  const nearby = mains.flatMap(({ thread, path }) => (isWithin(directory, path) ? thread : []));
  const reviews = nearby.filter((main) => isReview(main, threads));
  const sessions = new Set(scope === 'token' ? [...tallies.keys(), ...sessionsOf(reviews)] : sessionsOf(inDirectory));
  const isOurs = (session: string) => scope === 'home' || sessions.has(session);
  return { isOurs, unclaimed: (hook ? nearby : inDirectory).filter(({ session }) => !isOurs(session)) };
}
