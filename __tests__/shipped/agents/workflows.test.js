import { expect, test } from '@jest/globals';
import { agentBlock, agentFile, Sandbox } from '../../support/sandbox.js';

const FLOW = '.github/workflows/flow.md';
const HEAD = '## agent: `a`\n---\ndescription: d\n---\n';

test('the agents of a workflow and of its imports become roles', async () => {
  const box = new Sandbox({
    [FLOW]:
      '---\nimports: [shared/x.md]\n---\n## agent: `b`\n{{#runtime-import .github/agents/b.md}}\n## Next\nNot an agent.',
    '.github/workflows/shared/x.md': `---\ntools: {}\n---\n${HEAD}One`,
    '.github/agents/b.md': agentFile('b', 'gpt-5.4', 'Two'),
  });
  expect(await box.stage('--workflow', FLOW)).toMatchObject({
    diagnostics: [],
    roles: [
      { source: '.github/workflows/shared/x.md', line: 4 },
      { source: FLOW, line: 4 },
    ],
  });
  expect(box.roles()).toMatchObject({
    a: { developer_instructions: 'One' },
    b: { developer_instructions: 'Two', model: 'gpt-5.4' },
  });
});

test.each([
  [`\n---\non: push\n---\n<!-- one\ntwo -->\n${agentBlock('a', 'gone')}`, 'model_unavailable', 10],
  [`---\nmodel: [gone, lost]\n---\n${HEAD}One`, 'model_unavailable', 2],
  [`---\nengine:\n  model: gone\n---\n${HEAD}One`, 'model_unavailable', 3],
  [`---\nengine:\n  model-provider: anthropic\n---\n${HEAD}One`, 'unsupported_provider', 3],
  [`---\nmodels:\n  a: [x]\n  b: []\n---\n${HEAD}One`, 'invalid_aliases', 4],
  ['---\nimports:\n  - gone.md\n---\n', 'import_not_found', 3],
])('%j is the error %s on line %d', async (workflow, code, line) => {
  const report = await new Sandbox({ [FLOW]: workflow }).stage('--workflow', FLOW);
  expect(report).toMatchObject({ status: 1, diagnostics: [{ code, file: FLOW, line }] });
});
