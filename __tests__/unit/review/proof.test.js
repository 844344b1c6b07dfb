import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { piecesOf } from '../../../src/review/diff-text.ts';
import { unseenFiles } from '../../../src/review/proof.ts';

const changed = (file, ...lines) => ({ file, status: 'modified', hunks: [{ oldStart: 1, newStart: 1, lines }] });

const unseen = (files, ...texts) =>
  unseenFiles([{ files, eachText: (visit) => texts.map(visit) }]).map(({ file }) => file);

test.each([
  ['a diff', ['-x = 1', '+x = 2', ' other'], '-x = 1\n+x = 2', true],
  ['the new file, which lacks the removed line', ['-x = 1', '+x = 2'], 'x = 2', false],
  ['numbered lines', ['+  x = 2'], '    12\t  x = 2', true],
  ['a search', ['+x = 2'], 'src/a.ts:12:x = 2', true],
  ['CRLF', ['+x = 2\r'], 'x = 2\n', true],
  ['JSON', ['+x = "\\n"', '+\ty'], JSON.stringify({ output: '+x = "\\n"\n+\ty\n' }), true],
  ['a line that was cut', ['+x = 1 + 2'], 'x = 1…9 tokens truncated… + 2', false],
  ['the end of another word', ['+x = 2'], 'max = 2', false],
  ['a moved line, seen only where it is now', ['-check()', ' act()', '+check()'], 'act()\ncheck()', false],
  ['one of two like lines', ['+x = 2', '+x = 2'], '+x = 2', false],
  ['a line that reads like a mark and another line', ['- item', '+- item'], '- item\n+- item', true],
  ['a diff in colour', ['-x = 1', '+x = 2'], '\x1b[31m-x = 1\x1b[m\n\x1b[32m+\x1b[m\x1b[32mx = 2\x1b[m', true],
  ['a line with colours of its own', ['+\x1b[1mx\x1b[0m'], '+\x1b[1mx\x1b[0m', true],
  [
    'the new file, which has a removed line elsewhere',
    [' ', '-@login', ' def b():'],
    '@login\ndef a():\n\ndef b():',
    false,
  ],
  ['the old file', [' pass', ' ', '-@login', ' def b():'], '1\tpass\n2\t\n3\t@login\n4\tdef b():', true],
  ['the new file, where a line became a comment', [' a()', '-check()', '+// check()'], 'a()\n// check()', false],
  ['the old file and the new', [' a()', '-check()', '+// check()'], 'a()\n// check()\n\na()\ncheck()', true],
  ['the new file twice, for a new indentation', [' if a:', '-  b()', '+b()'], 'if a:\nb()\nif a:\nb()', false],
  ['the new file', [' a()', ' ', '+return true', ' b()'], 'a.ts:1:a()\na.ts:2:\na.ts:3:return true', true],
  ['the same line in another file', [' a()', '+return true', ' b()'], 'c()\nreturn true\nd()', false],
  ['blank lines', ['+', '-  '], '', true],
  ['a long line, whole', [`+${'ab '.repeat(2000)}`], `+${'ab '.repeat(2000)}`, true],
  ['the end of a long line', [`+start ${'ab '.repeat(2000)}`], `+${'ab '.repeat(2000)}`, false],
])('%s', (_, lines, text, isShown) => {
  expect(unseen([changed('a', ...lines)], text)).toEqual(isShown ? [] : ['a']);
});

test.each([
  [{ status: 'moved', from: 'src/a.ts', path: 'lib/a.ts' }, 'rename from src/a.ts\nrename to lib/a.ts'],
  [{ status: 'moved', from: 'src/a.ts', path: 'zoé\n.ts' }, 'rename to "zo\\303\\251\\n.ts"'],
  [{ status: 'modified', modes: ['100644', '100755'] }, 'old mode 100644\nnew mode 100755'],
])('a move or a new mode must be shown, by git or by its piece: %j', (how, byGit) => {
  const file = { file: 'a', hunks: [], ...how };
  const texts = ['Review lib/a.ts', byGit, piecesOf(file, 9000)[0]];
  expect(texts.map((text) => unseen([file], text))).toEqual([['a'], [], []]);
});

test('a line that many files share counts for none until it was seen for each', () => {
  const files = [changed('a', '+use(x)'), changed('b', '+use(x)'), changed('c', '+use(x)', '+own')];
  expect(unseen(files, '+use(x)')).toEqual(['a', 'b', 'c']);
  expect(unseen(files, '+use(x)\n+use(x)')).toEqual(['c']);
});

test('the pieces of any diff fit, show it whole, and are each needed', () => {
  const odd = fc.string({ unit: 'binary', maxLength: 30 }).map((text) => text.replaceAll('\n', ''));
  const line = fc.tuple(fc.constantFrom('+', '-'), odd, fc.constantFrom(1, 1, 1, 30, 700));
  const property = fc.property(fc.array(line, { minLength: 1, maxLength: 40 }), (parts) => {
    const textOf = ([mark, text, times], index) =>
      mark + Array.from({ length: times }, (_, each) => `${text}<${index}.${each}>`).join('');
    const file = changed('a', ...parts.map(textOf));
    const pieces = piecesOf(file, 9000);
    expect(Math.max(...pieces.map((piece) => Buffer.byteLength(piece)))).toBeLessThanOrEqual(9000);
    expect(unseen([file], ...pieces)).toEqual([]);
    expect(unseen([file], ...pieces.map((output) => JSON.stringify({ output })))).toEqual([]);
    expect(unseen([file], ...pieces.slice(1))).toEqual(['a']);
  });
  fc.assert(property, { seed: 2027, numRuns: 40 });
});

test('a piece has the lines of the new file', () => {
  const hunks = [
    { oldStart: 7, newStart: 9, lines: [' a', '-b', '+c', '+d'] },
    { oldStart: 40, newStart: 43, lines: ['+e', '\\ No newline at end of file'] },
  ];
  expect(
    piecesOf({ file: 'n.sh', path: 'n.sh', from: 'o.sh', status: 'moved', modes: ['100644', '100755'], hunks }, 9000),
  ).toEqual([
    '=== "n.sh" (moved from "o.sh")\nrename to n.sh\nold mode 100644\nnew mode 100755\n9 a\n-b\n10+c\n11+d\n...\n43+e\n\\ No newline at end of file\n',
  ]);
});
