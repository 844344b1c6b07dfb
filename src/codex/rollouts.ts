import { join } from 'node:path';
import { attempt, type Diagnostic, error, unlessRefused } from '../diagnostics.ts';
import { eachLine, lastLine } from '../files/lines.ts';
import { entryAt } from '../files/paths.ts';
import { filesBelow } from '../files/read.ts';
import { HEAD, parseRecord } from './rollout-record.ts';
import { Thread } from './thread.ts';

export interface Rollout {
  thread?: Thread;
  problem?: Diagnostic;
}

const NEEDED = new Set([
  'session_meta',
  'turn_context',
  'token_usage_record',
  'task_started',
  'task_complete',
  'turn_aborted',
  'function_call',
  'custom_tool_call',
]);

/** The rollouts that may have records from `since` on. A record's own timestamp decides, never a file's. */
export function readRollouts(home: string, since: number): Rollout[] {
  const failures: Diagnostic[] = [];
  const rollouts = ['sessions', 'archived_sessions']
    .flatMap((folder) => attempt(failures, () => filesBelow(join(home, folder), '.jsonl')) ?? [])
    .flatMap((path) => attempt(failures, () => readRollout(path, since)) ?? []);
  return [
    ...rollouts,
    ...failures.map((failure) => ({ problem: { ...failure, code: 'evidence_unreadable' as const } })),
  ];
}

/** A thread's id is a UUID of version 7, which starts with the time of its creation. */
function creationTime(path: string): number | undefined {
  const [, high, low] = /([0-9a-f]{8})-([0-9a-f]{4})-7[0-9a-f-]{21}\.jsonl$/.exec(path) ?? [];
  return high && low ? Number.parseInt(high + low, 16) : undefined;
}

const timeIn = (line: string): number => Date.parse(/^\{"timestamp":"([^"]+)"/.exec(line)?.[1] ?? '');

/** Only where the records cannot be read does the file's own time decide. */
function endedBefore(path: string, time: number): boolean {
  return (unlessRefused(() => timeIn(lastLine(path) ?? '')) ?? entryAt(path)?.mtimeMs ?? time) < time;
}

function readRollout(path: string, since: number): Rollout | undefined {
  const created = creationTime(path) ?? Number.NaN;
  if (created < since && endedBefore(path, since)) return undefined;

  let thread: Thread | undefined;
  let brokenLine: number | undefined;
  let cutLine: number | undefined;
  // Damage that is older than the staging is none of this run's business.
  let isRecent = created >= since;
  const wants = (head: string) => {
    const [, , type, subtype = ''] = HEAD.exec(head) ?? [];
    if (type === undefined || NEEDED.has(type) || NEEDED.has(subtype)) return true;
    const isUnknown = subtype === '' && (type === 'event_msg' || type === 'response_item');
    return isUnknown || (subtype.endsWith('_call_output') && Boolean(thread?.spawnCalls.awaitOutput));
  };
  eachLine(
    path,
    ({ text, number, terminated }) => {
      const record = parseRecord(text);
      isRecent ||= (record?.at ?? timeIn(text)) >= since;
      // A killed Codex leaves half a record, and a resumed one goes on below it with a new turn.
      const isResumption = record?.payload.type === 'task_started' && thread?.hasBegun;
      if (!isResumption) brokenLine ??= cutLine;
      cutLine = undefined;
      if (record && thread) thread.add(record);
      else if (record?.type === 'session_meta') thread = new Thread(record, since);
      else if (terminated && isRecent) cutLine = number;
    },
    wants,
  );
  brokenLine ??= cutLine;
  if (brokenLine === undefined) return { thread };
  const message =
    'This line of a rollout is not a record that can be read, so what the thread did is not known. Keep other steps from changing the Codex home.';
  return { thread, problem: error('evidence_unreadable', message, { file: path, line: brokenLine }) };
}
