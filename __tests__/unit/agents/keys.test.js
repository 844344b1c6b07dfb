import { expect, test } from '@jest/globals';
import { readText } from './read.js';

const withKeys = (yaml) => readText(`---\ndescription: d\n${yaml}\n---\nWork.`);

test.each([
  'mode: subagent\ncolor: red\nhidden: true\nuser-invocable: false\ntarget: vscode\nhandoffs: []\nmemory: user',
  'version: 2\ntags: [a]\ntitle: x\ntodos: x\nnotes: x\nmetadata: {}\nminTurns: 2\nmodules: x\ndiscovery: x',
  'model: small\nmodel_name: Small\neffort: low\nthinking: true',
  'readonly: false\ndisable-model-invocation: false\ntools:\ndisallowedTools: ""',
  'permissionMode: default',
  'permission-mode: Default',
])('%j passes in silence, and limits nothing', (yaml) => {
  expect(withKeys(yaml)).toMatchObject({ diagnostics: [], agent: { restrictions: [] } });
});

test.each([
  'readonly: true',
  'Read_Only: yes',
  'permissionMode: plan',
  'disallowedTools: default',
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
