// One table of set-ups. For each, what a staging concludes is compared with what the real Codex then does.
import fs from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { eventStream } from '../../src/codex/responses.ts';
import { CODEXES, quietConfig } from '../support/codex.js';
import { sample } from '../support/matrix.js';
import { agentFile, Sandbox, write } from '../support/sandbox.js';
import { etcTest, withEtcCodex } from '../support/scratch-etc.js';
import { listen, openAiList } from '../support/servers.js';

const USUAL = { model: 'gpt-5.4', provider: 'v1', hooks: true, agents: true };
const NO_HOOKS = 'features.hooks = false';
const NO_V1 = 'features.multi_agent = false';
const OTHER = 'model_provider = "other"';

/**
 * The files, the command's flags, and how the outcome differs from the usual one. `home` holds settings, `features`
 * those of its table, and `trust` the project's level. A provider is known by the path of its URL.
 */
const SETUPS = [
  [{}, '', {}],
  [{ features: 'multi_agent = false' }, '', { agents: false }],
  [{ features: 'multi_agent = false' }, '-c model=gpt-5.6-sol', { model: 'gpt-5.6-sol' }],
  [{ features: 'multi_agent = false' }, '-m gpt-5.6-sol -c model=gpt-5.4', { model: 'gpt-5.6-sol' }],
  [{ features: 'collab = false\ncodex_hooks = false' }, '--enable hooks --enable multi_agent', {}],
  [{ features: 'hooks = false' }, '-c features.codex_hooks=true', { hooks: false }],
  [{}, '--disable hooks -c features.hooks=true -c agents.max_depth=0', { hooks: false, agents: false }],
  [{ home: 'agents.enabled = false' }, '-m gpt-5.6-sol', { model: 'gpt-5.6-sol', agents: false }],
  [
    { home: 'agents.enabled = false', features: 'multi_agent_v2 = true' },
    '-c features.multi_agent_v2.tool_namespace=a',
    {},
  ],
  [{ home: 'allow_managed_hooks_only = true' }, '', {}],

  [{ profile: `${OTHER}\n${NO_HOOKS}` }, '', {}],
  [
    { profile: `model = "of-profile"\n${OTHER}\n${NO_HOOKS}` },
    '-p work --enable hooks',
    { model: 'of-profile', provider: 'other' },
  ],
  [{ profile: `${OTHER}\n${NO_V1}` }, '-p work -c model_provider=scripted', { agents: false }],
  [{ home: 'oss_provider = "other"' }, '--oss -m local', { model: 'local', provider: 'other' }],

  [
    { trust: 'trusted', project: `model = "of-project"\n${OTHER}`, profile: 'model = "p"' },
    '-p work',
    { model: 'of-project' },
  ],
  [{ trust: 'trusted', project: NO_HOOKS, sub: NO_V1 }, '', { hooks: false }],
  [{ trust: 'trusted', project: `${NO_HOOKS}\n${NO_V1}`, sub: 'features.hooks = true' }, '-C sub', { agents: false }],
  [{ trust: 'trusted', project: NO_HOOKS, home: 'project_root_markers = []' }, '-C sub', {}],
  [{ trust: 'untrusted', project: `model = "of-project"\n${NO_HOOKS}` }, '', {}],
  [{ project: 'features.hooks = true', features: 'hooks = false' }, '', { hooks: false }],

  [{ system: `model = "of-system"\n${OTHER}\n${NO_HOOKS}` }, '', { hooks: false }],
  [{ system: `${NO_HOOKS}\n${NO_V1}`, features: 'hooks = true\nmulti_agent = true' }, '', {}],
  [
    { managed: `model = "of-managed"\n${OTHER}` },
    '-c model=c -c model_provider=scripted',
    { model: 'of-managed', provider: 'other' },
  ],
  [{ managed: 'model = "of-managed"' }, '-m of-flag', { model: 'of-flag' }],
  [{ managed: NO_HOOKS }, '--enable hooks', { hooks: false }],
  [{ requirements: `model = "no-setting"\n${OTHER}` }, '-c model_provider=scripted', { provider: 'other' }],
  [
    { requirements: '[model_providers.scripted]\nname = "r"\nbase_url = "ORIGIN/required"' },
    '',
    { provider: 'required' },
  ],
  [{ requirements: 'features.hooks = true', features: 'hooks = false' }, '', {}],
  [{ requirements: `allow_managed_hooks_only = true\n${NO_V1}` }, '', { hooks: false, agents: false }],
];

const IN_ETC = { system: 'config.toml', managed: 'managed_config.toml', requirements: 'requirements.toml' };
const needsEtc = ([files]) => Object.keys(IN_ETC).some((layer) => layer in files);

async function setUp({ home = '', features = '', trust, profile = '', project = '', sub = '', ...ofMachine }) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    requests.push({ provider: request.url.split('/')[1], body });
    response.end(body ? eventStream([], { id: 'r' }) : JSON.stringify(openAiList('m')));
  });
  const port = await listen(server);
  const origin = `http://127.0.0.1:${port}`;
  const box = new Sandbox({
    'agents/a.md': agentFile('a', 'm'),
    'policy.yml': '{max-cost: 1, hard-stop: false}',
    '.git/HEAD': 'ref: refs/heads/main\n',
    '.codex/config.toml': project,
    'sub/.codex/config.toml': sub,
    '../home/work.config.toml': profile,
  });
  const config = [
    home,
    quietConfig(port, USUAL.model).replace('[features]', `[features]\n${features}`),
    `[model_providers.other]\nname = "other"\nbase_url = "${origin}/other"`,
    trust ? `[projects."${box.project}"]\ntrust_level = "${trust}"` : '',
  ];
  write(box.inHome('config.toml'), config.join('\n'));
  const inEtc = Object.entries(ofMachine).map(([layer, content]) => [IN_ETC[layer], content.replace('ORIGIN', origin)]);
  if (inEtc.length > 0) withEtcCodex(box, Object.fromEntries(inEtc));
  return { box, requests };
}

/** The command is a stand-in. No main model has a price, so the warning about that names the one that is expected. */
async function concluded({ box, requests }, flags) {
  const program = write(`${box.root}/bin/codex`, '#!/bin/sh\n');
  fs.chmodSync(program, 0o755);
  const { diagnostics } = await box.report([
    ...['stage', '--agents', 'agents', '--provider', 'codex', '--verify', 'off', '--policy-file', 'policy.yml'],
    ...['--prices', 'm: {input: 1, cached: 1, output: 1}', '--', program, 'exec', ...flags, 'go'],
  ]);
  const says = (words) => diagnostics.some(({ severity, message }) => severity === 'error' && message.includes(words));
  const unpriced = diagnostics.find(({ code }) => code === 'limit_not_judged');
  return {
    model: unpriced && /"([^"]+)"/.exec(unpriced.message)[1],
    provider: requests.pop().provider,
    hooks: !says('turns hooks off'),
    agents: !says('turns sub-agents off'),
  };
}

async function observed({ box, requests }, flags, { binary, version }) {
  const trace = `${box.root}/hook-of-${version}`;
  write(box.inHome('hooks.json'), {
    hooks: { SessionStart: [{ hooks: [{ type: 'command', command: `touch ${trace}` }] }] },
  });
  const result = await box.start(binary, ['exec', '--ephemeral', '--dangerously-bypass-hook-trust', ...flags, 'go']);
  expect(result).toMatchObject({ status: 0 });
  const { provider, body } = requests.pop();
  return {
    model: JSON.parse(body).model,
    provider,
    hooks: fs.existsSync(trace),
    agents: body.includes('"name":"spawn_agent"'),
  };
}

async function compare(files, line, difference) {
  const [scene, flags, outcome] = [await setUp(files), line.split(' ').filter(Boolean), { ...USUAL, ...difference }];
  // A staging that is refused does not get as far as the price.
  const model = outcome.hooks && outcome.agents ? outcome.model : undefined;
  expect(await concluded(scene, flags)).toEqual({ ...outcome, model });
  for (const codex of sample(CODEXES))
    expect([codex.version, await observed(scene, flags, codex)]).toEqual([codex.version, outcome]);
}

test.each(SETUPS.filter((row) => !needsEtc(row)))('%j with "%s" gives %j', compare);

etcTest.each(SETUPS.filter(needsEtc))('%j with "%s" gives %j', compare);
