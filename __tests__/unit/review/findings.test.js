// The id and the place of a finding, in a real repository.
import { findingsOf } from '../../../src/review/findings.ts';
import { lineIds } from '../../../src/review/ids.ts';
import { withoutPlace } from '../../../src/review/places.companion.ts';
import { readChange } from '../../../src/review/read-change.ts';
import { PullRequest } from '../../support/pull-request.js';

const numbered = (count, name = 'line') =>
  Array.from({ length: count }, (_, index) => `${name} ${index + 1}\n`).join('');
const OLD = numbered(40);
const NEW = OLD.replace('line 30', 'broken 30');
const FIXTURE = '{ "severity": "error", "message": "Expected a \\"name\\"." }\n';
const BASE = { 'src/a.ts': OLD, 'src/gone.ts': numbered(5, 'gone'), 'lib/kept.ts': 'kept\n', 'fixture.json': FIXTURE };
const CHANGE = { 'src/a.ts': NEW, 'src/gone.ts': null };

async function sourcesOf(box, head) {
  const paths = { directory: box.path('.'), root: box.path('.') };
  const variables = { PATH: process.env.PATH };
  const change = await readChange({ ...paths, variables, base: 'main', leftOut: [], isReviewed: () => true });
  return { paths, variables, change: { ...change, head }, redact: (text) => text };
}

const at = (file, line, fields) => ({ severity: 'error', file, line, message: 'Wrong.', ...fields });
const answer = (...findings) => JSON.stringify({ status: 'done', summary: 'Read.', files: [], findings });

function found(sources, ...answers) {
  const tasks = [{ answers, messages: answers.map((text) => ({ at: 0, text })) }];
  return findingsOf([{ id: 'thread', role: 'reviewer', tasks }], sources).findings;
}

test('on a merge commit, each finding has its line on the head and the commit that has it', async () => {
  const box = new PullRequest(BASE, CHANGE);
  box.git('switch', '--quiet', 'main');
  box.commit({ 'src/a.ts': numbered(8, 'newer') + OLD });
  box.git('switch', '--quiet', '--detach');
  box.git('merge', '--quiet', '--no-edit', 'change');
  const sources = await sourcesOf(box, box.head);
  const { commit: merge, base } = sources.change;
  const rows = [
    [at('src/a.ts', 38), 'src/a.ts', 30, true, merge],
    [at(`[a.ts](${box.path('src/a.ts')}:20)`), 'src/a.ts', 12, false, merge],
    [at('a.ts', 2), 'src/a.ts', null, false, merge],
    [at('src/a.ts'), 'src/a.ts', null, true, merge],
    [at('kept.ts', 1), 'lib/kept.ts', 1, false, merge],
    [at('gone.ts', 5), 'src/gone.ts', null, true, base],
    [at('src/gone.ts', 6), 'src/gone.ts', null, false, null],
    [at('src/a.ts', 9999), 'src/a.ts', null, false, null],
    [at('src/missing.ts', 1), null, null, false, null],
  ];
  for (const [finding, path, headLine, inChange, commit] of rows)
    expect(found(sources, answer(finding))).toMatchObject([{ path, headLine, inChange, commit }]);
  const cited = rows.slice(2).map(([finding]) => ({ ...finding, line: finding.line ?? null }));
  expect(withoutPlace([...cited, { file: null, line: null }], sources)).toEqual(cited.slice(-3));
});

test.each([
  ['committed', (box, files) => box.commit(files)],
  ['not committed', (box, files) => box.write(files)],
])('an id survives new wording, a moved line and an edit after staging, when the work is %s', async (_, save) => {
  const box = new PullRequest(BASE, CHANGE);
  const [first] = found(await sourcesOf(box), answer(at('src/a.ts', 30)));
  save(box, { 'src/a.ts': `import 'x';\r\n${NEW.replace('broken', '\tbroken')}` });
  const sources = await sourcesOf(box);
  box.write({ 'src/a.ts': 'An agent wrote this.\n' });
  const later = found(
    sources,
    answer(at('src/a.ts', 31, { message: 'Other words.' }), at('src/a.ts', 31), at('src/a.ts', 30)),
  );
  expect(first.id).toMatch(/^[\da-f]{12}$/);
  expect(later.map(({ id }) => id === first.id)).toEqual([true, true, false]);
});

test('without a change, the ids come from the commit that was staged', async () => {
  const box = new PullRequest(BASE, CHANGE);
  const { change: _, ...sources } = await sourcesOf(box);
  const [expected] = found(await sourcesOf(box), answer(at('src/a.ts', 30)));
  box.commit({ 'src/a.ts': numbered(50, 'edited') });
  const staged = { ...sources, paths: { ...sources.paths, commit: box.head } };
  expect(found(staged, answer(at('src/a.ts', 30)))).toEqual([{ ...expected, inChange: null }]);
  expect(withoutPlace([at('src/a.ts', 50)], staged)).toEqual([]);
});

test('identical lines have ids of their own, and a new one takes over none of them', () => {
  const idsOf = (lines, role = 'reviewer', path = 'a.ts') =>
    lines.map((_, index) => lineIds(role, path, lines)(index + 1));
  const lines = ['a {', 'eval(x)', '}', 'b {', 'eval(x)', '}', ...Array(30).fill('')];
  const ids = idsOf(lines);
  expect(new Set([...ids, ...idsOf(lines, 'other'), ...idsOf(lines, 'reviewer', 'b.ts')]).size).toBe(3 * lines.length);
  const later = idsOf(['c {', 'eval(x)', '}', ...lines]);
  expect(later.slice(3)).toEqual(ids);
  expect(later.slice(0, 3).filter((id) => ids.includes(id))).toEqual([]);
  expect(idsOf(['c {', 'eval(x)', 'a {', 'eval(x)'])[1]).not.toBe(idsOf(['a {', 'eval(x)'])[1]);
});

test('a corrected place replaces the wrong one, but not with a milder finding or with none', async () => {
  const sources = await sourcesOf(new PullRequest(BASE, CHANGE));
  const linesAfter = (...later) =>
    found(sources, answer(at('src/a.ts', 9999)), answer(...later)).map(({ line }) => line);
  expect(linesAfter(at('src/a.ts', 30))).toEqual([30]);
  expect(linesAfter(at('src/a.ts', 30, { severity: 'note' }))).toEqual([9999, 30]);
  expect(linesAfter()).toEqual([9999]);
});

test('JSON that the repository has is a quote, also where no rollout shows that it was read', async () => {
  const sources = await sourcesOf(new PullRequest(BASE, CHANGE));
  expect(found(sources, `The fixture has ${FIXTURE} ${answer()}`)).toEqual([]);
  expect(found(sources, `I found ${FIXTURE.replace('name', 'path')} ${answer()}`)).toHaveLength(1);
});
