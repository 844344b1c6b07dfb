// Trust entries in config.toml.
// We recognise ours by key and hash, not by their place in the text, since Codex rewrites the file too.
import { Refusal } from '../diagnostics.ts';
import { sha256 } from '../files/hash.ts';
import { asMapping, type Mapping } from '../values.ts';
import type { Positioned } from './hooks-file.ts';
import { inlineToml, parseConfig, tryToml } from './toml.ts';

export interface TrustEntry {
  key: string;
  hash: string;
}

/** What is needed to restore config.toml exactly. The file may contain secrets, so no copy is kept. */
export interface TrustEdit {
  entries: TrustEntry[];
  createdFile: boolean;
  addedNewline: boolean;
}

const snakeCase = (event: string): string => event.replace(/\B[A-Z]/g, '_$&').toLowerCase();

/** Codex keeps a hook's trust under its file and its position there. */
export const trustKey = (file: string, event: string, group: number, handler: number): string =>
  `${file}:${snakeCase(event)}:${group}:${handler}`;

export function trustEntry(hooksFile: string, { event, index, matcher, handler }: Positioned): TrustEntry {
  // Codex hashes compact JSON with sorted keys.
  const hooks = [{ async: false, command: handler.command, timeout: handler.timeout, type: handler.type }];
  const hash = sha256(JSON.stringify({ event_name: snakeCase(event), hooks, matcher }));
  return { key: trustKey(hooksFile, event, index, 0), hash: `sha256:${hash}` };
}

export const trustStates = (config: Mapping): Mapping => asMapping(asMapping(config.hooks).state);

export function isTrusted(config: Mapping, { key, hash }: TrustEntry): boolean {
  const state = asMapping(trustStates(config)[key]);
  return state.trusted_hash === hash && state.enabled !== false;
}

export const trustLines = ({ key, hash }: TrustEntry): string[] => [
  `[hooks.state.${inlineToml(key)}]`,
  `trusted_hash = "${hash}"`,
];

export function addTrust(text: string | null, file: string, entries: TrustEntry[]): { text: string; edit: TrustEdit } {
  const before = text ?? '';
  const newline = before.includes('\r\n') ? '\r\n' : '\n';
  const addedNewline = entries.length > 0 && before !== '' && !before.endsWith('\n');
  const lines = entries.flatMap((entry) => ['', ...trustLines(entry)]);
  const after = before + (addedNewline ? newline : '') + lines.map((line) => line + newline).join('');
  const parsed = tryToml(after);
  if (!parsed || !entries.every((entry) => isTrusted(parsed, entry))) {
    throw new Refusal(
      'invalid_codex_config',
      'No trust entry can be added, because "hooks" or "hooks.state" is an inline table here. The file was left alone.',
      'Write those entries as [hooks.state."key"] tables.',
      { file },
    );
  }
  return { text: after, edit: { entries, createdFile: text === null, addedNewline } };
}

/** Null means no file. If someone has changed an entry's hash, the entry is now theirs and stays. */
export function removeTrust(text: string | null, file: string, edit: TrustEdit): string | null {
  if (text === null) return null;
  const states = trustStates(parseConfig(text, { file }));
  const ours = edit.entries.filter(({ key, hash }) => asMapping(states[key]).trusted_hash === hash);
  if (ours.length === 0) return text;

  const lines = text.split('\n');
  const dropped = linesOf(ours, lines);
  const kept = lines.filter((_, index) => !dropped.has(index)).join('\n');
  const parsed = tryToml(kept);
  if (!parsed || ours.some(({ key }) => key in trustStates(parsed))) {
    const problem = `The trust entries for ${ours[0]?.key} and its siblings were rewritten into a form that cannot be removed safely. The file was left alone.`;
    throw new Refusal('invalid_codex_config', problem, 'Remove them by hand.', { file });
  }
  if (edit.createdFile && kept.trim() === '') return null;
  return edit.addedNewline && dropped.has(lines.length - 2) ? kept.replace(/\r?\n$/, '') : kept;
}

/**
 * The lines to remove. Comments stay,
 * and so do keys that ended up in our table because someone appended them to the file.
 */
function linesOf(entries: TrustEntry[], lines: string[]): Set<number> {
  const dropped = new Set<number>();
  let inOurTable = false;
  for (const [index, line] of lines.entries()) {
    if (/^\s*\[/.test(line)) {
      const states = line.includes('hooks') ? trustStates(tryToml(`${line}\n`) ?? {}) : {};
      inOurTable = entries.some(({ key }) => key in states);
      if (!inOurTable) continue;
      dropped.add(index);
      if (lines[index - 1]?.trim() === '') dropped.add(index - 1);
    } else if (inOurTable ? /^\s*["']?(trusted_hash|enabled)["']?\s*=/.test(line) : isOneLineEntry(line, entries)) {
      dropped.add(index);
    }
  }
  return dropped;
}

/** A formatter may turn a table into a dotted key or an inline table. */
const isOneLineEntry = (line: string, entries: TrustEntry[]): boolean =>
  line.split('trusted_hash').length === 2 &&
  !/^\s*#/.test(line) &&
  entries.some(({ key, hash }) => line.includes(hash) && line.includes(key));
