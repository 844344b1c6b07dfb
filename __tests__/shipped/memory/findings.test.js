// Each way in which a finding could get lost between two runs.
import { expect, test } from '@jest/globals';
import { shell } from '../../support/checkout.js';
import { review, taskOf } from '../../support/dispatching.js';
import { httpError, NEVER, say } from '../../support/model.js';
import { isolate, isolatedTest } from '../../support/namespace.js';
import { agentBlock, codesOf, read, until } from '../../support/sandbox.js';
import { v1 } from '../../support/surfaces.js';
import { answering, askedIn, finding, missing, Pushes, REVIEWER, resolution, resolving } from './pushes.js';

const CART = 'function total() {\n  return sum(items) - 1;\n}\nexport { total };\n';
const FIXED = CART.replace(' - 1', '');
const WRONG = { severity: 'error', file: 'src/cart.js', line: 2, message: 'The total is wrong.' };
const DOCS = { 'README.md': 'Words\n' };

async function withFinding(found = WRONG, { change, ...options } = {}) {
  const pushes = await Pushes.open({ 'src/cart.js': CART, 'src/tax.js': 'rate\n', ...change }, options);
  const first = await pushes.run(finding(found));
  return [pushes, first.findings[0].id];
}

const standing = (id, more) => ({ ok: false, findings: [{ id, standing: 'earlier', ...more }] });

test('a finding stands under other instructions, and when its line or its file moves', async () => {
  const [pushes, id] = await withFinding();
  // Not committed, and not part of the change, as under rules-from.
  pushes.box.write({ '../other.md': agentBlock('reviewer', 'gpt-5.4', 'Be kind.') });
  const flags = ['--base', 'main', '--workflow', '../other.md'];
  const eager = answering(() => resolution([{ id }]));
  expect(await pushes.run(eager, { flags })).toMatchObject({ ...standing(id), shown: ['src/cart.js', 'src/tax.js'] });

  const moved = await pushes.push({ 'src/cart.js': null, 'src/shop/basket.js': `// Totals\n${CART}` });
  expect(moved).toMatchObject(standing(id, { file: 'src/shop/basket.js', line: 3, head_line: 3 }));
  expect(askedIn(moved.requests[0])).toMatchObject([{ id, file: 'src/shop/basket.js', line: 3 }]);

  const changed = await pushes.push({ 'src/shop/basket.js': CART.replace('- 1', '- 2') });
  expect(changed).toMatchObject(standing(id, { file: 'src/shop/basket.js', line: null }));
});

test('[matrix] a finding keeps its id when it is raised again after a move', async () => {
  const [pushes, id] = await withFinding(WRONG, { base: { 'src/cart.js': FIXED } });
  const moveTo = (from, file, found) =>
    pushes.push({ [from]: null, [file]: CART }, found && finding({ ...WRONG, file }));
  expect(await moveTo('src/cart.js', 'src/a.js', true)).toMatchObject(standing(id, { file: 'src/a.js', line: 2 }));
  expect(await moveTo('src/a.js', 'src/b.js')).toMatchObject(standing(id, { file: 'src/b.js' }));
  expect(await moveTo('src/b.js', 'src/cart.js')).toMatchObject(standing(id, { file: 'src/cart.js' }));
});

test('[matrix] a finding follows its file out of covers', async () => {
  const [pushes, id] = await withFinding();
  const moved = await pushes.push({ 'src/cart.js': null, 'lib/cart.js': CART });
  expect(moved).toMatchObject(standing(id, { file: 'lib/cart.js' }));
  expect(await pushes.runFree()).toMatchObject(standing(id));
  expect(await pushes.push({ 'lib/cart.js': FIXED }, resolving)).toMatchObject({ ok: true, resolved: [{ id }] });
});

test('a finding leaves with its file, and comes back with it or with its version', async () => {
  const [pushes, id] = await withFinding();
  pushes.box.commit({ 'src/cart.js': null });
  expect(await pushes.runFree()).toMatchObject({ ok: true, findings: [], resolved: [{ id }] });
  expect(await pushes.push({ 'src/cart.js': `${CART}// Again\n` })).toMatchObject(standing(id));
  expect(await pushes.push({ 'src/cart.js': FIXED }, resolving)).toMatchObject({ ok: true });
  pushes.box.commit({ 'src/cart.js': CART });
  expect(await pushes.runFree()).toMatchObject({ ...standing(id), resolved: [] });
  pushes.box.commit({ 'src/cart.js': FIXED });
  expect(await pushes.runFree()).toMatchObject({ ok: true, resolved: [{ id }] });
  expect(await pushes.push({ 'src/cart.js': CART, ...DOCS })).toMatchObject(standing(id));
});

test('[matrix] an unrelated new file does not inherit the finding of one that left', async () => {
  const [pushes] = await withFinding();
  const report = await pushes.push({ 'src/cart.js': null, 'src/ship.js': 'function ship() {\n  go();\n}\n' });
  expect(report).toMatchObject({ ok: true, findings: [] });
});

test('[matrix] a fix in another file holds until it is taken back', async () => {
  const [pushes, id] = await withFinding();
  expect(await pushes.push({ 'src/tax.js': 'rate\nguard\n' }, resolving)).toMatchObject({ ok: true });
  pushes.box.commit(DOCS);
  expect(await pushes.runFree()).toMatchObject({ ok: true, findings: [] });
  expect(await pushes.push({ 'src/tax.js': 'rate\n' })).toMatchObject(standing(id));
  expect(await pushes.push({ 'src/tax.js': 'rate\nother\n' })).toMatchObject(standing(id));
});

test.each([
  ['no file', { severity: 'error', message: 'Nothing is tested.' }],
  ['a file outside the change', { ...WRONG, file: 'src/old.js', line: 1 }],
  ['a file that does not exist', { ...WRONG, file: 'src/none.js' }],
])('[matrix] a finding with %s stands while any file of its task is in the change', async (_, found) => {
  const [pushes, id] = await withFinding(found, { base: { 'src/old.js': 'old\n' } });
  expect(await pushes.runFree()).toMatchObject(standing(id));
  const later = await pushes.push({ 'src/cart.js': null });
  expect([later, askedIn(later.requests[0])]).toMatchObject([{ ...standing(id), shown: ['src/tax.js'] }, [{ id }]]);
  expect(await pushes.push(DOCS, resolving)).toMatchObject({ ok: true, resolved: [{ id }] });
});

test('[matrix] a finding in a changed file that the role does not cover gets a task of its own', async () => {
  const [pushes, id] = await withFinding({ ...WRONG, file: 'README.md', line: 1 }, { change: DOCS });
  const later = await pushes.push({ 'README.md': 'Better words\n' }, resolving);
  expect(later).toMatchObject({ ok: true, resolved: [{ id }], tasks: [{ files: [] }, { reused: true }] });
});

test.each([
  ['is blocked', (asked) => resolution(asked, { status: 'blocked' })],
  ['raises it again', (asked) => resolution(asked, { findings: [{ ...WRONG, message: 'Still wrong.' }] })],
  ['raises it again as a note', (asked) => resolution(asked, { findings: [{ ...WRONG, severity: 'note' }] })],
  ['gives no reason', ([{ id }]) => resolution([], { resolved: [{ id, reason: ' ' }] })],
])('[matrix] an answer that %s resolves nothing', async (_, answerTo) => {
  const [pushes, id] = await withFinding();
  const later = await pushes.push(
    DOCS,
    answering((request) => answerTo(askedIn(request))),
  );
  for (const report of [later, await pushes.run()]) {
    expect(report).toMatchObject({ ok: false, resolved: [] });
    expect(report.findings).toContainEqual(expect.objectContaining({ id, severity: 'error' }));
  }
});

const lines = (length) => Array.from({ length }, (_, index) => `const big${index} = ${index};\n`).join('');

test('[matrix] in a file of several parts, only the part with its line can resolve a finding', async () => {
  const pushes = await Pushes.open({ 'src/big.js': lines(3000) });
  const hasLine = (request) => taskOf(request).includes('const big2990 ');
  const found = { ...WRONG, file: 'src/big.js', line: 2991 };
  const first = await pushes.run(answering((request) => (hasLine(request) ? review(found) : review())));
  const [{ id }] = first.findings;
  const later = await pushes.push(
    DOCS,
    answering((request) => (hasLine(request) ? review() : resolution([{ id }]))),
  );
  expect(later).toMatchObject(standing(id));
  expect(later.requests.filter((request) => askedIn(request).length > 0).map(hasLine)).toEqual([true]);
});

test('[matrix] the finding of a lost worker stands, and its files are reviewed again', async () => {
  const pushes = await Pushes.open({ 'src/cart.js': CART });
  const lost = await pushes.run(async function* () {
    const { value: command } = await shell(v1, 'true').next();
    yield [say(review(WRONG)), command];
    yield httpError(400, 'No');
  });
  expect(codesOf(lost, 'error')).toEqual(expect.arrayContaining(['finding_reported', 'not_covered']));
  const eager = answering(() => resolution(lost.findings));
  expect(await pushes.run(eager)).toMatchObject({ ...standing(lost.findings[0].id), shown: ['src/cart.js'] });
});

isolatedTest('[matrix] a run that is cancelled keeps its findings and what it had done', async () => {
  const policy = { 'max-parallel': 1, roles: { reviewer: REVIEWER } };
  const pushes = await Pushes.open({ 'src/a/big.js': lines(1400), 'src/b/big.js': lines(1400) }, { policy });
  await isolate(pushes.box);
  const running = pushes.box.cli(
    pushes.prepare(async function* (request) {
      if (!taskOf(request).includes('=== "src/a/')) yield NEVER;
      return review({ ...WRONG, file: 'src/a/big.js' });
    }),
  );
  await until(() => pushes.rig.model.requests.length === 2);
  running.signal('SIGTERM');
  await running;
  expect(await pushes.run()).toMatchObject({ ok: false, findings: [{ standing: 'earlier' }], shown: ['src/b/big.js'] });
});

test('[matrix] a warning is reused with its file, blocks under a lower fail-at, and ends with that version', async () => {
  const [pushes, id] = await withFinding({ ...WRONG, severity: 'warning' });
  pushes.box.commit(DOCS);
  expect(await pushes.runFree()).toMatchObject({ ...standing(id), ok: true });
  const { policy } = pushes;
  pushes.policy = { roles: { reviewer: { ...REVIEWER, 'fail-at': 'warning' } } };
  expect(await pushes.run(missing)).toMatchObject(standing(id));
  pushes.policy = policy;
  expect(await pushes.push({ 'src/cart.js': FIXED })).toMatchObject({ ok: true, findings: [] });
});

test('[matrix] no secret is stored, and a hidden one changes no id', async () => {
  const env = { SHOP_TOKEN: 'made-up-secret-0123' };
  const pushes = await Pushes.open({ 'src/cart.js': `one\ntoken = '${env.SHOP_TOKEN}';\n` });
  const leak = { ...WRONG, message: `It has ${env.SHOP_TOKEN}.` };
  const escaped = env.SHOP_TOKEN.replace('m', '\\u006d');
  const first = await pushes.run(
    answering(() => review(leak).replace('Read.', escaped)),
    { env },
  );
  const [{ id }] = first.findings;
  expect(read(pushes.memory)).not.toContain('up-secret');
  expect(await pushes.push(DOCS, finding(WRONG))).toMatchObject(standing(id, { line: 2 }));
  const telling = answering(() => resolution([], { resolved: [{ id, reason: `${env.SHOP_TOKEN} is gone.` }] }));
  expect(await pushes.push({ 'src/cart.js': 'one\n' }, telling, { env })).toMatchObject({ ok: true });
  expect(read(pushes.memory)).not.toContain('up-secret');
});

test('[matrix] a secret that only a later run knows is hidden then', async () => {
  const env = { SHOP_TOKEN: 'made-up-secret-0123' };
  const [pushes, id] = await withFinding({ ...WRONG, message: `It has ${env.SHOP_TOKEN}.` });
  expect(await pushes.runFree({ env })).toMatchObject(standing(id, { message: 'It has ***.' }));
  expect(read(pushes.memory)).not.toContain('up-secret');
});

test('[matrix] a finding follows a new file into one that was in the change already', async () => {
  const [pushes, id] = await withFinding();
  const merged = await pushes.push({ 'src/cart.js': null, 'src/tax.js': `rate\n${CART}` });
  expect(merged).toMatchObject(standing(id, { file: 'src/tax.js', line: 3 }));
});

test('[matrix] running again does not clear a finding that could not be read', async () => {
  const pushes = await Pushes.open({ 'src/cart.js': CART });
  const answers = [review({ ...WRONG, severity: undefined })];
  const first = await pushes.run(answering(() => answers.pop() ?? review()));
  expect(first).toMatchObject({ ok: false, findings: [] });
  const kept = { severity: 'error', file: WRONG.file, message: expect.stringContaining(WRONG.message) };
  expect(await pushes.run(resolving)).toMatchObject({ ok: false, findings: [kept] });
  expect(await pushes.push({ 'src/cart.js': FIXED }, resolving)).toMatchObject({ ok: true, resolved: [kept] });
});

test('[matrix] the findings of one line go back as one, so that the fix of one cannot resolve the others', async () => {
  const [second, third] = ['Items may be null.', 'The sum can overflow.'].map((message) => ({ ...WRONG, message }));
  const pushes = await Pushes.open({ 'src/cart.js': CART });
  await pushes.run(finding(WRONG, second));
  // This could be one of them in other words, and takes its place in the report.
  await pushes.push(DOCS, finding(third));
  const { requests } = await pushes.push({ 'src/cart.js': FIXED });
  const points = askedIn(requests[0]).map(({ message }) => message.split('\n').sort());
  expect(points).toEqual([[second.message, third.message, WRONG.message]]);
});

test('[matrix] a note on its line does not keep a fixed finding open', async () => {
  const [pushes, id] = await withFinding();
  const note = { ...WRONG, severity: 'note', message: 'This could have a comment.' };
  const fixed = await pushes.push(
    { 'src/cart.js': `items.push(1);\n${CART}` },
    answering((request) => resolution(askedIn(request), { findings: [{ ...note, line: 3 }] })),
  );
  for (const report of [fixed, await pushes.runFree()])
    expect(report).toMatchObject({ ok: true, findings: [{ message: note.message }], resolved: [{ id }] });
});

test('[matrix] a finding outlasts a merge of the base, a whitespace push and another base', async () => {
  const [pushes, id] = await withFinding();
  const { box } = pushes;
  box.git('switch', '--quiet', 'main');
  box.commit({ 'src/other.js': 'elsewhere\n' });
  box.git('switch', '--quiet', 'change');
  box.git('merge', '--quiet', '--no-edit', 'main');
  expect(await pushes.runFree()).toMatchObject(standing(id));
  box.git('branch', 'stack');
  expect(await pushes.push({ 'src/cart.js': CART.replace('  ', '\t') })).toMatchObject(standing(id, { line: 2 }));
  box.commit({ 'src/cart.js': CART, ...DOCS });
  expect(await pushes.runFree({ flags: ['--base', 'stack'] })).toMatchObject({ ok: true, resolved: [{ id }] });
  expect(await pushes.run()).toMatchObject(standing(id));
});
