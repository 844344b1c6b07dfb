import { expect, test } from '@jest/globals';
import { error } from '../../../src/diagnostics.ts';
import { faultOf } from '../../../src/doctor/checkpoint.ts';
import { whatItPrinted } from '../../../src/doctor/installed-codex.ts';

test.each([
  ['It was changed. Stage again.', 'It was changed.', 'Stage again.'],
  ['It failed. It needs a key. Give one. Or set catalog.', 'It failed. It needs a key.', 'Give one. Or set catalog.'],
  ['It is dead. Nothing matches "x".', 'It is dead. Nothing matches "x".', expect.stringMatching(/^Mend/)],
])('the fix of %j is what it tells the user to do', (message, problem, fix) => {
  expect(faultOf(error('model_unavailable', message))).toMatchObject({ problem, fix });
});

test('the denial that every rehearsal provokes is not quoted as a cause', () => {
  const denial = 'ERROR router: error=Tool call blocked by PreToolUse hook: codex-roles: A spawn needs an agent_type.';
  expect(whatItPrinted(`${denial}\nOut of memory`)).toBe('It printed: "Out of memory".');
});

test.each(['Stack backtrace:', 'stack backtrace:'])('the frames after %j do not push the error out', (heading) => {
  const frames = Array.from({ length: 12 }, (_, index) => `  ${index}: <unknown>\n        at ./main.rs:${index}\n`);
  expect(whatItPrinted(`Error: No\n\nCaused by:\n    0: This\n\n${heading}\n${frames.join('')}Bye`)).toBe(
    'It printed: "Error: No", "Caused by:", "0: This", "Bye".',
  );
});
