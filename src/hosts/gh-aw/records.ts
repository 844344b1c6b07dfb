import { readJsonIfAny } from '../../files/read.ts';
import { replaceShared } from '../../files/writing.ts';
import type { ResolutionRecord } from '../../role.ts';
import { asMapping, prettyJson } from '../../values.ts';

/** Merges our records into gh-aw's file. As in gh-aw, a missing or corrupt one counts as empty. */
export function mergeRecords(path: string, records: ResolutionRecord[]): void {
  if (records.length === 0) return;
  const existing = readJsonIfAny(path);
  const roles = new Set<unknown>(records.map((record) => record.role));
  const isReplaced = (record: unknown) => asMapping(record).engine === 'codex' && roles.has(asMapping(record).role);
  const kept = (Array.isArray(existing) ? existing : []).filter((record) => !isReplaced(record));
  replaceShared(path, prettyJson([...kept, ...records]));
}
