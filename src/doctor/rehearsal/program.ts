import { spawn } from 'node:child_process';
import type { Launch } from '../../codex/program.ts';
import { undoneOnInterrupt } from '../interrupt.ts';

export interface Ended {
  /** Completes "Codex ...". Undefined when it ended with status 0. */
  failure?: string;
  /** Both streams, without the start of a very long text. */
  output: string;
}

const KEPT_CHARACTERS = 4_000_000;

/** Runs a program to its end or its deadline. It gets a process group of its own, which is all that is ever killed. */
export function runProgram([program = '', ...args]: string[], launch: Launch): Promise<Ended> {
  const { directory: cwd, variables: env, seconds } = launch;
  const child = spawn(program, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'], detached: true });
  const streams = [child.stdout, child.stderr];
  const printed = streams.map(() => '');
  for (const [index, stream] of streams.entries()) {
    stream.setEncoding('utf8').on('data', (text) => {
      printed[index] = (printed[index] + text).slice(-KEPT_CHARACTERS);
    });
  }

  let failure: string | undefined;
  const killGroup = () => {
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // The group is gone, or the system has none.
      child.kill('SIGKILL');
    }
  };
  const deadline = setTimeout(() => {
    failure = `did not finish within ${seconds} s, and was stopped`;
    killGroup();
    // A process that left the group could hold these open.
    for (const stream of streams) stream.destroy();
  }, seconds * 1000);

  child.on('exit', killGroup).on('error', ({ message }) => {
    failure = `could not be started (${message})`;
  });
  const ended = new Promise<Ended>((resolve) =>
    child.on('close', (status, signal) => {
      clearTimeout(deadline);
      if (status !== 0) failure ??= signal ? `was ended by ${signal}` : `ended with status ${status}`;
      resolve({ failure, output: printed.join('\n') });
    }),
  );
  return undoneOnInterrupt(killGroup, () => ended);
}
