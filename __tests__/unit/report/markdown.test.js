// The runner masks a secret only as it is spelt, so text must be inert without a character of it being changed.
import fc from 'fast-check';
import { annotationsOf } from '../../../src/report/annotations.ts';
import { inline, preformatted, renderParts, tableSection } from '../../../src/report/markdown.ts';
import { htmlOf, outsideCode, textOf } from '../../support/markdown.js';
import { testWith } from '../../support/tools.js';
import { DOCS, failed, filledWith, finding, run } from './outcomes.js';
import { summaryOf, terminalOf } from './views.js';

const PIECES = [
  ...'`|\\*_~$<>&[]()!#@:-= a1\t',
  ...['``', '```', '```suggestion', '`a`', '<img src=x>', '</td>', '<!--', '![a](http://x.test)', '[^1]', '&amp;'],
  ...['@someone', '#12', 'GH-12', ':smile:', ' :100:', '$x$', 'www.x.test', 'http://x.test', 'a@x.test'],
  '<1`@x.test> <img src=x>`',
];
const TEXTS = fc.sample(
  fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join('')),
  { seed: 7, numRuns: 3000 },
);

const tableOf = (cell) =>
  renderParts([tableSection({ title: 'T', header: ['A', 'B'], rows: [{ cells: [cell, 'b'] }] })], 1e4);
const withoutFrame = (text) => text.replace(/[`\s]/g, '');

testWith('cmark-gfm').each([
  ['a list', (text) => `- a ${inline(text)}<br>b`, (text) => `a${text}b`, 'ul li br'],
  ['a link', (text) => `a [${inline(text)}](b)`, (text) => `a${text}`, 'p a'],
  ['a table', tableOf, (text) => `TAB${text}b`, 'h3 table tr th th tr td td'],
  ['a block', (text) => preformatted([text, text]), (text) => text + text, 'pre'],
])('in %s, any text is spelt as it is, and is shown as text', (_, write, shown, tags) => {
  const texts = TEXTS.filter((text) => text.trim());
  expect(texts.filter((text) => !write(text).includes(text))).toEqual([]);
  const pages = htmlOf(texts.map(write).join('\n\n***\n\n')).split('<hr />');
  const seen = pages.map((html, index) => ({
    text: texts[index],
    shown: withoutFrame(textOf(html)),
    tags: [...html.replace(/<(td|th)>\s*<p>/g, '<$1>').matchAll(/<(?!code|span|thead|tbody|\/)([^ >]+)/g)]
      .map(([, tag]) => tag)
      .join(' '),
    active: outsideCode(html).match(/@|#\d|GH-\d|:smile:| :100:|\$(?!\d)/)?.[0],
  }));
  expect(seen).toHaveLength(texts.length);
  const isWrong = (each) => each.shown !== withoutFrame(shown(each.text)) || each.tags !== tags || each.active;
  expect(seen.filter(isWrong).slice(0, 5)).toEqual([]);
});

testWith('cmark-gfm')('no run of backticks is long enough to end the code', () => {
  const text = `${Array.from({ length: 300 }, (_, length) => '`'.repeat(length)).join(' ')} <img src=x>`;
  expect(htmlOf(`a ${inline(text)}\n\n${preformatted(['`'.repeat(300), '<img src=x>'])}`)).not.toContain('<img');
});

test("plain words, prices and a model's own code stay as they are", () => {
  for (const text of [
    'The list (a_b) is empty: see 3.',
    '<$0.0001',
    '<1%',
    'a\tb',
    '$2.50',
    'Check `a[i] < $n` first.',
    '-',
  ])
    expect(inline(text)).toBe(text);
});

const viewsOf = (outcome) => [
  summaryOf(outcome).replace(/^```mermaid\n.*?^```/gms, ''),
  terminalOf(outcome),
  ...annotationsOf(outcome, DOCS).map(({ text }) => text),
];

test.each(['Made$Up42pass', 'Made|Up`42<&>\\pass', 'Made *Up* 42 pass', 'MadeUp##[4pass', '::MadeUp42pass'])(
  'wherever %j is written, it is written whole',
  (secret) => {
    for (const view of Object.values(filledWith(() => secret, 1)).flatMap(viewsOf))
      expect(view.replaceAll(secret, '***')).not.toMatch(/Made|pass(?!ed)/);
  },
);

test('a cut leaves no part of a secret', () => {
  for (let length = 1980; length < 2000; length++) {
    const message = `${'word '.repeat(400).slice(0, length)} Made$Up42pass and more`;
    for (const view of viewsOf(run([failed('no')], { findings: [finding({ message })] })))
      expect(view.replaceAll('Made$Up42pass', '***')).not.toMatch(/ M(a.*)?…/);
  }
});
