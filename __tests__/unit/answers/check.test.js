import fs from 'node:fs';
import { join } from 'node:path';
import { checkAnswer } from '../../../src/answers/check.ts';
import { readCitation } from '../../../src/answers/cited.ts';
import { describeForm } from '../../../src/answers/form.ts';
import { fileLocator } from '../../../src/answers/paths.ts';
import { readAnswer } from '../../../src/answers/read.ts';
import { statementsIn } from '../../../src/answers/statements.ts';
import { scratch, write } from '../../support/sandbox.js';

const FINDING = { severity: 'error', file: 'a.ts', line: 12, message: 'Use ``` less.' };
const answer = (fields, indent) =>
  JSON.stringify({ status: 'done', summary: 'Read.', files: ['a.ts'], findings: [FINDING], ...fields }, null, indent);

const findingsIn = (text) =>
  statementsIn(text).map(({ severity, message, file, line }) => ({ severity, message, file, line }));

test.each([
  ['bare', answer()],
  ['with a BOM and CRLF', `\ufeff${answer({}, 2).replaceAll('\n', '\r\n')}\r\n`],
  ['fenced', `\`\`\`JSON\r\n${answer({}, 2)}\r\n\`\`\`\r\n`],
  ['fenced on one line', `\`\`\`json ${answer()}\`\`\``],
  ['fenced and never closed', `~~~\n${answer()}`],
  ['among words and code', `See:\n\`\`\`ts\nlet a;\n\`\`\`\nSo:\n  \`\`\`\n  ${answer()}\n  \`\`\`\nBye.`],
  ['among words, with no fence', `I read {a, b}. My review: ${answer({}, 2)}\nThat is all.`],
  ['about a range of lines', answer({ findings: [{ ...FINDING, line: 'L12-15' }] })],
  ['placed as Codex cites a file', answer({ findings: [{ ...FINDING, file: 'a.ts:12:3', line: undefined }] })],
  ['placed as GitHub links to a file', answer({ findings: [{ ...FINDING, file: 'a.ts#L12-L15' }] })],
  ['after words that quote JSON', `It gave {"hits": 0}. ${answer()} So {"hits": 0} it is.`],
  ['after a clean draft', `${answer({ findings: [] })}\n${answer()}`],
  ['written with a trailing comma', answer().replace(/}$/, ',}')],
  ['about a list of lines', answer({ findings: [{ ...FINDING, line: [12, 15] }] })],
  ['about a span', answer({ findings: [{ ...FINDING, line: { start: 12, end: 15 } }] })],
  ['placed by a link', answer({ findings: [{ ...FINDING, file: '[a](a.ts:12)', line: undefined }] })],
  ['critical', answer({ findings: [{ ...FINDING, severity: 'critical' }] })],
  ['resolving a finding', answer({ resolved: [{ id: 'ab12', reason: 'Fixed.' }] })],
  ['with other keys', answer({ confidence: 1, findings: [{ ...FINDING, fix: 'x' }] })],
  ['written loosely', answer({ status: 'Done', findings: [{ ...FINDING, severity: 'ERROR', line: '12' }] })],
])('an answer that is %s passes, with its finding', (_, text) => {
  expect(checkAnswer(text, 'findings')).toEqual({ status: 'done' });
  expect(findingsIn(text)).toEqual([FINDING]);
});

test('a blocked answer needs only its summary, and null is a key left out', () => {
  const blocked = '{"status":"blocked","summary":"No diff.","files":null}';
  expect(checkAnswer(blocked, 'findings')).toEqual({ status: 'blocked', reason: 'No diff.' });
  const text = answer({ findings: [{ ...FINDING, file: null, line: null }] });
  expect(checkAnswer(text, 'findings').status).toBe('done');
  expect(findingsIn(text)).toEqual([{ ...FINDING, file: null, line: null }]);
});

test.each([
  [null, 'it is empty'],
  ['Looks fine.', 'it is not JSON'],
  ['Here: {"status": "done" ]', 'its JSON does not parse at position 18'],
  [answer({ findings: [] }).slice(0, -2), expect.stringContaining('its JSON does not parse')],
  [`${answer()}\n${answer().slice(0, 60)}`, expect.stringContaining('its JSON does not parse')],
  [answer({ findings: [] }).replace('[]', '[...]'), expect.stringContaining('its JSON does not parse')],
  [answer({ findings: [] }).replace('[]', '[/* a hole */]'), expect.stringContaining('its JSON does not parse')],
  [answer({ summary: '...', files: ['path'], findings: [] }), 'it only repeats the form'],
  [answer({ resolved: [{ id: 'ab12' }] }), 'resolved[0] needs the key "reason"'],
  ['[]', 'the JSON must be object'],
  [answer({ findings: undefined, issues: [FINDING] }), 'the JSON needs the key "findings"'],
  [answer({ findings: null }), 'the JSON needs the key "findings"'],
  [
    answer({ findings: [{ line: 'the last', file: 1 }] }),
    'findings[0] needs the key "severity"; findings[0] needs the key "message"; findings[0].file must be string',
  ],
  [answer({ files: Array(1000).fill(1) }), expect.stringMatching(/^(files\[\d\] must be string; ){5}and 995 more$/)],
  [answer({ summary: '語'.repeat(90_000) }), 'it is over 256 KiB'],
  [`${'['.repeat(100_000)}${']'.repeat(100_000)}`, 'it is nested over 64 deep'],
  ['```a\n'.repeat(50_000), 'it is not JSON'],
])('invalid answer %# says what to change', (text, reason) => {
  expect(checkAnswer(text, 'findings')).toEqual({ status: 'invalid', reason });
});

test('the findings of an answer that is sent back still count, however it nests', () => {
  const deep = `{"findings":[${JSON.stringify(FINDING)},${'{"findings":['.repeat(15_000)}${']}'.repeat(15_000)}]}`;
  expect([findingsIn(answer({ status: 'ok' })), findingsIn(deep)]).toEqual([[FINDING], [FINDING]]);
});

test("a user's schema is taken as written, and its status means nothing", () => {
  const schema = { type: 'object', properties: { status: { const: 'blocked' } }, additionalProperties: false };
  expect(checkAnswer('{"status":"blocked"}', schema)).toEqual({ status: 'done' });
  expect(checkAnswer('{"status":"Blocked","x":1}', schema).reason).toBe(
    'the JSON must not have the key "x"; status must be "blocked"',
  );
});

test("among words, the answer to a user's schema is the one value that fits, and it is not repaired", () => {
  const schema = { type: 'object', required: ['tag'] };
  expect(readAnswer('It gave {"hits": 0}, so {"tag": "a"}, not {"hits": 1}.', schema)).toEqual({ value: { tag: 'a' } });
  expect(readAnswer('Not {"tag": "a"}:\n```json\n{"tag": "b"}\n```', schema)).toEqual({ value: { tag: 'b' } });
  expect(checkAnswer('{"tag": "a"} or {"tag": "b"}', schema).reason).toContain('several blocks');
  expect(checkAnswer('So: {"hits": 0}', schema).reason).toBe('the JSON needs the key "tag"');
  for (const text of ['{"tag": "a",}', '{"all": [{"tag": "a"}, '])
    expect(checkAnswer(text, schema).reason).toContain('does not parse');
});

test('where the task names the files, the form neither asks for them nor checks them', () => {
  expect(describeForm('findings', { withoutFiles: true })).not.toContain('"files"');
  for (const files of [undefined, 'all']) {
    expect(checkAnswer(answer({ files }), 'findings', { withoutFiles: true }).status).toBe('done');
    expect(checkAnswer(answer({ files }), 'findings').status).toBe('invalid');
  }
});

test.each([
  ['src/a.ts:1-40', 'src/a.ts', 1],
  ['`src/a.ts`', 'src/a.ts', null],
  ['src/a.ts (lines 3-5)', 'src/a.ts', 3],
  ['[a.ts](/checkout/src/a.ts:2)', '/checkout/src/a.ts', 2],
  ['[a b.ts](</checkout/a b.ts:2>)', '/checkout/a b.ts', 2],
  ['[page](app/(shop)/[id]/a%20b.ts#L4C2)', 'app/(shop)/[id]/a b.ts', 4],
  ['file:///checkout/a.ts', '/checkout/a.ts', null],
  ['"src/zo\\303\\251.ts":7', 'src/zoé.ts', 7],
  ['src/zo\\303\\251.ts', 'src/zoé.ts', null],
  ['"a\\"b\\t.ts"', 'a"b\t.ts', null],
  ['[id]/100%25.ts', '[id]/100%25.ts', null],
])('%s cites %s', (cited, file, line) => {
  expect(readCitation(cited)).toEqual({ file, line });
});

test('a path is the file that the worker means, and one that the checkout lacks is no place', () => {
  const outside = scratch();
  const root = join(outside, 'repository');
  const changed = ['app/gone.ts', 'app/src/a.ts', 'app/src/zoe\u0301.ts', 'app/x/twice.ts', 'app/y/twice.ts'];
  const locate = fileLocator(
    { root, directory: join(root, 'app') },
    () => changed,
    () => ['src/a.ts', 'lib/b.ts'],
  );
  for (const file of ['app/src/a.ts', 'src/a.ts', 'lib/b.ts']) write(join(root, file), '');
  fs.symlinkSync(root, join(outside, 'link'));
  for (const written of [
    'src/a.ts',
    './src//a.ts',
    'app/src/a.ts',
    'b/app/src/a.ts',
    'a.ts',
    `${root}/app/src/a.ts`,
    `${outside}/link/app/src/a.ts`,
  ]) {
    expect(locate(written)).toEqual({ file: 'src/a.ts', path: 'app/src/a.ts' });
  }
  for (const written of ['lib/b.ts', 'b.ts'])
    expect(locate(written)).toEqual({ file: '../lib/b.ts', path: 'lib/b.ts' });
  expect(locate('a/app/gone.ts')).toEqual({ file: 'gone.ts', path: 'app/gone.ts' });
  expect(locate('src/zo\u00e9.ts').path).toBe(changed[2]);
  for (const file of [
    'twice.ts',
    'rc/a.ts',
    'missing.ts',
    '../../secret',
    `${root}-other/a.ts`,
    '..',
    `/${'a/'.repeat(50_000)}`,
    '/a\0b',
    '../../a\0b',
  ]) {
    expect(locate(file)).toEqual({ file, path: null });
  }
});
