import { expect, test } from '@jest/globals';
import { parse } from 'smol-toml';
import { ROLE_HEADER, renderRole } from '../../../src/codex/role-file.ts';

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
