import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { agentBlock, agentFile, codesOf, fixture, read, readJson, Sandbox, write } from '../../support/sandbox.js';
import { catalogServer, openAiList } from '../../support/servers.js';

const LOCK = 'codex-roles.lock';
const team = (files) =>
  new Sandbox({
    'agents/a.md': agentFile('a', 'small'),
    'catalog.json': openAiList('gpt-5.4-mini', 'gpt-5.4'),
    ...files,
  });
const lock = (box, ...flags) => box.report(['lock', ...box.flags(flags)]);
const printed = async (box, ...flags) => (await box.cli(['lock', ...box.flags(flags)])).output;
const lockedModels = (box) => readJson(box.path(LOCK)).models.map(({ model }) => model);

test('a newer model changes nothing, the loss of the locked one fails, and lock --update fixes it', async () => {
  const box = team();
  expect(await printed(box)).toContain('Locked small to gpt-5.4-mini.');
  const text = read(box.path(LOCK));

  box.write({ 'catalog.json': openAiList('gpt-5.4-mini', 'gpt-5.5-mini') });
  expect(await box.stage()).toMatchObject({ status: 0, diagnostics: [] });
  expect(box.roles().a.model).toBe('gpt-5.4-mini');
  expect(await printed(box)).toContain('up to date');
  expect(read(box.path(LOCK))).toBe(text);

  box.write({ 'catalog.json': openAiList('gpt-5.5-mini') });
  expect(await box.stage()).toMatchObject({ status: 1, diagnostics: [{ code: 'model_unavailable' }] });
  expect(box.roles()).toEqual({});

  expect(await printed(box, '--update')).toContain('Moved small from gpt-5.4-mini to gpt-5.5-mini.');
  expect(await box.stage()).toMatchObject({ status: 0, roles: [{ model: 'gpt-5.5-mini' }] });

  box.write({ 'catalog.json': openAiList('gpt-5.5-mini', 'gpt-5.6-mini') });
  await lock(box, '--update');
  expect(lockedModels(box)).toEqual(['gpt-5.6-mini']);
});

test('a lock that Windows checked out needs no catalog, and is not rewritten', async () => {
  const box = team();
  await lock(box);
  const saved = `\ufeff${read(box.path(LOCK)).replaceAll('\n', '\r\n')}`;
  box.write({ [LOCK]: saved });
  expect(await box.stage('--catalog', 'none')).toMatchObject({ status: 0, roles: [{ model: 'gpt-5.4-mini' }] });
  expect(await lock(box)).toMatchObject({ status: 0 });
  expect(read(box.path(LOCK))).toBe(saved);
});

test('an outdated or damaged lock fails without costing the staging, and lock loses nothing when it fails', async () => {
  const box = team();
  await lock(box);
  await box.stage();
  const text = read(box.path(LOCK));
  box.write({ 'agents/a.md': agentFile('a', 'gpt-2') });
  expect(codesOf(await box.stage())).toEqual(['lock_outdated']);
  expect(codesOf(await lock(box))).toEqual(['model_unavailable']);
  expect(read(box.path(LOCK))).toBe(text);

  box.write({ [LOCK]: `<<<<<<< HEAD\n${text}` });
  expect(codesOf(await box.stage())).toContain('invalid_lock');
  expect(box.roles().a.model).toBe('gpt-5.4-mini');
  box.write({ 'agents/a.md': agentFile('a', 'gpt-5.4') });
  expect(codesOf(await lock(box))).toEqual(['invalid_lock']);
  expect(await lock(box, '--update')).toMatchObject({ status: 0 });
  expect(lockedModels(box)).toEqual(['gpt-5.4']);
});

test('neither a later version nor a file outside the repository is replaced', async () => {
  const box = team({ [LOCK]: '{"version": 2}' });
  expect(codesOf(await lock(box, '--update'))).toEqual(['invalid_lock']);
  expect(read(box.path(LOCK))).toBe('{"version": 2}');

  const outside = write(`${box.root}/notes.txt`, 'mine');
  fs.rmSync(box.path(LOCK));
  fs.symlinkSync(outside, box.path(LOCK));
  expect(codesOf(await lock(box, '--update'))).toEqual(['outside_repository']);
  expect(read(outside)).toBe('mine');
});

test('a lock that is a link to another file of the repository is not written through', async () => {
  const box = team({ 'notes.txt': 'mine' });
  fs.symlinkSync('notes.txt', box.path(LOCK));
  expect(codesOf(await lock(box, '--update'))).toEqual(['file_in_the_way']);
  expect(read(box.path('notes.txt'))).toBe('mine');
});

test("a lock for one job's inputs keeps the entries of the others, and a plain one drops what is unused", async () => {
  const box = team({ 'codex-roles.yml': 'agents: agents\ncatalog: catalog.json', 'b.md': agentFile('b', 'gpt-5.4') });
  await box.report(['lock']);
  await box.report(['lock', '--agents', 'b.md']);
  await box.report(['lock', '--model', 'gpt-5.4-mini']);
  await box.report(['lock', '--aliases', 'small: gpt-5.4']);
  for (const flags of [[], ['--agents', 'b.md'], ['--model', 'gpt-5.4-mini'], ['--aliases', 'small: gpt-5.4']])
    expect(codesOf(await box.report(['check', ...flags]))).toEqual([]);
  expect((await box.cli(['lock'])).output).toContain('Next: git add codex-roles.lock');
  expect(lockedModels(box)).toEqual(['gpt-5.4-mini']);
});

test('one lock serves each workflow with the agent files, and each provider', async () => {
  const flow = (settings) => `---\non: push\nengine: codex\n${settings}\n---\n${agentBlock('b', 'large')}`;
  const box = team({
    'flows/own.md': flow('models: {small: [openai/gpt-5.4]}'),
    'flows/plain.md': flow(''),
    'flows/copilot.md': flow('model: copilot/gpt-5.5'),
  });
  const copilot = ['--provider', 'copilot', '--catalog', fixture('catalogs/copilot.json')];
  const all = ['--workflow', 'flows', '--agents', 'agents'];
  expect(await lock(box, ...all, ...copilot)).toMatchObject({ status: 0 });
  expect(await lock(box, ...all)).toMatchObject({ status: 0 });

  const modelOfA = async (name) => {
    const report = await box.stage('--workflow', `flows/${name}.md`, '--agents', 'agents', '--catalog', 'none');
    expect(codesOf(report, 'error')).toEqual([]);
    return box.roles().a.model;
  };
  expect(await modelOfA('own')).toBe('gpt-5.4');
  expect(await modelOfA('plain')).toBe('gpt-5.4-mini');
  expect(await modelOfA('copilot')).toBe('gpt-5.4-mini');
});

test('lock asks the catalog once', async () => {
  const box = team();
  await lock(box);
  box.write({ 'agents/b.md': agentFile('b', 'gpt-5.4') });
  const server = await catalogServer(openAiList('gpt-5.4-mini', 'gpt-5.5-mini', 'gpt-5.4'));
  await lock(box, '--catalog', server.url);
  expect([lockedModels(box), server.requests.length]).toEqual([['gpt-5.4', 'gpt-5.4-mini'], 1]);
});
