// The pattern inside `Bash(...)`, with Claude Code's meaning: `*` is any text, and `git diff:*` is `git diff *`.
import { split } from 'shlex';
import { matchesWildcardWithCase } from '../../text/wildcard.ts';

/** Marks the spaces inside words, so that `"git diff"` does not match `git diff`. */
export const lineOf = (words: readonly string[]): string => words.map((word) => word.replaceAll(' ', '\0')).join(' ');

const withoutQuoted = (pattern: string): string => pattern.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs, 'x');

/** Why no command can ever match this pattern, or undefined when one can. */
export function whyNeverMatches(pattern: string): string | undefined {
  const bare = withoutQuoted(pattern.trim());
  if (bare === '' || bare === ':*') return 'it names no command';
  if (/['"\\]/.test(bare)) return 'it has a quote or a backslash that is not closed';
  if (/[|&;\n]/.test(bare))
    return 'each command of a pipeline or list is checked alone, and needs a pattern of its own';
  if (/[<>()`]/.test(bare))
    return 'a pattern can contain only the words of a command, with no redirect or substitution';
  if (/:\*\s*,|\*\s*,\s/.test(bare)) return 'it contains several patterns, and each needs brackets of its own';
  if (/^[\w.-]+( [a-z][\w-]*){0,2}: +\*$/.test(bare)) return 'it has a colon before a space. Write ":*" with no space';
  if (/^[\w-]+:(?!\*$)/.test(bare)) return 'the name of a command cannot contain a colon';
  return undefined;
}

/**
 * `rm -rf: *` may be a typo for `rm -rf:*`. A deny rule would then silently miss the command, so it gets both meanings.
 */
export const withLikelyMeaning = (pattern: string): string[] =>
  /: +\*$/.test(pattern) ? [pattern, pattern.replace(/: +\*$/, ':*')] : [pattern];

export class Pattern {
  private readonly line: string;

  private constructor(readonly written: string) {
    this.line = lineOf(split(written.trim().replace(/:\*$/, ' *')));
  }

  /** Leaves out the patterns that can never match. */
  static readAll(patterns: readonly string[]): Pattern[] {
    return patterns.filter((written) => !whyNeverMatches(written)).map((written) => new Pattern(written));
  }

  get matchesEverything(): boolean {
    return this.line === '*';
  }

  matches(line: string): boolean {
    const withNoArguments = this.line.endsWith(' *') && matchesWildcardWithCase(this.line.slice(0, -2), line);
    return withNoArguments || matchesWildcardWithCase(this.line, line);
  }

  /** Whether a command could match when only its start is known. The last word is incomplete. */
  mayMatchAfter(start: readonly string[]): boolean {
    const line = lineOf(start);
    const [head = ''] = this.line.split('*');
    return head.startsWith(line) || (head !== this.line && line.startsWith(head));
  }
}
