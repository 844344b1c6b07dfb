// Separates the commands after find's -exec from its own arguments, so that each can be checked.
import { unknownWord, type Word } from './words.ts';

const PATH_MARK = '{}';

const endsCommand = ({ text }: Word, before: Word | undefined): boolean =>
  text === ';' || (text === '+' && before?.text === PATH_MARK);

/** An -exec whose end is not certain stays among find's own arguments, where it is denied. */
export function splitExec(args: Word[]): { own: Word[]; commands: Word[][] } {
  // A found path begins with the search's starting point,
  // and only one read from a file (-files0-from) can look like a flag.
  const mayHideFlag = args.some(({ text }) => text === '-files0-from');
  const withPaths = (word: Word): Word =>
    word.text.includes(PATH_MARK)
      ? { ...unknownWord(word.text), mayHideFlag: mayHideFlag || word.text.startsWith('-') }
      : word;
  const own: Word[] = [];
  const commands: Word[][] = [];
  let command: Word[] | undefined;
  for (const word of args) {
    if (!command) {
      if (word.text === '-exec') command = [];
      else own.push(word);
    } else if (word.expands) {
      return { own: args, commands: [] };
    } else if (endsCommand(word, command.at(-1))) {
      commands.push(command.map(withPaths));
      command = undefined;
    } else {
      command.push(word);
    }
  }
  return command ? { own: args, commands: [] } : { own, commands };
}
