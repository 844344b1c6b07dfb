// An allow rule: every command must be known to pass, and what cannot be checked is denied.
import { quoteAll, sentences } from '../../text/phrases.ts';
import { splitExec } from './find-exec.ts';
import { launchesOf } from './launchers.ts';
import { firstOffence, MAX_DEPTH, type Offence, tooDeep } from './offence.ts';
import { lineOf, type Pattern } from './pattern.ts';
import { checkReadingCall, findReadingCommand } from './reading.ts';
import { readScript, type Script } from './script.ts';
import { READING_SUMMARY } from './summary.ts';
import { isHarmlessAssignment } from './variables.ts';
import { hasSubstitution, isAssignment, textsOf, type Word } from './words.ts';

interface Allowed {
  readingCommands: boolean;
  patterns: Pattern[];
}

/** Anywhere else, a file named `cat` could be any program. */
const SYSTEM_FOLDER = /^\/(usr\/(local\/)?|opt\/homebrew\/)?bin\//;

function notAllowed(words: Word[], { readingCommands, patterns }: Allowed): Offence {
  const listed = quoteAll(patterns.map(({ written }) => written));
  const advice = sentences(
    readingCommands && READING_SUMMARY,
    listed && `Commands that match these patterns pass${readingCommands ? ' too' : ''}: ${listed}.`,
  );
  return {
    part: textsOf(words).join(' '),
    reason: readingCommands ? 'is not a reading command' : 'is not an allowed command',
    advice: advice || 'No shell command passes.',
  };
}

function checkWords(words: Word[], rule: Allowed, depth: number): Offence | undefined {
  const [first, ...args] = words;
  if (!first) return undefined;
  const texts = textsOf(words);
  if (depth > MAX_DEPTH) return tooDeep(texts.join(' '));
  // A substitution's output is unknown, so only a `*` may match it.
  const line = lineOf(words.map((word) => (hasSubstitution(word) ? `${word.start}\0` : word.text)));
  if (rule.patterns.some((pattern) => pattern.matches(line))) return undefined;
  if (isAssignment(first)) {
    if (isHarmlessAssignment(first) && args.length > 0) return checkWords(args, rule, depth + 1);
    return { part: first.text, reason: 'could change what runs', advice: 'Run the command without this variable.' };
  }
  if (first.expands) return notAllowed(words, rule);

  const program = first.text.replace(SYSTEM_FOLDER, '');
  const { own, commands } = program === 'find' ? splitExec(args) : { own: args, commands: [] };
  const call = rule.readingCommands ? findReadingCommand(program, own) : undefined;
  if (call) return checkReadingCall(call) ?? firstOffence(commands, (inner) => checkWords(inner, rule, depth + 1));
  const [launch] = launchesOf(program, { words });
  if (!launch?.isPlainWrapper) return notAllowed(words, rule);
  return 'script' in launch
    ? checkAllowed(readScript(launch.script), rule, depth + 1)
    : checkWords(launch.words, rule, depth + 1);
}

export function checkAllowed({ commands, obstacle }: Script, rule: Allowed, depth = 0): Offence | undefined {
  return obstacle ?? firstOffence(commands, ({ words }) => checkWords(words, rule, depth));
}
