import { expect, test } from '@jest/globals';
import { globMatcher, globProblems } from '../../../src/files/globs.companion.ts';

test.each([
  [
    ['src/**'],
    ['src/a.ts', 'src/.env', 'src/a/.b/c', 'src/a\nb'],
    ['a.ts', 'srcs/a', 'lib/src/a', 'SRC/a', '../src/a'],
  ],
  [['src'], ['src', 'src/a/b'], ['srcs/a']],
  [['./src/'], ['src/a/b'], ['a']],
  [['src/*'], ['src/a'], ['src/a/b']],
  [['*.md'], ['a.md', '.a.md'], ['docs/a.md']],
  [['.'], ['a', '.github/a'], ['../a']],
  [['**'], ['a', '.github/a'], ['../a', '../../a/b']],
  [['**/*.{ts,js}'], ['a.ts', 'a/b.js'], ['a.tsx', '../a.ts']],
  [['!src/generated', 'src/**', '!**/*.snap'], ['src/a'], ['src/generated/a', 'src/a.snap', 'src/generated/a\nb']],
  [['../shared/**', '!**/*.snap'], ['../shared/a'], ['shared/a', '../shared/a.snap', '../a']],
  [['app/(shop)/[id]/+page.ts', 'app/(a)/**'], ['app/(shop)/[id]/+page.ts', 'app/(a)/b'], ['app/a/b']],
  [['app/[...slug]/**', 'app/[[...all]]'], ['app/[...slug]/a', 'app/[[...all]]/a'], ['app/a/b']],
  [
    ['*.[jt]s', '[!_]*.md'],
    ['a.js', 'a.ts', 'a.md'],
    ['a.cs', '_a.md'],
  ],
  [
    ['src/**.ts', '!**.d.ts'],
    ['src/a.ts', 'src/a/b.ts'],
    ['a.ts', 'src/a/b.d.ts'],
  ],
  [['**/*.{ts, js}'], ['a.ts', 'a/b.js'], ['a.tsx']],
  [['src/**', '!src/*/**/*.ts', '!src/*'], ['src/a/b'], ['src/a']],
  [[], [], ['a']],
])('%j matches %j and not %j', (globs, inside, outside) => {
  expect([...inside, ...outside].filter(globMatcher(globs))).toEqual(inside);
  expect(globProblems(globs)).toEqual([]);
});

test.each([
  ['', 'is empty'],
  ['!', 'is empty'],
  ['/src/**', 'is absolute'],
  ['!/src/**', 'is absolute'],
  ['~/src', 'is absolute'],
  ['C:/src', 'is absolute'],
  ['$GITHUB_WORKSPACE/src', 'is absolute'],
  ['src\\**', 'has a backslash'],
  ['! src', 'a space'],
  ['!!src', 'two "!"'],
  ['src/!(generated)/**', 'extended glob'],
  ['src/**, docs/**', 'one glob'],
  ['src/** docs/**', 'one glob'],
  ['**/*.{ts}', 'one choice'],
])('%j can match nothing: %s', (glob, cause) => {
  expect(globProblems(['a', glob])).toEqual([
    { index: 1, problem: expect.stringContaining(cause), fix: expect.stringMatching(/\w/) },
  ]);
});

test('exclusions alone can match nothing', () => {
  expect(globProblems(['!docs/**'])).toMatchObject([{ index: 0, fix: 'Put "**" before them.' }]);
});

test('nor can a glob that would take back part of an excluded folder', () => {
  expect(globProblems(['**', '!docs/**', 'docs/api/**', 'docs/a.md', 'docs.md'])).toMatchObject([
    { index: 2, problem: expect.stringContaining('"!docs/**"') },
    { index: 3 },
  ]);
});
