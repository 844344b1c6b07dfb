// Reads rollout files while Codex is still writing them, each from where the last reading left off.
import { relative } from 'node:path';
import { OWN_ID, timeOfId } from '../codex/ids.ts';
import { parseRecord } from '../codex/rollout-record.ts';
import { attempt, type Diagnostic, error, unlessRefused } from '../diagnostics.ts';
import { eachLine, type Line, lastLine, type Position, START } from '../files/lines.ts';
import { entryAt } from '../files/paths.ts';
import { filesBelow } from '../files/read.ts';
import type { ReadingRules } from './run.ts';
import { joinFiles, type Thread } from './thread.ts';
import { newThread, ThreadReader, type ThreadState } from './thread-reader.ts';

/** How far a file has been read, as plain data. */
export interface RolloutState {
  path: string;
  /** Its size when it was last looked at. */
  size?: number;
  position: Position;
  read?: ThreadState;
  /** The file belongs to a different session from the one that is being read. */
  isForeign?: boolean;
  /** Damage from before the staging does not concern this run. */
  isRecent: boolean;
  brokenLine?: number;
  /** A broken line. It is tolerated if the next line shows that Codex was killed and then resumed. */
  cutLine?: number;
  failure?: Diagnostic;
}

/** The thread's id and, after a revert, the file's own. */
const FILE_NAME = new RegExp(`(${OWN_ID})(?:_(${OWN_ID}))?\\.jsonl$`);

export function timesInName(path: string): { created: number; continuesFrom?: number } {
  const [, thread = '', file] = FILE_NAME.exec(path) ?? [];
  return { created: timeOfId(file ?? thread) ?? Number.NaN, continuesFrom: file ? timeOfId(thread) : undefined };
}

const RESUMES: unknown[] = ['thread_settings_applied', 'task_started'];

const DAY = 24 * 60 * 60 * 1000;

/** The rollouts from the day of `time` on. Codex names its folders by the local day, such as 2026/01/31. */
export function rolloutsFrom(sessions: string, time: number): string[] {
  const firstDay = new Date(time - DAY).toISOString().slice(0, 10).replaceAll('-', '/');
  return filesBelow(sessions, '.jsonl', (folder) => {
    const day = relative(sessions, folder);
    return day >= firstDay.slice(0, day.length);
  });
}

const timeIn = (line: string): number => Date.parse(/^\{"timestamp":"([^"]+)"/.exec(line)?.[1] ?? '');

/** Uses the file's modification time only if its last record cannot be read. */
function endedBefore(path: string, time: number): boolean {
  return (unlessRefused(() => timeIn(lastLine(path) ?? '')) ?? entryAt(path)?.mtimeMs ?? time) < time;
}

const damaged = (file: string, line: number) =>
  error(
    'evidence_unreadable',
    'This line of a rollout is not a record that can be read, so what the thread did is not known.',
    'Keep other steps from changing the Codex home.',
    { file, line },
  );

export class RolloutsReader {
  readonly files: Map<string, RolloutState>;

  /**
   * Only records from `since` on count, by their own timestamps. With a `session`, other sessions' files are not read.
   */
  constructor(
    private readonly since: number,
    private readonly rules: ReadingRules,
    private readonly session?: string,
    earlier: RolloutState[] = [],
  ) {
    this.files = new Map(earlier.map((file) => [file.path, file]));
  }

  /** Reads what is new in these files, and in those that have been active. Returns how many bytes that was. */
  read(paths: string[]): number {
    const active = [...this.files.values()].flatMap(({ path, read }) => (read ? path : []));
    let bytes = 0;
    for (const path of new Set([...active, ...paths])) {
      const file = this.files.get(path) ?? { path, position: START, isRecent: timesInName(path).created >= this.since };
      this.files.set(path, file);
      const { offset } = file.position;
      if (!file.isForeign) this.catchUp(file);
      bytes += file.position.offset - offset;
    }
    return bytes;
  }

  threads(): Thread[] {
    return joinFiles([...this.files.values()].flatMap(({ read }) => read?.thread ?? []));
  }

  /** Each problem comes with the damaged file's session, if that is known. */
  problems(): { session?: string; problem: Diagnostic }[] {
    return [...this.files.values()].flatMap(({ path, read, brokenLine, cutLine, failure }) => {
      const line = brokenLine ?? cutLine;
      const problem = failure ?? (line === undefined ? undefined : damaged(path, line));
      return problem ? { session: read?.thread.session, problem } : [];
    });
  }

  private catchUp(file: RolloutState): void {
    const entry = entryAt(file.path);
    // A file that Codex has moved to its archive is found there.
    if (!entry || (entry.size === file.size && entry.isFile())) return;
    file.size = entry.size;
    const { created, continuesFrom } = timesInName(file.path);
    const { since, rules, session } = this;
    if (session === undefined && !file.read && created < since && endedBefore(file.path, since)) return;

    let reader = file.read && new ThreadReader(file.read, since, rules);
    const visit = ({ text, number, terminated }: Line) => {
      if (!terminated) return;
      const record = parseRecord(text);
      file.isRecent ||= (record?.at ?? timeIn(text)) >= since;
      // A killed Codex leaves half a record, and a resumed one goes on below it with its settings and a new turn.
      const hasBegun = file.read && file.read.thread.turns.length + file.read.thread.contexts.length > 0;
      if (!(hasBegun && RESUMES.includes(record?.payload.type))) file.brokenLine ??= file.cutLine;
      file.cutLine = undefined;
      if (record && reader) return reader.add(record);
      const state = record?.type === 'session_meta' ? newThread(record, file.path, since, continuesFrom) : undefined;
      if (session !== undefined && !reader && state?.thread.session !== session) file.isForeign = true;
      else if (state) [file.read, reader] = [state, new ThreadReader(state, since, rules)];
      else if (file.isRecent) file.cutLine = number;
    };
    const wants = (head: string) => reader?.wants(head) ?? true;
    const failures: Diagnostic[] = [];
    attempt(failures, () => {
      file.position = eachLine(file.path, visit, { from: file.position, wants, isDone: () => file.isForeign === true });
    });
    file.failure = failures[0] && { ...failures[0], code: 'evidence_unreadable' };
  }
}
