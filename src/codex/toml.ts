import { parse, TomlError } from 'smol-toml';
import { messageOf, type Place, Refusal } from '../diagnostics.ts';
import { isMapping, type Mapping } from '../values.ts';

const read = (text: string): Mapping => parse(text.replace(/^\ufeff/, ''), { integersAsBigInt: 'asNeeded' });

export function tryToml(text: string): Mapping | undefined {
  try {
    return read(text);
  } catch {
    return undefined;
  }
}

export function parseConfig(text: string, place: Place): Mapping {
  try {
    return read(text);
  } catch (thrown) {
    // Only the first line: the rest quotes the file, which may hold secrets.
    const [reason] = messageOf(thrown).split('\n');
    const line = place.line ?? (thrown instanceof TomlError ? thrown.line : undefined);
    const problem = `This Codex configuration cannot be parsed (${reason}). It was left alone.`;
    throw new Refusal('invalid_codex_config', problem, 'Fix it.', { file: place.file, line });
  }
}

/** A value on one line. A JSON string is also a valid TOML string, once DEL is escaped. */
export function inlineToml(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value).replaceAll('\x7f', '\\u007f');
  if (Array.isArray(value)) return `[${value.map(inlineToml)}]`;
  if (!isMapping(value)) return String(value);
  return `{${Object.entries(value).map(([key, each]) => `${inlineToml(key)}=${inlineToml(each)}`)}}`;
}
