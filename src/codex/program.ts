// Runs a short command of the installed Codex, such as `codex debug models`.
import { type ExecFileException, execFile } from 'node:child_process';
import { delimiter, resolve } from 'node:path';
import { type Diagnostic, error } from '../diagnostics.ts';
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

function whyFailed({ code, signal, message }: ExecFileException): string {
  if (signal) return 'was ended by a signal';
  return typeof code === 'number' ? `ended with status ${code}` : `cannot be started: ${quote(message, 400)}`;
}

export const INSTALL_CODEX = 'npm install --global @openai/codex';

export const codexNotFound = (problem: string): Diagnostic =>
  error('codex_not_found', problem, `Install Codex (${INSTALL_CODEX}), or give the command that starts it.`);

/** Node's own search reports EACCES, and not a missing program, if any folder on PATH is unreadable. */
export function findProgram(program: string, directory: string, variables: Variables): string | undefined {
  const folders = program.includes('/') ? [''] : (variables.PATH?.split(delimiter) ?? []);
  return folders.map((folder) => resolve(directory, folder, program)).find(isFile);
}

export async function askProgram([program = '', ...args]: string[], launch: Launch): Promise<Answer> {
  const { directory, variables, seconds } = launch;
  const path = findProgram(program, directory, variables);
  if (!path) return failed('not-found', 'was not found');

  const options = { cwd: directory, env: variables, timeout: Math.ceil(seconds * 1000), maxBuffer: Infinity };
  const answer = new Promise<Answer>((done) => {
    const child = execFile(path, args, options, (thrown, stdout, stderr) => {
      // A program that handles the timeout's signal may still exit with 0.
      if (child.killed) done(failed('timeout', `gave no answer within ${seconds} s`));
      else done({ failure: thrown ? { kind: 'error', text: whyFailed(thrown) } : undefined, stdout, stderr });
    });
  });
  // For some errors, such as ETXTBSY, Node throws instead of calling back.
  return answer.catch((thrown) => failed('error', whyFailed(thrown)));
}
