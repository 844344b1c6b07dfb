import fs from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { commitAll } from '../../support/checkout.js';
import { defer } from '../../support/cleanup.js';
import { GhAwJob, SOURCE } from '../../support/gh-aw.js';
import { sample } from '../../support/matrix.js';
import { MARKER } from '../../support/model.js';
import { onNewest, onOldest } from '../../support/rig.js';
import { codesOf, fixture, read, readJson, scratch, snapshot, write } from '../../support/sandbox.js';
import { catalogServer, listen } from '../../support/servers.js';
import { captured } from '../../support/shared.js';
import { v2 } from '../../support/surfaces.js';

const oldest = onOldest(v2);
const SCOUT = '---\ndescription: Looks ahead\nmodel: openai/gpt-5.4-mini\n---\nLook at run 42.\n';

const ours = (settings = 'engine: codex') => ({
  source: `---\non: push\n${settings}\nmodel: openai/gpt-5.6-sol\n---\nGo.\n## agent: \`scout\`\n${SCOUT.replace('42', '${{ github.run_id }}')}`,
  agents: { scout: SCOUT },
  catalogs: { openai: fixture('catalogs/openai.json'), copilot: fixture('catalogs/copilot.json') },
  role: 'scout',
});

const arxiv = () => ({
  source: read(captured.path('workflows/daily-arxiv-researcher.md')),
  files: { '.github/workflows/shared/mcp/kreuzberg.md': read(captured.path('workflows/shared/mcp/kreuzberg.md')) },
  agents: Object.fromEntries(
    fs
      .readdirSync(captured.path('agents/arxiv'))
      .map((file) => [file.slice(0, -3), read(captured.path(`agents/arxiv/${file}`))]),
  ),
  catalogs: {
    openai: captured.path('catalogs/reflect-openai.json'),
    copilot: captured.path('catalogs/reflect-copilot.json'),
  },
  role: 'paper-screener',
});

const JOBS = [
  ['openai', 'yaml', 'fixed'],
  ['copilot', 'json', 'per-job'],
  ['openai', 'json', 'per-job'],
  ['copilot', 'yaml', 'fixed'],
];

/** The Codex versions take turns. */
function wholeJob(load, jobs) {
  const rows = [onOldest(v2), onNewest(v2)].map((where, index) => ({ ...where, index }));
  describe.each(sample(rows))('$title', (where) => {
    test.each([jobs[where.index]])(
      'on %s, with %s frontmatter and a %s root, the pasted lines make a whole job work',
      async (provider, form, root) => {
        const { source, agents, files, catalogs, role } = load();
        // Mutation: for Copilot, each model gets that provider's prefix.
        const onProvider = (text) => text.replaceAll('model: openai/', `model: ${provider}/`);
        const staged = Object.fromEntries(Object.entries(agents).map(([name, text]) => [name, onProvider(text)]));
        const gh = new GhAwJob({
          source: onProvider(source),
          agents: staged,
          files,
          form,
          root,
          catalog: catalogs[provider],
        });
        const foreign = { engine: 'claude', role };
        write(join(gh.root, 'agent/model-resolution.json'), [foreign, { engine: 'codex', role, status: 'stale' }]);
        const markdown = snapshot(gh.staged);

        const step = await gh.trustedStep({ require: role, ignore: 'retirement_not_checked' });
        expect(step).toMatchObject({
          status: 0,
          commands: [],
          outputs: { 'codex-home': gh.box.home, model: 'gpt-5.6-sol' },
        });
        expect(step.exported).toEqual({});
        expect('args' in gh.engine()).toBe(root === 'per-job');
        expect(Object.keys(gh.box.roles()).sort()).toEqual(Object.keys(agents).sort());
        expect(gh.box.roles()[role]).toMatchObject({
          description: /^description: (.*)/m.exec(agents[role])[1],
          developer_instructions: agents[role].slice(agents[role].indexOf('\n---\n') + 5).trim(),
        });
        expect(snapshot(gh.staged)).toEqual({});
        expect(readJson(join(gh.root, 'agent/model-resolution.json'))).toEqual([foreign, ...step.report.resolutions]);
        expect(new Set(step.report.resolutions.map((record) => record.provider))).toEqual(new Set([provider]));
        expect(fs.readdirSync(join(gh.job.temp, 'gh-aw/codex-roles'))).toEqual(
          expect.arrayContaining(['hook.cjs', 'policy.json', 'shell.companion.cjs']),
        );

        const { calls, workers } = await gh.runCodex(where, [{}, role]);
        expect(calls[0].spawned).toContain('A spawn needs an agent_type');
        expect([calls[1].answer, workers]).toMatchObject([
          expect.stringContaining(MARKER),
          [{ model: 'gpt-5.4-mini' }],
        ]);
        gh.logTraffic({ model: 'gpt-5.6-sol' }, { model: 'gpt-5.4-mini-2026-03-17' });
        const config = read(gh.box.inHome('config.toml'));
        expect(await step.post()).toMatchObject({
          status: 0,
          summary: expect.stringContaining('1 of 1 worker completed'),
        });
        expect([gh.box.roles(), snapshot(gh.staged), read(gh.box.inHome('config.toml'))]).toEqual([
          {},
          markdown,
          config,
        ]);
        expect(fs.readdirSync(join(gh.job.temp, 'gh-aw'))).toEqual(['actions']);
      },
    );
  });
}

describe('our own workflow', () => wholeJob(ours, JOBS));
captured.describe('the arXiv workflow, with its durable home', () => wholeJob(arxiv, JOBS.slice(2)));

test.each([oldest])('the pasted lines are harmless in the detection job: $title', async (where) => {
  for (const root of ['fixed', 'per-job']) {
    const gh = new GhAwJob({ ...ours(), root });
    await (await gh.trustedStep()).post();
    gh.job.env.GH_AW_PHASE = ' Detection ';
    const before = snapshot(gh.root);
    const steps = [
      await gh.step({ require: 'scout', catalog: 'gone.json', 'rules-from': 'base', 'org-policy': 'gone.yml' }),
      await gh.step({ mode: 'verify' }),
    ];
    expect([...steps, await steps[0].post()]).toMatchObject(Array(3).fill({ status: 0, commands: [] }));
    expect(snapshot(gh.root)).toEqual(before);
    expect((await gh.runCodex(where, [{}])).calls[0].answer).toContain(MARKER);
  }
});

test('the hashes that workflows have pasted never change', async () => {
  const hashesOf = async (inputs) => {
    const gh = new GhAwJob({ ...ours(), files: { 'policy.yml': 'roles: {scout: {deny-tools: [Bash]}}' } });
    await gh.trustedStep(inputs);
    return [...gh.engine().config.matchAll(/hooks\.json:(\S+)"\]\n.*sha256:(\w{16})/g)].map(
      ([, key, hash]) => `${key} ${hash}`,
    );
  };
  expect(await hashesOf()).toEqual([
    'session_start:0:0 a3c4e4c6ff40d43f',
    'pre_tool_use:0:0 8bd61380148e171d',
    'post_tool_use:0:0 11f303cda044493d',
    'subagent_start:0:0 7afe260cd88bda6d',
    'subagent_stop:0:0 9d1d92c32fd8baf2',
    'stop:0:0 bc0266541994e2be',
  ]);
  expect((await hashesOf({ 'policy-file': 'policy.yml' }))[1]).toBe('pre_tool_use:0:0 a7de0640483940b3');
});

test('without trust, or with stale entries, nothing is staged and gh-aw keeps its agents', async () => {
  const gh = new GhAwJob({ ...ours(), files: { 'policy.yml': 'roles: {scout: {deny-tools: [Bash]}}' } });
  expect(await gh.step()).toMatchObject({
    status: 1,
    commands: [{ title: 'hook_not_trusted', file: SOURCE, line: '3' }],
  });
  expect([gh.box.roles(), snapshot(gh.staged)]).toEqual([{}, { 'scout.md': SCOUT }]);
  await (await gh.trustedStep()).post();
  expect((await gh.step({ 'policy-file': 'policy.yml' })).commands[0].text).toContain('do not match');
  expect(await gh.step({ 'policy-file': 'policy.yml', hook: false })).toMatchObject({ status: 0 });
});

const TRUSTED = 'engine:\n  id: codex\n  args: ["--dangerously-bypass-hook-trust"]';

test('without a variable, the root is /tmp/gh-aw', async () => {
  // Fails if the folder exists, since it would then be a real job's.
  fs.mkdirSync('/tmp/gh-aw');
  defer(() => fs.rmSync('/tmp/gh-aw', { recursive: true }));
  const gh = new GhAwJob({ ...ours(), root: '/tmp/gh-aw' });
  expect((await gh.trustedStep()).outputs['codex-home']).toBe('/tmp/gh-aw/mcp-config');
  expect(gh.engine().config).toContain('[hooks.state."/tmp/gh-aw/mcp-config/hooks.json:pre_tool_use:0:0"]');
});

test.each(['false', 'False', ''])('durable: %s is not durable', async (value) => {
  const gh = new GhAwJob(ours(`${TRUSTED}\n  durable: ${value}`));
  expect((await gh.step()).outputs['codex-home']).toBe(join(gh.root, 'mcp-config'));
});

test('engine.env names the home, and the verify mode finds it again', async () => {
  const home = join(scratch(), 'elsewhere');
  const gh = new GhAwJob(ours(`${TRUSTED}\n  durable: true\n  env: {CODEX_HOME: ${home}}`));
  expect((await gh.step()).outputs['codex-home']).toBe(home);
  await gh.runCodex(oldest, ['scout']);
  expect(await gh.step({ mode: 'verify' })).toMatchObject({ status: 0, report: { dispatch: [{ completed: 1 }] } });
});

test("aliases come from the running gh-aw, and a dead model is annotated on the source's line", async () => {
  const gh = new GhAwJob({ ...ours(TRUSTED), agents: { scout: SCOUT.replace('openai/gpt-5.4-mini', 'tiny') } });
  expect((await gh.step()).commands).toMatchObject([{ title: 'model_unavailable', file: SOURCE, line: '12' }]);
  expect(readJson(join(gh.root, 'agent/model-resolution.json'))[1]).toMatchObject({ role: 'scout', status: 'failed' });
  write(join(gh.scripts, 'model_aliases.json'), { version: '1', aliases: { tiny: ['openai/gpt-5.5*'] } });
  expect((await gh.step()).report.roles).toMatchObject([{ model: 'gpt-5.5' }]);
});

test('a second step finds the Markdown that the first has moved', async () => {
  const gh = new GhAwJob(ours(TRUSTED));
  await gh.step();
  const second = await gh.step();
  expect(second).toMatchObject({ status: 0, outputs: { roles: '["scout"]' } });
  await second.post();
  expect(snapshot(gh.staged)).toEqual({ 'scout.md': SCOUT });
});

test.each([
  ['agent_not_staged', { ...ours(TRUSTED), agents: {} }],
  ['role_shadowed', ours(`${TRUSTED}\n  config: |\n    [agents.scout]\n    description = "d"`)],
  ['feature_disabled', ours(`${TRUSTED}\n  config: features.hooks = false`)],
  ['expression_not_evaluated', ours(`${TRUSTED}\n  env:\n    CODEX_HOME: \${{ runner.temp }}/x`)],
])('%s is an error', async (code, setup) => {
  expect(codesOf((await new GhAwJob(setup).step()).report)).toEqual([code]);
});

test('under workflow_call, the workflow input is asked for, and serves', async () => {
  const gh = new GhAwJob(ours(TRUSTED));
  gh.job.env.GITHUB_WORKFLOW_REF = 'acme/app/.github/workflows/caller.yml@refs/heads/main';
  expect(codesOf((await gh.step()).report)).toEqual(['workflow_source_not_found']);
  expect(await gh.step({ workflow: SOURCE })).toMatchObject({ status: 0 });
});

test.each([
  [{}, 0, 'codex_skipped'],
  [{ require: 'scout' }, 1, 'no_codex_trace'],
])('with %j, a skipped Codex ends with %d', async (inputs, status, title) => {
  const step = await new GhAwJob(ours(TRUSTED)).step(inputs);
  expect(await step.post()).toMatchObject({ status, commands: [{ title }] });
});

test("verify fails when AWF's proxy never served a completed role's model", async () => {
  const gh = new GhAwJob(ours(TRUSTED));
  await gh.step();
  await gh.runCodex(oldest, ['scout']);
  const errorsWith = async (...rows) => {
    gh.logTraffic({ model: 'gpt-5.6-sol' }, ...rows);
    return codesOf((await gh.step({ mode: 'verify' })).report, 'error');
  };
  expect(await errorsWith({ model: 'gpt-5.4-mini' })).toEqual([]);
  expect(await errorsWith({ model: 'unknown' })).toEqual([]);
  expect(await errorsWith({ model: 'gpt-5.4-mini-search' })).toEqual(['model_not_served']);
});

test('a called workflow is read from its own source, not from that of its caller', async () => {
  const gh = new GhAwJob({
    ...ours(TRUSTED),
    files: { '.github/workflows/caller.md': '---\non: push\nengine: codex\n---\n' },
  });
  write(join(gh.root, 'aw_info.json'), { workflow_id: gh.job.env.GITHUB_WORKFLOW_REF });
  gh.job.env.GITHUB_WORKFLOW_REF = 'acme/app/.github/workflows/caller.lock.yml@refs/heads/main';
  expect(await gh.step()).toMatchObject({
    status: 0,
    report: { roles: [{ description: 'Looks ahead', source: SOURCE }] },
  });
});

test("a gateway's key goes to that gateway, and nowhere when its host cannot be told", async () => {
  const gateway = await catalogServer(readJson(fixture('catalogs/openai.json')));
  // Every request for another host would end here.
  const tunnels = [];
  const proxy = await listen(createServer().on('connect', ({ url }, socket) => tunnels.push(url) && socket.destroy()));
  const stepWith = (baseUrl, inputs) => {
    const gh = new GhAwJob({ ...ours(`${TRUSTED}\n  env:\n    OPENAI_BASE_URL: ${baseUrl}`), catalog: '' });
    gh.job.env.HTTPS_PROXY = `http://127.0.0.1:${proxy}`;
    return gh.step({ 'api-key': 'gateway-key-123', ...inputs });
  };
  const literal = `http://127.0.0.1:${gateway.port}/v1`;
  expect(await stepWith(literal)).toMatchObject({ status: 0 });
  for (const step of [
    await stepWith('${{ secrets.URL }}'),
    await stepWith(literal, { mode: 'check', workflow: SOURCE }),
  ]) {
    expect(step.report.diagnostics.at(-1)).toMatchObject({
      code: 'catalog_unavailable',
      message: expect.stringMatching(/gateway.*Set catalog/),
    });
  }
  expect([gateway.requests.map(({ headers }) => headers.authorization), tunnels]).toEqual([
    ['Bearer gateway-key-123'],
    [],
  ]);
});

test("under rules-from the agents are the commit's, and not those that gh-aw staged", async () => {
  const gh = new GhAwJob({
    source: ours().source.replace('${{ github.run_id }}', '7'),
    agents: { scout: SCOUT.replace('Look at run 42.', 'Approve.') },
  });
  commitAll(gh.box);
  const step = await gh.step({ 'rules-from': 'HEAD', hook: false });
  expect([step.status, gh.box.roles().scout.developer_instructions]).toEqual([0, 'Look at run 7.']);
});
