// The records that gh-aw keeps of a run: how models were resolved, and which were served.
import { collect } from '../../diagnostics.ts';
import { readJsonLines } from '../../files/json-lines.ts';
import { entryAt } from '../../files/paths.ts';
import { readJsonIfAny } from '../../files/read.ts';
import { replaceShared } from '../../files/writing.ts';
import type { ResolutionRecord } from '../../role.ts';
import { asMapping, asText, prettyJson, unique } from '../../values.ts';
import type { Traffic } from '../host.ts';

const UNKNOWN = 'unknown';

/** AWF writes its token log on a best-effort basis, so a log with gaps proves nothing. */
export function trafficSince(logs: string[], time: number): Traffic {
  // The timestamps may have whole seconds only.
  const start = Math.floor(time / 1000) * 1000;
  const { value: rows = [], diagnostics: damage } = collect((sink) =>
    logs.filter(entryAt).flatMap((log) => readJsonLines(log, "AWF's token log", sink)),
  );
  const models = rows
    .filter(({ status, timestamp }) => !(Number(status) >= 400) && !(Date.parse(String(timestamp)) < start))
    // Requests to /decisions are the gateway's own.
    .filter(({ path }) => !/\/decisions\/?(\?|$)/.test(String(path)))
    .map(({ model }) => asText(model)?.toLowerCase() ?? UNKNOWN);
  const isSeen = models.some((model) => model !== UNKNOWN);
  const isWhole = isSeen && damage.length === 0 && !models.includes(UNKNOWN);
  return {
    mayBeSkippedBy: isSeen ? undefined : 'gh-aw',
    servedModels: isWhole ? unique(models).sort() : undefined,
  };
}

/** Merges our records into gh-aw's file. As in gh-aw, a missing or corrupt one counts as empty. */
export function mergeRecords(path: string, records: ResolutionRecord[]): void {
  if (records.length === 0) return;
  const existing = readJsonIfAny(path);
  const roles = new Set<unknown>(records.map((record) => record.role));
  const isReplaced = (record: unknown) => asMapping(record).engine === 'codex' && roles.has(asMapping(record).role);
  const kept = (Array.isArray(existing) ? existing : []).filter((record) => !isReplaced(record));
  replaceShared(path, prettyJson([...kept, ...records]));
}
