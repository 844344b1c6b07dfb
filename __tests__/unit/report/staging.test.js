import { stripVTControlCharacters } from 'node:util';
import { failed, outcome, role, run } from './outcomes.js';
import { summaryOf, terminalOf } from './views.js';

const READS = { key: 'tools', status: 'enforced', detail: 'It can only read.' };
const SKILLS = { key: 'skills', status: 'not_enforced', detail: 'Codex has no such key.' };
const TURNS = { key: 'maxTurns', status: 'partial', detail: 'Calls are counted.' };

test('each limit is told once with its roles, those that do not hold first', () => {
  const staged = outcome({ roles: [role('a', { limits: [READS, TURNS] }), role('b', { limits: [READS, SKILLS] })] });
  expect(terminalOf(staged)).toBe(`Limits
  ! skills is not enforced for b
      Codex has no such key.
  ! maxTurns is partly enforced for a
      Calls are counted.
  ✓ tools is enforced for a, b
      It can only read.

codex-roles passed: done
`);
  expect(summaryOf(staged)).toContain('- ✅ **tools** is enforced for a, b<br>It can only read.\n');
});

test('200 roles with one limit are all named, in a few short lines', () => {
  const roles = Array.from({ length: 200 }, (_, index) => role(`agent-${index}`, { limits: [READS] }));
  const text = terminalOf(outcome({ roles }));
  for (const view of [text, summaryOf(outcome({ roles }))]) {
    expect(view.match(/agent-\d+/g)).toEqual(roles.map(({ name }) => name));
  }
  expect(text.split('\n').length).toBeLessThan(30);
  expect(text).not.toMatch(/.{110}/);
});

test('roles of one name in two workflows are told apart', () => {
  const roles = [role('a', { source: 'x.md', limits: [READS] }), role('a', { source: 'y.md' })];
  expect(terminalOf(outcome({ roles }))).toContain('tools is enforced for a (x.md)\n');
});

test('check names the source of each role, where it knows any', () => {
  const record = (name, workflow) => ({ role: name, workflow, configured_model: 'm', status: 'exact' });
  const checked = (fields) => summaryOf(outcome({ survey: { notChecked: [], troubled: [] }, ...fields }));
  const roles = [role('a'), role('heir', { model: null })];
  const rows = checked({ roles, resolutions: [record('main', 'flow.md'), record('a')] }).match(/^\| [\w.]+ \| \w+/gm);
  expect(rows).toEqual(['| Source | Role', '| flow.md | main', '| a.md | a', '| heir.md | heir']);
  expect(checked({ resolutions: [record('a')] })).toContain('\n| Role | Configured |');
});

test('a long table shows its failures first; the summary folds the rest away, and the terminal those alike', () => {
  const resolutions = Array.from({ length: 200 }, (_, index) => ({
    role: `r${index}`,
    configured_model: 'm',
    status: index === 150 ? 'failed' : 'exact',
  }));
  const [open, folded] = summaryOf(outcome({ resolutions })).split('<details><summary>175 more</summary>');
  expect(open.match(/^\| r\d+/gm).slice(0, 2)).toEqual(['| r150', '| r0']);
  expect(folded).toMatch(/^\n\n\| Role .*\n\| ---/);
  expect(folded.match(/^\| r\d+/gm)).toHaveLength(175);
  expect(terminalOf(outcome({ resolutions }))).toContain(`
  Configured  Resolved  Provider  Status  Cause  Roles  Names
  m           -         -         failed  -          1  r150
  m           -         -         exact   -        199  r0, r1, r2 and 196 more

`);
});

test('the checklist gives each failure its fix', () => {
  const checklist = [
    { title: 'Codex is found', status: 'passed', detail: '0.177.3' },
    { title: 'The hook runs', status: 'failed', detail: 'No hook ran.', fix: 'Stage again.' },
    { title: 'The models answer', status: 'skipped' },
  ];
  expect(terminalOf(outcome({ checklist }))).toContain(`Checklist
  ✓ Codex is found: 0.177.3
  ✗ The hook runs
      No hook ran.
      Fix: Stage again.
  - The models answer (skipped)
`);
  expect(summaryOf(outcome({ checklist }))).toContain(`### Checklist

- ✅ Codex is found: 0.177.3
- ❌ The hook runs: No hook ran.<br>**Fix:** Stage again.
- ➖ The models answer (skipped)
`);
});

test('notes come before the verdict, and the next command after it', () => {
  const written = outcome({ notes: ['Wrote codex-roles.yml.'], next: 'codex-roles check' });
  expect(terminalOf(written)).toBe('Wrote codex-roles.yml.\ncodex-roles passed: done\nNext: codex-roles check\n');
  expect(summaryOf(written)).toContain('Wrote codex-roles.yml.');
});

test('colour is off unless asked for, changes no word, and is green only for a plain pass', () => {
  const diagnostics = [{ severity: 'error', code: 'role_failed', message: 'No.', file: 'a.md' }];
  const outcomes = [outcome(), run([failed('429')]), run([failed('429')], { diagnostics })];
  const coloured = outcomes.map((each) => terminalOf(each, { colour: true }));
  expect(coloured.map((text) => stripVTControlCharacters(text))).toEqual(outcomes.map((each) => terminalOf(each)));
  expect(coloured.map((text) => /\[(\d+)mcodex-roles/.exec(text)[1])).toEqual(['32', '33', '31']);
});
