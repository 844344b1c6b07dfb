import fs from 'node:fs';
import { join } from 'node:path';
import TOML from '@iarna/toml';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'smol-toml';
import { InProcess } from '../../support/in-process.js';
import { TEAM } from '../../support/rig.js';
import { codesOf, read, readJson, snapshot, write } from '../../support/sandbox.js';

const USER_HOOK = { hooks: [{ type: 'command', command: 'true' }] };
const HOOKS = `{ "description": "mine",\n\t"hooks": {"Stop": [${JSON.stringify(USER_HOOK)}], "PreCompact": []} }`;

function boxWith(files) {
  const box = new InProcess({ 'workflow.md': TEAM });
  for (const [name, content] of Object.entries(files)) write(box.inHome(name), content);
  return box;
}

const trustKeys = (box) =>
  Object.keys(parse(read(box.inHome('config.toml')).replace('\ufeff', ''), { integersAsBigInt: true }).hooks.state);
const edit = (path, change) => write(path, change(read(path)));

test.each([
  ['nothing', {}],
  ['an empty home', { 'auth.json': '{}' }],
  ['an empty config', { 'config.toml': '' }],
  ['no final newline', { 'config.toml': '# mine\nmodel = "x"', 'hooks.json': HOOKS }],
  ['a BOM and CRLF', { 'config.toml': '\ufeffmodel = "é"\r\n\r\n', 'hooks.json': `\ufeff${HOOKS}\r\n` }],
  ['TOML 1.1', { 'config.toml': 'x = {\n  a = "\\e",\n  big = 9007199254740993,\n}\n' }],
  [
    'other trust',
    { 'config.toml': '[hooks.state]\n"other:stop:0:0" = { trusted_hash = "sha256:1" }\n', 'hooks.json': '{}' },
  ],
  ['dotted trust', { 'config.toml': 'hooks.state."other".trusted_hash = "sha256:1"\n' }],
  ['roles and an empty folder', { 'agents/screener.toml': 'name = "mine"', 'agents/broken.toml': '=' }],
])('a home with %s has its old bytes after two stagings and a clean', async (_, files) => {
  const box = boxWith(files);
  const before = snapshot(box.home);
  expect(await box.stage()).toMatchObject({ status: 0 });
  const staged = snapshot(box.home);
  expect(staged['config.toml'].startsWith(before?.['config.toml'] ?? '')).toBe(true);
  expect(trustKeys(box).filter((key) => key.startsWith(box.home))).toHaveLength(6);
  await box.stage();
  expect(snapshot(box.home)).toEqual(staged);
  expect(await box.clean()).toMatchObject({ status: 0, diagnostics: [] });
  expect(snapshot(box.home)).toEqual(before);
  expect(await box.clean()).toMatchObject({ status: 0, diagnostics: [] });
  expect(snapshot(box.home)).toEqual(before);
});

test('a staging replaces the roles and the hook of the one before', async () => {
  const box = boxWith({ 'config.toml': 'a = 1\n', 'hooks.json': HOOKS });
  await box.stage();
  box.write({ 'workflow.md': '## agent: `only`\nWork.' });
  await box.stage('--no-hook');
  expect(snapshot(box.home)).toEqual({
    'agents/': '',
    'agents/only.toml': expect.any(String),
    'codex-roles/': '',
    'codex-roles/manifest.json': expect.any(String),
    'codex-roles/model-resolution.json': '[]\n',
    'config.toml': 'a = 1\n',
    'hooks.json': HOOKS,
  });
});

test('linked files are written through their links, and keep their mode', async () => {
  const box = boxWith({ 'auth.json': '{}' });
  const dotfiles = join(box.root, 'dotfiles');
  for (const [name, content] of [
    ['config.toml', 'a = 1\n'],
    ['hooks.json', HOOKS],
  ]) {
    fs.chmodSync(write(join(dotfiles, name), content), 0o660);
    fs.symlinkSync(join(dotfiles, name), box.inHome(name));
  }
  const before = [snapshot(box.home), snapshot(dotfiles)];
  await box.stage();
  expect(read(join(dotfiles, 'config.toml'))).toContain(`${box.home}/hooks.json:stop:1:0`);
  expect(fs.statSync(join(dotfiles, 'config.toml')).mode & 0o777).toBe(0o660);
  await box.clean();
  expect([snapshot(box.home), snapshot(dotfiles)]).toEqual(before);
  expect(fs.statSync(join(dotfiles, 'hooks.json')).mode & 0o777).toBe(0o660);
});

describe("someone else's change to config.toml stays", () => {
  const before = '# mine\nmodel = "x"\n';
  test.each([
    [
      'a table between ours',
      (text) => text.replace(/(hash = .*\n)/, '$1# note\n[tui]\na = 1\n'),
      `${before}# note\n[tui]\na = 1\n`,
    ],
    ['a key appended to the file', (text) => `${text}later = 1\n`, `${before}later = 1\n`],
    ['our hook switched off', (text) => `top = 1\n${text}enabled = false\n`, `top = 1\n${before}`],
    ['a rewrite by another TOML writer', (text) => TOML.stringify(TOML.parse(text)), 'model = "x"\n'],
    ['our tables as dotted keys', (text) => text.replace(/\n\[(.*)\]\n/g, '$1.'), before],
    ['a whole new file', () => 'model = "y"', 'model = "y"'],
  ])('%s', async (_, change, expected) => {
    const box = boxWith({ 'config.toml': before });
    await box.stage();
    edit(box.inHome('config.toml'), change);
    expect(await box.clean()).toMatchObject({ status: 0 });
    expect(snapshot(box.home)).toEqual({ 'config.toml': expected });
  });
});

test('a hook that is added after ours keeps its position', async () => {
  const box = boxWith({});
  await box.stage();
  const hooks = readJson(box.inHome('hooks.json'));
  hooks.hooks.Stop.push(USER_HOOK);
  write(box.inHome('hooks.json'), hooks);
  for (const step of ['stage', 'clean', 'stage', 'clean']) {
    expect(await box[step]()).toMatchObject({ status: 0 });
    expect(readJson(box.inHome('hooks.json')).hooks.Stop).toEqual([expect.anything(), USER_HOOK]);
  }
  expect(read(box.inHome('hooks.json'))).not.toContain('codex-roles-hook');
});

test.each([
  ['config.toml', 'key = "SECRET_VALUE'],
  ['config.toml', 'hooks = { state = {} }'],
  ['hooks.json', '{"hooks": '],
  ['hooks.json', '{"hook": {}}'],
  ['hooks.json', '{"hooks": {"Stop": {}}}'],
  ...[
    { type: 'command', command: 'true', timeout: '10' },
    { type: 'command', command: 'true', async: null },
    { type: 'command', command: ['true'] },
    { type: 'command' },
    { type: 'http', url: 'x' },
    { type: 'mcp_tool' },
  ].map((handler) => ['hooks.json', JSON.stringify({ hooks: { Stop: [{ hooks: [handler] }] } })]),
])('%s with %j is an error, and is left alone', async (name, content) => {
  const box = boxWith({ [name]: content });
  const report = await box.stage();
  expect(report).toMatchObject({ status: 1, diagnostics: [{ code: 'invalid_codex_config', file: box.inHome(name) }] });
  expect(report.output).not.toContain('SECRET_VALUE');
  expect(snapshot(box.home)).toEqual({ [name]: content });
});

test.each(['config.toml', 'hooks.json'])(
  'clean leaves a broken %s alone, and finishes once it is fixed',
  async (name) => {
    const box = boxWith({});
    await box.stage();
    edit(box.inHome(name), (text) => `${text}[[`);
    expect(codesOf(await box.clean())).toEqual(['invalid_codex_config']);
    expect(box.roles()).toEqual({});
    edit(box.inHome(name), (text) => text.replace(/\[\[$/, ''));
    expect(await box.clean()).toMatchObject({ status: 0 });
    expect(snapshot(box.home)).toBeNull();
  },
);

test.each(['agents', 'codex-roles'])(
  'nothing is written through a link named %s that leaves the home',
  async (name) => {
    const box = boxWith({ 'auth.json': '{}', '../outside/keep': 'x' });
    fs.symlinkSync('../outside', box.inHome(name));
    expect(codesOf(await box.stage())).toEqual(['outside_home']);
    expect(snapshot(join(box.root, 'outside'))).toEqual({ keep: 'x' });
  },
);

test('an event that Codex ignores may hold any handler', async () => {
  const box = boxWith({ 'hooks.json': { hooks: { Notification: [{ hooks: [{ type: 'http' }] }] } } });
  expect(await box.stage()).toMatchObject({ status: 0 });
});

test.each([[['clean']], [['stage', 'clean']]])(
  "the user's own role in the place of one of ours survives %j, and an edited one of ours does not",
  async (steps) => {
    const box = boxWith({});
    await box.stage();
    write(box.inHome('agents/screener.toml'), 'name = "mine"');
    edit(box.inHome('agents/ranker.toml'), (text) => `${text}# edited`);
    for (const step of steps) expect(await box[step]()).toMatchObject({ status: 0 });
    expect(snapshot(box.home)).toEqual({ 'agents/': '', 'agents/screener.toml': 'name = "mine"' });
  },
);

test('a link in the place of one of our files is replaced, not followed', async () => {
  const box = boxWith({ '../victim': 'x' });
  await box.stage();
  for (const name of ['agents/screener.toml', 'codex-roles/ledger.jsonl', 'codex-roles/hook.cjs']) {
    fs.rmSync(box.inHome(name));
    fs.symlinkSync(join(box.root, 'victim'), box.inHome(name));
  }
  expect(await box.stage()).toMatchObject({ status: 0 });
  expect(fs.lstatSync(box.inHome('agents/screener.toml')).isFile()).toBe(true);
  expect(read(join(box.root, 'victim'))).toBe('x');
});
