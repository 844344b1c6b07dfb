// From a repository of agents to a green check, with the config file and no flags.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { load } from 'js-yaml';
import { dead } from '../../support/model.js';
import { isolate, isolatedTest } from '../../support/namespace.js';
import { onEach, onOldest, Rig, WORKER_MODEL } from '../../support/rig.js';
import { Job } from '../../support/runner.js';
import { agentFile, codesOf, ROOT, read, readJson, Sandbox, snapshot, write } from '../../support/sandbox.js';
import { catalogServer, openAiList } from '../../support/servers.js';
import { corpus } from '../../support/shared.js';
import { v1, v2 } from '../../support/surfaces.js';

const AGENT = { '.claude/agents/reviewer.md': agentFile('reviewer', 'small') };

corpus.describe('a copy of a public collection in its usual folder', () => {
  test.each([
    ['wshobson-agents/plugins', '.claude/agents', 100],
    ['voltagent-subagents/categories', '.claude/agents', 100],
    ['awesome-copilot/agents', '.github/agents', 100],
    ['ado-aw', '.github/workflows', 0],
  ])('%s passes init, lock, sync and check', async (collection, folder, atLeast) => {
    const box = new Sandbox();
    const files = Object.entries(snapshot(corpus.path(collection))).filter(([name]) => !name.endsWith('/'));
    for (const [name, bytes] of files) write(box.path(join(folder, name)), Buffer.from(bytes, 'latin1'));
    let report;
    for (const args of [['init', '--catalog', 'catalog.json'], ['lock'], ['sync'], ['check']]) {
      report = await box.report(args);
      expect([args[0], report.diagnostics.filter(({ severity }) => severity === 'error')]).toEqual([args[0], []]);
    }
    expect(report.roles.length).toBeGreaterThanOrEqual(atLeast);
    expect(Object.keys(snapshot(box.path('.codex/agents')) ?? {})).toHaveLength(report.roles.length);
    expect(report.roles.length + report.not_checked.length).toBeGreaterThan(2);
  });
});

describe.each(onEach([v1]))('$title', (where) => {
  isolatedTest(
    'with no staging, a trusted project spawns a synced role on its locked model, also from a CRLF checkout',
    async () => {
      const box = new Sandbox({ ...AGENT, 'catalog.json': openAiList(WORKER_MODEL) });
      const rig = await Rig.create(where, box);
      await isolate(box);
      for (const args of [['init', '--catalog', 'catalog.json'], ['lock']]) await box.report(args);
      box.write({ 'catalog.json': openAiList(WORKER_MODEL, 'gpt-5.9-mini') });
      const { notes } = await box.report(['sync']);
      box.write({
        '.codex/agents/reviewer.toml': read(box.path('.codex/agents/reviewer.toml')).replaceAll('\n', '\r\n'),
      });
      expect((await rig.delegate(['reviewer'])).workers).toEqual([]);

      const [, table, setting] = /(\[projects.*\]) with (trust_level = "\w+")/.exec(notes[0]);
      write(box.inHome('config.toml'), `${rig.config}\n${table}\n${setting}\n`);
      const { workers } = await rig.delegate(['reviewer']);
      expect(workers).toMatchObject([
        { model: WORKER_MODEL, text: expect.stringContaining('Instructions of reviewer.') },
      ]);

      expect(await box.report(['stage'])).toMatchObject({ status: 0 });
      await rig.delegate(['reviewer']);
      expect(await box.verify()).toMatchObject({ status: 0, diagnostics: [] });
    },
  );
});

test('the action with no input but the key runs from the config file, which the agent cannot loosen', async () => {
  const config =
    'agents: .claude/agents\naliases: {small: gpt-5.4-mini}\nfail-on: worker_failed\npolicy: {require: [reviewer]}';
  const box = new Sandbox({ ...AGENT, 'codex-roles.yml': config });
  const rig = await Rig.create(onOldest(v2), box);
  const provider = await catalogServer(readJson(box.path('catalog.json')));
  const job = new Job(box, { env: { OPENAI_BASE_URL: `http://127.0.0.1:${provider.port}/v1` } });
  const step = await job.uses({ 'api-key': 'sk-test-0123456789' });
  expect(step).toMatchObject({ status: 0, report: { roles: [{ name: 'reviewer', model: WORKER_MODEL }] } });
  expect(provider.requests).toMatchObject([
    { url: '/v1/models', headers: { authorization: 'Bearer sk-test-0123456789' } },
  ]);

  await rig.delegate(['reviewer', 'reviewer'], {
    worker: () => (rig.model.workerRequests().length === 1 ? dead() : undefined),
  });
  box.write({ 'codex-roles.yml': 'ignore: worker_failed' });
  const post = await step.post();
  expect([post.status, codesOf(post.report, 'error')]).toEqual([1, ['worker_failed']]);
});

test('a config file that names a URL is refused, and no request is made', async () => {
  const server = await catalogServer(openAiList(WORKER_MODEL));
  const box = new Sandbox({ ...AGENT, 'codex-roles.yml': `catalog: ${server.url}` });
  const step = await new Job(box, { env: { OPENAI_BASE_URL: server.url } }).uses({ 'api-key': 'sk-test-0123456789' });
  expect(step).toMatchObject({
    status: 1,
    commands: [{ title: 'invalid_config', file: 'codex-roles.yml', line: '1' }],
  });
  expect([server.requests, snapshot(box.home)]).toEqual([[], null]);
});

test('sync changes all of its files or none, whichever step fails', async () => {
  const box = new Sandbox({
    ...AGENT,
    '.claude/agents/gone.md': agentFile('gone'),
    'codex-roles.yml': 'catalog: catalog.json',
  });
  await box.report(['sync']);
  const before = snapshot(box.path('.codex'));
  fs.rmSync(box.path('.claude/agents/gone.md'));
  box.write({
    '.claude/agents/reviewer.md': agentFile('reviewer', 'large'),
    '.claude/agents/new.md': agentFile('new'),
  });
  const node = ['--require', join(ROOT, '__tests__/support/faults.cjs')];
  let step = 1;
  for (; !(await box.report(['sync'], { node, env: { FAULT: 'EIO', FAULT_AT: step } })).ok; step++) {
    expect(snapshot(box.path('.codex'))).toEqual(before);
  }
  expect([step > 6, fs.readdirSync(box.path('.codex/agents'))]).toEqual([true, ['new.toml', 'reviewer.toml']]);
});

test("the pre-commit hook's entry checks the project", async () => {
  const [{ entry, language }] = load(read(join(ROOT, '.pre-commit-hooks.yaml')));
  const [script, ...args] = entry.split(' ');
  const box = new Sandbox({ ...AGENT, 'codex-roles.yml': 'catalog: catalog.json' });
  const statusOf = async () => (await box.start(join(ROOT, script), args)).status;
  expect([language, await statusOf()]).toEqual(['script', 0]);
  box.write({ '.claude/agents/b.md': agentFile('b', 'gone') });
  expect(await statusOf()).toBe(1);
});
