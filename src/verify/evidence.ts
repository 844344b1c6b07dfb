// Reads what Codex and the hook wrote down. Either may be missing: `--ephemeral` leaves no rollouts, `hook: false` no ledger.
import { readRollouts } from '../codex/rollouts.ts';
import type { Thread } from '../codex/thread.ts';
import type { Diagnosed, Diagnostic } from '../diagnostics.ts';
import { readJsonLines } from '../files/json-lines.ts';
import { isWithin, realPath } from '../files/paths.ts';
import type { Home } from '../home/layout.ts';
import type { Staged } from '../home/manifest.ts';
import type { LedgerEntry } from '../policy/ledger.ts';

/** Since the staging, and of the threads that this staging answers for. */
export interface Evidence {
  since: number;
  entries: LedgerEntry[];
  threads: Thread[];
  /** Main threads in or below the staging's directory that no hook vouches for. They may be another Codex's, and are not judged. */
  unclaimed: Thread[];
}

export function gatherEvidence(home: Home, staged: Staged, since: number): Diagnosed<Evidence> {
  const diagnostics: Diagnostic[] = [];
  const written = staged.hook ? readJsonLines(home.ledger, "The hook's ledger", diagnostics) : [];
  const entries = written.filter(({ at }) => Number(at) >= since) as LedgerEntry[];
  const { threads, problems } = readRollouts(home.path, since);

  const mains = threads.flatMap((thread) =>
    thread.kind === 'main' && thread.directory !== undefined ? { thread, directory: realPath(thread.directory) } : [],
  );
  const inDirectory = mains.flatMap(({ thread, directory }) => (directory === staged.directory ? thread : []));
  const nearby = mains.flatMap(({ thread, directory }) => (isWithin(staged.directory, directory) ? thread : []));
  const ourSessions = new Set((staged.scope === 'token' ? entries : inDirectory).map(({ session }) => session));
  const isOurs = (session: string) => staged.scope === 'home' || ourSessions.has(session);
  for (const { session, problem } of problems) if (session === undefined || isOurs(session)) diagnostics.push(problem);
  const value = {
    since,
    entries,
    threads: threads.filter(({ session }) => isOurs(session)),
    unclaimed: (staged.hook ? nearby : inDirectory).filter(({ session }) => !isOurs(session)),
  };
  return { value, diagnostics };
}

export const contextsSince = ({ contexts }: Thread, since: number) => contexts.filter(({ at }) => at >= since);

/** Whether it has done anything since the staging. */
export const isActive = ({ turns, kind, createdAt }: Thread, since: number): boolean =>
  turns.length > 0 || (kind === 'worker' && createdAt >= since);
