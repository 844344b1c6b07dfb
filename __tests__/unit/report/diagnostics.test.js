import { annotationText } from '../../../src/report/annotations.ts';
import { jsonReport } from '../../../src/report/json.ts';
import { groupDiagnostics } from '../../../src/report/verdict.ts';
import { DOCS, outcome } from './outcomes.js';
import { summaryOf, terminalOf } from './views.js';

const CAUSE = 'No such model. Add:\naliases: |\n  sonnet: gpt-5.5';
const onSonnet = (subject, fields) => ({
  severity: 'error',
  code: 'model_unavailable',
  message: `${subject} has no model.`,
  file: `${subject}.md`,
  line: 3,
  cause: { message: CAUSE, subject },
  ...fields,
});
const plain = (fields) => ({ severity: 'warning', code: 'role_unused', message: 'Unused.', ...fields });

test('one cause is told once with its places, and the JSON report keeps each place', () => {
  const failed = outcome({ diagnostics: ['a', 'b', 'c'].map((name) => onSonnet(name)) });
  const places = 'Applies to a (a.md:3), b (b.md:3), c (c.md:3)';
  const told = `${CAUSE}\n${places}\nSee ${DOCS}#model_unavailable`;
  expect(terminalOf(failed)).toBe(
    `error [model_unavailable]: ${told}\ncodex-roles failed: 1 error (model_unavailable)\n`,
  );
  expect(summaryOf(failed)).toBe(
    '## ❌ codex-roles failed: 1 error (model_unavailable)\n\n### Diagnostics\n\n' +
      `- ❌ [model_unavailable](${DOCS}#model_unavailable): No such model. Add:\n\n` +
      `\`\`\`text\naliases: |\n  sonnet: gpt-5.5\n\`\`\`\n\n${places}\n\n\n`,
  );
  expect(JSON.parse(jsonReport(failed)).diagnostics).toEqual(
    failed.diagnostics.map(({ cause: _, ...diagnostic }) => ({ ...diagnostic, fix: null })),
  );
});

test('a cause with one place keeps its own words, also when it is found twice', () => {
  expect(groupDiagnostics([onSonnet('a'), onSonnet('a')])).toEqual([onSonnet('a')]);
  expect(terminalOf(outcome({ diagnostics: [onSonnet('a')] }))).toMatch(/^a\.md:3: error \S+ a has no model\.\nSee/);
});

test('identical messages at different places fold', () => {
  expect(groupDiagnostics([plain({ file: 'a.md', line: 2 }), plain({ file: 'b.md' })])).toEqual([
    plain({ file: 'a.md', line: 2, appliesTo: 'Applies to a.md:2, b.md' }),
  ]);
});

test('another severity, code or cause is another group, and errors come first', () => {
  const errors = [
    onSonnet('a'),
    onSonnet('b', { code: 'catalog_unavailable' }),
    onSonnet('c', { cause: { message: 'Other.', subject: 'c' } }),
  ];
  const warning = onSonnet('d', { severity: 'warning' });
  expect(groupDiagnostics([warning, ...errors])).toEqual([...errors, warning]);
});

test('past 50 places, the rest are counted', () => {
  const [{ appliesTo }] = groupDiagnostics(Array.from({ length: 300 }, (_, index) => onSonnet(`r${index}`)));
  expect(appliesTo).toMatch(/^Applies to r0 \(r0\.md:3\), .*, r49 \(r49\.md:3\) and 250 more$/);
});

test('an annotation fits with its link, also when its text grows by being escaped', () => {
  const text = annotationText(plain({ message: '\u0001'.repeat(5000) }), DOCS);
  expect(text.length).toBeLessThan(4096);
  expect(text).toMatch(/^\\u0001.*…\nSee \S+#role_unused$/);
});
