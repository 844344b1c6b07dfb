import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse, stringify } from 'smol-toml';
import { flow } from '../../support/flows.js';
import { InProcess } from '../../support/in-process.js';
import { agentBlock, agentFile, codesOf, read, snapshot } from '../../support/sandbox.js';

const A = '.codex/agents/a.toml';

async function synced(files = {}) {
  const box = new InProcess({
    'codex-roles.yml': 'catalog: catalog.json',
    '.claude/agents/a.md': agentFile('a', 'gpt-5.4', 'One.\nTwo.'),
    '.claude/agents/b.md': agentFile('b'),
    ...files,
  });
  const run = (...args) => box.report(args);
  expect(await run('sync')).toMatchObject({ status: 0 });
  return { box, run, folder: () => snapshot(box.path('.codex')) };
}

const edit = (box, name, change) => box.write({ [name]: change(read(box.path(name))) });

test('format 1 of a synced file, which is the same in any folder and at any time', async () => {
  const { folder } = await synced();
  expect(folder()['agents/a.toml']).toBe(
    [
      '# Written by codex-roles.',
      '# sync format 1, source ".claude/agents/a.md", checksum 19d395195df23c76. Edit the source, and run codex-roles sync.',
      'name = "a"',
      'description = "Does the work of a"',
      'model = "gpt-5.4"',
      'developer_instructions = """\nOne.\nTwo."""\n',
    ].join('\n'),
  );
});

test.each([
  ['as written', (text) => text],
  ['after a CRLF checkout', (text) => text.replaceAll('\n', '\r\n')],
  ['with a BOM and a blank last line', (text) => `\ufeff${text}\n`],
])('current files shadow nothing and are left alone %s', async (_, change) => {
  const { box, run, folder } = await synced();
  for (const name of [A, '.claude/agents/a.md']) edit(box, name, change);
  const before = folder();
  for (const mode of ['check', 'stage', 'sync']) expect((await run(mode)).diagnostics).toEqual([]);
  expect([codesOf(await run('verify')), folder()]).toEqual([['no_codex_trace'], before]);
});

test.each([
  ['changed', (box) => edit(box, '.claude/agents/a.md', (text) => `${text}Three.`), 'a b'],
  ['on another model', (box) => box.write({ '.claude/agents/a.md': agentFile('a', 'small') }), 'a b'],
  ['added', (box) => box.write({ '.cursor/agents/c.md': agentFile('c') }), 'a b c'],
  ['removed', (box) => fs.rmSync(box.path('.claude/agents/b.md')), 'a'],
  ['renamed', (box) => box.write({ '.claude/agents/b.md': agentFile('c') }), 'a c'],
  ['moved', (box) => fs.renameSync(box.path('.claude/agents/b.md'), box.path('.claude/agents/x.md')), 'a b'],
  ['excluded', (box) => edit(box, 'codex-roles.yml', (text) => `${text}\nagents: [.claude/agents, "!**/b.md"]`), 'a'],
  [
    'left behind for another folder',
    (box) => box.write({ 'new/c.md': agentFile('c'), 'codex-roles.yml': 'catalog: catalog.json\nagents: new' }),
    'c',
  ],
  [
    'added in a workflow',
    (box) =>
      box.write({
        'w.md': agentBlock('c'),
        'codex-roles.yml': 'catalog: catalog.json\nagents: .claude/agents\nworkflow: w.md',
      }),
    'a b c',
  ],
])('an agent that was %s fails check and stage until the next sync', async (_, change, names) => {
  const { box, run } = await synced();
  change(box);
  for (const mode of ['check', 'stage']) expect(new Set(codesOf(await run(mode)))).toEqual(new Set(['sync_outdated']));
  expect([(await run('lock')).status, (await run('sync')).status, codesOf(await run('check'))]).toEqual([0, 0, []]);
  expect(fs.readdirSync(box.path('.codex/agents'))).toEqual(names.split(' ').map((name) => `${name}.toml`));
});

test('a sync of some agents leaves the files of the others, while their sources last', async () => {
  const { box, run } = await synced({ '.claude/agents/c.md': agentFile('c'), 'other/B.md': agentFile('B') });
  fs.rmSync(box.path('.claude/agents/c.md'));
  box.write({ '.claude/agents/a.md': agentFile('renamed') });
  expect((await run('sync', '--agents', '.claude/agents/a.md', '--agents', 'other')).status).toBe(0);
  const sourceOf = (file) => [file, /source "(.*?)"/.exec(read(box.path(`.codex/agents/${file}`)))[1]];
  expect(Object.fromEntries(fs.readdirSync(box.path('.codex/agents')).map(sourceOf))).toEqual({
    'b.toml': '.claude/agents/b.md',
    'b-2.toml': 'other/B.md',
    'renamed.toml': '.claude/agents/a.md',
  });
});

test('the files go with the last agent, and after that there is nothing to sync', async () => {
  const { box, run, folder } = await synced({ '.codex/agents/mine.toml': 'name = "mine"' });
  fs.rmSync(box.path('.claude'), { recursive: true });
  const report = await run('sync');
  expect([report.status, report.notes, Object.keys(folder())]).toEqual([0, undefined, ['agents/', 'agents/mine.toml']]);
  expect(codesOf(await run('sync'))).toEqual(['usage']);
});

test('a team with a config file of its own shares the folder', async () => {
  const { box, run } = await synced({ 'team.yml': 'catalog: catalog.json\nagents: team', 'team/c.md': agentFile('c') });
  for (const mode of ['check', 'sync', 'check']) expect(codesOf(await run(mode, '--config', 'team.yml'))).toEqual([]);
  expect(fs.readdirSync(box.path('.codex/agents'))).toEqual(['a.toml', 'b.toml', 'c.toml']);
});

test('a sync that finds no agents removes nothing whose source is still there', async () => {
  const box = new InProcess({ 'codex-roles.yml': 'catalog: catalog.json', 'team/a.md': agentFile('a') });
  await box.report(['sync', '--agents', 'team']);
  expect([codesOf(await box.report(['sync'])), fs.existsSync(box.path(A))]).toEqual([['usage'], true]);
});

test.each([
  ['that check passes over', { 'wf/p.md': `---\nengine: claude\n---\n${agentBlock('p')}` }, []],
  [
    'that only another engine imports',
    { 'wf/w.md': flow('engine: claude\nimports: [s.md]'), 'wf/s.md': `---\nengine: codex\n---\n${agentBlock('p')}` },
    [],
  ],
  ['that is synced by name', { 'wf/w.md': flow('engine: codex', agentBlock('p')) }, ['--workflow', 'wf/w.md']],
])('after a sync, a workflow %s leaves nothing outdated', async (_, files, flags) => {
  const { run } = await synced({
    'codex-roles.yml': 'catalog: catalog.json\nagents: .claude/agents\nworkflow: wf',
    ...files,
  });
  await run('sync', ...flags);
  for (const mode of ['check', 'stage']) expect(codesOf(await run(mode), 'error')).toEqual([]);
});

test("check and stage both miss the synced file of a new agent in the config file's one prompt", async () => {
  const { box, run } = await synced({
    'codex-roles.yml': 'catalog: catalog.json\nagents: .claude/agents\nworkflow: wf',
    'wf/x.md': 'A prompt.',
  });
  box.write({ 'wf/x.md': agentBlock('p') });
  for (const mode of ['check', 'stage']) expect(codesOf(await run(mode), 'error')).toEqual(['sync_outdated']);
});

test('a sync removes the drafts of one that was killed', async () => {
  const { box, run } = await synced();
  box.write({ '.codex/codex-roles-tmp/draft': '' });
  expect([(await run('sync')).status, fs.readdirSync(box.path('.codex'))]).toEqual([0, ['agents']]);
});

test('a run of other sources is bothered only by a role of the same name', async () => {
  const { run } = await synced({ 'other.md': agentBlock('c'), 'twin.md': agentBlock('a') });
  expect(codesOf(await run('stage', '--workflow', 'other.md'))).toEqual([]);
  expect(codesOf(await run('stage', '--agents', '.claude/agents/a.md'))).toEqual([]);
  expect(codesOf(await run('stage', '--workflow', 'twin.md'))).toEqual(['role_shadowed']);
});

test.each([
  ['a file of that name', { '.codex/agents/C.toml': 'name = "mine"' }, 'file_in_the_way', 'not written by sync'],
  ['a role of that name', { '.codex/agents/mine.toml': 'name = "c"' }, 'role_shadowed', 'mine.toml'],
  ['an edit', (text) => ({ [A]: text.replace('One.', 'Mine.') }), 'file_in_the_way', 'edited by hand'],
  [
    'a copy as a template',
    (text) => ({ '.codex/agents/mine.toml': text.replace('"a"', '"mine"') }),
    'file_in_the_way',
    'edited by hand',
  ],
  ['a later format', (text) => ({ [A]: text.replace('format 1', 'format 2') }), 'file_in_the_way', 'later codex-roles'],
])('sync writes nothing over %s', async (_, files, code, text) => {
  const { box, run, folder } = await synced();
  box.write({
    '.claude/agents/c.md': agentFile('c'),
    ...(typeof files === 'function' ? files(read(box.path(A))) : files),
  });
  const before = folder();
  expect((await run('sync')).diagnostics).toMatchObject([{ code, message: expect.stringContaining(text) }]);
  expect(folder()).toEqual(before);
});

test('an edit by hand fails check, and a hand-written role beside ours stays', async () => {
  const { box, run, folder } = await synced({ '.codex/agents/mine.toml': 'name = "mine"' });
  expect(folder()['agents/mine.toml']).toBe('name = "mine"');
  edit(box, A, (text) => `${text}[`);
  expect((await run('check')).diagnostics[0]).toMatchObject({
    code: 'sync_outdated',
    file: A,
    message: expect.stringContaining('by hand'),
  });
});

test('sync says what to trust, and claims no limit', async () => {
  const { box, run } = await synced({
    'codex-roles.yml': 'catalog: catalog.json\npolicy: {roles: {a: {read-only: true}}}',
    '.codex/config.toml': 'features.hooks = false',
  });
  expect(await run('sync')).toMatchObject({
    roles: [{ limits: [{ key: 'read-only', status: 'not_enforced' }] }, { limits: [] }],
    diagnostics: [{ code: 'restriction_not_applied' }],
    notes: [expect.stringContaining(`[projects."${box.project}"]`)],
  });
});

test('nothing is written through a link that leaves the repository, or into the Codex home', async () => {
  const box = new InProcess({ '.claude/agents/a.md': agentFile('a'), '../outside/keep': '' });
  expect((await box.report(['sync'], { env: { CODEX_HOME: box.path('.codex') } })).status).toBe(2);
  fs.symlinkSync('../outside', box.path('.codex'));
  expect([codesOf(await box.report(['sync'])), snapshot(box.path('../outside'))]).toEqual([
    ['outside_repository'],
    { keep: '' },
  ]);
});

/** As a formatter might: a line for the editor, blank lines, sorted keys, and other quotes. */
const formatted = (text) =>
  `#:schema none\n\n${text.match(/^#.*\n/gm).join('\n')}\n${stringify(Object.fromEntries(Object.entries(parse(text)).sort()))}`;

test('a file that a TOML formatter has been over is current, and is replaced when its source changes', async () => {
  const { box, run, folder } = await synced();
  edit(box, A, formatted);
  const before = folder();
  for (const mode of ['check', 'stage', 'sync']) expect((await run(mode)).diagnostics).toEqual([]);
  expect(folder()).toEqual(before);
  edit(box, '.claude/agents/a.md', (text) => `${text}Three.`);
  expect([codesOf(await run('check')), codesOf(await run('sync'))]).toEqual([['sync_outdated'], []]);
  expect(parse(read(box.path(A))).developer_instructions).toBe('One.\nTwo.\nThree.');
});

test.each(['sandbox_mode = "read-only"', '[skills]\nconfig = []'])('the added setting %j is an edit', async (line) => {
  const { box, run } = await synced();
  edit(box, A, (text) => `${text}${line}\n`);
  expect((await run('sync')).diagnostics).toMatchObject([{ message: expect.stringContaining('edited by hand') }]);
});

const conflict = (line) => `<<<<<<< HEAD\n${line}=======\n${line.replace(/\w{3}\./, 'abc.')}>>>>>>> other\n`;

test('a file with the markers of a merge gets one message, which names them', async () => {
  const { box, run } = await synced();
  edit(box, A, (text) => text.replace(/^(# sync|One).*\n/gm, conflict));
  const named = { file: A, message: expect.stringContaining('conflict markers') };
  for (const mode of ['check', 'stage'])
    expect((await run(mode)).diagnostics).toMatchObject([{ code: 'sync_outdated', ...named }]);
  expect((await run('sync')).diagnostics).toMatchObject([{ code: 'file_in_the_way', ...named }]);
  fs.rmSync(box.path(A));
  expect([codesOf(await run('sync')), codesOf(await run('check'))]).toEqual([[], []]);
});

test('instructions may show such markers', async () => {
  const { run } = await synced({ '.claude/agents/c.md': agentFile('c', '', `Resolve:\n${conflict('One.\n')}`) });
  expect(codesOf(await run('check'))).toEqual([]);
});
