import { expect, test } from '@jest/globals';
import { asWarning, error, warning } from '../../src/diagnostics.ts';
import { withSeverities } from '../../src/severities.ts';

const FOUND = [
  warning('role_unused', ''),
  warning('worker_failed', ''),
  error('wrong_model', ''),
  asWarning(error('role_failed', '')),
];

test.each([
  [[], [], 'warning warning error warning'],
  [['worker_failed'], [], 'warning error error warning'],
  [['warnings'], [], 'error error error error'],
  [['warnings'], ['role_unused'], '- error error error'],
  [['role_unused'], ['role_unused'], 'error warning error warning'],
  [[], ['role_unused', 'wrong_model', 'role_failed'], '- warning error warning'],
])('fail-on %j and ignore %j give %s', (failOn, ignore, expected) => {
  const kept = withSeverities(FOUND, { failOn, ignore });
  expect(FOUND.map(({ code }) => kept.find((each) => each.code === code)?.severity ?? '-').join(' ')).toBe(expected);
});
