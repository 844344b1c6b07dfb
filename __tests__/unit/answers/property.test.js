// However an answer is wrapped, broken or cut, its findings do not vanish, and a clean one gains none.
import fc from 'fast-check';
import { checkAnswer } from '../../../src/answers/check.ts';
import { describeForm } from '../../../src/answers/form.ts';
import { statedBy } from '../../../src/answers/stated.ts';
import { WHOLE_MATRIX } from '../../support/matrix.js';

const RUNS = { seed: 2027, numRuns: WHOLE_MATRIX ? 5000 : 400 };
const CLEAN = '{"status":"done","summary":"Fine.","files":[],"findings":[]}';

const TEXTS = [
  'word',
  '"quoted"',
  '"a", "b"',
  '{',
  '}',
  '{x: 1}',
  '[',
  ']',
  "it's",
  '\n',
  '\n\n',
  '```',
  '\\d',
  ',',
  'é',
];
const text = fc.array(fc.constantFrom(...TEXTS), { maxLength: 4 }).map((parts) => ['Some', ...parts, 'text'].join(' '));

const inAnyOrder = (fields) =>
  fc.record(fields).chain((object) => {
    const entries = Object.entries(object);
    return fc.shuffledSubarray(entries, { minLength: entries.length }).map(Object.fromEntries);
  });

const finding = inAnyOrder({
  severity: fc.constantFrom('error', 'critical', 'HIGH'),
  file: fc.constantFrom('a.ts', '[b.ts](/checkout/b.ts:2)'),
  line: fc.constantFrom(3, '3-5', [3, 5]),
  message: text,
});

const answerWith = (findings) =>
  fc
    .tuple(
      inAnyOrder({ status: fc.constant('done'), summary: text, files: fc.constant(['a.ts']), findings }),
      fc.constantFrom(0, 2),
    )
    .map(([value, indent]) => ({ findings: value.findings, json: JSON.stringify(value, null, indent) }));

const breaks = fc.subarray([
  (json) => json.replace(/(["\d\]}])(\s*[\]}]\s*)$/, '$1,$2'),
  (json) => json.replaceAll('\\"', '"'),
  (json) => json.replaceAll('\\n', '\n'),
  (json) => json.replace(/"(\w+)":/g, '$1:'),
  (json) => json.replace(/},(\s*){/, '}$1{'),
  (json) => json.replace(/}$/, ',"findings":[]}'),
  (json) => json.replaceAll('"', "'"),
]);

const words = fc.constantFrom(
  '',
  'Done.',
  'It gave {"hits": 0}.',
  'See {a, b} and }{',
  'A 5" nail.',
  describeForm('findings'),
);
const wrap = fc.tuple(words, fc.constantFrom('', '```', '~~~'), words, fc.constantFrom('\n', '\r\n')).map(
  ([before, fence, after, eol]) =>
    (json) =>
      [before, fence && `${fence}json`, json, fence, after].join(eol),
);

const stated = (...texts) =>
  statedBy({ tasks: [{ answers: texts, messages: texts.map((each) => ({ at: 0, text: each.trim() })) }] }, () => false);

const broken = (json, ways) => ways.reduce((each, way) => way(each), json);
const someFindings = answerWith(fc.array(finding, { minLength: 1, maxLength: 3 }));

test('a sound answer passes in any wrapping, with exactly its findings', () => {
  const holds = ({ json, findings }, wrapped) => {
    expect(checkAnswer(wrapped(json), 'findings')).toEqual({ status: 'done' });
    const found = stated(wrapped(json));
    expect([found.findings.map(({ message }) => message), found.unreadable]).toEqual([
      findings.map(({ message }) => message),
      [],
    ]);
  };
  fc.assert(fc.property(answerWith(fc.array(finding, { maxLength: 3 })), wrap, holds), RUNS);
});

test('each finding of a broken answer is read, or known to be unreadable', () => {
  const holds = ({ json, findings }, ways, wrapped) => {
    const found = stated(wrapped(broken(json, ways)), CLEAN);
    const errors = [...found.findings, ...found.unreadable].filter(({ severity = 'error' }) => severity === 'error');
    expect(errors.length).toBeGreaterThanOrEqual(findings.length);
  };
  fc.assert(fc.property(someFindings, breaks, wrap, holds), RUNS);
});

test('an answer that is cut after the severity of a finding does not pass for a clean one', () => {
  const holds = ({ json }, ways, wrapped, share, next) => {
    const whole = broken(json, ways);
    const start = whole.search(/(?<=severity\W+\w)/);
    const found = stated(wrapped(whole.slice(0, start + ((whole.length - start) * share) / 100)) + next, CLEAN);
    expect(found.findings.length + found.unreadable.length).toBeGreaterThan(0);
  };
  fc.assert(fc.property(someFindings, breaks, wrap, fc.nat(99), fc.constantFrom('', CLEAN), holds), RUNS);
});

test('a clean answer gains no finding, however it is broken or cut', () => {
  const holds = ({ json }, ways, wrapped, share) => {
    const whole = broken(json, ways);
    expect(stated(wrapped(whole.slice(0, (whole.length * share) / 100)), CLEAN)).toEqual({
      findings: [],
      unreadable: [],
    });
  };
  fc.assert(fc.property(answerWith(fc.constant([])), breaks, wrap, fc.nat(150), holds), RUNS);
});
