// The workflows of the guides, with our steps as the pages have them. real-runner/template.test.js runs the template itself.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { load } from 'js-yaml';
import { blocksOf, isolatedTestWithJq, PAGES, page } from '../support/docs.js';
import { isolate, isolatedTest } from '../support/namespace.js';
import { PullRequest } from '../support/pull-request.js';
import { onOldest, Rig, WORKER_MODEL } from '../support/rig.js';
import { agentFile, codesOf, fixture, ROOT, read, scratch, write } from '../support/sandbox.js';
import { v1, v2 } from '../support/surfaces.js';
import { answering, done } from './results/review.js';

const template = (name) => read(join(ROOT, 'templates/review', name));
const firstYamlOf = (guide) => blocksOf(page(`guides/${guide}`), 'yaml')[0];
const isOurs = ({ uses }) => uses?.startsWith('OWNER/codex-roles');

const EXAMPLES = ['../README.md', ...PAGES].flatMap((name) => blocksOf(page(name), 'yaml').map((text) => load(text)));
const WORKFLOWS = EXAMPLES.filter(({ jobs }) => jobs);
const STEP_LISTS = [
  ...EXAMPLES.filter(Array.isArray),
  ...WORKFLOWS.flatMap(({ jobs }) => Object.values(jobs).map(({ steps = [] }) => steps)),
];
const stepsUsing = (action) => STEP_LISTS.flat().filter(({ uses }) => uses?.startsWith(`${action}@`));

/** With the list of models where the workflow's curl puts it. */
function uses(job, inputs) {
  write(join(job.temp, 'models.json'), read(fixture('catalogs/openai.json')));
  return job.uses(inputs);
}

test('the guide quotes the workflow that init writes', () => {
  expect(firstYamlOf('pull-requests.md')).toBe(template('review.yml'));
});

test('every example pins Codex and its action as the template does, and leaves no token on the disk', () => {
  const pins = stepsUsing('openai/codex-action').map((step) => `${step.uses} ${step.with['codex-version']}`);
  expect([...new Set(pins)]).toEqual([expect.stringMatching(/@v\d+\.\d+ \d+\.\d+\.\d+$/)]);
  expect([...new Set(stepsUsing('actions/checkout').map((step) => step.with?.['persist-credentials']))]).toEqual([
    false,
  ]);
});

test('no example gives our steps a key in a job that runs Codex', () => {
  const withCodex = STEP_LISTS.filter((steps) => steps.some(({ uses }) => uses?.startsWith('openai/codex-action')));
  expect(withCodex).toHaveLength(2);
  expect(JSON.stringify(withCodex.flat().filter(isOurs))).not.toContain('secrets.');
});

test.each(WORKFLOWS)('the workflow "$name" is bounded, and its check cannot be skipped', (workflow) => {
  const jobs = Object.values(workflow.jobs);
  expect(workflow.on).toHaveProperty('merge_group');
  expect(jobs[0]).not.toHaveProperty('if');
  if (workflow.jobs.review) expect(workflow.on.pull_request.types).toContain('edited');
  for (const job of jobs) {
    expect(job.permissions ?? workflow.permissions).toBeDefined();
    // A called workflow sets these itself.
    if (job.steps) expect([job['timeout-minutes'], workflow.concurrency]).not.toContain(undefined);
  }
});

isolatedTest("the steps with a main agent are green only when the template's review is", async () => {
  const [stage, verify] = load(firstYamlOf('codex-action.md')).filter(isOurs);
  const rules = {
    '.github/agents/reviewer.md': template('reviewer.md'),
    'codex-roles.yml': template('codex-roles.yml'),
  };
  const box = new PullRequest(rules, { 'src/a.ts': '\n' });
  await isolate(box);
  const rig = await Rig.create(onOldest(v2), box);
  const verdicts = [];
  for (const answer of [
    done(['src/a.ts']),
    done([]),
    done(['src/a.ts'], { severity: 'error', message: 'A defect.' }),
  ]) {
    const job = box.job();
    const staged = await uses(job, { ...stage.with, 'github-token': '' });
    await rig.delegate(['reviewer'], { worker: answering(answer), args: ['-m', staged.outputs.model] });
    const { status, report } = await job.uses(verify.with);
    await staged.post();
    verdicts.push([status, ...codesOf(report, 'error')]);
  }
  expect(verdicts).toEqual([[0], [1, 'not_covered'], [1, 'finding_reported']]);
});

isolatedTestWithJq("[matrix] the organisation's policy applies, and its query adds up the cost", async () => {
  const [writesPolicy] = load(firstYamlOf('organisation.md'));
  const [, orgPolicy] = /`org-policy: (.*?)`/.exec(page('guides/organisation.md'));
  const { provider, catalog } = load(template('review.yml')).jobs.review.steps.find(isOurs).with;
  const where = onOldest(v1);
  const folder = scratch();

  async function reportOf(repository, agent) {
    const box = new PullRequest({ [`.claude/agents/${agent}.md`]: agentFile(agent, WORKER_MODEL) }, { 'a.js': 'a\n' });
    await isolate(box);
    (await Rig.create(where, box)).play({ worker: answering('Fine.') });
    const job = box.job({ GITHUB_REPOSITORY: repository });
    await box.start('bash', ['-c', writesPolicy.run], { env: { ...writesPolicy.env, RUNNER_TEMP: job.temp } });
    const inputs = { mode: 'run', provider, catalog, 'org-policy': orgPolicy, command: where.codex.binary };
    const { report, outputs } = await uses(job, inputs);
    write(join(folder, 'reports', job.env.GITHUB_RUN_ID, 'report.json'), read(outputs.report));
    return report;
  }
  const reports = [
    await reportOf('acme/app', 'reviewer'),
    await reportOf('acme/app', 'reviewer'),
    await reportOf('acme/web', 'reviewer'),
    await reportOf('acme/new', 'triager'),
  ];
  expect(reports.map((report) => codesOf(report, 'error'))).toEqual([[], [], [], ['invalid_policy']]);

  const query = blocksOf(page('guides/organisation.md'), 'sh').find((code) => code.startsWith('jq'));
  const [first, second, third] = reports.map(({ usage }) => usage?.cost);
  expect(Math.min(first, second, third)).toBeGreaterThan(0);
  expect(JSON.parse(spawnSync('bash', ['-c', query], { cwd: folder }).stdout)).toEqual([
    { repository: 'acme/app', runs: 2, cost: expect.closeTo(first + second, 9), runs_without_cost: 0 },
    { repository: 'acme/web', runs: 1, cost: third, runs_without_cost: 0 },
  ]);
});
