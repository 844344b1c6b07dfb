// A role file that `sync` wrote: the text that `stage` would write, with a second comment line that marks it.
import { sha256 } from '../files/hash.ts';
import { parseJson } from '../values.ts';

const FORMAT = 1;
const CHECKSUM_LENGTH = 16;
const MARK = /^(# Written by codex-roles\.\n)# sync format (\d+)(?:, source (".*"|null), checksum (\w+)\.)?.*\n/;

export interface SyncMark {
  /** From the folder that holds `.codex`. Undefined for a source outside the repository. */
  source?: string;
  /** The hash of the role's text without the mark. */
  sha256: string;
  /** An `edited` file holds someone's work, and a `later` release's cannot be judged, so neither is replaced. */
  state: 'untouched' | 'edited' | 'later';
}

export function syncedText(toml: string, source: string | undefined): string {
  const checksum = sha256(toml).slice(0, CHECKSUM_LENGTH);
  const path = JSON.stringify(source ?? null).replaceAll('\x7f', '\\u007f');
  const mark = `# sync format ${FORMAT}, source ${path}, checksum ${checksum}. Edit the source, and run codex-roles sync.\n`;
  const endOfHeader = toml.indexOf('\n') + 1;
  return toml.slice(0, endOfHeader) + mark + toml.slice(endOfHeader);
}

/** Undefined for any other file. A checkout's CRLF and an editor's blank lines at the end are no edits. */
export function syncMarkOf(content: string): SyncMark | undefined {
  const text = `${content.replaceAll('\r\n', '\n').trimEnd()}\n`;
  const [mark, header = '', format, source = '', checksum] = MARK.exec(text) ?? [];
  if (mark === undefined) return undefined;
  const hash = sha256(header + text.slice(mark.length));
  const path = parseJson(source);
  const state =
    Number(format) > FORMAT ? 'later' : hash.slice(0, CHECKSUM_LENGTH) === checksum ? 'untouched' : 'edited';
  return { source: typeof path === 'string' ? path : undefined, sha256: hash, state };
}
