// Finds and reads the rollout files of a home.
import { join } from 'node:path';
import { attempt, type Diagnostic, error, unlessRefused } from '../diagnostics.ts';
import { eachLine, type Line, lastLine } from '../files/lines.ts';
import { entryAt } from '../files/paths.ts';
import { filesBelow } from '../files/read.ts';
import { OWN_ID, timeOfId } from './ids.ts';
import { parseRecord } from './rollout-record.ts';
import { joinFiles, type Thread } from './thread.ts';
import { ThreadReader } from './thread-reader.ts';

export interface Rollouts {
  threads: Thread[];
  /** Each with the session that the damaged file belongs to, where that can be told. */
  problems: { session?: string; problem: Diagnostic }[];
}

/** The thread's id and, after a revert, the file's own. */
const FILE_NAME = new RegExp(`(${OWN_ID})(?:_(${OWN_ID}))?\\.jsonl$`);

const DAMAGED =
  'This line of a rollout is not a record that can be read, so what the thread did is not known. Keep other steps from changing the Codex home.';

/** The threads that may have records from `since` on. A record's own timestamp decides, never a file's. */
export function readRollouts(home: string, since: number): Rollouts {
  const failures: Diagnostic[] = [];
  const files = ['sessions', 'archived_sessions']
    .flatMap((folder) => attempt(failures, () => filesBelow(join(home, folder), '.jsonl')) ?? [])
    .flatMap((path) => attempt(failures, () => readRollout(path, since)) ?? []);
  return {
    threads: joinFiles(files.flatMap(({ thread }) => thread ?? [])),
    problems: [
      ...files.flatMap(({ thread, problem }) => (problem ? { session: thread?.session, problem } : [])),
      ...failures.map((failure) => ({ problem: { ...failure, code: 'evidence_unreadable' as const } })),
    ],
  };
}

function timesInName(path: string): { created: number; continuesFrom?: number } {
  const [, thread = '', file] = FILE_NAME.exec(path) ?? [];
  return { created: timeOfId(file ?? thread) ?? Number.NaN, continuesFrom: file ? timeOfId(thread) : undefined };
}

const timeIn = (line: string): number => Date.parse(/^\{"timestamp":"([^"]+)"/.exec(line)?.[1] ?? '');

/** Only where the records cannot be read does the file's own time decide. */
function endedBefore(path: string, time: number): boolean {
  return (unlessRefused(() => timeIn(lastLine(path) ?? '')) ?? entryAt(path)?.mtimeMs ?? time) < time;
}

function readRollout(path: string, since: number): { thread?: Thread; problem?: Diagnostic } | undefined {
  const { created, continuesFrom } = timesInName(path);
  if (created < since && endedBefore(path, since)) return undefined;

  let reader: ThreadReader | undefined;
  let brokenLine: number | undefined;
  let cutLine: number | undefined;
  // Damage that is older than the staging is none of this run's business.
  let isRecent = created >= since;
  const visit = ({ text, number, terminated }: Line) => {
    const record = parseRecord(text);
    isRecent ||= (record?.at ?? timeIn(text)) >= since;
    // A killed Codex leaves half a record, and a resumed one goes on below it with a new turn.
    const hasBegun = reader && reader.thread.turns.length + reader.thread.contexts.length > 0;
    if (!(hasBegun && record?.payload.type === 'task_started')) brokenLine ??= cutLine;
    cutLine = undefined;
    if (record && reader) reader.add(record);
    else if (record?.type === 'session_meta') reader = new ThreadReader(record, { path, continuesFrom }, since);
    else if (terminated && isRecent) cutLine = number;
  };
  eachLine(path, visit, { wants: (head) => reader?.wants(head) ?? true });
  const line = brokenLine ?? cutLine;
  return {
    thread: reader?.thread,
    problem: line === undefined ? undefined : error('evidence_unreadable', DAMAGED, { file: path, line }),
  };
}
