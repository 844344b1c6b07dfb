// The README and the guides to pull requests and to an organisation, with our steps as their workflows have them.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { load } from 'js-yaml';
import { blocksOf, page } from '../support/docs.js';
import { dead } from '../support/model.js';
import { isolate, isolatedTest } from '../support/namespace.js';
import { PullRequest } from '../support/pull-request.js';
import { onOldest, onSome, Rig, WORKER_MODEL } from '../support/rig.js';
import { agentFile, codesOf, fixture, read, scratch, write } from '../support/sandbox.js';
import { v1, v2 } from '../support/surfaces.js';
import { testWith } from '../support/tools.js';
import { answering, done } from './results/review.js';

const jobsOf = (name) => load(blocksOf(page(`guides/${name}`), 'yaml')[0]).jobs;
const ourSteps = ({ steps }) => steps.filter(({ uses }) => uses?.startsWith('OWNER/codex-roles'));

const RULES = {
  '.claude/agents/reviewer.md': agentFile('reviewer', WORKER_MODEL),
  'codex-roles.yml': 'require: reviewer',
};

/** With the list of models where the workflow's curl puts it. */
function uses(job, step) {
  write(join(job.temp, 'models.json'), read(fixture('catalogs/openai.json')));
  return job.uses(step.with);
}

isolatedTest("the README's job is green only when each changed file was examined and has no error", async () => {
  const [rules, workflow] = blocksOf(page('../README.md'), 'yaml');
  const steps = load(workflow);
  const [ours] = ourSteps({ steps });
  expect(JSON.stringify(ours)).not.toContain('secrets.');
  const box = new PullRequest({ ...RULES, 'codex-roles.yml': rules }, { 'src/a.ts': '\n' });
  await isolate(box);
  const rig = await Rig.create(onOldest(v2), box);
  const verdicts = [];
  for (const answer of [
    done(['src/a.ts']),
    done([]),
    done(['src/a.ts'], { severity: 'error', message: 'A defect.' }),
  ]) {
    const step = await uses(box.job(), ours);
    await rig.delegate(['reviewer'], { worker: answering(answer), args: ['-m', steps.at(-1).with.model] });
    const { status, report } = await step.post();
    verdicts.push([status, ...codesOf(report)]);
  }
  expect(verdicts).toEqual([[0], [1, 'not_covered'], [1, 'finding_reported']]);
});

test('the review fails on the first pull request, and passes one that empties the rules with a warning', async () => {
  const [review] = ourSteps(jobsOf('pull-requests.md').review);
  const first = await uses(new PullRequest({}, RULES).job(), review);
  expect([first.status, first.report.diagnostics[0].message]).toEqual([1, expect.stringContaining('no rules yet')]);
  const later = await uses(new PullRequest(RULES, { 'codex-roles.yml': '' }).job(), review);
  expect([later.status, codesOf(later.report)]).toEqual([0, ['rules_changed']]);
});

test.each(['pull-requests.md', 'organisation.md'])('%s gives our steps no key in the job that runs Codex', (name) => {
  const steps = ourSteps(jobsOf(name).review);
  expect([steps.length > 0, JSON.stringify(steps).includes('secrets.')]).toEqual([true, false]);
});

testWith('jq')("[matrix] the organisation's query gives the cost and the lost workers of each repository", async () => {
  const { review } = jobsOf('organisation.md');
  const [stage, verify] = ourSteps(review);
  const writesPolicy = review.steps.find(({ env }) => env?.POLICY);
  const [where] = onSome([{ ...v1, mainModel: stage.with.model }]);
  const folder = scratch();

  async function reportOf(repository, files, spawns, script = () => ({})) {
    const box = new PullRequest(files);
    const rig = await Rig.create(where, box);
    const job = box.job({ GITHUB_REPOSITORY: repository });
    await box.start('bash', ['-c', writesPolicy.run], { env: { ...writesPolicy.env, RUNNER_TEMP: job.temp } });
    if ((await uses(job, stage)).status === 0) await rig.delegate(spawns, script(rig));
    const { report, outputs } = await uses(job, verify);
    write(join(folder, 'reports', job.env.GITHUB_RUN_ID, 'report.json'), read(outputs.report));
    return report;
  }
  const losesFirst = (rig) => ({ worker: () => (rig.model.workerRequests().length === 1 ? dead() : undefined) });
  const reports = [
    await reportOf('acme/app', RULES, ['reviewer']),
    await reportOf('acme/app', RULES, ['reviewer', 'reviewer'], losesFirst),
    await reportOf('acme/web', RULES, ['reviewer']),
    await reportOf('acme/new', {}, []),
  ];
  expect(reports.map((report) => codesOf(report, 'error'))).toEqual([[], ['too_many_failed'], [], ['nothing_staged']]);

  const query = blocksOf(page('guides/organisation.md'), 'sh').find((code) => code.startsWith('jq'));
  const [first, second, third] = reports.map(({ usage }) => usage?.cost);
  expect(Math.min(first, second, third)).toBeGreaterThan(0);
  expect(JSON.parse(spawnSync('bash', ['-c', query], { cwd: folder }).stdout)).toEqual([
    { repository: 'acme/app', runs: 2, cost: expect.closeTo(first + second, 9), runs_without_cost: 0, lost_workers: 1 },
    { repository: 'acme/web', runs: 1, cost: third, runs_without_cost: 0, lost_workers: 0 },
  ]);
});
