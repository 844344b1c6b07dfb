// What code scanning asks of a SARIF file beyond its schema.
import { error } from '../../../src/diagnostics.ts';
import { sarifOf } from '../../../src/report/sarif.ts';
import { sarifErrors } from '../../support/sarif.js';
import { finding, outcome } from './outcomes.js';

function runOf(fields) {
  const sarif = JSON.parse(sarifOf(outcome(fields)));
  expect(sarifErrors(sarif)).toEqual([]);
  return sarif.runs[0];
}

const identitiesOf = (...findings) =>
  runOf({ findings }).results.map(({ partialFingerprints }) => partialFingerprints?.primaryLocationLineHash);

test('a run with another error is accepted with its findings, and does not read as a whole review', () => {
  const diagnostics = [error('finding_reported', 'Found.', ''), error('not_covered', 'A file was left out.', '')];
  const { invocations, results } = runOf({ findings: [finding()], diagnostics });
  expect(invocations).toEqual([{ executionSuccessful: true }]);
  expect(results.map(({ ruleId, message }) => [ruleId, message.text])).toEqual([
    ['codex-roles/incomplete', expect.stringMatching(/incomplete.*\nnot_covered: A file was left out\.$/)],
    ['reviewer', 'One unchecked index.'],
  ]);
  expect(runOf({ findings: [finding()], diagnostics: diagnostics.slice(0, 1) }).results).toHaveLength(1);
});

test('each rule has the texts that code scanning requires', () => {
  const { tool, results } = runOf({ findings: [finding()], diagnostics: [error('not_covered', 'Left out.', '')] });
  const text = { text: expect.stringMatching(/\w/) };
  expect(tool.driver.rules).toEqual(
    results.map(({ ruleId: id }) => ({ id, shortDescription: text, fullDescription: text, help: text })),
  );
});

test('two findings on one line differ, and a finding keeps its identity when it moves or is reworded', () => {
  const both = identitiesOf(finding({ id: 'ab12' }), finding({ id: 'ab12', message: 'Another.' }));
  expect(new Set(both).size).toBe(2);
  expect(
    identitiesOf(finding({ id: 'cd34', line: 1 }), finding({ id: 'ab12', line: 40, message: 'New words.' }))[1],
  ).toBe(both[0]);
});
