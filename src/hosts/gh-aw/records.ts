import { unlessRefused } from '../../diagnostics.ts';
import { readText } from '../../files/read.ts';
import type { ResolutionRecord } from '../../role.ts';
import { asMapping, parseJson, prettyJson } from '../../values.ts';
import type { GhAw } from './paths.ts';

/** The text of gh-aw's record file with ours merged in. As in gh-aw, a missing or corrupt file counts as empty. */
export function mergedRecords(ghAw: GhAw, records: ResolutionRecord[]): string {
  const existing = parseJson(unlessRefused(() => readText(ghAw.records)) ?? '');
  const roles = new Set<unknown>(records.map((record) => record.role));
  const isReplaced = (record: unknown) => asMapping(record).engine === 'codex' && roles.has(asMapping(record).role);
  return prettyJson([...(Array.isArray(existing) ? existing : []).filter((record) => !isReplaced(record)), ...records]);
}
