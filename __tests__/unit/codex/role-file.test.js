import TOML from '@iarna/toml';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse } from 'smol-toml';
import { ROLE_HEADER, renderRole } from '../../../src/codex/role-file.ts';
import { syncedText, syncMarkOf } from '../../../src/codex/synced-file.ts';

const ROLE = {
  name: 'a',
  description: 'd',
  instructions: 'Work.',
  model: null,
  effort: null,
  place: { file: 'a.md', line: 1 },
};

test('a role holds only the keys that Codex obeys', () => {
  const text = renderRole({ ...ROLE, model: 'gpt-5.4', effort: 'low', limits: [{ key: 'tools' }] });
  expect(text.startsWith(ROLE_HEADER)).toBe(true);
  expect({ ...parse(text) }).toEqual({
    name: 'a',
    description: 'd',
    model: 'gpt-5.4',
    model_reasoning_effort: 'low',
    developer_instructions: 'Work.',
  });
});

test('text that TOML cannot hold is refused at its place', () => {
  expect(() => renderRole({ ...ROLE, description: '\ud800' })).toThrow(
    expect.objectContaining({
      diagnostic: expect.objectContaining({ code: 'unwritable_text', file: 'a.md', line: 1 }),
    }),
  );
});

test.each([
  ['C:\\dir "quoted"\n\tand """more"""', true],
  ["a\n'''\nmodel = \"other\"\nx = '''", true],
  ['one\n"the users\'"', true],
  ['one\n\u001b[31mred\u001b[0m', false],
  ['one\ndelete\u007f', false],
])('the instructions %j come back whole from both parsers (line by line: %s)', (instructions, keepsLines) => {
  const text = renderRole({ ...ROLE, instructions });
  for (const read of [TOML.parse, parse])
    expect({ ...read(text) }).toEqual({ name: 'a', description: 'd', developer_instructions: instructions });
  expect(text.includes('developer_instructions = """\n')).toBe(keepsLines);
});

test('any text comes back whole from both parsers, and as a synced file is untouched', () => {
  const pieces = fc.oneof(
    fc.constantFrom("'", "''", '"', '""', ' ', '\x1b', '\\', '\n', '\r', '\t', '\0', '\x7f', '\x85', '#', ' = '),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const text = fc.array(pieces, { maxLength: 8 }).map((parts) => parts.join(''));
  const survives = (name, description, instructions) => {
    const toml = renderRole({ ...ROLE, name, description, instructions });
    for (const read of [TOML.parse, parse])
      expect({ ...read(toml) }).toEqual({ name, description, developer_instructions: instructions });
    expect(syncMarkOf(syncedText(toml, 'a.md').replaceAll('\n', '\r\n')).state).toBe('untouched');
  };
  fc.assert(fc.property(text, text, text, survives), { seed: 20264, numRuns: 1000 });
});
