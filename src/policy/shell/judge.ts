import { forEachChild, parse, type SyntaxNode } from 'unbash';
import { matchesWildcard } from '../../text/wildcard.ts';
import { READING_SUMMARY } from './summary.ts';

/** A pattern is what stands inside `Bash(...)`: `npm test`, `git diff:*` or `git diff *`. */
export interface ShellRules {
  /** The reading commands pass, and beside them only what `allow` names. */
  readingCommands: boolean;
  /** Undefined is no allow rule; an empty list allows nothing. */
  allow: readonly string[] | undefined;
  deny: readonly string[];
}

export interface CommandDenial {
  /** The offending part of the command, shortened. */
  part: string;
  /** Completes a sentence that starts with the part. */
  reason: string;
  /** Whole sentences on what would pass. */
  advice: string;
}

export function judgeCommand(command: string, rules: ShellRules): CommandDenial | undefined {
  const parts: string[] = [];
  const visit = (node: SyntaxNode): void => {
    if (node.type === 'Command') parts.push(command.slice(node.pos, node.end));
    forEachChild(node, visit);
  };
  visit(parse(command));
  const named = (patterns: readonly string[], part: string) =>
    patterns.some((pattern) => matchesWildcard(pattern.replace(/:\*$/, '*'), part));
  const limited = rules.readingCommands || rules.allow;
  const part = parts.find((each) => named(rules.deny, each) || (limited && !named(rules.allow ?? [], each)));
  return part === undefined ? undefined : { part, reason: 'is not allowed', advice: READING_SUMMARY };
}
