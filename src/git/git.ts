// The one way to run git.
import { spawnSync } from 'node:child_process';
import { getExecOutput } from '@actions/exec';
import { messageOf } from '../diagnostics.ts';
import type { Variables } from '../environment.ts';
import { ancestors, isWithin, realPath } from '../files/paths.ts';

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
  /** What to do about it, where the cause is git itself or the checkout's owner. */
  fix?: string;
}

/** Git asks nobody, takes no lock that it can do without, and reads each object as it is stored. */
const SETTINGS = { GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', GIT_NO_REPLACE_OBJECTS: '1', LC_ALL: 'C' };

/** A pull request can make a folder look like a bare repository, with a configuration of its own. */
const NO_BARE_REPOSITORY = ['-c', 'safe.bareRepository=explicit'];

/**
 * In a container job the checkout belongs to another user, and git refuses it. We trust the job's own workspace, and
 * nothing else. Git wants the checkout's root, which is one of the folders from the directory up to the workspace.
 */
function trustedFolders({ directory, variables: { GITHUB_WORKSPACE } }: Repository): string[] {
  if (!GITHUB_WORKSPACE) return [];
  const workspace = realPath(GITHUB_WORKSPACE);
  return [...ancestors(realPath(directory))].filter((folder) => isWithin(workspace, folder));
}

const argumentsFor = (repository: Repository, args: string[]): string[] => [
  ...NO_BARE_REPOSITORY,
  ...trustedFolders(repository).flatMap((folder) => ['-c', `safe.directory=${folder}`]),
  ...args,
];

/** Git names the command itself, with the path quoted for a shell. */
function fixForOwner(stderr: string): string | undefined {
  const command = /^\tgit config --global --add safe\.directory .*/m.exec(stderr)?.[0].trim();
  return command && `The checkout belongs to another user. If you trust it, run this first:\n${command}`;
}

/**
 * Never throws: a git that is not installed is one more failure. It gets no `input`, since even an empty one ends our
 * process with EPIPE when git is done before it is written.
 */
export async function git(repository: Repository, args: string[]): Promise<GitResult> {
  const { directory, variables } = repository;
  try {
    const { exitCode, stdout, stderr } = await getExecOutput('git', argumentsFor(repository, args), {
      cwd: directory,
      env: { ...variables, ...SETTINGS } as Record<string, string>,
      ignoreReturnCode: true,
      silent: true,
    });
    return { ok: exitCode === 0, stdout, reason: stderr.trim().split('\n', 1)[0] ?? '', fix: fixForOwner(stderr) };
  } catch (thrown) {
    return { ok: false, stdout: '', reason: messageOf(thrown), fix: 'Install git.' };
  }
}

/**
 * The same, for a caller that cannot await: the readers of a project's files are synchronous, and learn from one file
 * which to read next. @actions/exec has no such form, and could not stop at `maxBuffer` bytes or at a timeout.
 */
export const gitSync = (
  repository: Repository,
  args: string[],
  maxBuffer: number,
  input?: string,
  timeoutMs?: number,
) =>
  spawnSync('git', argumentsFor(repository, args), {
    cwd: repository.directory,
    env: { ...repository.variables, ...SETTINGS },
    maxBuffer,
    input,
    timeout: timeoutMs,
  });

/** The entries that git prints under `-z`, where no name is quoted. */
export const entriesOf = ({ stdout }: GitResult): string[] => stdout.split('\0').filter(Boolean);
