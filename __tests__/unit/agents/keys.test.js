import { expect, test } from '@jest/globals';
import { readText } from './read.js';

const withKeys = (yaml) => readText(`---\ndescription: d\n${yaml}\n---\nWork.`);

test.each(
  Object.entries({
    model:
      'model_name modelId Model-Name default_model preferredModel llm models modle mdoel modelConfig model_settings',
    effort: 'reasoning reasoning_level thinking thinkingLevel effort-level efort reasoning_efort model_effort',
    tools: 'tool toolz tolos toolsets enabled_tools includeTools available-tools tool_allowlist allowed_commands',
    allowedTools: 'alowedTool',
    disallowedTools:
      'disalowedTools unallowed-tools not_allowed_tools no-tools banned_tools restrictedTools tools_denylist tool-blacklist deny denied_commands',
    readonly: 'readonyl is_read_only read-only-mode',
    permissionMode: 'permisionMode',
    maxTurns: 'maxTurn max_truns',
  }).flatMap(([meant, keys]) => keys.split(' ').map((key) => [key, meant])),
)('%s is not read, and the warning offers %s', (key, meant) => {
  const { agent, diagnostics } = withKeys(`${key}: x`);
  expect(diagnostics).toMatchObject([
    { code: 'misspelled_key', severity: 'warning', line: 3, message: expect.stringContaining(`mean "${meant}"?`) },
  ]);
  expect(agent).toMatchObject({ model: undefined, effort: undefined, restrictions: [] });
});

test.each([
  'mode: subagent\ncolor: red\nhidden: true\nuser-invocable: false\ntarget: vscode\nhandoffs: []\nmemory: user',
  'version: 2\ntags: [a]\ntitle: x\ntodos: x\nnotes: x\nmetadata: {}\nminTurns: 2\nmodules: x\ndiscovery: x',
  'model: small\nmodel_name: Small\neffort: low\nthinking: true',
  'readonly: false\ndisable-model-invocation: false\ntools:\ndisallowedTools: ""',
])('%j passes in silence, and limits nothing', (yaml) => {
  expect(withKeys(yaml)).toMatchObject({ diagnostics: [], agent: { restrictions: [] } });
});

test.each([
  'readonly: true',
  'Read_Only: yes',
  'allowed-tools: Read',
  'deny-tools: [Bash]',
  'tools: []',
  'tools: false',
  'network: false',
  'allow_write: false',
  'canEdit: no',
  'max-tool-uses: 3',
  'timeout-minutes: 5',
  'max_turns: 3',
])('%j is a limit', (yaml) => {
  expect(withKeys(yaml).agent.restrictions).toMatchObject([{ key: yaml.split(':')[0], place: { line: 3 } }]);
});

test.each([
  ['write: false', ['misspelled_key']],
  ['Bash: deny', ['misspelled_key']],
  ['access: read-only', ['misspelled_key']],
  ['writable: false\nno_write: true', ['misspelled_key', 'misspelled_key']],
  ['engine: {id: codex, model: small}', ['misspelled_key']],
  ['model:\nmodel_name: small', ['misspelled_key']],
  ['engine: codex\nno_write: false', []],
  ['mode: plan', ['misspelled_key']],
  ['write: true\naccess: public\ncapabilities: [review]', []],
])('a key with other uses is warned of only when its value forbids: %j', (yaml, codes) => {
  expect(withKeys(yaml).diagnostics.map(({ code }) => code)).toEqual(codes);
});
