import fs from 'node:fs';
import { join } from 'node:path';
import { checkAnswer } from '../../../src/answers/check.ts';
import { locate } from '../../../src/answers/paths.ts';
import { findingsIn } from '../../../src/answers/read.ts';
import { scratch, write } from '../../support/sandbox.js';

const FINDING = { severity: 'error', file: 'a.ts', line: 12, message: 'Use ``` less.' };
const answer = (fields, indent) =>
  JSON.stringify({ status: 'done', summary: 'Read.', files: ['a.ts'], findings: [FINDING], ...fields }, null, indent);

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

const fenced = `\`\`\`\n${answer()}\n\`\`\`\n`;

test.each([
  [null, 'it is empty'],
  ['Looks fine.', 'it is not JSON'],
  ['{"status": "done",}', 'its JSON does not parse at position 18'],
  ['Here: {"status": "done",}', 'its JSON does not parse at position 18'],
  [`${answer()}\n${answer({ findings: [] })}`, expect.stringContaining('its JSON does not parse')],
  [fenced + fenced, 'it has several blocks of JSON, and must have one'],
  ['[]', 'the JSON must be object'],
  [answer({ findings: undefined, issues: [FINDING] }), 'the JSON needs the key "findings"'],
  [answer({ findings: null }), 'the JSON needs the key "findings"'],
  [
    answer({ findings: [{ severity: 'BLOCKER', line: 'the last' }] }),
    'findings[0] needs the key "message"; findings[0].severity must be one of "error","warning","note"; findings[0].line must be integer',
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

test('a path is the file that the worker means, and one outside the checkout is no place', () => {
  const outside = scratch();
  const root = join(outside, 'repository');
  const checkout = { root, directory: join(root, 'app') };
  for (const file of ['app/src/a.ts', 'src/a.ts', 'lib/b.ts']) write(join(root, file), '');
  fs.symlinkSync(root, join(outside, 'link'));
  for (const written of [
    'src/a.ts',
    './src//a.ts',
    'app/src/a.ts',
    'b/app/src/a.ts',
    `${root}/app/src/a.ts`,
    `${outside}/link/app/src/a.ts`,
  ]) {
    expect(locate(written, checkout)).toEqual({ file: 'src/a.ts', path: 'app/src/a.ts' });
  }
  expect(locate('lib/b.ts', checkout)).toEqual({ file: '../lib/b.ts', path: 'lib/b.ts' });
  for (const file of ['../../secret', `${root}-other/a.ts`, '..', `/${'a/'.repeat(50_000)}`, '/a\0b', '../../a\0b']) {
    expect(locate(file, checkout)).toEqual({ file, path: null });
  }
});
