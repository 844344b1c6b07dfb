// The programs that start another command, which is named in their arguments.
import { type Flag, isListed, sortArguments } from './flags.ts';
import type { SimpleCommand } from './script.ts';
import { isAssignment, textsOf, unknownWord, type Word } from './words.ts';

interface Launcher {
  /** The flags that take a value. */
  valued?: string;
  /** The flags whose value is a script. */
  script?: string;
  /** How many operands come before the command. */
  operands?: number;
  /**
   * With only these flags it has no effect of its own, and passes if its command does.
   * If absent, it never passes that way.
   */
  harmless?: string;
}

const LAUNCHERS = new Map<string, Launcher>([
  ['env', { valued: '-u -C -S --unset --chdir --split-string', script: '-S --split-string', harmless: '' }],
  ['command', { harmless: '' }],
  ['timeout', { valued: '-k -s --kill-after --signal', operands: 1, harmless: '-k -s --kill-after --signal' }],
  ['nice', { valued: '-n --adjustment', harmless: '-n' }],
  [
    'xargs',
    {
      valued: '-a -d -E -I -L -n -P -s --arg-file --delimiter --max-args --max-procs --max-chars',
      harmless: '-0 -r -d -I -L -n -P --null --no-run-if-empty --delimiter --max-args --max-procs',
    },
  ],
  ['sudo', { valued: '-u -g -C -D -h -p -R -T -U --user --group --chdir' }],
  ['doas', { valued: '-u -C' }],
  ['time', { valued: '-f -o --format --output' }],
  ['stdbuf', { valued: '-i -o -e' }],
  ['exec', { valued: '-a' }],
  ['flock', { valued: '-w -E -c --timeout --command', script: '-c --command', operands: 1 }],
  ['npx', { valued: '-p -c --package --call', script: '-c --call' }],
  ['builtin', {}],
  ['nohup', {}],
  ['setsid', {}],
  ['busybox', {}],
]);

const SHELLS = 'bash sh zsh dash ksh';

/** A command that another one starts: its words, or a script for a shell. */
export type Launch = ({ words: Word[] } | { script: string }) & {
  /** The outer command does nothing but start this one, exactly as it is given here. */
  isPlainWrapper: boolean;
};

export const XARGS_INPUT = '(the input of xargs)';

/** With -I, an input line stays one word, which cannot be a flag if a path such as `./` comes before it. */
function withLine(word: Word, mark: string): Word {
  const unknown = unknownWord(word.text.replaceAll(mark, XARGS_INPUT));
  const start = word.text.slice(0, word.text.indexOf(mark));
  return word.expands || !/^[\w./]/.test(start)
    ? unknown
    : { ...unknown, start, mayBeSeveral: false, mayHideFlag: false };
}

/** xargs adds words from its input: at the end, or in place of the value of -I. */
function withInput(words: Word[], flags: Flag[]): Word[] {
  const mark = flags.findLast(({ name }) => name === '-I')?.value?.text;
  const replaced = words.map((word) => (mark && word.text.includes(mark) ? withLine(word, mark) : word));
  // A later -L or -n cancels -I.
  return flags.at(-1)?.name === '-I' ? replaced : [...replaced, unknownWord(XARGS_INPUT)];
}

function byLauncher(program: string, launcher: Launcher, args: Word[]): Launch[] {
  const { valued, operands: skipped = 0, harmless } = launcher;
  const { flags, operands } = sortArguments(args, valued, true);
  const words = operands.slice(skipped);
  if (program === 'env' && words[0]?.text === '-') return [{ words: words.slice(1), isPlainWrapper: false }];
  if (program === 'command' && flags.some(({ name }) => isListed('-v -V', name))) return [];
  // flock takes that flag after its operand.
  const late = sortArguments(words, valued, true);
  const script = [...flags, ...late.flags].find(({ name }) => isListed(launcher.script, name))?.value;
  if (script) return [{ script: textsOf([script, ...late.operands]).join(' '), isPlainWrapper: false }];
  if (!words[0]) return [];
  const isPlainWrapper =
    harmless !== undefined &&
    flags.every(({ name }) => isListed(harmless, name)) &&
    !args.slice(0, args.length - words.length).some(({ expands }) => expands) &&
    (program === 'env' || !isAssignment(words[0]));
  return [{ words: program === 'xargs' ? withInput(words, flags) : words, isPlainWrapper }];
}

function byShell(args: Word[], input: string | undefined): Launch[] {
  const { flags, operands } = sortArguments(args, '-o -O --rcfile --init-file', true);
  const [script] = operands;
  if (!script || !flags.some(({ name }) => name === '-c')) {
    return input === undefined ? [] : [{ script: input, isPlainWrapper: false }];
  }
  const isPlainWrapper =
    !args.some(({ expands }) => expands) &&
    !script.text.startsWith('+') &&
    flags.every(({ name }) => isListed('-c -l -e -u --login --noprofile --norc', name));
  return [{ script: script.text, isPlainWrapper }];
}

function byFind(args: Word[]): Launch[] {
  const launches: Launch[] = [];
  let words: Word[] | undefined;
  for (const word of args) {
    if (word.text === ';' || word.text === '+') words = undefined;
    else if (words) words.push(word);
    else if (isListed('-exec -execdir -ok -okdir', word.text)) {
      words = [];
      launches.push({ words, isPlainWrapper: false });
    }
  }
  return launches;
}

/** `program` is the name of the first word, without its folder. */
export function launchesOf(program: string, { words, input }: SimpleCommand): Launch[] {
  const args = words.slice(1);
  if (isListed(SHELLS, program)) return byShell(args, input);
  if (program === 'find') return byFind(args);
  if (isListed('eval watch trap', program)) {
    const { operands } = sortArguments(args, '-n --interval', true);
    return [{ script: textsOf(program === 'trap' ? operands.slice(0, 1) : operands).join(' '), isPlainWrapper: false }];
  }
  const launcher = LAUNCHERS.get(program);
  return launcher ? byLauncher(program, launcher, args) : [];
}
