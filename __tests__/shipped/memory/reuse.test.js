// What is reused, what it counts for, and what must be done again.
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { addingPatch, shell } from '../../support/checkout.js';
import { itemOf, review, roleOf, taskOf } from '../../support/dispatching.js';
import { httpError } from '../../support/model.js';
import { Job } from '../../support/runner.js';
import { codesOf, diagnosticOf, read, readJson, write } from '../../support/sandbox.js';
import { v1 } from '../../support/surfaces.js';
import { answering, codex, finding, missing, Pushes, REVIEWER } from './pushes.js';

const CHANGE = { 'src/cart.js': 'cart\n', 'src/tax/rate.js': 'rate\n' };
const BOTH = Object.keys(CHANGE);
const DOCS = { 'README.md': 'Words\n' };
const WRONG = { severity: 'error', file: 'src/cart.js', line: 1, message: 'The total is wrong.' };
const NO_BASE = { flags: [] };
const WRITABLE = { args: ['exec', '--sandbox', 'workspace-write'] };

const rolesOf = ({ requests }) => [...new Set(requests.map(roleOf))];
const lines = (length) => Array.from({ length }, (_, index) => `const big${index} = ${index};\n`).join('');

test('a reused result counts for require, min-completed, covers and after', async () => {
  const roles = { reviewer: { ...REVIEWER, 'min-completed': 2 }, judge: { after: ['reviewer'] } };
  const pushes = await Pushes.open(CHANGE, { policy: { require: ['reviewer', 'judge'], roles } });
  const first = await pushes.run(finding({ ...WRONG, severity: 'warning' }));
  expect([first.requests.length, first.notes]).toEqual([3, [expect.stringContaining('does not exist yet')]]);
  pushes.rebase({ 'src/other.js': 'other\n' });
  const again = await pushes.runFree();
  expect(again).toMatchObject({ status: 0, diagnostics: [], coverage: [{ covered: BOTH }] });
  expect([again.tasks.map(({ reused }) => reused), again.notes]).toEqual([[true, true, true], undefined]);

  const docs = await pushes.push(DOCS);
  expect([docs.diagnostics, rolesOf(docs)]).toEqual([[], ['judge']]);
  expect(taskOf(docs.requests[0])).toContain(WRONG.message);
});

test('[matrix] a role after one that ran again runs again, for the same files', async () => {
  const policy = { roles: { reviewer: REVIEWER, checker: { covers: ['src/**'], after: ['reviewer'] } } };
  const pushes = await Pushes.open(CHANGE, { policy });
  await pushes.run(answering((request) => (roleOf(request) === 'reviewer' ? review(WRONG) : review())));
  const lost = await pushes.push(DOCS, async function* (request) {
    if (roleOf(request) === 'checker') yield httpError(400, 'No');
    return review();
  });
  expect([rolesOf(lost), lost.shown]).toEqual([['reviewer', 'checker'], ['src/cart.js']]);
  expect(taskOf(lost.requests.at(-1))).toContain(WRONG.message);
  const next = await pushes.run();
  expect([rolesOf(next), next.shown, codesOf(next)]).toEqual([['checker'], ['src/cart.js'], ['finding_reported']]);
});

test('[matrix] a role that edits runs each time, and so does the role after it', async () => {
  const roles = {
    reviewer: REVIEWER,
    fixer: { after: ['reviewer'], writes: ['out/**'] },
    tester: { after: ['fixer'] },
  };
  const pushes = await Pushes.open(CHANGE, { policy: { require: ['fixer', 'tester'], roles } });
  async function* worker(request) {
    yield* shell(v1, roleOf(request) === 'fixer' ? addingPatch('out/new.js') : 'true');
    return review();
  }
  expect((await pushes.run(worker)).ok).toBe(true);
  fs.rmSync(pushes.box.path('out'), { recursive: true });
  expect([rolesOf(await pushes.run(worker)), read(pushes.box.path('out/new.js'))]).toEqual([
    ['fixer', 'tester'],
    'new\n',
  ]);
});

test.each([
  ['with no rule against it', {}, []],
  ['outside writes', { writes: [] }, ['write_outside']],
])('[matrix] a run that changed the checkout %s is not reused', async (_, more, codes) => {
  const pushes = await Pushes.open(CHANGE, { policy: { ...more, roles: { reviewer: { ...REVIEWER } } } });
  const first = await pushes.run(async function* () {
    yield* shell(v1, 'touch stray');
    return review();
  }, WRITABLE);
  expect(codesOf(first)).toEqual(codes);
  fs.rmSync(pushes.box.path('stray'));
  expect((await pushes.run(missing, WRITABLE)).shown).toEqual(BOTH);
});

test('[matrix] a whole job that used tools is done again on a new base, and one with no base each time', async () => {
  const pushes = await Pushes.open(CHANGE, { policy: { require: ['tester'], roles: { tester: {} } } });
  await pushes.run(async function* () {
    yield* shell(v1, 'true');
    return 'The tests pass.';
  });
  expect(await pushes.runFree()).toMatchObject({ ok: true, tasks: [{ answer: 'The tests pass.', reused: true }] });
  pushes.rebase({ 'src/other.js': 'other\n' });
  expect((await pushes.run()).requests).toHaveLength(1);
  await pushes.run(missing, NO_BASE);
  expect((await pushes.run(missing, NO_BASE)).requests).toHaveLength(1);
});

test.each(['fail', 'warn'])(
  '[matrix] a run that was tampered with keeps only its findings (verify: %s)',
  async (level) => {
    const pushes = await Pushes.open(CHANGE);
    const options = { flags: ['--base', 'main', '--verify', level] };
    const tamper = () => {
      const [file] = fs
        .readdirSync(pushes.box.inHome('agents'), { recursive: true })
        .filter((name) => name.endsWith('.toml'));
      fs.appendFileSync(pushes.box.inHome(`agents/${file}`), '\n# Changed\n');
      return review(WRONG);
    };
    const first = await pushes.run(answering(tamper), options);
    expect([codesOf(first), first.notes.at(-1)]).toEqual([
      ['staging_changed', 'finding_reported'],
      expect.stringContaining('Because of staging_changed'),
    ]);
    expect(await pushes.run()).toMatchObject({ ok: false, shown: BOTH, findings: [WRONG] });
  },
);

test('[matrix] a file of which one part was lost is reviewed again whole', async () => {
  const pushes = await Pushes.open({ 'src/big.js': lines(3000), 'src/a/small.js': 'small\n' });
  await pushes.run(async function* (request) {
    if (!taskOf(request).includes('=== "src/a/small.js"')) yield httpError(400, 'No');
    return review();
  });
  const next = await pushes.run();
  expect([next.ok, next.shown]).toEqual([true, ['src/big.js']]);
  expect(next.requests.flatMap((request) => taskOf(request).match(/^\d+\+/gm))).toHaveLength(3000);
});

test('[matrix] an AGENTS.md renews only the files that it applies to', async () => {
  const pushes = await Pushes.open(CHANGE);
  await pushes.run();
  pushes.rebase({ 'src/tax/AGENTS.md': 'Round down.\n' });
  expect((await pushes.run()).shown).toEqual(['src/tax/rate.js']);
  write(pushes.box.inHome('AGENTS.md'), 'Be brief.\n');
  expect((await pushes.run()).shown).toEqual(BOTH);
});

const screening = (more, rules) => ({
  ...more,
  roles: { screener: { 'for-each': 'items.json', answer: { type: 'object' }, ...rules } },
});
const echo = answering((request) => JSON.stringify({ of: itemOf(request) }));

test('a run that a budget stopped goes on from there, and the caps count only what is left', async () => {
  const policy = screening({ 'max-parallel': 1, 'max-tokens': 2000, 'hard-stop': false });
  const pushes = await Pushes.open({ 'items.json': [1, 2, 3] }, { policy });
  const stopped = await pushes.run(echo, NO_BASE);
  expect([stopped.requests.map(itemOf), codesOf(stopped)]).toEqual([
    [1, 2],
    expect.arrayContaining(['budget_exceeded']),
  ]);

  pushes.policy = { ...policy, 'max-spawns': 1 };
  pushes.prepare(echo);
  const files = { workflow: 'workflow.md', catalog: 'catalog.json', 'policy-file': '../policy.json' };
  const step = await new Job(pushes.box).uses({ mode: 'run', ...files, memory: pushes.memory, command: codex.binary });
  expect([step.status, pushes.rig.model.requests.map(itemOf)]).toEqual([0, [3]]);
  expect(JSON.parse(step.outputs.answers)).toEqual({ screener: [{ of: 1 }, { of: 2 }, { of: 3 }] });
  expect(step.summary).toContain('3 of 3 tasks done, 2 of them by an earlier run');
  expect((await step.post()).status).toBe(0);
});

test('[matrix] an item that names a file is done again when that changes, and max-failed counts reused items', async () => {
  const policy = screening({ 'max-failed': '50%' });
  const pushes = await Pushes.open({ ...CHANGE, 'items.json': BOTH }, { policy });
  await pushes.run(echo, NO_BASE);
  pushes.box.commit({ 'src/cart.js': 'other\n' });
  const later = await pushes.run(async function* () {
    yield httpError(400, 'No');
  }, NO_BASE);
  expect([later.ok, later.tasks.map(({ status }) => status)]).toEqual([true, ['failed', 'completed']]);
});

test('[matrix] a memory in the checkout is no part of the change, or of writes', async () => {
  const pushes = await Pushes.open(CHANGE, { policy: { writes: [], roles: { reviewer: REVIEWER } } });
  pushes.memory = pushes.box.path('src/memory.json');
  expect(await pushes.run()).toMatchObject({ ok: true, written: [] });
  expect(await pushes.runFree()).toMatchObject({ diagnostics: [], coverage: [{ covered: BOTH }] });
});

test.each([
  ['is damaged', (text) => text.slice(0, -20)],
  ['is damaged', (text) => text.replace('"findings":[]', '"findings":[{}]')],
  ['is of a later release', (text) => text.replace('"version":1', '"version":2')],
])('[matrix] a memory that %s means a full review and a note', async (trouble, spoil) => {
  const pushes = await Pushes.open(CHANGE);
  await pushes.run();
  write(pushes.memory, spoil(read(pushes.memory)));
  expect(await pushes.run()).toMatchObject({ ok: true, shown: BOTH, notes: [expect.stringContaining(trouble)] });
  expect(readJson(pushes.memory).version).toBe(1);
});

test.each([
  ['a tracked file', { 'cache/memory.json': '{}' }, 'cache/memory.json', 'is tracked by git'],
  ['a path through a tracked link', { cache: { linkTo: '..' } }, 'cache/memory.json', 'is tracked by git'],
  ['a folder', {}, 'src', 'is not a file'],
])('%s is refused', async (_, files, memory, cause) => {
  const pushes = await Pushes.open({ ...CHANGE, ...files });
  const report = await Object.assign(pushes, { memory }).runFree();
  expect([report.ok, diagnosticOf(report, 'usage').message]).toEqual([false, expect.stringContaining(cause)]);
});

test('stage says that the memory is for run', async () => {
  const { box } = await Pushes.open(CHANGE);
  const report = await box.stage('--memory', 'memory.json');
  expect(diagnosticOf(report, 'input_ignored').message).toBe('memory has no effect on stage. Give it to run.');
});

test('[matrix] a memory that cannot be written fails the job', async () => {
  const pushes = await Pushes.open(CHANGE);
  pushes.memory = `${write(pushes.box.path('../file'), '')}/memory.json`;
  expect(codesOf(await pushes.run(), 'error')).toEqual(['write_failed']);
});
