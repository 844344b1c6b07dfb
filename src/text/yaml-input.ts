// YAML that is written inline, as the value of an input.
import type { Code } from '../codes.ts';
import { type Diagnostic, reworded } from '../diagnostics.ts';
import { enforce, LIMITS } from '../input-limits.ts';
import { parseYaml, type YamlDocument } from './yaml.ts';

export function parseYamlInput(text: string, code: Code, typed?: boolean): YamlDocument {
  enforce(LIMITS.file, text.length);
  const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  const source = lines.map((line) => line.trimEnd()).join('\n');
  return parseYaml(source, { code, placeOfLine: (line) => ({ file: '', line }), typed });
}

/** An input is not a file, so its diagnostics give their line in the message. */
export const inInput = (name: string, { file: _, line, ...diagnostic }: Diagnostic): Diagnostic =>
  reworded(diagnostic, `Line ${line ?? 1} of the ${name} input: ${diagnostic.problem}`);
