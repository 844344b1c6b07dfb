import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, test } from '@jest/globals';
import { BAD_GATEWAY, loopbackGitHub, READ_TOKEN, SECONDARY_LIMIT, WRITE_TOKEN } from '../../support/github.js';
import { htmlOf, outsideCode, textOf } from '../../support/markdown.js';
import { PullRequest } from '../../support/pull-request.js';
import { codesOf } from '../../support/sandbox.js';
import { listen } from '../../support/servers.js';
import { testWith } from '../../support/tools.js';

const numbered = (amount, line) => Array.from({ length: amount }, (_, index) => line(index + 1));
const code = (changed) => numbered(40, (line) => `${changed.includes(line) ? 'new' : 'old'} ${line}\n`).join('');

/** Lines 17 to 23 of a.js are in the diff. */
const opened = (more) =>
  loopbackGitHub(new PullRequest({ 'a.js': code([]), 'b.js': code([]) }, { 'a.js': code([20]), ...more }));

const finding = (id, path, line, more) => ({
  id: String(id).padStart(8, 'a'),
  severity: 'error',
  message: `Message ${id}.`,
  role: 'reviewer',
  file: path,
  path,
  line,
  head_line: line,
  ...more,
});

const reportOn = ({ head }, findings, more) => ({
  version: 1,
  ok: false,
  diagnostics: [],
  run: { head, run_id: '41' },
  findings,
  ...more,
});

const ending = ({ status, report }) => [status, ...codesOf(report)];
const placesOf = ({ threads }) => threads.map(({ path, line }) => `${path}:${line}`);
/** The numbers of the messages under each heading. */
const sectionsOf = ({ body }) =>
  Object.fromEntries(
    body
      .split('\n### ')
      .slice(1)
      .map((part) => [part.split('\n')[0], [...part.matchAll(/Message (\d+)/g)].map(([, id]) => Number(id))]),
  );

test('findings go on their lines once, and one summary follows the pull request', async () => {
  const github = await opened();
  const onLine = finding(1, 'a.js', 25, { head_line: 20, dismissible_by: 'others' });
  const first = reportOn(github, [
    onLine,
    { ...onLine, message: 'Message 2.' },
    finding(3, 'a.js', 23),
    finding(4, 'a.js', 24),
    finding(5, 'b.js', 20),
    finding(6, null, null),
  ]);
  expect(ending(await github.post(first))).toEqual([0]);
  expect(placesOf(github)).toEqual(['a.js:20', 'a.js:23']);
  expect(github.threads[0].comments[0].body).toMatch(/Message 1.*Message 2.*`\/codex-roles dismiss aaaaaaa1 REASON`/s);
  expect(github.comments.map(sectionsOf)).toEqual([{ 'Findings (6)': [1, 2, 3, 4, 5, 6] }]);
  expect(github.comments[0].body).toContain(`https://github.example/acme/shop/blob/${github.head}/a.js#L20`);

  expect(ending(await github.post(first))).toEqual([0]);
  expect(github.writes()).toEqual(['POST pulls/7/reviews', 'POST issues/7/comments']);

  github.box.commit({ 'b.js': code([20]) });
  github.push();
  const findings = [
    { ...onLine, standing: 'earlier', message: 'Message 1, in other words.' },
    finding(7, 'b.js', 19, { standing: 'new' }),
    finding(8, 'b.js', 21, { standing: 'new', dismissed: { by: 'max', reason: 'It is checked above.' } }),
  ];
  const resolved = [finding(3, 'a.js', 23, { reason: 'The loop ends now.' })];
  await github.post(reportOn(github, findings, { resolved }));
  expect(placesOf(github)).toEqual(['a.js:20', 'a.js:23', 'b.js:19']);
  expect(github.comments.map(sectionsOf)).toEqual([
    { 'New (1)': [7], 'Still stands (1)': [1], 'Resolved (1)': [3], 'Dismissed (1)': [8] },
  ]);
  expect(github.comments[0].body).toMatch(/The loop ends now.*max.*It is checked above/s);
});

test('nothing is lost past 30 comments, 65,536 characters or one page of files, and a rerun adds nothing', async () => {
  const github = await opened(Object.fromEntries(numbered(120, (file) => [`many/${1000 + file}.js`, 'x\n'])));
  const findings = numbered(70, (id) =>
    finding(id, `many/${1121 - id}.js`, 1, { message: `Message ${id}. ${'long '.repeat(390)}` }),
  );
  await github.post(reportOn(github, findings));
  expect([github.reviews.length, github.threads.length, github.threads[0].path]).toEqual([1, 30, 'many/1120.js']);
  expect(github.comments.flatMap((page) => Object.values(sectionsOf(page)).flat())).toEqual(numbered(70, Number));
  expect(github.comments).toHaveLength(3);

  const before = github.writes();
  await github.post(reportOn(github, findings));
  expect(github.writes()).toEqual(before);

  await github.post(reportOn(github, [], { ok: true }));
  expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('passed, with no open finding')]);
});

test("our comments are found on any page, and nobody else's pass for ours", async () => {
  const github = await opened();
  for (const each of numbered(110, String)) {
    github.comment('eve', each);
    github.threads.push({ id: each, comments: [] });
  }
  const report = reportOn(github, [finding(1, 'a.js', 20)]);
  await github.post(report);
  const [summary, [onLine]] = [github.comments.at(-1), github.threads.at(-1).comments];
  github.comments.unshift({ ...summary, id: 1, author: github.comments[0].author });
  github.reply(github.threads[0], 'eve', onLine.body.replace('aaaaaaa1', 'aaaaaaa2'));

  report.findings.push(finding(2, 'a.js', 21));
  await github.post(report);
  expect(placesOf(github).slice(110)).toEqual(['a.js:20', 'a.js:21']);
  expect(github.writes().slice(2)).toEqual(['POST pulls/7/reviews', `PATCH issues/comments/${summary.id}`]);
});

test('a report of an older head, or in the job of an older head, posts nothing', async () => {
  const github = await opened();
  const [old, oldEvent] = [reportOn(github, [finding(1, 'a.js', 20)]), github.variables()];
  github.box.commit({ 'b.js': 'b\n' });
  github.push();
  const steps = [
    await github.post(old, { event: 'issue_comment' }),
    await github.post(reportOn(github, old.findings), { env: oldEvent }),
  ];
  for (const step of steps) expect([step.status, step.output]).toEqual([0, expect.stringContaining('the head is now')]);
  expect(github.writes()).toEqual([]);
});

test.each([
  ['workflow_run', [0], 1],
  ['merge_group', [0], 0],
  ['push', [0, 'comment_not_posted'], 0],
])('only the event says where to post: %s', async (event, end, comments) => {
  const github = await opened();
  const report = reportOn(github, [], { run: { repository: 'other/place', pull_request: 8 } });
  expect(ending(await github.post(report, { event }))).toEqual(end);
  expect(github.comments).toHaveLength(comments);
});

test('two reviews of one pull request each keep their own summary', async () => {
  const github = await opened();
  const inJob = (GITHUB_JOB) => ({ env: { GITHUB_JOB } });
  const diagnostics = [{ severity: 'error', code: 'model_unavailable', message: 'The model is gone.' }];
  await github.post({ version: 1, ok: false, diagnostics }, inJob('security'));
  await github.post({ version: 1, ok: true, diagnostics: [] }, inJob('style'));
  expect(github.comments.map(({ body }) => body)).toEqual([
    expect.stringMatching(/failed.*model_unavailable.*The model is gone/s),
    expect.stringContaining('reviewed nothing'),
  ]);
});

test('a 502 after a post does not post twice, and one before it does not lose the post', async () => {
  const github = await opened();
  github.failOnce(/POST pulls/, BAD_GATEWAY, { afterActing: true });
  github.failOnce(/POST issues/, BAD_GATEWAY);
  github.failOnce(/GET pulls/, BAD_GATEWAY);
  expect(ending(await github.post(reportOn(github, [finding(1, 'a.js', 20)])))).toEqual([0]);
  expect([github.reviews.length, github.threads.length, github.comments.length]).toEqual([1, 1, 1]);
});

test('a rate limit is waited out, whatever its words, unless the wait is long', async () => {
  const github = await opened();
  const limit = (seconds) => ({ status: 403, headers: { 'retry-after': seconds }, body: { message: 'Slow down.' } });
  github.failOnce(/graphql/, limit(2));
  github.failOnce(/POST issues/, SECONDARY_LIMIT);
  expect(ending(await github.post(reportOn(github, []), { env: { NODE_OPTIONS: '' } }))).toEqual([0]);
  const [limited, next] = github.requests;
  expect([github.comments.length, next.at - limited.at >= 1990]).toEqual([1, true]);

  github.failOnce(/PATCH/, limit(3600));
  expect(ending(await github.post(reportOn(github, [], { ok: true })))).toEqual([1, 'comment_not_posted']);
});

test('when GitHub refuses the lines, the summary still has the findings', async () => {
  const github = await opened();
  github.failOnce(/POST pulls/, { status: 422, body: { message: 'Unprocessable Entity', errors: ['Diff too large'] } });
  expect(ending(await github.post(reportOn(github, [finding(1, 'a.js', 20)])))).toEqual([0, 'comment_not_posted']);
  expect(github.comments.map(sectionsOf)).toEqual([{ 'Findings (1)': [1] }]);
});

test.each([
  ['only reads', READ_TOKEN, 0, 'pull-requests: write'],
  ['is wrong', 'ghs_madeUpTokenThatIsWrong00003', 1, 'HTTP 401'],
])('a token that %s', async (_, token, status, words) => {
  const github = await opened();
  const step = await github.post(reportOn(github, [finding(1, 'a.js', 20)]), { token });
  expect([...ending(step), step.report.diagnostics[0].message]).toEqual([
    status,
    'comment_not_posted',
    expect.stringContaining(words),
  ]);
  expect(JSON.stringify(step)).not.toContain(token);
});

testWith('cmark-gfm')('no text of a report mentions anyone, loads an image or opens a suggestion', async () => {
  const github = await opened();
  const texts = [
    'ask @octocat, @acme/team about #12',
    '![x](https://leak.example/x.png) <img src="https://leak.example/y.png">',
    '\n```suggestion\nleak()\n```\n',
    '../../../../other/place',
    '\r~~~suggestion\rleak()\r~~~',
    '`a` @octocat `` </details><!-- codex-roles finding aaaaaaa9 -->',
  ];
  const shaped = texts.map((text, index) =>
    finding(index, 'a.js', 17 + index, {
      message: text,
      role: text,
      file: text,
      refused_dismissal: text,
      dismissible_by: 'others',
    }),
  );
  const findings = shaped.flatMap((each) => [
    each,
    { ...each, path: each.file, dismissed: { by: each.message, reason: each.message } },
  ]);
  await github.post({
    ...reportOn(github, findings),
    run: { run_id: texts[1] },
    dismissals: shaped.map((each) => ({ ...each, by: each.message, reason: each.message })),
    resolved: shaped.map((each) => ({ ...each, reason: each.message })),
    diagnostics: texts.map((message) => ({ severity: 'error', code: 'not_covered', message })),
  });
  const posted = [...github.comments, ...github.reviews, ...github.threads.flatMap(({ comments }) => comments)];
  const html = posted.map(({ body }) => htmlOf(body.replace(/^<!--.*\n/, ''))).join('');
  expect([posted.length, textOf(html)]).toEqual([8, expect.stringContaining(texts[0])]);
  expect(outsideCode(html)).not.toMatch(
    /@|#12|<img|<pre|<!--|<\/details|href="(?!https:\/\/github\.example\/acme\/shop\/blob\/(?![^"]*\.\.))/,
  );
});

test('a GitHub that cannot be reached fails the step with the cause', async () => {
  const github = await opened();
  const port = await listen(createServer((request) => request.socket.destroy()));
  const env = { GITHUB_GRAPHQL_URL: `http://127.0.0.1:${port}/graphql` };
  const { status, output } = await github.post(reportOn(github, []), { env });
  expect([status, output]).toEqual([1, expect.stringMatching(/could not be reached: "socket hang up/)]);
});

test('what is no report is refused before any request', async () => {
  const github = await opened();
  const withFinding = (more) => reportOn(github, [finding(1, 'a.js', 20, more)]);
  for (const [report, words] of [
    ['{"version": 1, "ok', 'not a JSON object'],
    [{ ...withFinding(), version: 2 }, '"/version"'],
    [withFinding({ id: 'a -->@all' }), '"/findings/0/id"'],
    [withFinding({ head_line: 0 }), '"/findings/0/head_line"'],
    [withFinding({ message: undefined }), '"/findings/0/message"'],
  ]) {
    const { status, report: own } = await github.post(report);
    expect([status, own.diagnostics]).toMatchObject([
      1,
      [{ code: 'invalid_report', message: expect.stringContaining(words) }],
    ]);
  }
  const missing = await github.job().uses({ mode: 'comment', report: 'gone.json', 'github-token': WRITE_TOKEN });
  expect([missing.status, missing.output]).toEqual([1, expect.stringMatching(/There is no report at.*if: always/)]);
  expect(ending(await github.post(withFinding(), { token: '' }))).toEqual([2, 'usage']);
  expect(github.requests).toEqual([]);
});

test("the command posts too, through the job's proxy", async () => {
  const github = await opened();
  const tunnels = [];
  const proxy = createServer().on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(github.port, '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  const env = {
    ...github.variables(),
    GITHUB_API_URL: 'http://github.invalid/api/v3',
    GITHUB_GRAPHQL_URL: 'http://github.invalid/api/graphql',
    http_proxy: `http://127.0.0.1:${await listen(proxy)}`,
    CODEX_ROLES_GITHUB_TOKEN: WRITE_TOKEN,
  };
  github.box.write({
    'report.json': `\ufeff${JSON.stringify(reportOn(github, []), null, 1).replaceAll('\n', '\r\n')}`,
  });
  expect(await github.box.report(['comment', '--report', 'report.json'], { env })).toMatchObject({ status: 0 });
  expect([github.comments.length, new Set(tunnels)]).toEqual([1, new Set(['github.invalid:80'])]);
});
