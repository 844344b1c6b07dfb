// If no snapshot marks the start or the end of a run, file times show whether the run made a change.
import { dirname, join } from 'node:path';
import { ancestors, entryAt } from '../files/paths.ts';
import type { Run } from '../run/run.ts';

/** `unknown` is for a deleted file whose folder has changed again since. */
export type Timing = 'before' | 'during' | 'after' | 'unknown';

export type RunSpan = Pick<Run, 'startedAt' | 'endedAt'>;

export function timingOf(root: string, path: string, { startedAt, endedAt }: RunSpan): Timing {
  const folders = [...ancestors(dirname(path))].flatMap((folder) => entryAt(join(root, folder)) ?? []);
  const file = entryAt(join(root, path));
  // A file in a folder that was moved keeps its times. That folder then has a later ctime than mtime.
  const moves = folders.filter(({ ctimeMs, mtimeMs }) => ctimeMs > mtimeMs).map(({ ctimeMs }) => ctimeMs);
  // No program can set a ctime, and a deletion shows only in that of the folder.
  const times = file ? [file.ctimeMs, file.birthtimeMs, ...moves] : folders.slice(0, 1).map(({ ctimeMs }) => ctimeMs);
  if (times.some((time) => time >= startedAt && time <= endedAt)) return 'during';
  if (times.every((time) => time < startedAt)) return 'before';
  return file ? 'after' : 'unknown';
}
