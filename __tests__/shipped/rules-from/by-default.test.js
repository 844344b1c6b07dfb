// Whose rules a pull request's job goes by when the workflow does not say.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { linkTo, PullRequest } from '../../support/pull-request.js';
import { agentFile, codesOf, diagnosticOf, write } from '../../support/sandbox.js';

const REVIEWER = '.claude/agents/reviewer.md';
const GATE = '{roles: {reviewer: {answer: findings, fail-at: error}}}';
const config = (policy = '{}') => `catalog: catalog.json\npolicy: ${policy}\n`;
const PLAIN = { 'codex-roles.yml': config(), [REVIEWER]: agentFile('reviewer', 'gpt-5.4-mini', 'Strict.') };
const GATED = { ...PLAIN, 'codex-roles.yml': config(GATE) };
const LAX = { [REVIEWER]: agentFile('reviewer', 'gpt-5.4', 'Lax.') };
const DROPPED = { ...LAX, 'codex-roles.yml': config() };

/** Whose reviewer the step took, or else its errors. */
async function rulesOf(box, inputs = {}, env = {}) {
  const { status, report } = await box.job(env).uses(inputs);
  if (status !== 0) return codesOf(report, 'error');
  return report.roles[0].model === 'gpt-5.4-mini' ? 'base' : 'checkout';
}

test.each([
  ['drops fail-at', GATED, DROPPED, {}, 'base'],
  ['drops covers', { ...PLAIN, 'codex-roles.yml': config('{defaults: {covers: ["**"]}}') }, DROPPED, {}, 'base'],
  ['deletes the config file', GATED, { ...LAX, 'codex-roles.yml': null }, {}, 'base'],
  ['renames it', GATED, { ...LAX, 'codex-roles.yml': null, 'codex-roles.yaml': config() }, {}, 'base'],
  ['empties the policy file', { ...PLAIN, 'p.yml': GATE }, { ...LAX, 'p.yml': '' }, { 'policy-file': 'p.yml' }, 'base'],
  [
    "empties the organisation's",
    { ...PLAIN, 'o.yml': GATE },
    { ...LAX, 'o.yml': '{}' },
    { 'org-policy': 'o.yml' },
    'base',
  ],
  ['is in a job that says checkout', GATED, DROPPED, { 'rules-from': 'Checkout' }, 'checkout'],
  ['is only checked', GATED, DROPPED, { mode: 'check' }, 'checkout'],
  ['has a base that no review can fail', PLAIN, LAX, {}, 'checkout'],
  ['is the first to add the rules', {}, { ...GATED, ...LAX }, {}, 'checkout'],
  ['is the first to add the policy file', PLAIN, { ...LAX, 'p.yml': GATE }, { 'policy-file': 'p.yml' }, 'checkout'],
  ['fixes a config file that is no YAML', { ...PLAIN, 'codex-roles.yml': '[' }, DROPPED, {}, 'checkout'],
])('a pull request that %s', async (_, base, change, inputs, expected) => {
  expect(await rulesOf(new PullRequest(base, change), inputs)).toBe(expected);
});

test("the organisation's fail-at counts wherever a step has put it", async () => {
  const box = new PullRequest(PLAIN, LAX);
  expect(await rulesOf(box, { 'org-policy': write(box.path('org.yml'), GATE) })).toEqual(['file_not_found']);
  expect(await rulesOf(box, { 'org-policy': write(join(box.root, 'org.yml'), GATE) })).toBe('base');
});

test("a merge queue's job goes by its base, and a push's by the checkout", async () => {
  const box = new PullRequest(GATED, DROPPED);
  const on = (event) => ({ GITHUB_EVENT_PATH: write(join(box.root, 'other.json'), event), GITHUB_BASE_REF: '' });
  expect(await rulesOf(box, {}, on({ merge_group: { base_sha: box.base, head_sha: box.head } }))).toBe('base');
  await box.clean();
  expect(await rulesOf(box, {}, on({ ref: 'refs/heads/change' }))).toBe('checkout');
});

test('a working directory that is made a link cannot hide the rules', async () => {
  const box = new PullRequest({ 'app/codex-roles.yml': config(GATE), 'lax/keep': '' }, { app: linkTo('lax') });
  expect(await rulesOf(box, { 'working-directory': 'app' })).toEqual(['outside_repository']);
});

describe('a clone of depth 1', () => {
  function shallow(base, change, { canFetch }) {
    const box = new PullRequest(base, change);
    const origin = join(box.root, 'origin');
    box.git('clone', '--quiet', '--mirror', '.', origin);
    box.git('clone', '--quiet', '--depth=1', '--branch=change', `file://${origin}`, '../shallow');
    box.project = join(box.root, 'shallow');
    if (!canFetch) fs.rmSync(origin, { recursive: true });
    return box;
  }

  test('gets its base fetched, and keeps its refs and files', async () => {
    const box = shallow(GATED, DROPPED, { canFetch: true });
    const refs = box.git('show-ref', '--head');
    expect(await rulesOf(box)).toBe('base');
    expect([box.git('show-ref', '--head'), box.git('status', '--porcelain')]).toEqual([refs, '']);
  });

  test("in a merge queue has the change for covers, as the pull request's own job had", async () => {
    const covered = { ...PLAIN, 'codex-roles.yml': config('{defaults: {covers: ["**"]}}') };
    const box = shallow(covered, DROPPED, { canFetch: true });
    const event = write(join(box.root, 'queue.json'), { merge_group: { base_sha: box.base, head_sha: box.head } });
    expect(await rulesOf(box, {}, { GITHUB_EVENT_PATH: event, GITHUB_BASE_REF: '' })).toBe('base');
  });

  test('that cannot fetch fails under fail-at, so no such workflow lasts until a pull request drops that', async () => {
    const { report } = await shallow(GATED, LAX, { canFetch: false }).job().uses({});
    expect(report.diagnostics).toMatchObject([
      { code: 'base_unavailable', severity: 'error', fix: expect.stringMatching(/fetch-depth.*rules-from: checkout/) },
    ]);
  });

  test('that cannot fetch is warned where nothing can fail a review', async () => {
    const { status, report } = await shallow(PLAIN, LAX, { canFetch: false }).job().uses({});
    expect([status, diagnosticOf(report, 'base_unavailable').severity]).toEqual([0, 'warning']);
  });
});
