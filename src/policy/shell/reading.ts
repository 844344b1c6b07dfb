// Checks one simple command against the table of reading commands.
import { type Arguments, flagsIn, isFlag, isListed, sortArguments } from './flags.ts';
import { LANGUAGES } from './languages.ts';
import { XARGS_INPUT } from './launchers.ts';
import type { Offence } from './offence.ts';
import { GIT_OPTIONS, GIT_SETTING, READING_COMMANDS, type ReadingCommand } from './reading-commands.ts';
import { hasSubstitution, textsOf, type Word } from './words.ts';

const LONGEST_NAME = 3;

export interface ReadingCall {
  name: string;
  command: ReadingCommand;
  args: readonly Word[];
}

function withoutGitOptions(args: readonly Word[]): readonly Word[] {
  let index = 0;
  for (let word = args[0]; word; word = args[index]) {
    if (isListed(GIT_OPTIONS.only, word.text)) index += 1;
    else if (isListed(GIT_OPTIONS.valued, word.text) && !args[index + 1]?.mayBeSeveral) index += 2;
    else if (word.text === '-c' && GIT_SETTING.test(args[index + 1]?.text ?? '')) index += 2;
    else break;
  }
  return args.slice(index);
}

export function findReadingCommand(program: string, given: readonly Word[]): ReadingCall | undefined {
  const args = program === 'git' ? withoutGitOptions(given) : given;
  for (let length = Math.min(LONGEST_NAME - 1, args.length); length >= 0; length--) {
    const words = [program, ...textsOf(args.slice(0, length))];
    const name = words.join(' ');
    const command = Object.hasOwn(READING_COMMANDS, name) ? READING_COMMANDS[name] : undefined;
    if (command && !words.some((word) => word.includes(' '))) return { name, command, args: args.slice(length) };
  }
  return undefined;
}

function adviceForHiddenFlag(word: Word, { withoutWords, onlyWords }: ReadingCommand): string {
  const endsFlags = !withoutWords && !onlyWords;
  if (word.text.includes(XARGS_INPUT)) {
    return `${endsFlags ? 'End the command with --, or give' : 'Give'} xargs -I{} and write ./{}.`;
  }
  const ways = hasSubstitution(word)
    ? 'Run the inner command in a call of its own and write its result out'
    : 'Write the value out or in single quotes, or start a path with ./';
  return `${ways}${endsFlags ? ', or put -- before the files' : ''}.`;
}

const hiddenFlag = ({ name, command }: ReadingCall, word: Word): Offence => ({
  part: word.text,
  reason: `could become a flag of ${name} that writes or runs something`,
  advice: adviceForHiddenFlag(word, command),
});

const writingFlag = (name: string, flag: string): Offence => ({
  part: `${name} ${flag}`,
  reason: 'can write or run something',
  advice: `${name} passes without ${flag}.`,
});

const unlistedFlag = (name: string, flag: string, listed: string): Offence => ({
  part: `${name} ${flag}`,
  reason: 'is not known to only read',
  advice: `${name} passes with: ${listed.trim()}.`,
});

const mayHoldIndex = (word: Word | undefined): boolean =>
  word !== undefined && (word.expands || word.text.includes('['));

function offendingWord(call: ReadingCall): Offence | undefined {
  const { name, command, args } = call;
  const { withoutWords, onlyWords, comparesValues } = command;
  for (const [index, word] of args.entries()) {
    if (onlyWords && !isListed(onlyWords, word.text)) return unlistedFlag(name, word.text, onlyWords);
    if (isListed(withoutWords, word.text)) return writingFlag(name, word.text);
    const isValue = comparesValues && !word.mayBeSeveral && !mayHoldIndex(args[index + 1]);
    if (word.mayHideFlag && !isValue) return hiddenFlag(call, word);
  }
  return undefined;
}

function offendingFlag({ name, command, args }: ReadingCall, { flags }: Arguments): Offence | undefined {
  const { only, valued = '', without, flagsFirst } = command;
  if (only !== undefined) {
    const listed = `${only} ${valued}`;
    const flag = flags.find((each) => !isListed(listed, each.name));
    return flag && unlistedFlag(name, flag.name, listed);
  }
  // Every word is looked at: a `--` or an `-e` can itself be the value of a flag that the table does not know.
  const candidates = flagsFirst ? flags : args.filter(isFlag).flatMap((word) => flagsIn(word, valued).flags);
  const flag = candidates.find((each) =>
    without?.split(' ').some((writing) => writing.startsWith(each.name) && each.name !== '--'),
  );
  return flag && writingFlag(name, flag.name);
}

function offendingOperand({ name, command, args }: ReadingCall, { flags, operands }: Arguments): Offence | undefined {
  const { maxOperands, operandForm, listsWith } = command;
  if (flags.some((flag) => isListed(listsWith, flag.name))) return undefined;
  const offence = ({ text }: Word, advice: string) => ({
    part: text,
    reason: `could name something for ${name} to write or create`,
    advice,
  });
  const extra = maxOperands !== undefined && (operands[maxOperands] ?? args.find((word) => word.mayBeSeveral));
  if (extra)
    return offence(extra, `${name} passes with ${maxOperands ? 'one name at most' : 'its listing flags alone'}.`);
  const misshapen = operandForm && operands.find((word) => word.expands || !operandForm.test(word.text));
  return misshapen && offence(misshapen, `${name} passes without it.`);
}

const isExpressionFlag = ({ text }: Word): boolean => /^(-[a-zE]*e|--expression)/.test(text);

function offendingProgram({ name, command, args }: ReadingCall, { flags, operands }: Arguments): Offence | undefined {
  if (!command.language) return undefined;
  const { onlyPrints, advice } = LANGUAGES[command.language];
  const programs = command.language === 'sed' ? flags.flatMap(({ value }) => value ?? []) : [];
  // BSD's sed takes an operand before the first -e as the program.
  const [first] = operands;
  const isProgram = first && (programs.length === 0 || args.indexOf(first) < args.findIndex(isExpressionFlag));
  const program = [...programs, ...(isProgram ? [first] : [])].find((each) => each.expands || !onlyPrints(each.text));
  return program && { part: program.text, reason: `is a program of ${name} that is not known to only print`, advice };
}

const asFileGlob = (word: Word): Word =>
  /^\*[\w*/.-]*\.\w+$/.test(word.text) ? { ...word, mayHideFlag: false } : word;

export function checkReadingCall(call: ReadingCall): Offence | undefined {
  const { command } = call;
  if (Object.keys(command).length === 0) return undefined;
  if (command.withoutWords || command.onlyWords) return offendingWord(call);
  const args = command.takesFileGlobs ? call.args.map(asFileGlob) : call.args;
  const sorted = sortArguments(args, command.valued, command.flagsFirst);
  if (sorted.hidden) return hiddenFlag(call, sorted.hidden);
  return offendingFlag(call, sorted) ?? offendingOperand(call, sorted) ?? offendingProgram(call, sorted);
}
