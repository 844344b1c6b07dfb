// Checks a shell command by its text. This guards against a model's mistakes. It is not a sandbox.
import { clip } from '../../text/phrases.ts';
import { checkAllowed } from './allow.ts';
import { checkDenied } from './deny.ts';
import type { Offence } from './offence.ts';
import { Pattern, withLikelyMeaning } from './pattern.ts';
import { readScript } from './script.ts';

/** A pattern is the text inside `Bash(...)`: `npm test`, `git diff:*` or `git diff *`. */
export interface ShellRules {
  /** Only the reading commands pass, plus what `allow` names. */
  readingCommands?: boolean;
  /** Without it there is no allow rule. An empty list allows nothing. */
  allow?: readonly string[];
  deny?: readonly string[];
  /** The command must also pass an allow rule, which is checked separately. */
  besideAllowRule?: boolean;
}

/** The longest argument that Linux passes to a shell. */
const MAX_LENGTH = 128 * 1024;
const SHOWN_LENGTH = 120;

function findOffence(command: string, rules: ShellRules): Offence | undefined {
  const { readingCommands = false, allow, deny = [], besideAllowRule = false } = rules;
  const allowed = Pattern.readAll(allow ?? []);
  const denied = Pattern.readAll(deny.flatMap(withLikelyMeaning));
  const hasAllowRule = (readingCommands || allow !== undefined) && !allowed.some((each) => each.matchesEverything);
  if (!hasAllowRule && denied.length === 0) return undefined;
  if (command.length > MAX_LENGTH) {
    return { part: command, reason: 'is past the limit of 131,072 characters', advice: 'Split it into several calls.' };
  }
  const script = readScript(command);
  const deniesPossibleMatch = hasAllowRule || besideAllowRule;
  return (
    (denied.length > 0 ? checkDenied(script, { patterns: denied, deniesPossibleMatch }) : undefined) ??
    (hasAllowRule ? checkAllowed(script, { readingCommands, patterns: allowed }) : undefined)
  );
}

export function checkCommand(command: string, rules: ShellRules): Offence | undefined {
  const offence = findOffence(command, rules);
  return offence && { ...offence, part: clip(offence.part, SHOWN_LENGTH) };
}
