// What can be known of the variables that a script sets, as in `for file in src/*`.
import type { SyntaxNode } from 'unbash';
import { readWord, unknownWord, type Variables, type Word } from './words.ts';

const UNKNOWN = unknownWord('');

const readValue = (node: SyntaxNode): Word => (node.type === 'Word' ? readWord(node, new Map()) : UNKNOWN);

function settingsIn(node: SyntaxNode): [name: string, values: Word[]][] {
  if (node.type === 'For') return [[node.name.text, node.wordlist?.map(readValue) ?? [UNKNOWN]]];
  if (node.type === 'Assignment') return [[node.name, [readValue(node.value)]]];
  if (node.type !== 'Command' || ![node.name, ...node.args].some((word) => word?.value === 'read')) return [];
  return node.args.map((word) => [readValue(word).text, [UNKNOWN]]);
}

const isFlagFree = ({ mayHideFlag, text }: Word): boolean => !mayHideFlag && !text.startsWith('-');
const isPlain = ({ expands, text }: Word): boolean => !expands && /^[\w./@:+-]+$/.test(text);

export function variablesOf(nodes: SyntaxNode[]): Variables {
  const settings = nodes.flatMap(settingsIn);
  const variables = new Map<string, 'plain' | 'flag-free'>(settings.map(([name]) => [name, 'plain']));
  for (const [name, values] of settings) if (!values.every(isPlain)) variables.set(name, 'flag-free');
  for (const [name, values] of settings) if (!values.every(isFlagFree)) variables.delete(name);
  return variables;
}
