// Which variables a script may set, and what can be known of their values, as in `for file in src/*`.
import type { SyntaxNode } from 'unbash';
import { type Known, knownOutput } from './substitutions.ts';
import { partsOf, readWord, type Variables, type Word } from './words.ts';

/**
 * The variables that a script may set. Programs read upper-case names, except the few that models like to use.
 * The lower-case names that they read are zsh's `path`, and the proxy and npm settings.
 */
export const SCRIPT_VARIABLE = /^((?!path$|npm_|\w*_proxy$)[a-z][a-z\d_]*|(MERGE_)?BASE|FILES?)$/;

/** The assignments that may come before a command. */
const HARMLESS_VARIABLE =
  /^((LC_[A-Z]+|LANG|TZ|COLUMNS|NO_COLOR|FORCE_COLOR|CI|NODE_ENV|GIT_OPTIONAL_LOCKS)=|(GIT_)?PAGER=cat$|IFS=$)/;

export const isHarmlessAssignment = (word: Word): boolean => !word.expands && HARMLESS_VARIABLE.test(word.text);

function knownOf(node: SyntaxNode): Known | undefined {
  if (node.type !== 'Word') return undefined;
  const [part, ...others] = partsOf(node);
  if (part && others.length === 0 && knownOutput(part) === 'plain') return 'plain';
  const { text, expands, mayHideFlag } = readWord(node, new Map());
  if (mayHideFlag || text.startsWith('-')) return undefined;
  return !expands && /^[\w./@:+-]+$/.test(text) ? 'plain' : 'flag-free';
}

function settingsIn(node: SyntaxNode): [name: string, values: (Known | undefined)[]][] {
  if (node.type === 'For') return [[node.name.text, node.wordlist?.map(knownOf) ?? [undefined]]];
  if (node.type === 'Assignment') return [[node.name, [knownOf(node.value)]]];
  if (node.type !== 'Command' || ![node.name, ...node.args].some((word) => word?.value === 'read')) return [];
  return node.args.map((word) => [readWord(word, new Map()).text, [undefined]]);
}

export function variablesOf(nodes: SyntaxNode[]): Variables {
  const settings = nodes.flatMap(settingsIn);
  const variables = new Map<string, Known>(settings.map(([name]) => [name, 'plain']));
  for (const [name, values] of settings) if (values.includes('flag-free')) variables.set(name, 'flag-free');
  for (const [name, values] of settings) if (values.includes(undefined)) variables.delete(name);
  return variables;
}
