import { expect, test } from '@jest/globals';
import { unreadKeysNote } from '../../../src/agents/unread-keys.ts';
import { readText } from './read.js';

const withKeys = (yaml) => readText(`---\ndescription: d\n${yaml}\n---\nWork.`);

test.each(
  Object.entries({
    model: 'models modle mdoel',
    effort: 'efort',
    reasoningEffort: 'reasoning_efort',
    tools: 'tool toolz tolos',
    allowedTools: 'alowedTool',
    disallowedTools: 'disalowedTools',
    readonly: 'readonyl',
    permissionMode: 'permisionMode',
    maxTurns: 'maxTurn max_truns',
  }).flatMap(([meant, keys]) => keys.split(' ').map((key) => [key, meant])),
)('%s is not read, and the warning offers %s', (key, meant) => {
  const { agent, diagnostics } = withKeys(`${key}: x`);
  expect(diagnostics).toMatchObject([
    { code: 'misspelled_key', severity: 'warning', line: 3, fix: `Did you mean "${meant}"?` },
  ]);
  expect(agent).toMatchObject({ model: undefined, effort: undefined, restrictions: [] });
});

test.each(
  `modelOverride model_name modelId llm engine thinking reasoning_level toolsets enabled_tools unallowed-tools no-tools deny
   is_read_only write Bash access mode color todos minTurns modules`.split(/\s+/),
)('%s is named in the note, and is no warning', (key) => {
  const { agent, diagnostics } = withKeys(`${key}: x`);
  expect(diagnostics).toEqual([]);
  expect(agent).toMatchObject({ model: undefined, effort: undefined, restrictions: [] });
  expect(unreadKeysNote([agent])).toEqual([expect.stringContaining(`: "${key}".`)]);
});

test('a key is named once, however many agents have it and however they spell it', () => {
  const agents = ['color: red\nuser-invocable: no', 'Color: blue\nuserInvocable: no'].map(
    (yaml) => withKeys(yaml).agent,
  );
  expect(unreadKeysNote(agents)).toEqual([expect.stringMatching(/: "color", "user-invocable"\.$/)]);
});

test('keys that are read give no note', () => {
  expect(unreadKeysNote([withKeys('Name: a\nmodel: small\nreasoning_effort: low\ntools: Read').agent])).toEqual([]);
});

test('a near key beside the real one is no misspelling', () => {
  expect(withKeys('model: small\nmodels: [a]').diagnostics).toEqual([]);
  expect(withKeys('model:\nmodels: [a]').codes).toEqual(['misspelled_key']);
});
