import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parseFlags } from '../../../src/cli/flags.ts';
import { runWith } from '../../../src/commands/main.ts';
import { endpointFor } from '../../../src/compile/catalog.ts';
import { readSources } from '../../../src/compile/sources.ts';
import { outcomeOf } from '../../../src/outcome.ts';
import { agentBlock, agentFile, Sandbox, write } from '../../support/sandbox.js';

const READS = { stage: 'run', doctor: 'run', check: 'survey', lock: 'survey', sync: 'project' };
const GATEWAY = 'engine: {id: codex, api-target: gate.example}';

/** Where a run would ask for its catalog, without asking there. */
async function endpointOf(words, settings, { isGhAw = true, body = '' } = {}) {
  const box = new Sandbox({
    '.github/workflows/daily.md': `---\non: push\n${settings}\n---\n${body}`,
    'gateway.md': `---\n${GATEWAY}\n---\n${agentBlock('c')}`,
    'direct.md': `---\non: push\nengine: codex\n---\n${agentBlock('e')}`,
    'blocks.md': agentBlock('d'),
    '.claude/agents/a.md': agentFile('a'),
  });
  if (isGhAw) write(join(box.root, 'temp/gh-aw/actions/setup.sh'), '');
  const variables = {
    ...box.env,
    RUNNER_TEMP: join(box.root, 'temp'),
    GH_AW_RUNTIME_DIR: join(box.root, 'gh-aw'),
    GITHUB_WORKFLOW_REF: 'acme/app/.github/workflows/daily.lock.yml@refs/heads/main',
  };
  const request = { ...parseFlags(words.split(' ')), directory: box.project, providerKeys: {} };
  let endpoint;
  await runWith(request, { variables, userHome: box.userHome }, async (config, host) => {
    endpoint = endpointFor(config, host, readSources(config, host, { reads: READS[config.mode] }).value);
    return outcomeOf('');
  });
  return endpoint;
}

const hostAskedBy = async (...args) => (await endpointOf(...args)).url?.host ?? 'nobody';

test.each([
  ['stage', 'engine: codex', 'api.openai.com'],
  ['check', 'engine: codex', 'api.openai.com'],
  ['stage', GATEWAY, 'gate.example'],
  ['check', GATEWAY, 'gate.example'],
  ['check --workflow gateway.md', 'engine: codex', 'nobody'],
  ['lock', GATEWAY, 'gate.example'],
  ['sync', GATEWAY, 'gate.example'],
  ['stage --workflow typo.md', GATEWAY, 'gate.example'],
  ['stage --workflow blocks.md', GATEWAY, 'gate.example'],
  ['stage', 'engine: {id: codex, api-target: gate.example', 'nobody'],
  ['check', 'imports: [typo.md]', 'nobody'],
  ['stage', 'imports: [acme/shared/engine.md@v1]', 'nobody'],
  ['stage', 'engine: codex\nimports: [acme/shared/tools.md@v1]', 'api.openai.com'],
  ['stage --provider codex', 'engine: {id: codex, model: copilot/gpt-5.4}', 'api.githubcopilot.com'],
])('in a gh-aw job, %s under %j asks %s', async (words, settings, host) => {
  expect(await hostAskedBy(`${words} --agents .claude/agents`, settings)).toBe(host);
});

test("agent files beside a gateway's workflow do not make its key OpenAI's", async () => {
  expect(await hostAskedBy('check', GATEWAY, { isGhAw: false, body: agentBlock('b') })).toBe('nobody');
});

test.each([
  ['check --workflow .github/workflows --workflow gateway.md', false, true],
  ['check --workflow .github/workflows', false, false],
  ['check --workflow .github/workflows --workflow gateway.md', true, false],
])("%s, in a gh-aw job: %s, doubts that the key is OpenAI's: %s", async (words, isGhAw, hasGatewayBeside) => {
  expect(await endpointOf(words, 'engine: codex', { isGhAw, body: agentBlock('b') })).toMatchObject({
    url: { host: 'api.openai.com' },
    hasGatewayBeside,
  });
});

test.each([
  'config: \'openai_base_url = "https://gate.example"\'',
  'args: [-c, model_providers.x.base_url=https://gate.example]',
])("a workflow with %s doubts that the key is OpenAI's", async (setting) => {
  const endpoint = await endpointOf('stage', `engine: {id: codex, ${setting}}`, { body: agentBlock('b') });
  expect(endpoint.hasGatewayBeside).toBe(true);
});

test("a job with a gateway doubts its key also when it stages another job's workflow", async () => {
  expect(await endpointOf('stage --workflow direct.md --agents .claude/agents', GATEWAY)).toMatchObject({
    hasGatewayBeside: true,
  });
  expect(await endpointOf('stage --workflow direct.md --agents .claude/agents', 'engine: codex')).toMatchObject({
    hasGatewayBeside: false,
  });
});
