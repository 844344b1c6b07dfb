import { jsonReport } from '../../../src/report/json.ts';
import { spawnGraph } from '../../../src/report/mermaid.ts';
import { timeline } from '../../../src/report/timeline.ts';
import { htmlOf, outsideCode } from '../../support/markdown.js';
import { testWith } from '../../support/tools.js';
import { DOCS, filledWith } from './outcomes.js';
import { diagramsOf, summaryOf, terminalOf } from './views.js';

const OUR_TAGS =
  /<\/?(h[2-4]|p|pre|details|summary|sub|br|i|em|strong|span|ul|li|table|thead|tbody|tr|t[hd]( align="right")?)>/g;
const OUR_LINKS = new RegExp(`<a href="${DOCS}#\\w+">\\w+</a>`, 'g');
const OUR_COLOURS = ['1', '2', '22', '31', '32', '33', '36', '39'].map((code) => `\u001b[${code}m`);
const LABEL = '([\\p{L}\\p{N} .,-]|#\\d+;)*';
const STATEMENTS = new RegExp(
  `^ {2}(section ${LABEL}|${LABEL} :[\\w ,:.-]+|r\\d+\\["${LABEL}(<br>${LABEL})?"\\](:::unfinished)?|r\\d+ -->\\|1\\| r\\d+)$`,
  'u',
);
const OUR_STATEMENTS = /^(%%\{init|gantt$|flowchart| {2}(dateFormat|axisFormat|todayMarker|classDef|main\())/;

testWith('cmark-gfm').each([
  'a | b <img src=x> [l](http://x.test) **b** `c` @someone :smile: $x$ </details>',
  'a\n::error::injected\r::warning::too',
  '::error::injected ##[error]too',
  ':',
  '../../up"] --> x["\n```\n# heading\n</pre>',
  'title x :crit, 1d; %%{init: {}}%%',
  '\u001b[35mred\u009b2J\u202e',
])('%j stays text in every view', (text) => {
  for (const outcome of Object.values(filledWith((index) => text.repeat(index + 1), 2))) {
    const summary = summaryOf(outcome);
    const coloured = OUR_COLOURS.reduce(
      (rest, ours) => rest.replaceAll(ours, ''),
      terminalOf(outcome, { colour: true }),
    );
    for (const log of [terminalOf(outcome), coloured, jsonReport(outcome)]) {
      expect(log).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]|\u202e/mu);
    }
    expect(JSON.parse(jsonReport(outcome)).roles[0].name).toBe(text);

    expect(summary).not.toMatch(/\u202e|[^\P{Cc}\n]/u);
    const html = outsideCode(htmlOf(summary)).replace(OUR_LINKS, '').replace(OUR_TAGS, '');
    expect(html).not.toMatch(/[<@]|\$(?!\d)|:\/\/|:smile/);
    const diagrams = diagramsOf(summary);
    expect(diagrams).toHaveLength(outcome.dispatch ? 2 : 0);
    const statements = diagrams.flatMap((diagram) => diagram.match(/.+/g));
    expect(statements.filter((line) => !STATEMENTS.test(line) && !OUR_STATEMENTS.test(line))).toEqual([]);
  }
});

test('with 500 of everything, and long names of wide letters, the summary is within 1 MiB', () => {
  for (const outcome of Object.values(filledWith((index) => `${index}${'語'.repeat(200)}`, 500))) {
    const summary = summaryOf(outcome);
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
    expect(summary).toMatch(/\d+ more are in the report/);
    expect(summary.split('<details>')).toHaveLength(summary.split('</details>').length);
  }
});

test('with names that grow when escaped, the diagrams are within the 50,000 characters of Mermaid', () => {
  const { dispatch } = filledWith((index) => `${index}${'\u0001'.repeat(60)}`, 60).verify;
  for (const diagram of [timeline(dispatch), spawnGraph(dispatch)]) expect(diagram.length).toBeLessThan(50_000);
});
