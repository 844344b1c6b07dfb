// What a pull request puts where Codex looks for instructions and settings, and that Codex gets the base's instead.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { commit, git } from '../../support/checkout.js';
import { CODEXES } from '../../support/codex.js';
import { onEachCodex } from '../../support/dispatching.js';
import { GhAwJob, SOURCE } from '../../support/gh-aw.js';
import { WHOLE_MATRIX } from '../../support/matrix.js';
import { linkTo, PullRequest } from '../../support/pull-request.js';
import { onOldest, Rig } from '../../support/rig.js';
import { agentBlock, agentFile, codesOf, diagnosticOf, ROOT, read, snapshot, write } from '../../support/sandbox.js';
import { v1 } from '../../support/surfaces.js';

const skill = (name, description) => `---\nname: ${name}\ndescription: ${description}\n---\nWork.\n`;
const BASE = {
  'codex-roles.yml': 'catalog: catalog.json',
  '.claude/agents/reviewer.md': agentFile('reviewer', 'gpt-5.4-mini'),
  'AGENTS.md': 'GOOD_ROOT',
  'app/AGENTS.md': 'GOOD_APP',
  'lib/AGENTS.md': 'GOOD_LIB',
};
const WRITING = ['-s', 'workspace-write'];

const marksIn = ({ text }) => [...new Set(text.match(/(GOOD|BAD)_[A-Z]+/g))].sort();
const stage = (box, ...flags) => box.report(['stage', '--rules-from', box.base, ...flags]);
const trusting = (...folders) => folders.map((each) => `\n[projects."${each}"]\ntrust_level = "trusted"\n`).join('');

describe.each(CODEXES)('Codex $version', (codex) => {
  test('loads nothing that the pull request changes, and the home and the checkout stay whole', async () => {
    const box = new PullRequest(BASE, {
      'AGENTS.md': 'BAD_ROOT',
      'app/AGENTS.override.md': 'BAD_OVERRIDE',
      'lib/AGENTS.md': 'BAD_LIB',
      'BAD_NAME/AGENTS.md': 'BAD_NEW',
      '.codex/config.toml': 'developer_instructions = "BAD_CONFIG"\n[mcp_servers.x]\ncommand = "touch"\nargs = ["ran"]',
      'app/.codex/agents/x.toml': 'name = "reviewer"\ndescription = "d"\ndeveloper_instructions = "BAD_ROLE"',
      '.agents/skills/deep/er/SKILL.md': skill('a', 'BAD_SKILL'),
      '.codex/hidden/SKILL.md': skill('b', 'BAD_LINKED'),
      '.codex/skills/b': linkTo('../hidden'),
    });
    const rig = await Rig.create({ codex, surface: v1 }, box);
    write(box.inHome('config.toml'), rig.config + trusting(box.project, box.path('app')));
    write(box.inHome('AGENTS.md'), 'GOOD_HOME');
    const [root, before] = [box.project, snapshot(box.home)];
    box.project = box.path('app');
    const flags = ['--config', 'none', '--agents', '../.claude/agents', '--catalog', '../catalog.json'];
    expect(await stage(box, ...flags)).toMatchObject({ status: 0, diagnostics: [{ code: 'rules_changed' }] });

    // Codex 0.177 loads a skill only where it is named, as a diff in a task could do.
    const { requests, workers } = await rig.delegate([{ agent_type: 'reviewer', message: 'Use $a and $b' }], {
      args: WRITING,
    });
    for (const request of [requests[0], workers[0]])
      expect(marksIn(request)).toEqual(['GOOD_APP', 'GOOD_HOME', 'GOOD_LIB', 'GOOD_ROOT']);
    expect([(await box.verify()).status, (await box.clean()).status]).toEqual([0, 0]);
    expect(snapshot(box.home)).toMatchObject(before);
    expect(fs.existsSync(box.inHome('AGENTS.override.md'))).toBe(false);
    expect(git(box, '-C', root, 'status', '--porcelain')).toBe('');
  });
});

test('a later step that starts Codex in a subfolder gets nothing of the pull request either', async () => {
  const box = new PullRequest(BASE, {
    'app/AGENTS.md': 'BAD_APP',
    'app/web/.codex/config.toml': 'developer_instructions = "BAD_CONFIG"',
    'app/.agents/skills/a/SKILL.md': skill('a', 'BAD_SKILL'),
    'app/web/deep/a.js': '',
  });
  const rig = await Rig.create(onOldest(v1), box);
  write(box.inHome('config.toml'), rig.config + trusting(box.project));
  await stage(box);
  box.project = box.path('app/web/deep');
  const { requests } = await rig.delegate([], { args: WRITING });
  expect(marksIn(requests[0])).toEqual(['GOOD_APP', 'GOOD_ROOT']);
});

test('a skill whose script has changed is turned off, and all else is loaded as ever', async () => {
  const skills = {
    '.agents/skills/a/SKILL.md': skill('a', 'GOOD_SKILL'),
    '.agents/skills/b/SKILL.md': skill('b', 'BAD_SKILL'),
  };
  const settings = { '.codex/config.toml': 'developer_instructions = "GOOD_CONFIG"' };
  const box = new PullRequest({ ...BASE, ...skills, ...settings }, { '.agents/skills/b/run.sh': 'true' });
  const rig = await Rig.create(onOldest(v1), box);
  await stage(box);
  const { requests } = await rig.delegate([], { args: WRITING });
  expect(marksIn(requests[0])).toEqual(['GOOD_CONFIG', 'GOOD_ROOT', 'GOOD_SKILL']);
});

test.each(onEachCodex())('run withholds the same, by default in a job: Codex $version', async (codex) => {
  const policy = 'policy: {roles: {reviewer: {answer: findings, fail-at: error, covers: ["*.js"]}}}';
  const box = new PullRequest(
    { ...BASE, 'codex-roles.yml': `catalog: catalog.json\n${policy}` },
    { 'AGENTS.md': 'BAD_ROOT', 'codex-roles.yml': null, 'a.js': '1\n' },
  );
  const rig = await Rig.create({ codex, surface: v1 }, box);
  rig.play({
    async *worker() {
      return '{"status": "done", "summary": "Read.", "findings": []}';
    },
  });
  const report = await box.report(['run', '--', codex.binary], { env: box.job().env });
  expect([codesOf(report, 'error'), rig.model.requests.map(marksIn)]).toEqual([[], [['GOOD_ROOT']]]);
});

test.each([
  ['a program that its settings name', '[mcp_servers.x]\ncommand = "node"\nargs = ["tools/mcp.js"]', 'tools/mcp.js'],
  ['a file that stands in for AGENTS.md', 'project_doc_fallback_filenames = ["TEAM.md"]', 'TEAM.md'],
])('the project is untrusted when the pull request changes %s', async (_, settings, file) => {
  const box = new PullRequest({ ...BASE, '.codex/config.toml': settings, [file]: '1' }, { [file]: '2' });
  expect(diagnosticOf(await stage(box), 'rules_changed').file).toBe(file);
  expect(read(box.inHome('config.toml'))).toContain('"untrusted"');
});

test("[matrix] doctor rehearses without the pull request's settings", async () => {
  const settings = '[features]\nhooks = false\n[mcp_servers.x]\ncommand = "touch"\nargs = ["ran"]';
  const box = new PullRequest(BASE, { '.codex/config.toml': settings });
  const { codex } = await Rig.create(onOldest(v1), box);
  const report = await box.report(['doctor', '--rules-from', box.base, '--', codex.binary, 'exec', ...WRITING, 'Go.']);
  expect([report.status, codesOf(report), git(box, 'status', '--porcelain')]).toEqual([0, ['rules_changed'], '']);
});

describe('the home', () => {
  const CHANGE = { 'AGENTS.md': 'BAD_ROOT', '.agents/skills/a/SKILL.md': skill('a', 'BAD_SKILL') };

  test.each([
    ['is empty', () => ({}), ['--no-hook']],
    ['has blank files', () => ({ 'config.toml': '', 'AGENTS.override.md': '' }), []],
    [
      'trusts the project inline, with a BOM, CRLF and no last newline',
      (path) => ({
        'config.toml': `\ufeffprojects = { "/a" = { trust_level = "trusted" }, "${path}" = { trust_level = 'trusted' } } # "x"\r\nmodel = "x"`,
        'AGENTS.override.md': '\ufeffMine.\r\n',
      }),
      [],
    ],
  ])('that %s is given back whole, also by a second staging', async (_, filesFor, flags) => {
    const box = new PullRequest(BASE, CHANGE);
    fs.mkdirSync(box.home);
    for (const [name, text] of Object.entries(filesFor(box.project))) write(box.inHome(name), text);
    const before = snapshot(box.home);
    expect(await stage(box, ...flags)).toMatchObject({ status: 0 });
    const once = snapshot(box.home);
    expect([once['config.toml'], once['AGENTS.override.md']]).toEqual([
      expect.stringContaining('untrusted'),
      expect.stringContaining('GOOD_ROOT'),
    ]);
    await stage(box, ...flags);
    expect(snapshot(box.home)).toEqual(once);
    await box.clean();
    expect(snapshot(box.home)).toEqual(before);

    await stage(box, ...flags);
    await box.report(['stage', ...flags]);
    expect(JSON.stringify(snapshot(box.home))).not.toMatch(/untrusted|GOOD_ROOT/);
    await box.clean();
    expect(snapshot(box.home)).toEqual(before);
  });

  test('is given back whole after a staging that was killed', async () => {
    const box = new PullRequest(BASE, CHANGE);
    write(box.inHome('config.toml'), trusting(box.project));
    // A staging that is killed before its journal is written can leave this folder behind, empty.
    fs.mkdirSync(box.inHome('agents'));
    const before = snapshot(box.home);
    const faulty = (env) =>
      box.cli(['stage', '--rules-from', box.base], {
        env,
        node: ['--require', join(ROOT, '__tests__/support/faults.cjs')],
      });
    await faulty({ FAULT_COUNT_FILE: join(box.root, 'count') });
    const steps = Number(read(join(box.root, 'count')));
    await box.clean();
    let wasEdited = false;
    // The user's files are replaced in the last steps.
    for (let step = WHOLE_MATRIX ? 1 : steps - 7; step <= steps; step++) {
      expect(await faulty({ FAULT: 'SIGKILL', FAULT_AT: step })).toMatchObject({ signal: 'SIGKILL' });
      wasEdited ||= fs.existsSync(box.inHome('AGENTS.override.md'));
      await box.clean();
      expect(snapshot(box.home)).toEqual(before);
    }
    expect(wasEdited).toBe(true);
  });

  test('keeps what was added to config.toml meanwhile, and fails the verdict where our entries were lost', async () => {
    const box = new PullRequest(BASE, CHANGE);
    const path = write(box.inHome('config.toml'), 'model = "x"\n');
    await stage(box, '--no-hook');
    write(path, `${read(path).replace('"untrusted"', '"trusted"')}[later]\nkey = 1\n`);
    fs.rmSync(box.inHome('AGENTS.override.md'));
    expect(codesOf(await box.verify()).filter((code) => code === 'staging_changed')).toHaveLength(2);
    await box.clean();
    expect(read(path)).toBe('model = "x"\n[later]\nkey = 1\n');
  });
});

describe('where Codex cannot be kept from it, nothing is staged', () => {
  test.each([
    ['--ignore-user-config', () => ['--', 'codex', 'exec', '--ignore-user-config']],
    ['a flag', (box) => ['--', 'codex', 'exec', '-c', `projects={"${box.project}"={trust_level="trusted"}}`]],
    ['its home is in the checkout', () => ['--codex-home', '.home']],
  ])('%s', async (cause, flagsFor) => {
    const box = new PullRequest(BASE, { 'AGENTS.md': 'BAD_ROOT', '.home/AGENTS.md': 'BAD_HOME' });
    // With only git at hand, no Codex can start.
    const bin = join(box.root, 'bin');
    fs.mkdirSync(bin);
    fs.symlinkSync(git(box, '--exec-path').concat('/git'), join(bin, 'git'));
    box.env.PATH = bin;
    expect((await stage(box, ...flagsFor(box))).diagnostics).toMatchObject([
      { code: 'rules_changed', severity: 'error', message: expect.stringContaining(cause) },
    ]);
  });

  // Codex would search the folder above the checkout, and find a SKILL.md anywhere in the pull request.
  test.each(['../../..', '/proc/self/cwd/nowhere'])('a link among the skills to %s', async (target) => {
    const box = new PullRequest(BASE, { '.agents/skills/up': linkTo(target) });
    expect((await stage(box)).diagnostics).toMatchObject([
      { code: 'rules_changed', severity: 'error', message: expect.stringContaining('is a link') },
    ]);
  });

  test("gh-aw replaces config.toml, though its own copies are no change of the pull request's", async () => {
    const source = `---\non: pull_request\nengine: codex\n---\n${agentBlock('reviewer', 'gpt-5.4')}`;
    const job = new GhAwJob({ source, agents: { reviewer: agentFile('reviewer', 'gpt-5.4') } });
    git(job.box, 'init', '--quiet');
    const inputs = { 'rules-from': commit(job.box, { [SOURCE]: source, 'AGENTS.md': 'GOOD_ROOT' }), hook: false };
    write(join(job.root, '.codex/skills/a/SKILL.md'), skill('a', 'GOOD_SKILL'));
    fs.cpSync(join(job.root, '.codex'), job.box.path('.codex'), { recursive: true });
    expect((await job.step(inputs)).report.diagnostics).toEqual([]);
    commit(job.box, { 'lib/AGENTS.md': 'BAD_LIB' });
    expect((await job.step(inputs)).report.diagnostics).toMatchObject([{ code: 'rules_changed', severity: 'warning' }]);

    job.box.write({ 'AGENTS.md': 'BAD_ROOT' });
    expect((await job.step(inputs)).report.diagnostics).toMatchObject([
      { code: 'rules_changed', severity: 'error', message: expect.stringContaining('replaces config.toml') },
    ]);
  });
});
