import type { ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { childStatus } from '../commands/run.ts';
import { print, STDOUT } from '../files/print.ts';

/** Streams the program's output live. A model writes it, so the runner must take none of it as a command. */
export async function runChild(
  [program = '', ...args]: string[],
  cwd: string,
  added: Record<string, string>,
): Promise<number> {
  const [{ exec }, { subscribe }] = await Promise.all([import('@actions/exec'), import('node:diagnostics_channel')]);
  // `exec` keeps its child to itself. It tells no signal, and crashes when the child is gone before its input is closed.
  let child: ChildProcess | undefined;
  subscribe('child_process', (message) => {
    child = (message as { process: ChildProcess }).process;
    child.once('spawn', () => child?.stdin?.on('error', () => {}));
  });
  // The inputs hold the key, which the program was not given.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('INPUT_'));
  const env = { ...Object.fromEntries(inherited), ...added } as Record<string, string>;
  // Both streams go to stdout: the runner reads stderr apart, and could see it outside the markers.
  const relay = (data: Buffer) => print(STDOUT, data);
  const token = randomUUID();
  print(STDOUT, `::stop-commands::${token}\n`);
  try {
    const status: number | null = await exec(`"${program.replaceAll('"', '\\"')}"`, args, {
      cwd,
      env,
      input: Buffer.alloc(0),
      silent: true,
      ignoreReturnCode: true,
      listeners: { stdout: relay, stderr: relay },
    });
    return childStatus(status, child?.signalCode);
  } finally {
    print(STDOUT, `\n::${token}::\n`);
  }
}
