import { expect, test } from '@jest/globals';
import { asWarning, error, warning } from '../../../src/diagnostics.ts';
import { textOfMemory } from '../../../src/memory/file.ts';
import { EMPTY_MEMORY } from '../../../src/memory/format.ts';
import { doubtIn, soundTaskTest } from '../../../src/memory/trust.ts';

const resultOf = (lastUsed) => ({ keys: [`key ${lastUsed}`], answer: 'x'.repeat(1000), lastUsed });
const findingOf = (lastUsed, more) => ({ severity: 'error', message: 'Wrong.', states: [], lastUsed, ...more });
const ages = (some) => some.map(({ lastUsed }) => lastUsed);

function stored(runs, maxBytes, more) {
  const memory = {
    ...EMPTY_MEMORY,
    runs: 200,
    results: runs.map(resultOf),
    findings: runs.map((run) => findingOf(run)),
  };
  return JSON.parse(textOfMemory({ ...memory, ...more }, maxBytes));
}

test.each([
  ['what 100 runs have not used', 100_000, [101, 190, 200]],
  ['the oldest first, when it is too large', 2500, [190, 200]],
  ['all but this run', 1500, [200]],
])('the memory forgets %s, and each result with its findings', (_, maxBytes, kept) => {
  const { results, findings } = stored([100, 101, 190, 200], maxBytes);
  expect([ages(results), ages(findings)]).toEqual([kept, kept]);
});

test('where one run is too large, the worst open findings are the last to go', () => {
  const findings = ['note', 'error'].map((severity) => findingOf(200, { severity, isOpen: true }));
  expect(stored([200], 400, { findings })).toMatchObject({ results: [], findings: [{}, {}] });
  expect(stored([200], 200, { findings })).toMatchObject({ results: [], findings: [{ severity: 'error' }] });
});

test('only the change in which an open finding last stood is kept', () => {
  const findings = [findingOf(200, { isOpen: true, states: ['a', 'b'] }), findingOf(200, { states: ['c'] })];
  expect(stored([], 1000, { findings, changes: { a: {}, b: {}, c: {} } }).changes).toEqual({ b: {} });
});

test.each([
  ...['wrong_model', 'staging_changed', 'hook_not_run', 'write_outside', 'evidence_unreadable'].flatMap((code) => [
    [code, error(code, '', ''), true],
    [`${code} under verify: warn`, asWarning(error(code, '', '')), true],
  ]),
  ['a warning of wrong_effort', warning('wrong_effort', '', ''), true],
  ['tools_denied under fail-on', error('tools_denied', '', ''), true],
  ['a warning of tools_denied', warning('tools_denied', '', ''), false],
  ['budget_exceeded', error('budget_exceeded', '', ''), false],
])('whether %s puts the results in doubt', (_, diagnostic, isInDoubt) => {
  expect(doubtIn([diagnostic]) !== undefined).toBe(isInDoubt);
});

test.each([
  ['was lost', { id: 'lost', status: 'failed' }, true],
  ['did not fit the form', { id: 'lost', status: 'invalid' }, false],
  ['had a finding that could not be read', { id: 'garbled', status: 'failed' }, false],
])('whether a task is sound whose first try %s', (_, first, isSound) => {
  const policy = { roles: [{ name: 'reviewer', failAt: 'error' }] };
  const task = { role: 'reviewer', isDone: true, tries: [first, { id: 'second', status: 'completed' }] };
  expect(soundTaskTest(policy, { unreadable: [{ worker: 'garbled' }] }, false)(task)).toBe(isSound);
});
