import { expect, test } from '@jest/globals';
import { review } from '../../support/dispatching.js';
import { AUTHOR, loopbackGitHub, READ_TOKEN } from '../../support/github.js';
import { codesOf } from '../../support/sandbox.js';
import { answering, askedIn, codex, finding, missing, Pushes, REVIEWER, resolving, shownIn } from './pushes.js';

const TOTAL = { severity: 'error', file: 'src/cart.js', line: 2, message: 'The total leaves out the last item.' };
const RATE = { severity: 'error', file: 'src/tax.js', line: 1, message: 'The rate is too high.' };
const policy = { dismiss: 'others', roles: { reviewer: REVIEWER } };

test('a pull request, from its first finding to a green check', async () => {
  const settings = { workflow: 'workflow.md', catalog: 'catalog.json', policy };
  const pushes = await Pushes.open(
    { 'src/cart.js': 'let total;\ntotal = sum(items.slice(0, -1));\n', 'src/tax.js': 'rate = 19;\n' },
    { base: { 'codex-roles.yml': settings, 'src/cart.js': 'let total;\n' } },
  );
  const { box, rig, memory } = pushes;
  const github = await loopbackGitHub(box);
  /** Both jobs of the workflow. */
  async function check(worker, files) {
    if (files) box.commit(files);
    github.push();
    rig.play({ worker });
    const step = await github.job().uses({ mode: 'run', command: codex.binary, memory, 'github-token': READ_TOKEN });
    expect((await step.post()).status).toBe(0);
    expect((await github.post(step.report)).status).toBe(0);
    const { requests } = rig.model;
    return { ...step, ...step.report, shown: requests.map(shownIn), asked: requests.flatMap(askedIn) };
  }
  const comment = () => github.comments.find(({ author }) => author.__typename === 'Bot').body;

  const first = await check(finding(TOTAL));
  expect(first).toMatchObject({ status: 1, shown: [['src/cart.js', 'src/tax.js']], findings: [{ standing: 'new' }] });
  const [{ id }] = first.findings;
  const standing = { status: 1, findings: [{ ...TOTAL, id, standing: 'earlier' }], resolved: [] };

  const again = await check(resolving);
  expect(again).toMatchObject({ ...standing, shown: [], tasks: [{ reused: true, status: 'completed' }] });
  expect([codesOf(again), again.summary]).toEqual([['finding_reported'], expect.stringContaining('2 of them reused')]);

  const unrelated = await check(missing, { 'src/ship.js': 'days = 3;\n' });
  expect(unrelated).toMatchObject({ ...standing, shown: [['src/cart.js', 'src/ship.js']], asked: [{ id, line: 2 }] });
  expect([comment(), unrelated.summary]).toEqual(Array(2).fill(expect.stringContaining('Still stands')));

  pushes.rebase({ 'src/other.js': 'elsewhere\n' });
  expect(await check(resolving)).toMatchObject({ ...standing, shown: [] });

  const reworded = finding({ ...TOTAL, message: 'One item is missing from the total.' });
  const docs = await check(reworded, { 'README.md': 'Words\n' });
  expect(docs).toMatchObject({ status: 1, shown: [['src/cart.js']], findings: [{ id, standing: 'earlier' }] });

  const fixed = await check(resolving, { 'src/cart.js': 'let total;\ntotal = sum(items);\n' });
  expect(fixed).toMatchObject({ status: 0, shown: [['src/cart.js']], findings: [] });
  expect(fixed.resolved).toMatchObject([{ id, reason: 'It is fixed.' }]);
  expect([comment(), fixed.summary]).toEqual(Array(2).fill(expect.stringContaining('It is fixed.')));

  const second = await check(
    answering(() => review(RATE)),
    { 'src/tax.js': 'rate = 25;\n' },
  );
  expect(second).toMatchObject({ status: 1, shown: [['src/tax.js']], findings: [{ ...RATE, standing: 'new' }] });
  const command = `/codex-roles dismiss ${second.findings[0].id} The law has changed.`;

  github.comment(AUTHOR, command);
  expect(await check(resolving)).toMatchObject({ status: 1, shown: [] });

  github.comment('max', command, { permission: 'write' });
  const dismissed = { status: 0, findings: [{ ...RATE, dismissed: { by: 'max', reason: 'The law has changed.' } }] };
  const last = await check(resolving);
  expect(last).toMatchObject({ ...dismissed, shown: [], diagnostics: [] });
  expect(last.coverage).toMatchObject([{ covered: ['src/cart.js', 'src/ship.js', 'src/tax.js'], missing: [] }]);

  // A dismissed finding costs nothing more, and blocks again when its comment is deleted.
  expect(await check(resolving, { 'README.md': 'More words\n' })).toMatchObject({ ...dismissed, shown: [] });
  github.comments.pop();
  expect(await check(missing)).toMatchObject({ status: 1, findings: [RATE] });

  expect(github.threads.map(({ path, line }) => `${path}:${line}`)).toEqual(['src/cart.js:2', 'src/tax.js:1']);
  expect(github.comments.filter(({ author }) => author.__typename === 'Bot')).toHaveLength(1);
}, 240_000);
