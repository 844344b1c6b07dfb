import type { Sink } from '../diagnostics.ts';
import { attempt, type Diagnostic, error } from '../diagnostics.ts';
import { isMapping, type Mapping, parseJson } from '../values.ts';
import { eachLine } from './lines.ts';

/** Reads a file of evidence with one object per line. A cut-off last line is tolerated. */
export function readJsonLines(path: string, name: string, diagnostics: Sink): Mapping[] {
  const objects: Mapping[] = [];
  const failures: Diagnostic[] = [];
  let brokenLine: number | undefined;
  attempt(failures, () =>
    eachLine(path, ({ text, number, terminated }) => {
      const value = parseJson(text);
      if (isMapping(value)) objects.push(value);
      else if (terminated) brokenLine ??= number;
    }),
  );
  if (failures.length > 0 || brokenLine !== undefined) {
    const cause = failures[0]?.message ?? 'This line is not a JSON object.';
    const message = `${name} cannot be read, so the run cannot be judged. ${cause} Keep other steps from changing it.`;
    diagnostics.push(error('evidence_unreadable', message, { file: path, line: brokenLine }));
  }
  return objects;
}
