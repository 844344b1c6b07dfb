import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { childStatus } from '../exit-status.ts';

/** How long the output may stay open after the program has ended, as when it leaves a server running. */
const OUTPUT_PATIENCE_MS = 10_000;

/** Streams the program's output live. A model writes it, so the runner must take none of it as a command. */
export async function runChild(
  [program = '', ...args]: string[],
  cwd: string,
  env: NodeJS.ProcessEnv,
): Promise<number> {
  const token = randomUUID();
  process.stdout.write(`::stop-commands::${token}\n`);
  try {
    const child = spawn(program, args, {
      cwd,
      env,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    // Both streams go to stdout: the runner reads stderr apart, and could see it outside the markers.
    const streams = [child.stdout, child.stderr];
    for (const stream of streams) stream.pipe(process.stdout, { end: false });
    const closed = new Promise((resolve) => child.on('close', resolve));
    const [status, signal] = await once(child, 'exit');
    await Promise.race([closed, sleep(OUTPUT_PATIENCE_MS, undefined, { ref: false })]);
    for (const stream of streams) stream.destroy();
    return childStatus(status, signal);
  } finally {
    process.stdout.write(`\n::${token}::\n`);
  }
}
