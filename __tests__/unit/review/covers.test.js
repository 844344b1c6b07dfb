// What counts as coverage, from the rollouts alone.
import { expect, test } from '@jest/globals';
import { session } from '../hook/session.js';

const file = (name, ...lines) => ({ file: name, path: name, hunks: [{ oldStart: 1, newStart: 1, lines }] });
const CHANGE = {
  base: 'abc',
  files: [
    file('src/a.ts', '+first', '-second'),
    { file: 'src/logo.png', path: 'src/logo.png', skipped: 'binary' },
    { file: 'docs/a.md', path: 'docs/a.md' },
  ],
};
const WHOLE = '+first\n-second';
const ROLES = [
  { name: 'a', answer: 'findings', covers: ['src/**'], denyTools: [] },
  { name: 'b', answer: 'findings', denyTools: [] },
];

const answer = (fields) =>
  JSON.stringify({ status: 'done', summary: '', files: ['src/a.ts'], findings: [], ...fields });
const shown = (output) => (worker) => worker.record('response_item', { type: 'function_call_output', output });
const message = (role) => (worker) =>
  worker.record('response_item', { type: 'message', role, content: [{ text: WHOLE }] });
const says = (fields) => (worker) => worker.stop(answer(fields));
const fails = (worker) => worker.fail();
const nextTurn = (worker) => worker.begin();

function shownInNextTurn(worker) {
  worker.record('event_msg', { type: 'task_started' }, Date.now() + 1000);
  worker.record('response_item', { type: 'function_call_output', output: WHOLE }, Date.now() + 1000);
}
const uncutOutput = (worker) => worker.record('event_msg', { type: 'item_completed', item: { output: WHOLE } });

test.each([
  ['shown, and answered for', true, ['a', shown(WHOLE), says()]],
  ['in its task', true, ['a', message('user'), says()]],
  ['shared out among two workers', true, ['a', shown('+first'), says()], ['a', shown('-second'), says()]],
  ['never shown', false, ['a', says()]],
  ['shown in part', false, ['a', shown('+first'), says()]],
  ['not listed', false, ['a', shown(WHOLE), says({ files: [] })]],
  ['a blocked answer', false, ['a', shown(WHOLE), says({ status: 'blocked' })]],
  ['an answer that does not fit', false, ['a', shown(WHOLE), says({ summary: undefined, status: undefined })]],
  [
    'blocked, and then done for another task',
    false,
    ['a', shown(WHOLE), says({ status: 'blocked' }), nextTurn, says({ files: [] })],
  ],
  ['a worker that fails', false, ['a', shown(WHOLE), fails]],
  ['another role', false, ['b', shown(WHOLE), says()]],
  ['shown to one worker, and listed by another', false, ['a', shown(WHOLE), says({ files: [] })], ['a', says()]],
  ['shown after the answer', false, ['a', says(), shownInNextTurn]],
  ['written by the model itself', false, ['a', message('assistant'), says()]],
  ['only in the output as it was before the cut', false, ['a', uncutOutput, says()]],
])('%s', (_, isCovered, ...workers) => {
  const run = session({ roles: ROLES }, { hasHook: false, captured: { change: CHANGE } });
  for (const [role, ...steps] of workers) {
    const worker = run.worker(role);
    for (const step of steps) step(worker);
  }
  const gaps = run.diagnostics().filter(({ code }) => code === 'not_covered');
  const problem = expect.stringContaining('did not examine 1 of 1 changed file (covers): "src/a.ts".');
  expect(gaps.map((gap) => gap.problem)).toEqual(isCovered ? [] : [problem]);
});
