// fixtures/second-release is a project that commit 1516d03 locked and synced, and a home that it staged, with the ledger
// of one run and that commit's report on it. The first release had no lock and no synced files.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse, stringify } from 'smol-toml';
import { sha256 } from '../../src/files/hash.ts';
import { defer } from '../support/cleanup.js';
import { codesOf, fixture, read, readJson, Sandbox, snapshot, write } from '../support/sandbox.js';

/** Its hashes cover its path, so it can lie nowhere else. */
const PLACE = '/tmp/codex-roles-second-release';

function oldRelease() {
  // Fails if the folder exists, since another run of the tests would be using it.
  fs.mkdirSync(PLACE);
  defer(() => fs.rmSync(PLACE, { recursive: true }));
  fs.cpSync(fixture('second-release'), PLACE, { recursive: true });
  const box = new Sandbox();
  [box.home, box.project] = [join(PLACE, 'home'), join(PLACE, 'project')];
  box.env.CODEX_HOME = box.home;

  // Its shell parser and V8's cache of that are 300 kB, and are only hashed here, so empty files stand in.
  const manifest = readJson(box.inHome('codex-roles/manifest.json'));
  for (const name of Object.keys(manifest.staged.hook.companions)) {
    write(box.inHome(`codex-roles/${name}`), '');
    manifest.staged.hook.companions[name] = sha256('');
  }
  write(box.inHome('codex-roles/manifest.json'), manifest);
  return box;
}

const USER_FILES = {
  'config.toml': '# Settings of the user.\n',
  'hooks.json': '{ "description": "Hooks of the user" }\n',
};

test('its home is verified as it was then, and cleaned to the bytes that the user had', async () => {
  const box = oldRelease();
  const { diagnostics, ...then } = readJson(fixture('second-release/report.json'));
  const report = await box.verify();
  expect(report).toMatchObject(then);
  expect(codesOf(report)).toEqual(codesOf({ diagnostics }));
  expect(await box.clean()).toMatchObject({ status: 0, diagnostics: [] });
  expect(snapshot(box.home)).toEqual(USER_FILES);
});

test('a new staging registers the same hook under the same hashes, and leaves none of the old files', async () => {
  const box = oldRelease();
  fs.writeFileSync(box.inHome('codex-roles/ledger.jsonl'), '');
  const registration = () => ['hooks.json', 'config.toml'].map((name) => read(box.inHome(name)));
  const before = registration();
  const sameNode = write(join(box.root, 'node.cjs'), `process.execPath = 'node'`);
  const report = await box.report(['stage'], { node: ['--require', sameNode] });
  expect([codesOf(report, 'error'), registration()]).toEqual([[], before]);
  expect(fs.readdirSync(box.inHome('codex-roles')).filter((name) => /^shell\.(cjs|cache)$/.test(name))).toEqual([]);
});

test('its lock gives the same models with no catalog, and is left as it is', async () => {
  const box = oldRelease();
  const lock = read(box.path('codex-roles.lock'));
  expect([codesOf(await box.report(['lock'])), read(box.path('codex-roles.lock'))]).toEqual([[], lock]);
  box.write({ 'codex-roles.yml': read(box.path('codex-roles.yml')).replace('catalog.json', 'none') });
  const modelsOf = ({ roles }) => roles.map(({ name, model, effort }) => [name, model, effort]);
  const report = await box.report(['check']);
  expect([report.status, modelsOf(report)]).toEqual([0, modelsOf(readJson(fixture('second-release/report.json')))]);
});

test.each([
  ['as it wrote them', (text) => text],
  [
    'after a TOML formatter',
    (text) => `${text.match(/^#.*\n/gm).join('')}\n${stringify(parse(text)).replaceAll(' = ', '=')}`,
  ],
])('its synced files are current %s, and give way to a changed source', async (_, format) => {
  const box = oldRelease();
  const names = fs.readdirSync(box.path('.codex/agents')).map((name) => `.codex/agents/${name}`);
  box.write(Object.fromEntries(names.map((name) => [name, format(read(box.path(name)))])));
  const before = snapshot(box.path('.codex'));
  for (const mode of ['check', 'sync']) expect(codesOf(await box.report([mode]), 'error')).toEqual([]);
  expect(snapshot(box.path('.codex'))).toEqual(before);

  for (const name of fs.readdirSync(box.path('agents'))) fs.appendFileSync(box.path(`agents/${name}`), 'More.\n');
  expect(codesOf(await box.report(['sync']), 'error')).toEqual([]);
  for (const name of names) expect(parse(read(box.path(name))).developer_instructions).toMatch(/\nMore\.$/);
});
