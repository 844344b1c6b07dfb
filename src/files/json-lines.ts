import { attempt, type Diagnostic, error, type Sink } from '../diagnostics.ts';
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
  diagnostics.push(...unreadableEvidence(path, name, failures[0], brokenLine));
  return objects;
}

/** No diagnostics, unless the file could not be read or has a broken line. */
export function unreadableEvidence(file: string, name: string, failure?: Diagnostic, line?: number): Diagnostic[] {
  if (!failure && line === undefined) return [];
  const problem = `${name} cannot be read, so the run cannot be judged. ${failure?.problem ?? 'This line is not a JSON object.'}`;
  return [error('evidence_unreadable', problem, 'Keep other steps from changing it.', { file, line })];
}
