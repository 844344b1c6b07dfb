import type { Assignment, Word as ParsedWord, WordPart } from 'unbash';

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

export const isAssignment = ({ start }: Word): boolean => /^[A-Za-z_]\w*\+?=/.test(start);

/** Programs read variables in upper case. The exceptions are zsh's `path`, and the settings of proxies and of npm. */
export const SCRIPT_VARIABLE = /^(?!path$|npm_|\w*_proxy$)[a-z][a-z\d_]*$/;

/** No script may set these, and by their names they hold a path or a commit. */
const PLACE_VARIABLE = /^(HOME|PWD|TMPDIR|GITHUB_WORKSPACE|RUNNER_TEMP|(?!LC_)[A-Z_]+_(HOME|DIR|PATH|ROOT|SHA))$/;

/** The variables of a script that never start with a dash. A `plain` one is a single word even without quotes. */
export type Variables = ReadonlyMap<string, 'plain' | 'flag-free'>;

function literalText(part: WordPart): string | undefined {
  return part.type === 'Literal' || part.type === 'SingleQuoted' || part.type === 'AnsiCQuoted'
    ? part.value
    : undefined;
}

/** The name in `$name` or `${name}`. */
const variableOf = ({ text }: WordPart): string => /^\$\{?(\w+)\}?$/.exec(text)?.[1] ?? '';

/** The shell cuts the result of this part into words, each of which can be anything. */
function isSplit(part: WordPart, variables: Variables): boolean {
  if (part.type === 'DoubleQuoted') return part.parts.some((inner) => inner.type !== 'Literal' && /@/.test(inner.text));
  if (part.type === 'Glob' || part.type === 'BraceExpansion') return /[$`]/.test(part.text);
  return literalText(part) === undefined && variables.get(variableOf(part)) !== 'plain';
}

/** Such as `{src,test}`. */
const isListOfNames = ({ text }: WordPart): boolean => /^\{[\w.][\w./-]*(,[\w.][\w./-]*)+\}$/.test(text);

export function readWord(node: ParsedWord | Assignment, variables: Variables): Word {
  if (node.type === 'Assignment') {
    const value = node.value.type === 'Word' ? readWord(node.value, variables) : unknownWord('(...)');
    return { ...value, text: `${node.name}=${value.text}`, start: `${node.name}=${value.start}` };
  }
  const outer = node.parts ?? [];
  const parts = outer.flatMap((part): readonly WordPart[] => (part.type === 'DoubleQuoted' ? part.parts : [part]));
  const firstExpansion = parts.findIndex((part) => literalText(part) === undefined);
  if (firstExpansion < 0) return literalWord(node.value);

  const start = parts.slice(0, firstExpansion).map(literalText).join('');
  if (outer.some((part) => isSplit(part, variables))) return { ...unknownWord(node.value), start };
  // A flag-free variable can be empty, so the part after it counts too.
  const isFlagFree = (name: string) => variables.has(name) || PLACE_VARIABLE.test(name);
  const first = parts.find((part) => literalText(part) !== '' && !isFlagFree(variableOf(part)));
  const mayStartWithDash = first !== undefined && !isListOfNames(first) && (literalText(first) ?? '-').startsWith('-');
  return {
    text: node.value,
    start,
    expands: true,
    mayBeSeveral: outer.some((part) => part.type !== 'DoubleQuoted' && literalText(part) === undefined),
    mayHideFlag: mayStartWithDash && !/^--[\w-]+=/.test(start),
  };
}
