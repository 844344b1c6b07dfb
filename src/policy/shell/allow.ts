// An allow rule: every command must be known to pass, and what cannot be judged is denied.
import { quoteAll } from '../../text/phrases.ts';
import { splitExec } from './find-exec.ts';
import { isHarmlessAssignment, launchesOf } from './launchers.ts';
import { firstOffence, MAX_DEPTH, type Offence, tooDeep } from './offence.ts';
import { lineOf, type Pattern } from './pattern.ts';
import { findReadingCommand, judgeReadingCall } from './reading.ts';
import { readScript, type Script } from './script.ts';
import { READING_SUMMARY } from './summary.ts';
import { isAssignment, textsOf, type Word } from './words.ts';

export interface AllowRule {
  readingCommands: boolean;
  patterns: Pattern[];
}

/** Anywhere else, a file named `cat` could be any program. */
const SYSTEM_FOLDER = /^\/(usr\/(local\/)?|opt\/homebrew\/)?bin\//;

function notAllowed(words: Word[], { readingCommands, patterns }: AllowRule): Offence {
  const listed = quoteAll(patterns.map(({ written }) => written));
  const advice = [
    readingCommands && READING_SUMMARY,
    listed && `Commands that match these patterns pass${readingCommands ? ' too' : ''}: ${listed}.`,
  ];
  return {
    part: textsOf(words).join(' '),
    reason: readingCommands ? 'is not a reading command' : 'is not an allowed command',
    advice: advice.filter(Boolean).join(' ') || 'No shell command passes.',
  };
}

function judgeWords(words: Word[], rule: AllowRule, depth: number): Offence | undefined {
  const [first, ...args] = words;
  if (!first) return undefined;
  const texts = textsOf(words);
  if (depth > MAX_DEPTH) return tooDeep(texts.join(' '));
  const line = lineOf(texts);
  if (rule.patterns.some((pattern) => pattern.matches(line))) return undefined;
  if (isAssignment(first)) {
    if (isHarmlessAssignment(first) && args.length > 0) return judgeWords(args, rule, depth + 1);
    return { part: first.text, reason: 'could change what runs', advice: 'Run the command without this variable.' };
  }
  if (first.expands) return notAllowed(words, rule);

  const program = first.text.replace(SYSTEM_FOLDER, '');
  const { own, commands } = program === 'find' ? splitExec(args) : { own: args, commands: [] };
  const call = rule.readingCommands ? findReadingCommand(program, own) : undefined;
  if (call) return judgeReadingCall(call) ?? firstOffence(commands, (inner) => judgeWords(inner, rule, depth + 1));
  const [launch] = launchesOf(program, { words });
  if (!launch?.isAllItDoes) return notAllowed(words, rule);
  return 'script' in launch
    ? judgeByAllowRule(readScript(launch.script), rule, depth + 1)
    : judgeWords(launch.words, rule, depth + 1);
}

export function judgeByAllowRule({ commands, obstacle }: Script, rule: AllowRule, depth = 0): Offence | undefined {
  return obstacle ?? firstOffence(commands, ({ words }) => judgeWords(words, rule, depth));
}
