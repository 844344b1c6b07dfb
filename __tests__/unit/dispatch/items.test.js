import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { collect } from '../../../src/diagnostics.ts';
import { readItems } from '../../../src/dispatch/items.ts';
import { Project } from '../../../src/files/project.ts';
import { scratch, write } from '../../support/sandbox.js';

function reading(name, content) {
  const folder = scratch();
  write(join(folder, name), content);
  return collect(() => readItems(new Project(folder), name));
}

test.each([
  ['list.json', '[{"id": "12345678901234567890"}, 0.12345678901234567890, null]'],
  ['list.json', '\ufeff[\r\n{"id": "12345678901234567890"},\r\n0.12345678901234567890, null]\r\n\r\n'],
  ['list.JSONL', '\ufeff{"id": "12345678901234567890"}\r\n\r\n0.12345678901234567890\rnull'],
])('%s is read as it was saved: %j', (name, content) => {
  const value = [{ id: '12345678901234567890' }, 0.12345678901234568, null];
  expect(reading(name, content)).toEqual({ value, diagnostics: [] });
});

test.each([
  ['a comma too many', 'a.json', '[\n1,\n2,\n]', 'invalid_items', 3],
  ['a list that breaks off', 'a.json', '[\n{"a": 1},\n{"a":', 'invalid_items', 3],
  ['an object around the list', 'a.json', '{"items": [1]}', 'invalid_items', 1],
  ['a file that a failed step left empty', 'a.json', '', 'invalid_items', 1],
  ['a bad line', 'a.jsonl', '1\n\n{a: 1}\n', 'invalid_items', 3],
  ['an id that would be rounded', 'a.json', '[1,\n{"id": 12345678901234567890}]', 'invalid_items', 2],
  ['an item that is too large', 'a.jsonl', `1\n"${'x'.repeat(600_000)}"`, 'limit_exceeded', 2],
  ['an item that is nested too deep', 'a.jsonl', `1\n${'['.repeat(50_000)}${']'.repeat(50_000)}`, 'limit_exceeded', 2],
  ['UTF-16', 'a.json', Buffer.from('\ufeff[1]', 'utf16le'), 'not_utf8', undefined],
])('%s is refused with its place', (_, file, content, code, line) => {
  const [diagnostic] = reading(file, content).diagnostics;
  expect([diagnostic.code, diagnostic.file, diagnostic.line]).toEqual([code, file, line]);
});
