// Runs the user's command, for the action and for the terminal alike.

import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { constants } from 'node:os';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { isatty } from 'node:tty';
import { type Redact, redactor } from '../text/redact.ts';
import { endCommand } from './ending.ts';

/**
 * `own`: the program shares our streams.
 * `stderr`: the same, but its stdout goes to stderr. `log`: it writes to a runner's log.
 */
export type Streams = 'own' | 'stderr' | 'log';

/** As a shell reports it: a program that a signal ended has 128 plus the signal's number. */
export const childStatus = (status: number | null, signal?: NodeJS.Signals | null): number =>
  status ?? 128 + (signal ? constants.signals[signal] : 0);

export interface Program {
  /** Gives the exit status, and fails when the program could not be started. */
  exited: Promise<number>;
  /** Whether a person may be using it. */
  hasTerminal: boolean;
  /** The last lines of a quiet program's output. */
  printed(): string;
  /** The signal that cancelled us. */
  cancelledBy?: NodeJS.Signals;
  /** Prints a line of ours beside the program's. */
  print(line: string): void;
  /** Ends it, with all that it has started. */
  end(signal: NodeJS.Signals): void;
  /** To be awaited last. */
  close(): Promise<void>;
}

const STDIO: Record<Streams, StdioOptions> = { own: [0, 1, 2], stderr: [0, 2, 2], log: ['ignore', 'pipe', 'pipe'] };
const FROM_THE_KEYBOARD: NodeJS.Signals[] = ['SIGINT', 'SIGQUIT'];
const SIGNALS: NodeJS.Signals[] = [...FROM_THE_KEYBOARD, 'SIGTERM', 'SIGHUP'];

/** Codex keeps a variable from its commands when the name has KEY, SECRET or TOKEN in it. */
const MARK_VARIABLE = 'CODEX_ROLES_COMMAND_ID';

/** How long the output may stay open after the program has ended, as when it leaves a server running. */
const OUTPUT_TIMEOUT_MS = 10_000;

/** Enough for the errors with which a program ends. */
const KEPT_LINES = 100;

type Output = Pick<Program, 'print' | 'close'>;

const STDERR: Output = { print: (line) => process.stderr.write(`${line}\n`), close: async () => {} };

/**
 * Streams the program's output live, without secrets. A model writes it, so the runner must take none of it as a
 * command. Problem matchers read it all the same, but most look for a whole line, which a margin on both sides breaks.
 */
function intoLog(child: ChildProcess, redact: Redact): Output {
  const token = randomUUID();
  const print = (line: string) => process.stdout.write(`${redact(line)}\n`);
  print(`::stop-commands::${token}`);
  const closed = new Promise((resolve) => child.on('close', resolve));
  // Both streams go to stdout: the runner reads stderr separately, and could see it outside the markers.
  const streams = [child.stdout, child.stderr].filter((stream) => stream !== null);
  for (const input of streams)
    createInterface({ input, crlfDelay: Infinity }).on('line', (line) => print(` │ ${line} `));
  return {
    print,
    async close() {
      await closeOutput(child, closed);
      print(`::${token}::`);
    },
  };
}

/** Nobody sees the program's output, but its last lines are kept. */
function unseen(child: ChildProcess, streams: Streams, kept: string[]): Output {
  const closed = new Promise((resolve) => child.on('close', resolve));
  for (const input of [child.stdout, child.stderr].filter((stream) => stream !== null)) {
    createInterface({ input }).on('line', (line) => {
      if (kept.push(line) > KEPT_LINES) kept.shift();
    });
  }
  return {
    print: (line) => (streams === 'log' ? process.stdout : process.stderr).write(`${line}\n`),
    close: () => closeOutput(child, closed),
  };
}

async function closeOutput(child: ChildProcess, closed: Promise<unknown>): Promise<void> {
  await Promise.race([closed, sleep(OUTPUT_TIMEOUT_MS, undefined, { ref: false })]);
  for (const stream of [child.stdout, child.stderr]) stream?.destroy();
}

export function startProgram(
  [name = '', ...args]: string[],
  directory: string,
  variables: NodeJS.ProcessEnv,
  streams: Streams,
  isQuiet = false,
): Program {
  const hasTerminal = !isQuiet && streams !== 'log' && [0, 1, 2].some(isatty);
  const onSignal = (signal: NodeJS.Signals) => {
    if (!hasTerminal) {
      program.cancelledBy ??= signal;
      program.end(signal);
      // A terminal sends the keyboard's to the program itself, and Codex takes a second one as "quit".
    } else if (!FROM_THE_KEYBOARD.includes(signal)) child.kill(signal);
  };

  const id = randomUUID();
  const env = { ...variables, [MARK_VARIABLE]: id };
  const child = spawn(name, args, { cwd: directory, env, stdio: STDIO[isQuiet ? 'log' : streams] });
  // The handlers stay on afterwards, so that a second signal cannot stop the verdict or the cleaning.
  for (const signal of SIGNALS) process.on(signal, onSignal);
  const kept: string[] = [];
  const shown = () => (streams === 'log' ? intoLog(child, redactor(variables)) : STDERR);
  const output = isQuiet ? unseen(child, streams, kept) : shown();
  let ending: Promise<unknown> | undefined;
  const program: Program = {
    exited: once(child, 'exit').then(([status, signal]) => childStatus(status, signal)),
    hasTerminal,
    printed: () => kept.join('\n'),
    print: output.print,
    end(signal) {
      // Where processes cannot be listed, only the child can be reached.
      ending ??= endCommand(child, `${MARK_VARIABLE}=${id}`, signal).catch(() => child.kill(signal));
    },
    async close() {
      await ending;
      await output.close();
    },
  };
  return program;
}
