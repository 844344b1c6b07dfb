// Checks every file that a patch changes against lists of globs.
import { relative, resolve } from 'node:path';
import { filesReachedBy, patchCommand, readPatchCommand, workdirOf } from '../../codex/patch.ts';
import type { Payload } from '../../codex/payloads.ts';
import { commandOf, EDIT_COMMAND, SHELL_TOOL } from '../../codex/tool-names.ts';
import { globMatcher } from '../../files/globs.companion.ts';
import { realPath } from '../../files/paths.ts';
import { quote } from '../../text/phrases.ts';
import { checkCommand } from '../shell/shell.companion.ts';
import { describePaths } from './describe.ts';
import type { ToolDenial } from './tool-limits.ts';

export interface PathLimit {
  key: string;
  paths: string[];
  /** `role` and `run` list the only paths that may be edited. `denied` lists the paths that a role may not edit. */
  kind: 'role' | 'run' | 'denied';
}

function describe({ kind, paths }: PathLimit): string {
  const globs = describePaths(paths);
  if (kind === 'denied') return `Your role may not edit ${globs}.`;
  return `${kind === 'run' ? 'This run may change' : 'Your role may edit'} ${paths.length > 0 ? `only ${globs}` : globs}.`;
}

/** Files in .git can name programs to run, and comparing the checkout does not show changes there. */
const isInGitFolder = (path: string): boolean => /(^|\/)\.git(\/|$)/i.test(path);

function checkPatch(patch: string, folder: string, limits: PathLimit[], directory: string): ToolDenial | undefined {
  const reached = filesReachedBy(patch, folder);
  const root = realPath(directory);
  for (const limit of limits) {
    const matches = globMatcher(limit.paths);
    const isAllowed = (path: string) =>
      limit.kind === 'denied' ? !matches(path) : matches(path) && !isInGitFolder(path);
    const denied = (why: string) => ({
      key: limit.key,
      text: `${why} ${describe(limit)} These paths start at ${quote(directory)}. Nothing of the patch was applied.`,
    });
    for (const file of reached) {
      if ('doubt' in file) return denied(`It cannot be known what ${quote(file.written)} changes: ${file.doubt}.`);
      const path = relative(root, file.real);
      if (isAllowed(path)) continue;
      return denied(
        `You may not change ${quote(path)}${path === file.written ? '' : `, where ${quote(file.written)} leads`}.`,
      );
    }
  }
  return undefined;
}

export function checkEdit(
  payload: Payload,
  limits: PathLimit[],
  directory: string,
): ToolDenial | { command: string } | undefined {
  const { tool, input, cwd = directory } = payload;
  const text = commandOf(input);
  const key = limits[0]?.key ?? '';
  if (text === undefined) return { key, text: 'This call has no patch to check. Give one as text.' };
  if (tool !== SHELL_TOOL) return checkPatch(text, cwd, limits, directory);

  const shell = readPatchCommand(text);
  if (shell) {
    // Codex 0.163 does not pass the call's folder to the hook,
    // so the command is rewritten to run in the folder that was checked.
    const folder = realPath(resolve(workdirOf(payload) ?? cwd, shell.folder));
    return checkPatch(shell.patch, folder, limits, directory) ?? { command: patchCommand(shell.patch, folder) };
  }
  const hidden = checkCommand(text, { deny: ['apply_patch:*', 'applypatch:*'] });
  const advice = `Give the patch a call of its own, with nothing before or after it: ${EDIT_COMMAND} <<'EOF', the patch, and EOF.`;
  return hidden && { key, text: `It cannot be known which files this command patches. ${advice}` };
}
