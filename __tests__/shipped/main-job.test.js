import fs from 'node:fs';
import TOML from '@iarna/toml';
import { describe, expect, test } from '@jest/globals';
import { MARKER } from '../support/model.js';
import { onEach, Rig } from '../support/rig.js';
import { Job } from '../support/runner.js';
import { codesOf, diagnosticOf, fixture, read, readJson, Sandbox, snapshot } from '../support/sandbox.js';
import { catalogServer, status } from '../support/servers.js';
import { captured } from '../support/shared.js';
import { v1, v2 } from '../support/surfaces.js';

const without = (id) => (catalog) =>
  JSON.parse(JSON.stringify(catalog), (key, value) =>
    key === 'models' || key === 'data' ? (value?.filter?.((each) => (each.id ?? each) !== id) ?? value) : value,
  );

const ours = () => ({
  name: 'link-checker',
  agent: read(fixture('agents/link-checker.md')),
  catalogs: { openai: fixture('catalogs/openai.json'), github: fixture('catalogs/copilot.json') },
  warnings: [],
});

const real = () => ({
  name: 'paper-screener',
  agent: read(captured.path('agents/arxiv/paper-screener.md')),
  catalogs: {
    openai: captured.path('catalogs/reflect-openai.json'),
    github: captured.path('catalogs/reflect-copilot.json'),
  },
  // AWF's /reflect has no dates.
  warnings: ['retirement_not_checked'],
});

/** A command that logs each start with the role files that it sees. */
const PROBE = `const fs = require('fs');
const folder = process.env.CODEX_HOME + '/agents/';
const roles = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [];
const seen = { home: process.env.CODEX_HOME, roles: roles.map((file) => fs.readFileSync(folder + file, 'utf8')) };
fs.appendFileSync(process.env.HOME + '/starts', JSON.stringify(seen) + '\\n');`;

const startsIn = (box) =>
  fs.existsSync(`${box.userHome}/starts`) ? read(`${box.userHome}/starts`).trim().split('\n').map(JSON.parse) : [];

const partsOf = (agent) => ({
  description: /^description: (.*)$/m.exec(agent)[1],
  instructions: agent.slice(agent.indexOf('\n---\n') + 5).trim(),
});

const withSmall = (agent) => agent.replace('model: openai/gpt-5.4-mini', 'model: small');

function mainJob(load) {
  test('codex_declared_small_writes_native_toml_before_spawn', async () => {
    const { name, agent, catalogs, warnings } = load();
    // Mutation: the selector becomes `small`.
    const box = new Sandbox({ [`agents/${name}.md`]: withSmall(agent), 'probe.cjs': PROBE });
    const step = await new Job(box).uses({
      agents: 'agents',
      catalog: catalogs.openai,
      command: 'node probe.cjs',
      verify: 'off',
    });

    const { description, instructions } = partsOf(agent);
    expect(startsIn(box).map(({ roles }) => roles.map((role) => ({ ...TOML.parse(role) })))).toEqual([
      [{ name, description, developer_instructions: instructions, model: 'gpt-5-mini-2025-08-07' }],
    ]);
    expect(startsIn(box)[0].roles[0]).toContain('model = "gpt-5-mini-2025-08-07"');
    const record = {
      engine: 'codex',
      role: name,
      configured_model: 'small',
      resolved_model: 'gpt-5-mini-2025-08-07',
      provider: 'openai',
      status: 'resolved',
      cause: null,
    };
    expect(step.outputs.resolutions).toBe(JSON.stringify([record]));
    expect(readJson(box.inHome('codex-roles/model-resolution.json'))).toEqual([record]);
    expect([step.status, step.commands.map(({ title }) => title), codesOf(step.report)]).toEqual([
      0,
      warnings,
      warnings,
    ]);
  });

  test('codex_declared_dead_model_fails_before_spawn', async () => {
    const { name, agent, catalogs, warnings } = load();
    const box = new Sandbox({ [`agents/${name}.md`]: agent, 'probe.cjs': PROBE });
    const inputs = { agents: 'agents', model: 'openai/gpt-5.6-sol', command: 'node probe.cjs' };
    // Mutation: gpt-5.4-mini is removed from the catalog and from its refresh.
    const server = await catalogServer(without('gpt-5.4-mini')(readJson(catalogs.openai)));
    const step = await new Job(box).uses({ ...inputs, catalog: server.url });

    const failed = { role: name, resolved_model: null, status: 'failed' };
    expect(step.status).toBe(1);
    expect(JSON.parse(step.outputs.resolutions)).toMatchObject([
      { role: 'main', resolved_model: 'gpt-5.6-sol', status: 'exact' },
      { ...failed, cause: 'model_unavailable' },
    ]);
    expect(readJson(box.inHome('codex-roles/model-resolution.json'))).toEqual(step.report.resolutions);
    expect(server.requests).toHaveLength(2);
    expect(step.commands).toMatchObject([
      { name: 'error', file: `agents/${name}.md`, line: '3' },
      ...warnings.map((title) => ({ title })),
    ]);
    expect(step.commands[0].text).toMatch(new RegExp(`${server.url}.*nearest live ids are "gpt-5-mini"`));
    expect(step.summary.indexOf(`| ${name} |`)).toBeLessThan(step.summary.indexOf('| main |'));
    expect(step.summary).toContain(`| ${name} | openai/gpt-5.4-mini | - | openai | failed | model_unavailable |`);
    expect(box.roles()).toEqual({});

    // Mutation: no catalog is to be had.
    const down = await catalogServer(status(404));
    const blind = await new Job(box).uses({ ...inputs, catalog: down.url });
    expect(blind.status).toBe(1);
    expect(blind.report.resolutions[1]).toMatchObject({ ...failed, cause: 'catalog_unavailable' });
    expect(startsIn(box)).toEqual([]);
  });

  test('codex_no_declared_agents_is_noop', async () => {
    const { agent, catalogs } = load();
    // Mutation: the agent's instructions become a workflow that declares no agent.
    const workflow = `---\nmodel: gpt-5.6-sol\n---\n${partsOf(agent).instructions}\n`;
    const box = new Sandbox({ 'workflow.md': workflow, 'probe.cjs': PROBE });
    const server = await catalogServer(readJson(catalogs.openai));
    const project = snapshot(box.project);
    const step = await new Job(box).uses({ workflow: 'workflow.md', catalog: server.url, command: 'node probe.cjs' });
    const command = await box.cli(['stage', ...box.flags(['--catalog', server.url]), '--', 'node', 'probe.cjs']);

    expect(step).toMatchObject({ status: 0, outputs: { resolutions: '[]', roles: '[]' } });
    expect(step.exported).toEqual({});
    expect(await step.post()).toMatchObject({ status: 0, output: '', summary: '' });
    expect(command).toMatchObject({ status: 0, output: '' });
    expect(startsIn(box)).toEqual(Array(2).fill({ home: box.home, roles: [] }));
    expect(snapshot(box.home)).toBeNull();
    expect(snapshot(box.project)).toEqual(project);
    expect(server.requests).toEqual([]);
  });

  describe.each(onEach([v1, v2]))('$title', (where) => {
    describe.each([
      ['openai', 'gpt-5-mini-2025-08-07'],
      ['github', 'gpt-5.4-mini'],
    ])('with the catalog of %s', (provider, resolved) => {
      test('smoke_codex_native_subagent_uses_resolved_model', async () => {
        const { name, agent, catalogs } = load();
        // Mutation: the selector becomes `small`, which each catalog resolves differently.
        const box = new Sandbox({ [`agents/${name}.md`]: withSmall(agent) });
        const rig = await Rig.staged(where, { box, flags: ['--provider', provider, '--catalog', catalogs[provider]] });
        const { calls, requests, workers } = await rig.delegate([name]);

        const { description, instructions } = partsOf(agent);
        const inJson = (text) => JSON.stringify(text).slice(1, -1);
        expect(requests[0].model).toBe(where.surface.mainModel);
        expect(requests[0].text).toContain(inJson(`${name}: {\n${description}`));
        expect(workers).toMatchObject([{ model: resolved, path: '/v1/responses' }]);
        expect(workers[0].text).toContain(inJson(instructions));
        expect(calls[0].answer).toContain(MARKER);
        expect(await box.verify()).toMatchObject({ status: 0, diagnostics: [] });
      });
    });
  });
}

describe('on our own fixtures', () => mainJob(ours));

captured.describe('on the captured files', () => {
  mainJob(real);

  test.each(onEach([v2]))('the arXiv workflow gives four roles, and $title spawns paper-screener', async (where) => {
    const rig = await Rig.create(where, new Sandbox());
    const workflow = captured.path('workflows/daily-arxiv-researcher.md');
    const report = await rig.box.stage('--workflow', workflow, '--catalog', real().catalogs.openai);
    expect(codesOf(report)).toEqual(real().warnings);

    const roles = Object.values(rig.box.roles());
    expect(roles).toHaveLength(4);
    for (const { name, description, developer_instructions: instructions } of roles) {
      expect({ description, instructions }).toEqual(partsOf(read(captured.path(`agents/arxiv/${name}.md`))));
    }
    expect((await rig.delegate(['paper-screener'])).workers).toMatchObject([{ model: 'gpt-5.4-mini' }]);
  });
});

test('every problem of a run is reported in that run, and the earlier roles go', async () => {
  const box = new Sandbox({ 'agents/a.md': read(fixture('agents/link-checker.md')) });
  await box.stage();
  box.write({
    'agents/dead.md': '---\ndescription: d\nmodel: gpt-2\n---\nWork.',
    'agents/empty.md': '---\ndescription: d\nmodel: small?effort=huge\n---\n',
    'agents/open.md': '---\ndescription: d\n',
    'policy.yml': 'nestd: true',
    '.codex/config.toml': '[features]\nhooks = false',
  });
  const report = await box.stage('--policy-file', 'policy.yml', '--agents', 'agents', '--agents', 'gone');
  expect(codesOf(report).sort()).toEqual([
    'blank_instructions',
    'feature_disabled',
    'file_not_found',
    'invalid_effort',
    'invalid_frontmatter',
    'invalid_policy',
    'model_unavailable',
  ]);
  expect(diagnosticOf(report, 'model_unavailable')).toMatchObject({ file: 'agents/dead.md', line: 3 });
  expect(report.roles).toEqual([]);
  expect(Object.keys(snapshot(box.home)).sort()).toEqual([
    'codex-roles/',
    'codex-roles/manifest.json',
    'codex-roles/model-resolution.json',
  ]);
  await box.clean();
  expect(snapshot(box.home)).toBeNull();
});
