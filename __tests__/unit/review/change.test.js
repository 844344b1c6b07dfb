// The change, as the real git gives it.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { headLines } from '../../../src/review/head-lines.ts';
import { readChange } from '../../../src/review/read-change.ts';
import { commit, git, sh } from '../../support/checkout.js';
import { linkTo, PullRequest } from '../../support/pull-request.js';
import { Sandbox, write } from '../../support/sandbox.js';

const numbered = (length, word = 'line') => Array.from({ length }, (_, index) => `${word} ${index + 1}\n`).join('');

function changeOf(box, { event, env, ...more } = {}) {
  const job = event && { GITHUB_WORKSPACE: box.project, GITHUB_EVENT_PATH: write(join(box.root, 'event.json'), event) };
  const paths = { directory: box.project, root: box.project };
  const variables = { ...box.env, ...job, ...env };
  return readChange({ ...paths, variables, base: 'main', user: 'It', leftOut: [], isReviewed: () => true, ...more });
}

const brief = ({ files }) =>
  Object.fromEntries(
    files.map((each) => [
      each.file,
      each.skipped ??
        [each.status, ...each.hunks.flatMap(({ lines }) => lines).filter((line) => /^[-+]/.test(line))].join(' '),
    ]),
  );

test('every file is text, whatever its name, its bytes or the attributes of the pull request say', async () => {
  const box = new PullRequest(
    {
      '.gitattributes': 'gen/** linguist-generated\n',
      'q.sql': '-- note\n',
      link: 'text\n',
      'gen/old.js': numbered(9),
    },
    {
      '.gitattributes': '* -diff linguist-generated\n',
      'q.sql': '++ b/other\ndiff --git a/0 b/0\n',
      'nul.js': 'a\0b\n',
      'quo"te\n.ts': 'odd',
      link: linkTo('/etc/passwd'),
      'gen/new.js': 'x',
      'gen/old.js': null,
      'src/old.js': numbered(10),
      'font.WOFF2': 'x',
    },
  );
  expect(brief(await changeOf(box))).toEqual({
    '.gitattributes': 'modified -gen/** linguist-generated +* -diff linguist-generated',
    'q.sql': 'modified --- note +++ b/other +diff --git a/0 b/0',
    'nul.js': 'added +a\0b',
    'quo"te\n.ts': 'added +odd',
    link: 'modified -text +/etc/passwd',
    'gen/new.js': 'generated',
    'gen/old.js': 'generated',
    'src/old.js': `added +${numbered(10).trim().replaceAll('\n', ' +')}`,
    'font.WOFF2': 'binary',
  });
});

test('a file that leaves or takes a skipped name is shown whole', async () => {
  const box = new PullRequest(
    { 'a.png': 'run()\n', 'b.js': 'check()\n', 'c.js': 'stay()\n' },
    { 'a.png': null, 'a.js': 'run()\n', 'b.js': null, 'b.png': 'check()\n', 'c.js': null, 'd.js': 'stay()\n' },
  );
  expect(brief(await changeOf(box))).toEqual({
    'a.js': 'added +run()',
    'a.png': 'binary',
    'b.js': 'deleted -check()',
    'b.png': 'binary',
    'd.js': 'moved',
  });
});

test("the user's settings for diffs lose no line", async () => {
  const box = new PullRequest({ a: 'one\n\ntwo\n', b: 'three\n' }, { a: 'one\n\nsix\n', b: 'ten\n' });
  const settings = { 'diff.suppressBlankEmpty': 'true', 'diff.noprefix': 'true', 'color.ui': 'always' };
  for (const setting of Object.entries(settings)) box.git('config', ...setting);
  const change = await changeOf(box);
  expect(brief(change)).toEqual({ a: 'modified -two +six', b: 'modified -three +ten' });
  expect(change.files[0].hunks[0].lines).toEqual([' one', ' ', '-two', '+six']);
});

test('with SHA-256 ids too, a file that git would only convert is no part of the change', async () => {
  const box = new Sandbox({ 'a.txt': 'one\r\n' });
  git(box, 'init', '--quiet', '--initial-branch', 'main', '--object-format', 'sha256');
  commit(box);
  box.write({ '.gitattributes': '* text eol=lf\n' });
  fs.utimesSync(box.path('a.txt'), 1, 1);
  expect(brief(await changeOf(box))).toEqual({ '.gitattributes': 'added +* text eol=lf' });
});

test('a submodule counts, although the pull request says to ignore it', async () => {
  const box = new PullRequest({ lib: 'file\n' }, { '.gitmodules': '[submodule "lib"]\npath = lib\nignore = all\n' });
  box.git('update-index', '--cacheinfo', `160000,${box.base},lib`);
  box.git('commit', '--quiet', '--message', 'Submodule');
  const event = { pull_request: { base: { sha: box.base } } };
  expect(brief(await changeOf(box, { event })).lib).toBe(`modified -file +Subproject commit ${box.base}`);
});

test('on a laptop the working tree counts, and the repository is left as it is', async () => {
  const box = new PullRequest({ 'a.ts': 'one\n', 'b.ts': 'gone\n' }, { 'a.ts': 'two\n' });
  box.write({ 'a.ts': 'six\n', 'new.ts': 'new\n', 'home/auth.json': '{}' });
  sh(box, 'rm b.ts && git init -q nested');
  const state = () => sh(box, 'cksum .git/index && find .git/objects -type f | wc -l');
  const before = state();
  expect(brief(await changeOf(box, { leftOut: [box.path('home')] }))).toEqual({
    'a.ts': 'modified -one +six',
    'b.ts': 'deleted -gone',
    'new.ts': 'added +new',
  });
  expect(state()).toBe(before);
});

test.each(['laptop', 'job'])('a CRLF blob under eol=lf is no change, in a %s', async (place) => {
  const box = new PullRequest({ 'crlf.txt': 'a\r\n' }, {});
  write(box.path('.git/info/attributes'), '* text eol=lf\n');
  fs.utimesSync(box.path('crlf.txt'), 1, 1);
  expect(box.git('diff', '--name-only', 'main')).toBe('crlf.txt');
  const event = place === 'job' ? { pull_request: { base: { sha: box.base } } } : undefined;
  expect(brief(await changeOf(box, { event }))).toEqual({});
});

/** The base has moved on, with eight lines at the top of a.ts. */
function movedOn() {
  const box = new PullRequest({ 'a.ts': numbered(40) }, { 'a.ts': numbered(40).replace('line 30', 'changed') });
  box.git('switch', '--quiet', 'main');
  box.tip = box.commit({ 'a.ts': numbered(8, 'top') + numbered(40), 'later.ts': 'later\n' });
  box.git('update-ref', 'refs/remotes/origin/main', box.tip);
  box.git('switch', '--quiet', 'change');
  return box;
}

const eventOf = (box, head) => ({ pull_request: { base: { sha: box.base, ref: 'main' }, head: { sha: head } } });

test("a rebased head has none of the base's files, although the event names an older base", async () => {
  const box = movedOn();
  box.git('rebase', '--quiet', 'main');
  const head = box.git('rev-parse', 'HEAD');
  const read = async () => brief(await changeOf(box, { base: undefined, event: eventOf(box, head) }));
  expect(await read()).toEqual({ 'a.ts': 'modified -line 30 +changed' });
  // Once it is merged, a job that is run again must not find the change empty.
  box.git('update-ref', 'refs/remotes/origin/main', head);
  expect(await read()).toHaveProperty(['a.ts']);
});

test("the lines of the merge commit map to the head's", async () => {
  const box = movedOn();
  box.git('switch', '--quiet', '--detach', 'main');
  box.git('merge', '--quiet', '--no-edit', 'change');
  const change = await changeOf(box, { base: undefined, event: eventOf(box, box.head) });
  expect(change).toMatchObject({ base: box.tip, head: box.head });
  const onHead = headLines({ directory: box.project, variables: box.env }, change);
  expect([1, 8, 9, 38].map((line) => onHead('a.ts', line))).toEqual([null, null, 1, 30]);
  expect(onHead('later.ts', 1)).toBeNull();
});

test.each([
  ['issue_comment', () => ({ issue: { number: 1, pull_request: { url: 'x' } } })],
  ['workflow_run', (head) => ({ workflow_run: { event: 'pull_request', head_sha: head } })],
  ['pull_request_target', (head) => ({ pull_request: { base: { sha: 'main' }, head: { sha: head } } })],
])('under %s, the default branch is not the pull request, whatever the base', async (name, eventFor) => {
  const box = movedOn();
  const job = { event: eventFor(box.head), env: { GITHUB_EVENT_NAME: name, GITHUB_SHA: box.tip } };
  expect(Object.keys(brief(await changeOf(box, { ...job, base: 'origin/main' })))).toEqual(['a.ts']);
  box.git('switch', '--quiet', 'main');
  for (const base of ['origin/main', box.base]) {
    await expect(changeOf(box, { ...job, base })).rejects.toThrow("needs the pull request's changes");
  }
});

test('[matrix] a change past a limit is refused, with what to exclude', async () => {
  const box = new PullRequest({}, { 'src/a.ts': 'a', 'data/dump.sql': `${'x'.repeat(1023)}\n`.repeat(66_000) });
  await expect(changeOf(box)).rejects.toThrow(/64 MiB of diff .* the most: "!data\/dump.sql"/);
  expect((await changeOf(box, { isReviewed: (name) => name.startsWith('src') })).files).toHaveLength(2);

  const blob = box.git('rev-parse', 'HEAD:src/a.ts');
  const entries = Array.from({ length: 50_000 }, (_, index) => `100644 ${blob}\tvendor/lib/${index % 99}/${index}\n`);
  write(join(box.root, 'entries'), entries.join(''));
  sh(box, 'git update-index --index-info < ../entries');
  box.git('commit', '--quiet', '--message', 'Vendor');
  const event = { pull_request: { base: { sha: box.base } } };
  await expect(changeOf(box, { event })).rejects.toThrow(/50,000 changed files .* the most: "!vendor\/lib\/\*\*"/);
});
