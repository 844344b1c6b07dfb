import { childStatus } from '../exit-status.ts';

const FROM_THE_KEYBOARD = ['SIGINT', 'SIGQUIT'] as const;
const SIGNALS = [...FROM_THE_KEYBOARD, 'SIGTERM', 'SIGHUP'] as const;

interface Child {
  words: string[];
  directory: string;
  variables: NodeJS.ProcessEnv;
  /** Sends the child's stdout to stderr, to keep ours for the report. */
  keepsStdout: boolean;
}

/** Lends the terminal to a program. The handlers stay on afterwards, so that a second Ctrl-C cannot stop the cleaning. */
export async function runChild({
  words: [program = '', ...args],
  directory,
  variables,
  keepsStdout,
}: Child): Promise<number> {
  const [{ spawn }, { isatty }] = await Promise.all([import('node:child_process'), import('node:tty')]);
  const hasTerminal = [0, 1, 2].some(isatty);
  for (const signal of SIGNALS) {
    // A terminal sends these to the child itself, and Codex takes a second one as "quit".
    const reachesChild = hasTerminal && FROM_THE_KEYBOARD.some((each) => each === signal);
    process.on(signal, () => reachesChild || child.kill(signal));
  }
  const child = spawn(program, args, { cwd: directory, env: variables, stdio: [0, keepsStdout ? 2 : 1, 2] });
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (status, signal) => resolve(childStatus(status, signal)));
  });
}
