// The severity that a worker means by a word.
import type { FindingSeverity } from '../results.ts';

const LESSER: [FindingSeverity, string[]][] = [
  ['warning', ['warning', 'warn', 'medium', 'moderate', 'minor']],
  ['note', ['note', 'notice', 'info', 'low', 'nit', 'suggestion']],
];

/** Any other word, such as "critical", is an error: to guess lower could pass a change that should fail. */
export const severityOf = (written: unknown): FindingSeverity =>
  LESSER.find(([, words]) => words.includes(String(written).trim().toLowerCase()))?.[0] ?? 'error';
