// Works out which files a patch changes, as Codex would, and reads and writes the shell command that applies a patch.
import { readFileSync, readlinkSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { entryAt, isFile, isWithin, realPath } from '../files/paths.ts';
import { asMapping, asText, type Mapping, parseJson } from '../values.ts';
import { shellWord } from './hook-command.ts';
import type { Payload } from './payloads.ts';
import { EDIT_COMMAND } from './tool-names.ts';

/** A path as written in the patch, with the real path of the file that changes, or the reason why that is unknown. */
type Reached = { written: string } & ({ real: string } | { doubt: string });

type PatchedPath = { written: string; does: 'write' | 'remove' | 'unknown' };

const HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to): (.*)$/s;
const MARKER = /^\*\*\* (Begin Patch|End Patch|End of File)$/;
const MOST_LINKS = 40;

/**
 * The changes in the order in which Codex makes them.
 * The syntax is not checked: a patch that Codex rejects changes nothing.
 */
function changesOf(patch: string): PatchedPath[] {
  const changes: PatchedPath[] = [];
  let isUpdate = false;
  for (const line of patch.split('\n')) {
    // In an update, a space starts a line of context. Elsewhere a header may be indented. Rust's trim is not JavaScript's.
    const text = line.replace(/^\p{White_Space}+/u, '');
    if (!text.startsWith('*** ') || (isUpdate && line.startsWith(' '))) continue;
    const header = text.replace(/(?<!\p{White_Space})\p{White_Space}+$/u, '');
    const [, action, written = ''] = HEADER.exec(header) ?? [];
    if (action === 'Move to') {
      const source = changes.pop();
      changes.push({ written, does: 'write' }, { written: source?.written ?? '', does: 'remove' });
    } else if (action) {
      changes.push({ written, does: action === 'Delete File' ? 'remove' : 'write' });
      isUpdate = action === 'Update File';
    } else if (!MARKER.test(header)) {
      changes.push({ written: header, does: 'unknown' });
    }
  }
  return changes;
}

/**
 * Follows links as the system does, even to a file that does not exist yet.
 * Undefined for a loop, and for /proc, whose links differ for each process.
 */
function followLinks(path: string, removed: Set<string>): string | undefined {
  const names = path.split('/');
  let real = '/';
  let links = 0;
  for (let name = names.shift(); name !== undefined; name = names.shift()) {
    const next = join(real, name);
    if (isWithin('/proc', next) || links > MOST_LINKS) return undefined;
    const entry = [...removed].some((gone) => isWithin(gone, next)) ? undefined : entryAt(next);
    if (entry?.isSymbolicLink()) {
      const target = readlinkSync(next);
      names.unshift(...target.split('/'));
      if (isAbsolute(target)) real = '/';
      links++;
    } else {
      // This gives the letter case that the file really has.
      real = entry ? realPath(next) : next;
    }
  }
  return real;
}

/** `folder` is where relative paths start. Codex resolves `..` before it follows any link. */
export function filesReachedBy(patch: string, folder: string): Reached[] {
  const removed = new Set<string>();
  return changesOf(patch).map(({ written, does }): Reached => {
    if (does === 'unknown') return { written, doubt: 'it is not a header that adds, updates, moves or deletes a file' };
    // Codex drops some of these from a path.
    if (/\p{Cc}/u.test(written)) return { written, doubt: 'it has a control character' };
    const path = resolve(folder, written);
    // A write follows a link, but a removal deletes the link itself.
    const takesLink = does === 'remove' && entryAt(path)?.isSymbolicLink();
    const followed = followLinks(takesLink ? dirname(path) : path, removed);
    if (followed === undefined) return { written, doubt: 'its links form a loop, or lead through /proc' };
    const real = takesLink ? join(followed, basename(path)) : followed;
    const entry = does === 'write' && !removed.has(real) ? entryAt(real) : undefined;
    if (entry?.isFile() && entry.nlink > 1) return { written, doubt: 'that file has hard links, which change with it' };
    if (does === 'remove') removed.add(real);
    return { written, real };
  });
}

const PATCH_COMMAND =
  /^\s*(?:cd +(?:'([^']+)'|"([^"$`\\]+)"|([\w./][\w./@+-]*)) *&& *)?apply_?patch *<< *(['"]?)(\w+)\4 *\n(.*)\n\5\s*$/s;

/** Undefined unless the command is one patch, after one `cd` at most, and nothing else. */
export function readPatchCommand(command: string): { patch: string; folder: string } | undefined {
  const [, single, double, bare, , end = '', patch] = PATCH_COMMAND.exec(command) ?? [];
  if (patch === undefined || patch.split('\n').includes(end)) return undefined;
  return { patch, folder: single ?? double ?? bare ?? '.' };
}

/** A command that applies the patch in this folder, whatever the call's own working directory is. */
export function patchCommand(patch: string, folder: string): string {
  let end = 'END_OF_PATCH';
  while (patch.includes(end)) end += '_';
  return `cd ${shellWord(folder)} && ${EDIT_COMMAND} <<'${end}'\n${patch}\n${end}`;
}

function lastRecordWith(rollout: Buffer, field: string): Mapping {
  const at = rollout.lastIndexOf(field);
  const line = at < 0 ? '' : rollout.toString('utf8', rollout.lastIndexOf('\n', at) + 1, rollout.indexOf('\n', at));
  return asMapping(asMapping(parseJson(line)).payload);
}

/** The folder that the model gave its shell call. The rollout has it, unless the call was made in code. */
export function workdirOf({ rollout: path, callId }: Payload): string | undefined {
  if (!path || !isFile(path)) return undefined;
  const rollout = readFileSync(path);
  const call = lastRecordWith(rollout, `"call_id":${JSON.stringify(callId)}`);
  const workdir = asText(asMapping(parseJson(asText(call.arguments) ?? '')).workdir);
  const start = asText(lastRecordWith(rollout, '"type":"turn_context"').cwd);
  return workdir && start && resolve(start, workdir);
}
