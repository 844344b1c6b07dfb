// The headline, the table and the JSON report count the same workers.
import { expect, test } from '@jest/globals';
import { jsonReport } from '../../../src/report/json.ts';
import { dispatchTable } from '../../../src/report/run-tables.ts';
import { assessed, spawnCall, spawning, worker } from '../../support/evidence.js';
import { outcome } from './outcomes.js';

const refusal = () => spawnCall('screener', 'a', false);

test.each([
  // The turns of the one worker, the main agent's calls, and then: completed, failed, fully_completed, lost.
  ['an answer', ['answered'], () => [], [1, 0, 1, 0]],
  ['a failure', ['failed'], () => [], [0, 1, 0, 1]],
  ['a follow-up that fails', ['answered', 'failed'], () => [], [1, 0, 0, 1]],
  ['a failure that a follow-up redoes', ['failed', 'answered'], () => [], [1, 0, 1, 0]],
  ['an abandoned worker', ['aborted'], () => [], [0, 0, 0, 1]],
  ['a refused spawn', ['answered'], () => [refusal()], [1, 1, 1, 1]],
  ['a refused spawn that is retried', ['answered'], () => [refusal(), spawnCall('screener', 'a', true)], [1, 1, 1, 0]],
])('%s', (_, turns, calls, [completed, failed, fully, lost]) => {
  const { dispatch, headline } = assessed({ threads: [spawning(...calls()), worker('screener', { turns })] });
  const { header, rows } = dispatchTable(dispatch);
  const shown = Object.fromEntries(header.map((heading, column) => [heading, rows[0].cells[column]]));
  const reported = JSON.parse(jsonReport(outcome({ dispatch }))).dispatch.find(({ role }) => role === 'screener');

  expect(headline).toMatch(`${fully} of ${fully + lost} worker`);
  expect(shown).toMatchObject({ Role: 'screener', Spawned: '1', Completed: `${fully}`, Lost: `${lost}` });
  expect(reported).toMatchObject({ spawned: 1, completed, failed, fully_completed: fully, lost });
});
