// Puts a short question to the installed Codex, such as `codex debug models`.
import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { delimiter, resolve } from 'node:path';
import { getExecOutput } from '@actions/exec';
import { messageOf } from '../diagnostics.ts';
import type { Variables } from '../environment.ts';
import { isFile } from '../files/paths.ts';
import { quote } from '../text/phrases.ts';

export interface Launch {
  directory: string;
  variables: Variables;
  seconds: number;
}

interface Answer {
  /** Its `text` completes "It ...". */
  failure?: { kind: 'not-found' | 'timeout' | 'error'; text: string };
  stdout: string;
  stderr: string;
}

const failed = (kind: 'not-found' | 'timeout' | 'error', text: string): Answer => ({
  failure: { kind, text },
  stdout: '',
  stderr: '',
});

export async function askProgram([program = '', ...args]: string[], launch: Launch): Promise<Answer> {
  const { directory, variables, seconds } = launch;
  // @actions/exec would search our own PATH, and not the program's.
  const folders = program.includes('/') ? [''] : (variables.PATH?.split(delimiter) ?? []);
  const path = folders.map((folder) => resolve(directory, folder, program)).find(isFile);
  if (!path) return failed('not-found', 'was not found');

  // It has no deadline either, and gives no handle on the child. Node announces each child on this channel.
  const children: ChildProcess[] = [];
  const remember = (message: unknown) => children.push((message as { process: ChildProcess }).process);
  subscribe('child_process', remember);
  const options = { cwd: directory, env: variables as Record<string, string> };
  const answer = getExecOutput(`"${path.replaceAll('"', '\\"')}"`, args, {
    ...options,
    silent: true,
    ignoreReturnCode: true,
  })
    .then(({ exitCode, ...streams }) => ({
      ...(exitCode !== 0 &&
        failed('error', exitCode === null ? 'was ended by a signal' : `ended with status ${exitCode}`)),
      ...streams,
    }))
    .catch((thrown) => failed('error', `cannot be started: ${quote(messageOf(thrown), 400)}`));
  let deadline: NodeJS.Timeout | undefined;
  const timeout = new Promise<Answer>((done) => {
    deadline = setTimeout(() => {
      for (const child of children.filter(({ spawnfile }) => spawnfile === path)) {
        child.kill();
        // What it started could hold these open.
        for (const stream of child.stdio) stream?.destroy();
      }
      done(failed('timeout', `gave no answer within ${seconds} s`));
    }, seconds * 1000);
  });
  return Promise.race([answer, timeout]).finally(() => {
    clearTimeout(deadline);
    unsubscribe('child_process', remember);
  });
}
