// No finding vanishes, and nothing else becomes one.
import { join } from 'node:path';
import { checkAnswer } from '../../../src/answers/check.ts';
import { describeForm } from '../../../src/answers/form.ts';
import { quoteTestFor } from '../../../src/answers/quotes.ts';
import { statedBy } from '../../../src/answers/stated.ts';
import { scratch, write } from '../../support/sandbox.js';

const BUG = { severity: 'error', file: 'a.ts', line: 3, message: 'The list can be empty.' };
const OTHER = { severity: 'error', file: 'a.ts', line: 9, message: 'The lock is never freed.' };
const json = JSON.stringify;
const answer = (...findings) => json({ status: 'done', summary: 'Read.', files: ['a.ts'], findings });
const CLEAN = answer();
const fenced = (text, language = 'json') => `\`\`\`${language}\n${text}\n\`\`\``;

/** Each text ends a try, as when the worker is sent back. */
function stated(texts, isQuote = () => false) {
  const messages = texts.map((text, index) => ({ at: 1000 + index, text: text.trim() }));
  return statedBy({ tasks: [{ messages, answers: texts }] }, isQuote);
}

test.each([
  ['beside a fenced clean draft', `${fenced(CLEAN)}\nOn second thoughts: ${answer(BUG)}`],
  ['before a clean answer in the same message', `${answer(BUG)}\n${fenced(CLEAN)}`],
  ['with a trailing comma', answer(BUG).replace(']}', ',],}')],
  ['in single quotes', answer(BUG).replaceAll('"', "'")],
  ['with bare keys', answer(BUG).replace(/"(\w+)":/g, '$1: ')],
  ['in curly quotes', answer(BUG).replace(/"([^"]*)"/g, '“$1”')],
  ['in an answer that was cut off', answer(BUG).slice(0, -3)],
  ['in a cut answer with words after it', `${fenced(answer(BUG).slice(0, -2))}\nThat is {all}.`],
  ['under "critical"', answer({ ...BUG, severity: 'Critical' })],
  ['under an unknown severity', answer({ ...BUG, severity: 1 })],
  ['under the first of two "findings"', answer(BUG).replace(/}$/, ',"findings":[]}')],
  ['under another key', json({ status: 'done', summary: 'Read.', issues: [BUG] })],
  ['grouped by file', json({ findings: { 'a.ts': [BUG] } })],
  ['as the only object under "findings"', json({ findings: BUG })],
  ['in a wrapped answer', json({ result: JSON.parse(answer(BUG)) })],
  ['in an answer that is a JSON string', json(answer(BUG))],
  ['in a wrapped answer that is a JSON string', json({ result: answer(BUG) })],
  ['in a list that is a JSON string', json({ findings: json([BUG]) })],
  ['in a bare list', json([BUG])],
  ['alone among words', `I found ${json(BUG)}, and will go on.`],
  ['with its words under another key', answer({ ...BUG, message: undefined, description: BUG.message })],
  ['after many broken objects', `${'{"a": [} '.repeat(500)}${answer(BUG)}`],
  ['in an answer that is too long', answer(BUG).replace('Read.', 'x'.repeat(300_000))],
  ['beside very deep nesting', `{"findings":[${json(BUG)},${'{"findings":['.repeat(5000)}${']}'.repeat(5001)}`],
])('a finding %s counts, although a clean answer follows', (_, text) => {
  expect(stated([text, CLEAN])).toEqual({ findings: [BUG], unreadable: [] });
});

test.each([
  ['an overall severity beside no findings', CLEAN.replace(/}$/, ',"severity":"none"}'), []],
  ['an overall severity beside a finding', answer(BUG).replace(/}$/, ',"severity":"high"}'), [BUG]],
])('%s is no finding of its own', (_, text, findings) => {
  expect(stated([text])).toEqual({ findings, unreadable: [] });
});

test('bare quotes in a message are kept, and two findings with no braces between them both count', () => {
  const message = 'It calls "eval" here.';
  expect(stated([answer(BUG).replace(BUG.message, message)]).findings).toEqual([{ ...BUG, message }]);
  expect(stated([answer(BUG, OTHER).replace('},{', ',')]).findings).toEqual([BUG, OTHER]);
});

test.each([
  ['high', 'error'],
  ['', undefined],
  ['Medium', 'warning'],
  ['info', 'note'],
])('the severity %j is %s', (written, severity) => {
  expect(stated([answer({ ...BUG, severity: written })]).findings[0]?.severity).toBe(severity);
});

const BEYOND_REPAIR = answer(BUG).replace(BUG.message, 'It says "a", then {dies}');

describe.each([
  ['beyond repair', BEYOND_REPAIR],
  ['cut off before its message', answer(BUG).replace(/"message.*/, '"mess')],
  ['cut off in its severity', answer(BUG).replace(/ror.*/, '')],
  ['without a severity', answer({ ...BUG, severity: undefined })],
  ['only words', answer(BUG.message)],
  ['without its opening brace', answer(BUG).replace(/.*\[\{/, '')],
])('a finding that is %s', (_, text) => {
  test('is sent back, and cannot be read until it is stated again', () => {
    expect(checkAnswer(text, 'findings').status).toBe('invalid');
    expect(stated([text, CLEAN])).toEqual({ findings: [], unreadable: [expect.anything()] });
    expect(stated([text, text, answer(BUG)])).toEqual({ findings: [BUG], unreadable: [] });
    expect(stated([`${text}\n\n${answer(BUG)}`])).toEqual({ findings: [BUG], unreadable: [] });
    expect(stated([answer(BUG), text]).unreadable).toHaveLength(1);
  });
});

test('a milder finding, one of another file, or one that stood beside it does not restate it', () => {
  for (const later of [{ severity: 'note' }, { file: 'b.ts' }])
    expect(stated([BEYOND_REPAIR, answer({ ...BUG, ...later })]).unreadable).toHaveLength(1);
  const cut = answer(OTHER, BUG).replace(/"line":3.*/, '');
  expect(stated([cut, answer(OTHER)]).unreadable).toHaveLength(1);
  expect(stated([cut, answer(OTHER, BUG)]).unreadable).toEqual([]);
});

test('a finding that was cut in its message shows once, in full, when it is sent again', () => {
  const cut = answer(BUG).replace(/ can be.*/, '');
  expect(stated([cut]).findings).toEqual([{ ...BUG, message: 'The list' }]);
  expect(stated([cut, answer(BUG)]).findings).toEqual([BUG]);
});

const HARMLESS = [
  'The search gave {"hits": 0}.',
  'My findings: {"hits": 0}',
  'It returns `{ status: 200, files: [] }` and {a, b}, or just }{ or {"',
  fenced("problems.push({ severity: 'error', message: text });\nreturn { findings: [finding] };", 'ts'),
  fenced('{ "rules": { "no-eval": { "severity": "error" } } }'),
  fenced('if (ok) { return {\n  name: "a",', 'js'),
  'I set "severity": "error" only when I am sure.',
  describeForm('findings'),
  describeForm('findings', { withoutFiles: true }),
  'I will answer as {"status":"done","summary":"...","files":[...],"findings":[...]}.',
];

test.each(HARMLESS)('%j is no finding, and a sound answer beside it passes', (words) => {
  for (const text of [`${words}\n\n${CLEAN}`, `${fenced(CLEAN)}\n${words}`]) {
    expect([checkAnswer(text, 'findings'), stated([text])]).toEqual([
      { status: 'done' },
      { findings: [], unreadable: [] },
    ]);
  }
  expect(checkAnswer(words, 'findings').status).toBe('invalid');
});

describe('JSON that has the shape of a finding', () => {
  const item = (at, payload) => json({ timestamp: new Date(at).toISOString(), type: 'response_item', payload });
  const output = (at, text) => item(at, { type: 'function_call_output', output: text });
  const DIFF = json(BUG, null, 2).replace(/^/gm, '12 +');
  const QUOTE = `The fixture has ${json(BUG)}.\n${CLEAN}`;

  function findingsAfter(items, text) {
    const rollout = join(scratch(), 'rollout.jsonl');
    write(rollout, items.join('\n'));
    return stated(
      [text],
      quoteTestFor({ rollout }, () => []),
    ).findings;
  }

  test('is a quote when the worker was sent it before, also inside the JSON of a script', () => {
    expect(findingsAfter([output(1, DIFF)], QUOTE)).toEqual([]);
    expect(
      findingsAfter([output(1, json({ output: DIFF }))], `${answer(BUG)}\nis the fixture. Mine:\n${CLEAN}`),
    ).toEqual([]);
  });

  test('is a finding when it was sent only afterwards, in other words, or as an echo of its own call', () => {
    const call = item(1, { type: 'function_call', arguments: json({ cmd: `echo '${json(BUG)}'` }) });
    for (const items of [[output(2000, DIFF)], [output(1, `error a.ts ${BUG.message}`)], [call, output(2, DIFF)]])
      expect(findingsAfter(items, QUOTE)).toEqual([BUG]);
  });

  test('is a finding in the answer itself, whatever the pull request holds', () => {
    expect(findingsAfter([output(1, DIFF)], answer(BUG))).toEqual([BUG]);
  });
});
