import type { Sink } from '../../diagnostics.ts';
import { readJsonLines } from '../../files/json-lines.ts';
import { entryAt } from '../../files/paths.ts';
import { asText, unique } from '../../values.ts';
import type { GhAw } from './paths.ts';

/** The models that AWF's proxy really served, in lower case. Undefined when it kept no log. */
export function servedModels(ghAw: GhAw, since: number, diagnostics: Sink): string[] | undefined {
  if (!entryAt(ghAw.tokenLog)) return undefined;
  // The log's timestamps may have whole seconds only.
  const start = Math.floor(since / 1000) * 1000;
  const served = readJsonLines(ghAw.tokenLog, "AWF's token log", diagnostics).filter(
    ({ status, timestamp }) => !(Number(status) >= 400) && !(Date.parse(String(timestamp)) < start),
  );
  return unique(served.flatMap(({ model }) => asText(model)?.toLowerCase() ?? [])).sort();
}
