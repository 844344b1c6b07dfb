// What is known of the value of a `$(...)` before it runs. Its commands are checked like all others.
import type { WordPart } from 'unbash';

/** A value that never starts with a dash. A `plain` one has no dash after a space either, so it needs no quotes. */
export type Known = 'plain' | 'flag-free';

/** No script may set these variables. Their names say that they contain a commit or a branch, which has no space. */
export const COMMIT_VARIABLE = '(?!LC_)[A-Z_]+_SHA|GITHUB_BASE_REF';

// `git rev-parse` prints back what it does not understand, and -h prints flags, so every word is listed.
const VARIABLE = String.raw`\$(${COMMIT_VARIABLE})\b|\$\{(${COMMIT_VARIABLE})\}`;
const BARE_NAME = String.raw`\w[\w./@^~-]*|(\w[\w./-]*/)?(${VARIABLE})|@\{u(pstream)?\}`;
const NAME = `${BARE_NAME}|"(${BARE_NAME})"|'(${BARE_NAME})'`;
const FLAG = String.raw`-[1nq]|--(quiet|verify|short|abbrev-ref|fork-point|tags|always|count|(abbrev|max-count|max-parents)=\d+)`;
const PRINTS_NAMES = new RegExp(
  `^(git (merge-base|rev-parse|rev-list|describe|branch --show-current)( (${NAME}|${FLAG}))*( 2>/dev/null)?|echo (${NAME}))$`,
);
const PRINTS_FOLDER = /^(pwd|git rev-parse --show-toplevel)$/;

export function knownOutput({ type, text }: WordPart): Known | undefined {
  if (type === 'ProcessSubstitution') return 'plain';
  if (type !== 'CommandExpansion') return undefined;
  const commands = text.slice('$('.length, -1).trim().split(' || ');
  if (commands.every((command) => PRINTS_NAMES.test(command))) return 'plain';
  return commands.every((command) => PRINTS_FOLDER.test(command)) ? 'flag-free' : undefined;
}

/** The text of `$(cat <<'END' ... END)`, which is how a model quotes a commit message. */
export function quotedText({ type, text }: WordPart): string | undefined {
  const [, , end, body] = /^\$\(\s*cat *<< *(['"])(\w+)\1\n(.*\n)\2\s*\)$/s.exec(text) ?? [];
  const isWhole = type === 'CommandExpansion' && body !== undefined && !`\n${body}`.includes(`\n${end}`);
  return isWhole ? body.replace(/(?<!\n)\n+$/, '') : undefined;
}
