import { expect, test } from '@jest/globals';
import { didYouMean, likeliest, nearest } from '../../../src/text/nearest.ts';

const NAMES = ['stage', 'check', 'heir', 'none', 'codex-home', 'workflow', 'deny-tools', 'max-spawns', 'reviewer', 'a'];

test.each([
  ['stgae', 'stage'],
  ['hier', 'heir'],
  ['STAG', 'stage'],
  ['home', 'codex-home'],
  ['work', 'workflow'],
  ['deny_tools', 'deny-tools'],
  ['maxSpawns', 'max-spawns'],
  ['code-reviewer', 'reviewer'],
])('%s means %s', (word, name) => {
  expect(didYouMean(word, NAMES)).toBe(` Did you mean "${name}"?`);
});

test.each(['deploy', 'allow-tools', 'max-tokens', 'b', 'e', '', 'x'.repeat(5000)])('nothing is near %.20s', (word) => {
  expect([likeliest(word, NAMES), didYouMean(word, NAMES)]).toEqual([undefined, '']);
});

test('only ids that are really near are offered, the own family first', () => {
  const ids = ['o1', 'o3', 'gpt-4o', 'gpt-5.5-mini', 'gpt-5.4-mini', 'acme/coder-7:8b'];
  expect(nearest('sonnet', ids, 3)).toEqual([]);
  expect(nearest('gpt-5.4-mimi', ids, 3)).toEqual(['gpt-5.4-mini', 'gpt-5.5-mini']);
  expect(nearest('coder-7', ids, 3)).toEqual(['acme/coder-7:8b']);
});
