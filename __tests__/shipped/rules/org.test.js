// An organisation's policy beside a repository that does all it can to loosen it, on the real Codex.
import { describe, expect, test } from '@jest/globals';
import { dead, MARKER } from '../../support/model.js';
import { onSome, Rig, TEAM, WORKER_MODEL } from '../../support/rig.js';
import { codesOf, Sandbox, write } from '../../support/sandbox.js';
import { v1, v2 } from '../../support/surfaces.js';
import { verdictOf } from '../../support/verdict.js';

/** The organisation's file lies outside the checkout, as a reusable workflow would put it. */
function repository(org, config = {}) {
  const box = new Sandbox({ 'workflow.md': TEAM, 'codex-roles.yml': JSON.stringify(config) });
  return { box, flags: ['--org-policy', write(`${box.root}/org.yml`, org)] };
}

const errorsOf = (report) => report.diagnostics.filter(({ severity }) => severity === 'error');

describe.each(onSome())('$title', (where) => {
  const free = { input: 0, output: 0 };
  const prices = { [WORKER_MODEL]: free, [where.surface.mainModel]: free };
  const usage = ({ isWorker }) => ({ input: isWorker ? 2_000_000 : 1, output: 0 });

  test.each([
    ['with', [], /organisation's policy: This run has spent its budget of 1 US dollar/],
    ['without', ['--no-hook'], /agent_id|task_name/],
  ])("%s the hook, neither the repository's prices nor verify: warn get past the budget", async (_, more, second) => {
    const config = {
      prices,
      ignore: ['budget_exceeded'],
      policy: { 'max-cost': 100, 'hard-stop': false, require: ['ranker'] },
    };
    const { box, flags } = repository('{max-cost: 1, hard-stop: false}', config);
    const rig = await Rig.staged(where, { box, flags: [...flags, ...more, '--verify', 'warn'] });
    const { calls } = await rig.delegate(['screener', 'screener'], { usage });
    expect(calls[1].spawned).toMatch(second);

    const report = await box.verify('--verify', 'warn');
    expect([report.status, codesOf(report, 'warning')]).toEqual([1, expect.arrayContaining(['required_role_missing'])]);
    expect(errorsOf(report)).toMatchObject([
      { code: 'budget_exceeded', message: expect.stringMatching(/^The organisation's policy: max-cost of \$1.00/) },
    ]);
  });
});

describe.each(onSome([v1, v2], 1))('$title', (where) => {
  test('ignore does not hide what fail-on names, and a denial says whose it is', async () => {
    const org = 'fail-on: [worker_failed]\nroles: {ranker: {max-spawns: 0}, ghost: {read-only: true}}';
    const rig = await Rig.staged(where, repository(org, { ignore: ['worker_failed'] }));
    let workers = 0;
    async function* worker() {
      if (workers++ === 0) yield* dead();
      return MARKER;
    }
    await rig.delegate(['screener', 'screener', 'ranker'], { worker });

    const { verdict, report } = await verdictOf(rig);
    expect(verdict).toEqual([1, 'worker_failed', 'spawns_denied']);
    for (const { code, message } of report.diagnostics)
      expect(/organisation/.test(message)).toBe(code !== 'role_unused');
  });

  test('a main model outside models, which no staging could know, sends no request', async () => {
    const rig = await Rig.staged(where, repository('models: ["gpt-5*", gpt-6.1-sol, "!gpt-5.5"]'));
    const { requests } = await rig.delegate(['screener'], { args: ['-m', 'gpt-5.5'] });
    expect([requests, (await verdictOf(rig)).verdict]).toEqual([[], [1, 'model_not_allowed']]);
  });
});

test("check refuses a role's model outside models, at its agent", async () => {
  const { box, flags } = repository('\ufeffmodels:\r\n  - "*-mini"\r\n');
  expect(errorsOf(await box.check(...flags))).toMatchObject([
    { code: 'model_not_allowed', file: 'workflow.md', message: expect.stringContaining('"gpt-6.1-sol" of "planner"') },
  ]);
});

test.each([
  ['max-cost: 1', ['--verify', 'off'], 'policy_not_enforced'],
  ['max-cost: [', [], 'invalid_policy'],
  ['\n', [], 'invalid_policy'],
  ['max-cost: 1', ['--org-policy', 'absent.yml'], 'file_not_found'],
])('nothing is staged under %j with %j', async (org, more, code) => {
  const { box, flags } = repository(org);
  const report = await box.stage(...(more.includes('--org-policy') ? [] : flags), ...more);
  expect([codesOf(report, 'error'), box.roles()]).toEqual([[code], {}]);
});

test("the organisation's fail-on holds for a warning of the staging too", async () => {
  const { box, flags } = repository('fail-on: policy_not_enforced', {
    ignore: ['policy_not_enforced'],
    policy: { 'budget-scope': 'job' },
  });
  expect(codesOf(await box.stage(...flags), 'error')).toEqual(['policy_not_enforced']);
});
