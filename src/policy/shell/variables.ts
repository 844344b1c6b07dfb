// What can be known of the variables that a script sets, as in `for file in src/*`.
import type { SyntaxNode } from 'unbash';
import { type Known, knownOutput } from './substitutions.ts';
import { readWord, type Variables } from './words.ts';

function knownOf(node: SyntaxNode): Known | undefined {
  if (node.type !== 'Word') return undefined;
  const [part, ...others] =
    node.parts?.flatMap((each) => (each.type === 'DoubleQuoted' ? [...each.parts] : [each])) ?? [];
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
