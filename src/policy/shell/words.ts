import type { Assignment, Word as ParsedWord, SyntaxNode, WordPart } from 'unbash';
import { COMMIT_VARIABLE, type Known, knownOutput, quotedText } from './substitutions.ts';

/** One word of a command, and what can be known of it before the shell expands it. */
export interface Word {
  /** Without its quotes. Expansions stay as they were written. */
  text: string;
  /** The text before the first expansion. */
  start: string;
  expands: boolean;
  /** It can expand to no word, or to more than one. */
  mayBeSeveral: boolean;
  /** It can expand to a flag that its text does not show. */
  mayHideFlag: boolean;
}

export const literalWord = (text: string): Word => ({
  text,
  start: text,
  expands: false,
  mayBeSeveral: false,
  mayHideFlag: false,
});

export const unknownWord = (text: string): Word => ({
  text,
  start: '',
  expands: true,
  mayBeSeveral: true,
  mayHideFlag: true,
});

export const textsOf = (words: readonly Word[]): string[] => words.map(({ text }) => text);

export const hasSubstitution = ({ expands, text }: Word): boolean => expands && /[$<]\(/.test(text);

export const isAssignment = ({ start }: Word): boolean => /^[A-Za-z_]\w*\+?=/.test(start);

/** No script may set these variables. Their names say that they contain a path. */
const PLACE_VARIABLE = /^(HOME|PWD|TMPDIR|GITHUB_WORKSPACE|RUNNER_TEMP|(?!LC_)[A-Z_]+_(HOME|DIR|PATH|ROOT))$/;
const IS_COMMIT_VARIABLE = new RegExp(`^(${COMMIT_VARIABLE})$`);

/** The variables of a script whose values are known so far. */
export type Variables = ReadonlyMap<string, Known>;

/** The parts of a word, including the parts inside double quotes. */
export function partsOf(node: SyntaxNode): WordPart[] {
  const parts = (node.type === 'Word' && node.parts) || [];
  return parts.flatMap((part) => (part.type === 'DoubleQuoted' ? [...part.parts] : [part]));
}

function literalText(part: WordPart): string | undefined {
  return part.type === 'Literal' || part.type === 'SingleQuoted' || part.type === 'AnsiCQuoted'
    ? part.value
    : undefined;
}

/** What is known about the value of `$name`, `${name}` or a substitution. */
function knownValue(part: WordPart, variables: Variables): Known | undefined {
  const name = literalText(part) === undefined ? /^\$\{?(\w+)\}?$/.exec(part.text)?.[1] : undefined;
  if (name === undefined) return knownOutput(part);
  if (IS_COMMIT_VARIABLE.test(name)) return 'plain';
  return variables.get(name) ?? (PLACE_VARIABLE.test(name) ? 'flag-free' : undefined);
}

function withTextWrittenOut(part: WordPart): WordPart {
  const value = quotedText(part);
  return value === undefined ? part : { type: 'Literal', pos: part.pos, end: part.end, text: part.text, value };
}

/** Whether the shell splits this part's result into words, each of which can be anything. */
function isSplit(part: WordPart, variables: Variables): boolean {
  if (part.type === 'DoubleQuoted') {
    return part.parts.some(({ type, text }) => type !== 'Literal' && type !== 'CommandExpansion' && text.includes('@'));
  }
  if (part.type === 'Glob' || part.type === 'BraceExpansion') return /[$`]/.test(part.text);
  return literalText(part) === undefined && knownValue(part, variables) !== 'plain';
}

/** Such as `{src,test}`. */
const isListOfNames = ({ text }: WordPart): boolean => /^\{[\w.][\w./-]*(,[\w.][\w./-]*)+\}$/.test(text);

export function readWord(node: ParsedWord | Assignment, variables: Variables): Word {
  if (node.type === 'Assignment') {
    const value = node.value.type === 'Word' ? readWord(node.value, variables) : unknownWord('(...)');
    return { ...value, text: `${node.name}=${value.text}`, start: `${node.name}=${value.start}` };
  }
  const outer = node.parts ?? [];
  const parts = outer.flatMap((part) => (part.type === 'DoubleQuoted' ? part.parts.map(withTextWrittenOut) : [part]));
  const firstExpansion = parts.findIndex((part) => literalText(part) === undefined);
  if (firstExpansion < 0) return literalWord(node.parts ? parts.map(literalText).join('') : node.value);

  const start = parts.slice(0, firstExpansion).map(literalText).join('');
  if (outer.some((part) => isSplit(part, variables))) return { ...unknownWord(node.value), start };
  // A known value can be empty, so the part after it counts too.
  const first = parts.find((part) => literalText(part) !== '' && !knownValue(part, variables));
  const mayStartWithDash = first !== undefined && !isListOfNames(first) && (literalText(first) ?? '-').startsWith('-');
  return {
    text: node.value,
    start,
    expands: true,
    mayBeSeveral: outer.some((part) => part.type !== 'DoubleQuoted' && literalText(part) === undefined),
    mayHideFlag: mayStartWithDash && !/^--[\w-]+=/.test(start),
  };
}
