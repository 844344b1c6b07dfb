import { dirname } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { partsOf } from '../../../src/dispatch/parts.ts';
import { tasksOf, textOf } from '../../../src/dispatch/tasks.ts';

/** An added file whose lines take about 100 bytes each. */
const added = (file, length) => ({
  file,
  status: 'added',
  hunks: [{ newStart: 1, lines: Array.from({ length }, (_, line) => `+${`${file}:${line};`.padEnd(95, 'x')}`) }],
});

const work = (own) => [{ role: 'a', files: [], items: [], isWhole: false, fewestWorkers: 1, ...own }];

test('each line is in one part, no part is too large, and what fits into one stays together', () => {
  const shapes = fc.array(fc.tuple(fc.nat(4), fc.oneof(fc.nat(40), fc.nat(900))), { maxLength: 20 });
  const property = fc.property(shapes, (shape) => {
    const files = shape.map(([folder, length], index) => added(`d${folder}/f${index}`, length));
    const parts = partsOf(files);
    const linesIn = (text) => (text.match(/d\d\/f\d+:\d+;/g) ?? []).sort();
    expect(linesIn(parts.map(({ text }) => text).join(''))).toEqual(linesIn(JSON.stringify(files)));
    for (const { text } of parts) expect(text.length).toBeLessThanOrEqual(40_000);
    for (const { file } of files) {
      const folder = files.filter((other) => dirname(other.file) === dirname(file));
      for (const group of [folder, folder.filter((other) => other.file === file)]) {
        const holding = parts.filter((part) => group.some((each) => part.files.includes(each.file)));
        if (group.flatMap(({ hunks }) => hunks[0].lines).length < 380) expect(holding).toHaveLength(1);
      }
    }
  });
  fc.assert(property, { seed: 29, numRuns: 40 });
});

test('a task does not grow with the change, and names its neighbours first', () => {
  const files = Array.from({ length: 3000 }, (_, index) => added(`d${Math.floor(index / 1000)}/f${index}`, 1));
  const tasks = tasksOf(work({ files }), { base: 'abc', files });
  expect(Math.max(...tasks.map(({ text }) => text.length))).toBeLessThan(42_000);
  expect(tasks.at(-1).text).toMatch(/Other changed files: \["d2\/f2000",.*, and \d{4} more\./);
});

test('min-completed repeats the parts, and the one task', () => {
  const files = [added('a', 300), added('b', 300)];
  const change = { base: 'abc', files };
  expect(tasksOf(work({ files, fewestWorkers: 3 }), change).map((task) => task.files)).toEqual([['a'], ['b'], ['a']]);
  expect(tasksOf(work({ isWhole: true, fewestWorkers: 2 }), change)).toHaveLength(2);
  expect(tasksOf(work({ fewestWorkers: 2 }), change)).toEqual([]);
});

test('a part gets the answers about its own files, and is told of a task that failed', () => {
  const earlier = [
    { role: 'r', files: ['a', 'b'], isDone: true, answer: 'ABOUT_A' },
    { role: 'r', files: ['c'], isDone: true, answer: 'ABOUT_C' },
    { role: 'w', isDone: false },
  ];
  const text = textOf({ role: 'x', files: ['a'], text: 'TASK' }, earlier);
  expect(text).toMatch(/^TASK.*ABOUT_A\n\nFrom "w":\nThere is no answer/s);
  expect(text).not.toContain('ABOUT_C');
});
