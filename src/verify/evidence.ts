import { readRollouts } from '../codex/rollouts.ts';
import type { Thread } from '../codex/thread.ts';
import type { Diagnostic } from '../diagnostics.ts';
import { readJsonLines } from '../files/json-lines.ts';
import { realPath } from '../files/paths.ts';
import type { Home } from '../home/layout.ts';
import type { Staged } from '../home/manifest.ts';
import type { LedgerEntry } from '../policy/ledger.ts';

/** What Codex and the hook wrote down since the staging, for the threads that this staging answers for. */
export interface Evidence {
  since: number;
  entries: LedgerEntry[];
  threads: Thread[];
}

export function gatherEvidence(home: Home, staged: Staged, since: number, diagnostics: Diagnostic[]): Evidence {
  const written = staged.hook ? readJsonLines(home.ledger, "The hook's ledger", diagnostics) : [];
  const entries = written.filter(({ at }) => Number(at) >= since) as LedgerEntry[];
  const rollouts = readRollouts(home.path, since);
  const threads = rollouts.flatMap(({ thread }) => thread ?? []);

  const inDirectory = ({ kind, directory }: Thread) =>
    kind === 'main' && directory !== undefined && realPath(directory) === staged.directory;
  const ourSessions = new Set(
    (staged.scope === 'token' ? entries : threads.filter(inDirectory)).map(({ session }) => session),
  );
  const isOurs = (thread: Thread) => staged.scope === 'home' || ourSessions.has(thread.session);
  for (const { thread, problem } of rollouts) if (problem && (!thread || isOurs(thread))) diagnostics.push(problem);
  return { since, entries, threads: threads.filter(isOurs) };
}
