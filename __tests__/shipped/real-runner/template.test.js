// The workflow that `init --template review` writes, on GitHub's real runner and with the real Codex.
import fs from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { review, taskOf } from '../../support/dispatching.js';
import { loopbackGitHub, READ_TOKEN, WRITE_TOKEN } from '../../support/github.js';
import { NEVER, startModel } from '../../support/model.js';
import { PullRequest } from '../../support/pull-request.js';
import { runJob, runnerTest } from '../../support/real-runner/job.js';
import { fixture, read, scratch, until } from '../../support/sandbox.js';
import { listen } from '../../support/servers.js';
import { standIns } from './template-actions.js';

const KEY = 'made-up-key-for-the-loopback-catalog';
const BUG = { 'src/cart.js': 'export const first = (cart) => cart[0].name;\n' };
const FIX = { 'src/cart.js': 'export const first = (cart) => cart[0]?.name;\n' };
const FINDING = { severity: 'error', file: 'src/cart.js', line: 1, message: 'An empty cart has no first item.' };

const answers = (text) =>
  async function* () {
    return text;
  };

/** A repository in which init has run, either on `main` or, with `isFirst`, in the pull request. */
async function repository({ isFirst = false } = {}) {
  const box = new PullRequest({ 'README.md': 'Shop\n' }, { 'package-lock.json': '{}\n' });
  if (!isFirst) box.git('switch', '--quiet', 'main');
  await box.cli(['init', '--template', 'review']);
  box.commit({});
  const workflow = read(box.path('.github/workflows/review.yml'));
  if (!isFirst) box.git('switch', '--quiet', 'change');
  const github = await loopbackGitHub(box);

  let script;
  const model = await startModel({ worker: (...args) => script(...args) });
  const catalogPort = await listen(
    createServer(({ headers }, response) =>
      response
        .writeHead(headers.authorization === `Bearer ${KEY}` ? 200 : 401)
        .end(read(fixture('catalogs/openai.json'))),
    ),
  );
  const STORE = scratch();
  fs.mkdirSync(join(STORE, 'cache'));
  const common = {
    workflow: workflow.replace('https://api.openai.com', `http://127.0.0.1:${catalogPort}`),
    actions: standIns({ repository: box.project, modelPort: model.port }),
    ports: [model.port, github.port, catalogPort],
    env: { STORE },
  };

  /** As GitHub does, for the job to check out. */
  function mergeInto(branch) {
    box.git('switch', '--quiet', '-C', 'merge', branch);
    box.git('merge', '--quiet', '--no-ff', '--no-edit', 'change');
    box.git('switch', '--quiet', 'change');
    return box.git('rev-parse', 'merge');
  }

  let runs = 0;
  /** One run of the workflow. Its `comment()` runs the second job. */
  async function run(
    worker,
    { name = 'pull_request', mergedInto = 'main', secrets = { OPENAI_API_KEY: KEY }, onStart } = {},
  ) {
    script = worker;
    model.reset();
    github.push();
    const sha = mergeInto(mergedInto);
    const { pull_request, merge_group } = github.events()[name];
    const event = {
      name,
      payload: merge_group ? { merge_group: { ...merge_group, head_sha: sha } } : { number: 7, pull_request },
    };
    const urls = { api_url: `${github.url}/api/v3`, graphql_url: `${github.url}/api/graphql` };
    const refs = merge_group
      ? { ref: merge_group.head_ref, base_ref: '' }
      : { ref: 'refs/pull/7/merge', base_ref: 'main' };
    const context = { ...urls, ...refs, sha, run_id: String(++runs) };
    const start = (job, rest, needs = {}) =>
      runJob({ ...common, job, event, contexts: { github: context, needs }, ...rest });
    const job = await start('review', { secrets: { ...secrets, GITHUB_TOKEN: READ_TOKEN }, onStart });
    const comment = () =>
      start('comment', { secrets: { GITHUB_TOKEN: WRITE_TOKEN } }, { review: { outputs: job.outputs } });
    return { ...job, comment, requests: [...model.requests] };
  }
  return { box, github, model, run, saved: () => fs.readdirSync(join(STORE, 'cache')) };
}

runnerTest(
  'a defect makes it red, an edit of the title costs nothing, and the fix makes it green',
  async () => {
    const { box, github, run } = await repository();
    box.commit(BUG);
    const red = await run(answers(review(FINDING)));
    expect(red).toMatchObject({ conclusion: 'failed', outputs: { report: expect.stringMatching(/\.json$/) } });
    expect(red.annotations).toContainEqual(
      expect.objectContaining({ level: 'failure', path: 'src/cart.js', startLine: 1 }),
    );
    expect(red.requests.map(({ body }) => [body.model, body.reasoning.effort])).toEqual([['gpt-6.1-sol', 'high']]);
    expect(await red.comment()).toMatchObject({ conclusion: 'succeeded', annotations: [] });
    expect(github.threads).toMatchObject([{ path: 'src/cart.js', line: 1 }]);

    expect(await run(answers(review()))).toMatchObject({ conclusion: 'failed', requests: [] });

    box.commit(FIX);
    const [, id] = /dismiss ([\da-f]{12})/.exec(github.threads[0].comments[0].body + github.comments[0].body);
    const resolved = [{ id, reason: 'It checks for the item now.' }];
    const green = await run(answers(JSON.stringify({ status: 'done', summary: 'Read.', findings: [], resolved })));
    expect(green).toMatchObject({ conclusion: 'succeeded', annotations: [] });
    expect(await green.comment()).toMatchObject({ conclusion: 'succeeded', annotations: [] });
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('It checks for the item now.') }]);
  },
  300_000,
);

runnerTest('[matrix] the pull request that adds the files is reviewed by them, and passes', async () => {
  const { run } = await repository({ isFirst: true });
  const job = await run(answers(review()));
  expect(job).toMatchObject({ conclusion: 'succeeded', annotations: [] });
  expect(taskOf(job.requests[0])).toContain('.github/workflows/review.yml');
});

runnerTest('[matrix] a merge queue gets a review, and nothing is posted', async () => {
  const { box, github, run } = await repository();
  box.commit(BUG);
  const job = await run(answers(review(FINDING)), { name: 'merge_group' });
  expect(job.annotations).toContainEqual(expect.objectContaining({ level: 'failure', path: 'src/cart.js' }));
  expect([job.conclusion, (await job.comment()).conclusion, github.writes()]).toEqual(['failed', 'succeeded', []]);
});

runnerTest(
  "[matrix] after a change of base, main's rules hold even if the merge commit is still the lax branch's",
  async () => {
    const { box, run } = await repository();
    box.git('switch', '--quiet', '--create', 'lax', 'main');
    box.commit({ 'codex-roles.yml': read(box.path('codex-roles.yml')).replace('"**"', 'README.md') });
    box.git('switch', '--quiet', 'change');
    box.commit(BUG);
    const job = await run(answers(review(FINDING)), { mergedInto: 'lax' });
    expect(job.conclusion).toBe('failed');
    expect(job.annotations).toContainEqual(expect.objectContaining({ level: 'failure', path: 'src/cart.js' }));
  },
);

runnerTest('[matrix] a change of lock files passes with no request, and a job with no secret fails', async () => {
  const { run } = await repository();
  expect(await run()).toMatchObject({ conclusion: 'succeeded', annotations: [], requests: [] });
  const ofFork = await run(undefined, { secrets: {} });
  expect([ofFork.conclusion, ofFork.outputs?.report || undefined]).toEqual(['failed', undefined]);
  expect(ofFork.steps.find(({ conclusion }) => conclusion === 'failed').log).toMatch(/KEY: The secret .* is missing/);
});

runnerTest('[matrix] a cancelled review saves its memory', async () => {
  const { box, model, run, saved } = await repository();
  box.commit(BUG);
  async function* thinks() {
    yield NEVER;
  }
  const job = await run(thinks, { onStart: ({ cancel }) => until(() => model.requests.length > 0).then(cancel) });
  expect([job.conclusion, saved()]).toEqual(['canceled', ['review-7-1-1']]);
});
