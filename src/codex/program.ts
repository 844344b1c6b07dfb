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

interface Failure {
  kind: 'not-found' | 'timeout' | 'error';
  /** Completes "It ...". */
  text: string;
}

interface Answer {
  failure?: Failure;
  stdout: string;
  stderr: string;
}

const failed = (kind: Failure['kind'], text: string): Answer => ({ failure: { kind, text }, stdout: '', stderr: '' });

async function answerOf(path: string, args: string[], { directory, variables }: Launch): Promise<Answer> {
  const options = { cwd: directory, env: variables as Record<string, string>, silent: true, ignoreReturnCode: true };
  try {
    const { exitCode, stdout, stderr } = await getExecOutput(`"${path.replaceAll('"', '\\"')}"`, args, options);
    if (exitCode === 0) return { stdout, stderr };
    const text = exitCode === null ? 'was ended by a signal' : `ended with status ${exitCode}`;
    return { failure: { kind: 'error', text }, stdout, stderr };
  } catch (thrown) {
    return failed('error', `cannot be started: ${quote(messageOf(thrown), 400)}`);
  }
}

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
  return Promise.race([answerOf(path, args, launch), timeout]).finally(() => {
    clearTimeout(deadline);
    unsubscribe('child_process', remember);
  });
}
