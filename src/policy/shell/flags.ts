// Sorts a command's arguments as getopt does. util.parseArgs cannot: it knows nothing of words that expand.
import type { Word } from './words.ts';

export interface Flag {
  /** `-x` or `--name`. A cluster such as `-ni` gives one flag for each letter. */
  name: string;
  value?: Word;
}

export interface Arguments {
  flags: Flag[];
  operands: Word[];
  /** The first word that could expand to a flag, where the program would take it as one. */
  hidden?: Word;
}

/** Whether a space-separated list contains the name. */
export const isListed = (list: string | undefined, name: string): boolean => list?.split(' ').includes(name) ?? false;

export const isFlag = ({ text }: Word): boolean => text.startsWith('-') && text !== '-';

/** The flags of one word, and whether the last of them takes the next word as its value. */
export function flagsIn(word: Word, valued: string | undefined): { flags: Flag[]; takesNext: boolean } {
  const { text } = word;
  const from = (index: number): Word => ({ ...word, text: text.slice(index), start: word.start.slice(index) });
  if (text.startsWith('--')) {
    const equals = text.indexOf('=');
    if (equals < 0) return { flags: [{ name: text }], takesNext: isListed(valued, text) };
    return { flags: [{ name: text.slice(0, equals), value: from(equals + 1) }], takesNext: false };
  }
  const flags: Flag[] = [];
  for (let index = 1; index < text.length; index++) {
    const name = `-${text[index]}`;
    if (isListed(valued, name)) {
      const takesNext = index === text.length - 1;
      return { flags: [...flags, { name, value: takesNext ? undefined : from(index + 1) }], takesNext };
    }
    flags.push({ name });
  }
  return { flags, takesNext: false };
}

/**
 * `valued` lists the flags that take a value.
 * With `stopAtOperand`, everything from the first operand on is an operand, as for a program that starts another.
 */
export function sortArguments(words: readonly Word[], valued?: string, stopAtOperand = false): Arguments {
  const sorted: Arguments = { flags: [], operands: [] };
  let awaitsValue: Flag | undefined;
  let flagsEnded = false;
  for (const word of words) {
    if (word.mayHideFlag && !flagsEnded && (!awaitsValue || word.mayBeSeveral)) sorted.hidden ??= word;
    // If that expansion were empty, the next word would become the value, or a flag.
    const mayVanish = word.mayBeSeveral && word.text.startsWith('$');
    if (mayVanish && (awaitsValue || (stopAtOperand && !flagsEnded))) sorted.hidden ??= word;
    if (awaitsValue) {
      awaitsValue.value = word;
      awaitsValue = undefined;
    } else if (flagsEnded || !isFlag(word)) {
      sorted.operands.push(word);
      flagsEnded ||= stopAtOperand;
    } else if (word.text === '--') {
      flagsEnded = true;
    } else {
      const { flags, takesNext } = flagsIn(word, valued);
      for (const flag of flags) sorted.flags.push(flag);
      if (takesNext) awaitsValue = flags.at(-1);
    }
  }
  return sorted;
}
