// Deny patterns: every command that can be seen in a script is checked against them, in each of its usual spellings.
import { quote } from '../../text/phrases.ts';
import { isListed, sortArguments } from './flags.ts';
import { launchesOf } from './launchers.ts';
import { firstOffence, MAX_DEPTH, type Offence, tooDeep } from './offence.ts';
import { lineOf, type Pattern } from './pattern.ts';
import { readScript, type Script, type SimpleCommand } from './script.ts';
import { isAssignment, literalWord, textsOf, type Word } from './words.ts';

interface Denied {
  patterns: Pattern[];
  /** When there is also an allow rule, a command is denied if an expansion could make it match. */
  deniesPossibleMatch: boolean;
}

const GIT_VALUED = '-C -c --git-dir --work-tree --namespace --config-env';
/** In other programs, the word after a subcommand is usually an operand. */
const WITH_TWO_SUBCOMMANDS = 'gh glab docker podman kubectl helm aws az gcloud';
/** These take no value after a subcommand of git, npm and their like. */
const SWITCHES = '-f -q -s -u -v --force --force-with-lease --quiet --silent --set-upstream --verbose';
const MAX_WORDS_BEFORE_SUBCOMMAND = 16;

/** The remaining arguments from each position where a subcommand could be. */
function fromSubcommand(args: Word[]): Word[][] {
  const tails: Word[][] = [];
  let mayBeValue = false;
  for (const [index, { text }] of args.slice(0, MAX_WORDS_BEFORE_SUBCOMMAND).entries()) {
    const isFlag = /^[-+]/.test(text);
    if (!isFlag) tails.push(args.slice(index));
    if (!isFlag && !mayBeValue) break;
    mayBeValue = isFlag && !text.includes('=');
  }
  return tails;
}

/** `git push -f origin` is `git push origin`, but `git checkout -b fix main` is not `git checkout main`. */
function afterSwitches(args: Word[]): Word[][] {
  const at = args.findIndex(({ text }) => !isListed(SWITCHES, text));
  return at > 0 ? [args.slice(at)] : [];
}

/** `kubectl -n prod delete` is `kubectl delete`, and `gh pr -R a/b merge` is `gh pr merge`. */
function withoutOptions(program: string, args: Word[]): Word[][] {
  const tails = program === 'git' ? [sortArguments(args, GIT_VALUED, true).operands] : fromSubcommand(args);
  const fromSecond = isListed(WITH_TWO_SUBCOMMANDS, program) ? fromSubcommand : afterSwitches;
  return tails.flatMap((tail) => [tail, ...fromSecond(tail.slice(1)).map((rest) => [...tail.slice(0, 1), ...rest])]);
}

function matchingOffence(
  words: Word[],
  spelling: Word[],
  { patterns, deniesPossibleMatch }: Denied,
): Offence | undefined {
  const line = lineOf(textsOf(spelling));
  const unknown = deniesPossibleMatch ? spelling.findIndex(({ expands }) => expands) : -1;
  const start = spelling.slice(0, unknown + 1).map((word) => word.start);
  const part = textsOf(words).join(' ');
  return firstOffence(patterns, (pattern) => {
    const denied = `the denied pattern ${quote(pattern.written)}`;
    if (pattern.matches(line)) {
      return { part, reason: `matches ${denied}`, advice: 'Do the work without it, or report that it is needed.' };
    }
    return start.length > 0 && pattern.mayMatchAfter(start)
      ? { part, reason: `could expand to match ${denied}`, advice: 'Write each of its words out.' }
      : undefined;
  });
}

function checkSimpleCommand({ words, input }: SimpleCommand, rule: Denied, depth: number): Offence | undefined {
  if (depth > MAX_DEPTH) return tooDeep(textsOf(words).join(' '));
  const nameAt = words.findIndex((word) => !isAssignment(word));
  const name = words[nameAt];
  if (!name) return undefined;
  const args = words.slice(nameAt + 1);
  const program = name.text.slice(name.text.lastIndexOf('/') + 1);
  const spellings = [
    words,
    [name, ...args],
    ...[args, ...withoutOptions(program, args)].map((rest) => [literalWord(program), ...rest]),
  ];
  return (
    firstOffence(spellings, (spelling) => matchingOffence(words, spelling, rule)) ??
    firstOffence(launchesOf(program, { words: [name, ...args], input }), (launch) =>
      'script' in launch
        ? checkDenied(readScript(launch.script), rule, depth + 1)
        : checkSimpleCommand({ words: launch.words, input }, rule, depth + 1),
    )
  );
}

export function checkDenied({ commands, obstacle, isTooDeep }: Script, rule: Denied, depth = 0): Offence | undefined {
  if (isTooDeep) return obstacle;
  return firstOffence(commands, (command) => checkSimpleCommand(command, rule, depth));
}
