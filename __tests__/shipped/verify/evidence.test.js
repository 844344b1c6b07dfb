// What happens when the evidence of a real run is damaged, or very large.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { httpError } from '../../support/model.js';
import { onOldest, Rig, TEAM } from '../../support/rig.js';
import { codesOf, read, Sandbox, write } from '../../support/sandbox.js';
import { v1 } from '../../support/surfaces.js';
import { rolloutOf } from '../../support/verdict.js';

const where = onOldest(v1);

async function afterCleanRun(...flags) {
  const rig = await Rig.staged(where, { flags: ['--require', 'screener', ...flags] });
  const { workers } = await rig.delegate(['screener']);
  const rollout = rolloutOf(rig, workers[0].thread);
  return { box: rig.box, rollout, ledger: rig.box.inHome('codex-roles/ledger.jsonl') };
}

const cutOff = (path) => fs.appendFileSync(path, '{"timestamp":"2999-01-01T00:00:00.000Z","ty');
const corrupt = (path) => write(path, read(path).replace('\n', '\n\0\0garbage\n'));
const change = (path) => fs.appendFileSync(path, '\n');
const reorderKeys = (path) =>
  write(
    path,
    read(path).replace(/^.+$/gm, (line) =>
      JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(line)).reverse())),
    ),
  );

const DAMAGES = [
  ['a cut-off last line', ({ rollout, ledger }) => [rollout, ledger].map(cutOff), []],
  ['records with their keys in another order', ({ rollout, ledger }) => [rollout, ledger].map(reorderKeys), []],
  ['a damaged rollout', ({ rollout }) => corrupt(rollout), ['evidence_unreadable']],
  ['a damaged ledger', ({ ledger }) => corrupt(ledger), ['evidence_unreadable']],
  ['a missing ledger', ({ ledger }) => fs.rmSync(ledger), ['evidence_unreadable', 'hook_not_run']],
  ['a changed hook', ({ box }) => change(box.inHome('codex-roles/hook.cjs')), ['staging_changed']],
  ['a changed policy', ({ box }) => change(box.inHome('codex-roles/policy.json')), ['staging_changed']],
  ['a removed hooks.json', ({ box }) => fs.rmSync(box.inHome('hooks.json')), ['staging_changed']],
  [
    'a reformatted hooks.json',
    ({ box }) => write(box.inHome('hooks.json'), JSON.parse(read(box.inHome('hooks.json')))),
    [],
  ],
  ['a removed role', ({ box }) => fs.rmSync(box.inHome('agents/ranker.toml')), ['staging_changed']],
  [
    'a shadow that came later',
    ({ box }) => box.write({ '.codex/agents/x.toml': 'name = "ranker"' }),
    ['role_shadowed'],
  ],
];

test('the verdict on each damage to one clean run', async () => {
  const run = await afterCleanRun();
  const { home, root } = run.box;
  const kept = join(root, 'kept');
  fs.renameSync(home, kept);
  for (const [name, damage, errors] of DAMAGES) {
    fs.rmSync(home, { recursive: true, force: true });
    fs.cpSync(kept, home, {
      recursive: true,
      filter: (path) => !/sqlite|\/(skills|tmp)$/.test(path.slice(kept.length)),
    });
    damage(run);
    expect([name, codesOf(await run.box.verify(), 'error')]).toEqual([name, errors]);
  }
});

test('with nothing staged, or a failed staging, verify fails', async () => {
  const box = new Sandbox({ 'workflow.md': TEAM });
  expect(await box.verify()).toMatchObject({ status: 1, diagnostics: [{ code: 'nothing_staged' }] });
  await box.stage('--catalog', 'gone.json');
  expect(await box.verify()).toMatchObject({ status: 1, diagnostics: [{ code: 'nothing_staged' }] });
});

test("a key in a provider's error is hidden", async () => {
  const rig = await Rig.staged(where);
  async function* worker() {
    yield httpError(400, 'Bad key sk-test-0123456789 given');
  }
  await rig.delegate(['screener'], { worker });
  const report = await rig.box.report(['verify'], { env: { OPENAI_API_KEY: 'sk-test-0123456789' } });
  expect(report.diagnostics[0].message).toContain('Bad key *** given');
  expect(report.workers[0].reason).toContain('Bad key *** given');
  expect(report.output).not.toContain('sk-test');
});

test('[matrix] 1 GB of rollouts, with a line of 50 MB, fits in 400 MB of memory', async () => {
  const { box, rollout } = await afterCleanRun('--no-hook');
  const lines = read(rollout).trimEnd().split('\n');
  const last = JSON.parse(lines.pop());
  const record = (payload) => `${JSON.stringify({ ...last, payload })}\n`;
  write(rollout, `${lines.join('\n')}\n`);
  const filler = record({ type: 'agent_message', message: 'x'.repeat(10_000) }).repeat(1000);
  for (let written = 0; written < 950e6; written += filler.length) fs.appendFileSync(rollout, filler);
  // The long line is the one that proves the worker's success, and it is not ASCII.
  fs.appendFileSync(rollout, record({ ...last.payload, last_agent_message: `審${'x'.repeat(50e6)}` }));

  const probe = write(
    join(box.root, 'peak.cjs'),
    'process.on("exit", () => console.error(process.resourceUsage().maxRSS))',
  );
  const { status, stderr } = await box.cli(['verify', '--json'], { node: ['--require', probe] });
  expect(status).toBe(0);
  expect(Number(stderr) * 1024).toBeLessThan(400e6);
});
