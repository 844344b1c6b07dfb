import { count, quote, quoteAll } from '../../text/phrases.ts';
import type { Run } from '../activity.ts';
import type { Worker } from '../workers.ts';

export const nameOfRole = (role: string | null): string => (role === null ? 'no role' : `the role ${quote(role)}`);

/** "2 workers (thread ...)", so that a reader can find their rollouts. */
export function nameWorkers(workers: Worker[]): string {
  const ids = workers.flatMap(({ id }) => id ?? []);
  return count(workers.length, 'worker') + (ids.length > 0 ? ` (thread ${quoteAll(ids, 1)})` : '');
}

export const nameRun = ({ id }: Run, all: Run[]): string =>
  all.length > 1 ? `the Codex run of thread ${quote(id)}` : 'the run';
