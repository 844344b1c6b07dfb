// A role file that `sync` wrote: the text that `stage` would write, with a second comment line that marks it.
// It is compared by its values, so a checkout's CRLF or a TOML formatter changes nothing.
import { sha256 } from '../files/hash.ts';
import { CONFLICT_MARKER } from '../text/excerpt.ts';
import { parseJson } from '../values.ts';
import { everyRoleText } from './role-file.ts';
import { inlineToml, tryToml } from './toml.ts';

const FORMAT = 1;
const CHECKSUM_LENGTH = 16;
const HEADER = /^[ \t]*# *Written by codex-roles\./m;
const MARK = /^[ \t]*# *sync format (\d+)(?:, source (".*"|null), checksum (\w+)\.)?/m;
const FIRST_KEY = /^[ \t]*["']?\w+["']?\s*=/m;

export interface SyncMark {
  /** Relative to the folder that contains `.codex`. Undefined for a source outside the repository. */
  source?: string;
  /**
   * The hashes of every text that a release has written for the file's values. A role with one of them is equivalent.
   */
  hashes: string[];
  /** Only an `untouched` file is replaced. The others may contain someone's work, or come from a later release. */
  state: 'untouched' | 'edited' | 'conflicted' | 'later';
}

export function syncedText(toml: string, source: string | undefined): string {
  const checksum = sha256(toml).slice(0, CHECKSUM_LENGTH);
  const path = source === undefined ? 'null' : inlineToml(source);
  const mark = `# sync format ${FORMAT}, source ${path}, checksum ${checksum}. Edit the source, and run codex-roles sync.\n`;
  const endOfHeader = toml.indexOf('\n') + 1;
  return toml.slice(0, endOfHeader) + mark + toml.slice(endOfHeader);
}

/** Undefined for a file that `sync` did not write. */
export function syncMarkOf(content: string): SyncMark | undefined {
  const text = content.replaceAll('\r\n', '\n');
  const [head = ''] = text.split(FIRST_KEY, 1);
  const [mark, format, source = '', checksum] = MARK.exec(head) ?? [];
  if (mark === undefined || !HEADER.test(head)) return undefined;

  const values = tryToml(text);
  const hashes = values ? everyRoleText(values).map(sha256) : [];
  const stateOf = (): SyncMark['state'] => {
    if (hashes.some((hash) => hash.slice(0, CHECKSUM_LENGTH) === checksum)) return 'untouched';
    // In a file that parses, such lines are part of the instructions.
    return !values && CONFLICT_MARKER.test(text) ? 'conflicted' : 'edited';
  };
  const path = parseJson(source);
  return {
    source: typeof path === 'string' ? path : undefined,
    hashes,
    state: Number(format) > FORMAT ? 'later' : stateOf(),
  };
}

/** What is wrong with a file that `sync` will not replace, and the fix. */
export const WHY_KEPT = {
  edited: [
    'was edited by hand',
    'Move the change into its source, delete the file, and run codex-roles sync. To make the file yours, delete its two comment lines and its source.',
  ],
  conflicted: [
    'has merge conflict markers',
    'Resolve the conflict in its source, delete the file, and run codex-roles sync.',
  ],
  later: ['was written by a later codex-roles', 'Upgrade.'],
} as const;
