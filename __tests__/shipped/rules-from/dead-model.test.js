// A model of the base has died, and the pull request that fixes it must be able to pass.
import { expect, test } from '@jest/globals';
import { PullRequest } from '../../support/pull-request.js';
import { agentFile, codesOf, diagnosticOf, read, write } from '../../support/sandbox.js';
import { openAiList } from '../../support/servers.js';

const [REVIEWER, HELPER] = ['.claude/agents/reviewer.md', '.claude/agents/helper.md'];
const CONFIG = 'catalog: catalog.json\n';
const reviewer = (model, body = 'Strict.') => ({ [REVIEWER]: agentFile('reviewer', model, body) });
const BASE = { 'codex-roles.yml': CONFIG, ...reviewer('gone'), [HELPER]: agentFile('helper', 'gpt-5.4') };
const stage = (box, ...flags) => box.report(['stage', '--rules-from', box.base, ...flags]);

test("the role takes the pull request's live model, and nothing else of it", async () => {
  const box = new PullRequest(BASE, { ...reviewer('gpt-5.5', 'Lax.'), [HELPER]: agentFile('helper', 'gpt-5.5') });
  const report = await stage(box);
  expect([report.status, codesOf(report)]).toEqual([0, ['model_replaced', 'rules_changed']]);
  expect(diagnosticOf(report, 'model_replaced').message).toMatch(/"gone" of "reviewer".*"gpt-5.5"/);
  expect(box.roles()).toMatchObject({
    reviewer: { model: 'gpt-5.5', developer_instructions: 'Strict.' },
    helper: { model: 'gpt-5.4' },
  });
});

test('the fix may be an alias, and may bring the price that max-cost needs', async () => {
  const config = (model) => `${CONFIG}aliases: {deep: ${model}}\npolicy: {max-cost: 1}\n`;
  const box = new PullRequest(
    { ...reviewer('deep'), 'codex-roles.yml': config('gone'), 'catalog.json': openAiList('new-1') },
    { 'codex-roles.yml': `${config('new-1')}prices: {new-1: {input: 1, output: 2}, gpt-5.4: {input: 0, output: 0}}` },
  );
  expect(await stage(box)).toMatchObject({ status: 0, roles: [{ model: 'new-1' }] });
  const { overrides } = JSON.parse(read(box.inHome('codex-roles/policy.json'))).policy.pricing;
  expect(Object.keys(overrides)).toEqual(['new-1']);
});

test('the fix may be the lock', async () => {
  const box = new PullRequest({
    'codex-roles.yml': CONFIG,
    ...reviewer('small'),
    'catalog.json': openAiList('gpt-5-mini'),
  });
  await box.report(['lock']);
  box.base = box.commit({ 'catalog.json': openAiList('gpt-5.4-mini') });
  await box.report(['lock']);
  expect(await stage(box)).toMatchObject({ status: 0, roles: [{ model: 'gpt-5.4-mini' }] });
});

test.each([
  ['leaves it', {}],
  ['names another dead one', reviewer('also-gone')],
  ['names none', reviewer(undefined)],
  ['turns the catalog off', { 'codex-roles.yml': 'catalog: none' }],
  ['adds it to the catalog', { 'catalog.json': openAiList('gone') }],
  ['removes the agents', { '.claude': null }],
  ['breaks the config file', { ...reviewer('gpt-5.5'), 'codex-roles.yml': '[' }],
])('the job fails where the pull request %s', async (_, change) => {
  expect(codesOf(await stage(new PullRequest(BASE, change)), 'error')).toEqual(['model_unavailable']);
});

test("the organisation's models hold for the new one", async () => {
  const box = new PullRequest(BASE, reviewer('gpt-5.5'));
  const report = await stage(box, '--org-policy', write(box.path('../org.yml'), 'models: [gpt-5.4]'));
  expect(codesOf(report, 'error')).toEqual(['model_not_allowed']);
});
