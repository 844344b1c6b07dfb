// The machine's processes, and which of them is a `codex exec`.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { isCodexExec } from './command.ts';

export interface Process {
  pid: number;
  parent: number;
  /** Its start time, which distinguishes it from a later process with the same id. */
  started: string;
  /** The name of the executable. Unlike `words`, no argument can change it. */
  name: string;
  words: string[];
}

export interface ProcessTable {
  /** All processes except zombies. */
  living(): Process[];
  /** The ids of the processes that were started with this `NAME=value` in their environment. */
  withVariable(assignment: string): number[];
}

/** Empty for a process that has just ended, or that is another user's. */
function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** What /proc says about a process. The fields are empty if there is no such process. */
export function procStatus(pid: number) {
  const [, name = '', rest = ''] = /^\d+ \((.*)\) (.*)/s.exec(procFile(pid, 'stat')) ?? [];
  const [state, parent, ...more] = rest.split(' ');
  return { name, state, parent: Number(parent), started: more[17] ?? '' };
}

const procIds = (): number[] => readdirSync('/proc').map(Number).filter(Number.isInteger);

/** For Linux, whose containers often have no `ps`. */
export const fromProc: ProcessTable = {
  living: () =>
    procIds().flatMap((pid) => {
      const { name, state, parent, started } = procStatus(pid);
      if (!state || state === 'Z') return [];
      const words = procFile(pid, 'cmdline').split('\0').slice(0, -1);
      return { pid, parent, started, name, words };
    }),
  withVariable: (assignment) => procIds().filter((pid) => procFile(pid, 'environ').split('\0').includes(assignment)),
};

/** One column of `ps`, by process id. Several columns could not be split apart, since each may contain spaces. */
function psColumn(column: string, options = 'axww'): Map<number, string> {
  const text = execFileSync('/bin/ps', [options, '-o', 'pid=', '-o', `${column}=`], {
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return new Map([...text.matchAll(/^ *(\d+) +(.*?) *$/gm)].map(([, pid, value = '']) => [Number(pid), value]));
}

/** For macOS. It shows a command line as one text, so a word with a space in it becomes several. */
export const fromPs: ProcessTable = {
  living() {
    const [parents, states, starts, programs, lines] = ['ppid', 'state', 'lstart', 'comm', 'args'].map((column) =>
      psColumn(column),
    );
    return [...(parents ?? [])].flatMap(([pid, parent]) => {
      const [started, program, line] = [starts?.get(pid), programs?.get(pid), lines?.get(pid)];
      if (!started || !program || !line || states?.get(pid)?.startsWith('Z')) return [];
      // On macOS `comm` is the whole path, which may have spaces.
      const words = line.startsWith(`${program} `)
        ? [program, ...line.slice(program.length + 1).split(' ')]
        : line.split(' ');
      return { pid, parent: Number(parent), started, name: basename(program), words };
    });
  },
  withVariable: (assignment) =>
    [...psColumn('args', 'axeww')].flatMap(([pid, line]) => (line.split(' ').includes(assignment) ? pid : [])),
};

export const processTable = (): ProcessTable => (existsSync('/proc/self/stat') ? fromProc : fromPs);

/** Codex itself, and not a launcher, a shell or a script of that name. */
export const runsCodexExec = ({ name, words: [program = '', ...args] }: Process): boolean =>
  [name, program].every((each) => isCodexExec([each, 'exec'])) && isCodexExec([program, ...args]);

/** False if the process has ended, or we may not signal it. */
export function sendSignal({ pid }: Process, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
