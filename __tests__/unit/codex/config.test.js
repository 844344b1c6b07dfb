import { expect, test } from '@jest/globals';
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
