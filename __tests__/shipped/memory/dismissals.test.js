// How far a dismissal reaches in later pushes.
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { review, taskOf } from '../../support/dispatching.js';
import { loopbackGitHub, READ_TOKEN } from '../../support/github.js';
import { answering, codex, finding, missing, Pushes, REVIEWER } from './pushes.js';

const CART = 'function total() {\n  return sum(items) - 1;\n}\nexport { total };\n';
const WRONG = { severity: 'error', file: 'src/cart.js', line: 2, message: 'The total is wrong.' };

async function withDismissal(content, found = WRONG) {
  const policy = { dismiss: 'others', roles: { reviewer: REVIEWER } };
  const base = { 'codex-roles.yml': { workflow: 'workflow.md', catalog: 'catalog.json', policy } };
  const pushes = await Pushes.open({ 'src/cart.js': content }, { base });
  const github = await loopbackGitHub(pushes.box);
  async function check(worker) {
    github.push();
    pushes.rig.play({ worker });
    const inputs = { mode: 'run', command: codex.binary, memory: pushes.memory, 'github-token': READ_TOKEN };
    const step = await github.job().uses(inputs);
    await step.post();
    return step.report;
  }
  const [{ id }] = (await check(finding(found))).findings;
  github.comment('max', `/codex-roles dismiss ${id} It is meant so.`, { permission: 'write' });
  return { pushes, github, check };
}

test('[matrix] a review that was told of a dismissal is not reused once that is withdrawn', async () => {
  const { pushes, github, check } = await withDismissal(CART);
  fs.rmSync(pushes.memory);
  expect(await check(missing)).toMatchObject({ ok: true, findings: [] });
  expect(await check(finding(WRONG))).toMatchObject({ ok: true, tasks: [{ reused: true }] });
  github.comments.pop();
  expect(await check(finding(WRONG))).toMatchObject({ ok: false });
});

test('[matrix] a dismissal does not pass to another line with the same text', async () => {
  const { pushes, check } = await withDismissal('if (safe)\n  run();\nif (risky)\n  run();\n');
  pushes.box.commit({ 'src/cart.js': 'if (risky)\n  run();\n' });
  expect(await check(finding(WRONG))).toMatchObject({ ok: false });
});

test('[matrix] a dismissal holds when its file gains a line with the same text, and when it moves', async () => {
  const { pushes, check } = await withDismissal(CART);
  const longer = `${CART}function last() {\n  return sum(items) - 1;\n}\n`;
  const dismissed = { line: 2, dismissed: { by: 'max' } };
  pushes.box.commit({ 'src/cart.js': longer });
  expect(await check(finding(WRONG))).toMatchObject({ ok: true, findings: [dismissed] });
  pushes.box.commit({ 'src/cart.js': null, 'src/basket.js': longer });
  const found = [2, 6].map((line) => ({ ...WRONG, file: 'src/basket.js', line }));
  const { findings } = await check(finding(...found));
  expect(findings).toMatchObject([dismissed, { line: 6, dismissible_by: 'others' }]);
});

test('[matrix] workers are told of a dismissed finding with no line, whose id would change with its words', async () => {
  const found = { ...WRONG, line: undefined };
  const { pushes, github, check } = await withDismissal(CART, found);
  const unlessTold = answering((request) =>
    taskOf(request).includes(found.message) ? review() : review({ ...found, message: 'In other words.' }),
  );
  pushes.box.commit({ 'src/cart.js': `// Totals\n${CART}` });
  expect(await check(unlessTold)).toMatchObject({ ok: true, findings: [{ dismissed: { by: 'max' } }] });
  github.comments.pop();
  expect(await check(missing)).toMatchObject({ ok: false });
});

test('[matrix] workers are not told of a dismissed finding whose line has changed', async () => {
  const { pushes, check } = await withDismissal(CART);
  pushes.box.commit({ 'src/cart.js': CART.replace('- 1', '- 2') });
  expect(await check(finding(WRONG))).toMatchObject({ ok: false });
  expect(pushes.rig.model.requests[0].text).not.toMatch(/The total is wrong|dismissed/);
});
