// What counts as coverage, from the rollouts alone.
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { storeChange } from '../../../src/review/stored-change.ts';
import { scratch, write } from '../../support/sandbox.js';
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

const CHANGE_OF_TWO = { base: 'abc', files: [file('src/a.ts', '+first'), file('src/b.ts', '+other')] };

function stagedWith(role) {
  const folder = scratch();
  const paths = { directory: folder, root: folder };
  const { files, stored } = storeChange(join(folder, 'change'), CHANGE_OF_TWO, { paths, lists: [] });
  for (const [path, text] of files) write(path, text);
  const run = session({ roles: [{ ...ROLES[0], ...role }] }, { folder, captured: { change: stored } });
  return { run, worker: run.worker('a'), diff: join(stored.folder, 'diff') };
}

test('a worker that is sent back keeps its other files, although it then lists only the missing one', () => {
  const { run, worker } = stagedWith();
  const say = (files, more) => {
    const content = [{ type: 'output_text', text: answer({ files }) }];
    worker.record('response_item', { type: 'message', role: 'assistant', content });
    return worker.stop(answer({ files }), more);
  };
  shown('+first')(worker);
  const reason = say(['src/a.ts', 'src/b.ts']);
  expect(reason).toContain('you listed 1 file');
  const content = [{ type: 'input_text', text: `<hook_prompt hook_run_id="subagent-stop:1">${reason}</hook_prompt>` }];
  worker.record('response_item', { type: 'message', role: 'user', content });
  shown('+other')(worker);
  expect(say(['src/b.ts'], { stop_hook_active: true })).toBeUndefined();
  expect(run.diagnostics().filter(({ code }) => code === 'not_covered')).toEqual([]);
});

test("a role's list of tools need not have the command that prints its diff", () => {
  const toolLimits = {
    allow: [{ key: 'tools', tools: [], commands: ['git diff:*'], readingCommands: false }],
    deny: [],
  };
  const passes = (role, commandIn) => {
    const { worker, diff } = stagedWith({ toolLimits, ...role });
    return worker.callTool({ tool_input: { command: commandIn(diff) } }) === undefined;
  };
  const briefed = (diff) => `cat '${diff}/src/a.ts/1'`;
  expect([passes({}, briefed), passes({}, (diff) => `cat ${diff}/src/a.ts/1`)]).toEqual([true, true]);
  expect([
    passes({}, (diff) => `cat '${diff}/../../auth.json'`),
    passes({}, (diff) => `cat '${diff}/src/a.ts/1'; touch 'b'`),
    passes({}, (diff) => `cat ${diff}/{a,..}/1`),
    passes({ covers: undefined }, briefed),
    passes({ denyTools: ['Bash'] }, briefed),
  ]).not.toContain(true);
});
