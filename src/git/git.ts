// The one way to run git.
import { spawnSync } from 'node:child_process';
import { getExecOutput } from '@actions/exec';
import { messageOf } from '../diagnostics.ts';
import type { Variables } from '../environment.ts';

/** Where git runs, and what it inherits. */
export interface Repository {
  directory: string;
  variables: Variables;
}

export interface GitResult {
  ok: boolean;
  stdout: string;
  /** Why it failed: the first line of what git said, or why it could not start. */
  reason: string;
}

/** Git asks nobody, takes no lock that it can do without, and reads each object as it is stored. */
const SETTINGS = { GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', GIT_NO_REPLACE_OBJECTS: '1', LC_ALL: 'C' };

/** A pull request can make a folder look like a bare repository, with a configuration of its own. */
const NO_BARE_REPOSITORY = ['-c', 'safe.bareRepository=explicit'];

/**
 * Never throws: a git that is not installed is one more failure. It gets no `input`, since even an empty one ends our
 * process with EPIPE when git is done before it is written.
 */
export async function git({ directory, variables }: Repository, args: string[]): Promise<GitResult> {
  try {
    const { exitCode, stdout, stderr } = await getExecOutput('git', [...NO_BARE_REPOSITORY, ...args], {
      cwd: directory,
      env: { ...variables, ...SETTINGS } as Record<string, string>,
      ignoreReturnCode: true,
      silent: true,
    });
    return { ok: exitCode === 0, stdout, reason: stderr.trim().split('\n', 1)[0] ?? '' };
  } catch (thrown) {
    return { ok: false, stdout: '', reason: messageOf(thrown) };
  }
}

/**
 * The same, for a caller that cannot await: the readers of a project's files are synchronous, and learn from one file
 * which to read next. @actions/exec has no such form, and could not stop at `maxBuffer` bytes either.
 */
export const gitSync = ({ directory, variables }: Repository, args: string[], maxBuffer: number, input?: string) =>
  spawnSync('git', [...NO_BARE_REPOSITORY, ...args], {
    cwd: directory,
    env: { ...variables, ...SETTINGS },
    maxBuffer,
    input,
  });

/** The entries that git prints under `-z`, where no name is quoted. */
export const entriesOf = ({ stdout }: GitResult): string[] => stdout.split('\0').filter(Boolean);
