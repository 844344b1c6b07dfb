import { expect, test } from '@jest/globals';
import { flagValue, readCommand } from '../../../src/codex/command.ts';
import { InProcess } from '../../support/in-process.js';
import { agentBlock } from '../../support/sandbox.js';

test.each([
  ['model = "gpt-5.6-sol"\nfeatures.multi_agent = false', [], []],
  ['model = "gpt-6-luna"\nagents.max_depth = 0', [], []],
  ['model = "gpt-5.5"\nfeatures.collab = false', ['--model', 'gpt-5.6-sol'], []],
  ['model = "gpt-5.5"\nfeatures.multi_agent = false\nfeatures.multi_agent_v2 = true', [], []],
  ['model = "gpt-5.6-luna"\nagents.max_depth = 0', [], ['error']],
  ['model = "gpt-5.6-sol"\nfeatures.multi_agent = false', ['--model', 'gpt-5.5'], ['error']],
  ['model = "gpt-5.6-sol"\nagents.enabled = false', [], ['error']],
  ['features.multi_agent = false', [], ['warning']],
  ['model = "gpt-5.6-sol"\nmodel_catalog_json = "v1.json"\nagents.max_depth = 0', [], ['warning']],
])('a home with %j and the flags %j gives feature_disabled as %j', async (config, flags, severities) => {
  const { diagnostics } = await new InProcess({ 'workflow.md': agentBlock('a'), '../home/config.toml': config }).stage(
    ...flags,
  );
  expect(diagnostics).toMatchObject(severities.map((severity) => ({ severity, code: 'feature_disabled' })));
});

test.each([
  ['model = "gpt-5.6-sol"', []],
  ['model = "gpt-5.5"', ['error']],
  ['', ['warning']],
])("a project's multi_agent = false is checked with the home's %j, as %j", async (config, severities) => {
  const { diagnostics } = await new InProcess({
    'workflow.md': agentBlock('a'),
    '.codex/config.toml': 'features.multi_agent = false',
    '../home/config.toml': config,
  }).stage();
  expect(diagnostics).toMatchObject(severities.map((severity) => ({ severity, code: 'feature_disabled' })));
});

test.each([
  ['codex exec -m gpt-6-luna task', 'gpt-6-luna'],
  ['npx @openai/codex@0.177.3 --model=gpt-6-luna', 'gpt-6-luna'],
  ['codex exec task', undefined],
  ['codex exec -cmodel_verbosity=low task', undefined],
  ['python -m runner', undefined],
])('the main model of %j is %s', (command, model) => {
  expect(flagValue(readCommand(command.split(' ')), 'model')).toBe(model);
});
