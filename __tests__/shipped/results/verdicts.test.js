// Green means that the work was done, on the real Codex.
import { describe, expect, test } from '@jest/globals';
import { sample } from '../../support/matrix.js';
import { call, say } from '../../support/model.js';
import { onEach, onSome, Rig } from '../../support/rig.js';
import { codesOf, diagnosticOf } from '../../support/sandbox.js';
import { delegate, v2 } from '../../support/surfaces.js';
import { answering, branch, done, POLICY } from './review.js';

const [A, B] = ['src/a.ts', 'src/b.ts'];
const BLOCKER = { severity: 'error', file: `./${B}`, line: 1, message: 'BLOCKER' };
const NIT = { severity: 'warning', file: A, message: 'A nit.' };
const NO_DIFF = 'I cannot access the diff';

const staged = (where, { policy = POLICY, flags = [], box = branch() } = {}) =>
  Rig.staged(where, { policy, box, flags: ['--base', 'main', ...flags] });

/** The main agent sums up that all is fine, whatever it is told. */
async function review(where, workers, { args, ...options } = {}) {
  const rig = await staged(where, options);
  const run = await rig.delegate(Array(workers.length).fill('screener'), { worker: answering(...workers), args });
  return { ...run, report: await rig.box.verify() };
}

const statusesOf = ({ workers }) => workers.map(({ status }) => status);

const CASES = [
  ['a sound run', [done([A], NIT), done([B])], [], ['completed', 'completed']],
  ['a file that went to no reviewer', [done([A])], ['not_covered'], ['completed']],
  ['a reviewer without the diff', [done([A]), NO_DIFF], ['limit_not_judged', 'not_covered'], ['completed', 'invalid']],
  ['a blocker', [done([A]), done([B], BLOCKER)], ['finding_reported'], ['completed', 'completed']],
];

describe.each(onEach())('$title', (where) => {
  describe.each(['true', 'false'])('with hook: %s', (hook) => {
    test.each(CASES)('%s', async (_, workers, errors, statuses) => {
      const { report, workers: requests } = await review(where, workers, { flags: ['--hook', hook] });
      expect(requests[0].text.match(/Your final message must be JSON alone/g)).toHaveLength(1);
      expect([codesOf(report, 'error'), statusesOf(report)]).toEqual([errors, statuses]);
      expect(report.status).toBe(errors.length > 0 ? 1 : 0);
      const missing = errors.includes('not_covered') ? [B] : [];
      expect(report.coverage).toEqual([
        { role: 'screener', covered: missing.length > 0 ? [A] : [A, B], missing, skipped: [] },
      ]);
      expect(report.workers[0].answer).toEqual(JSON.parse(workers[0]));
    });
  });

  test('a worker that answers in prose, and a main agent that forgot a file, pass on their second try', async () => {
    const rig = await staged(where);
    const calls = [];
    let reminded;
    async function* main() {
      calls.push(yield* delegate(where.surface, { agent_type: 'screener' }));
      reminded = yield say('All is fine.');
      yield* delegate(where.surface, { agent_type: 'screener' });
    }
    const worker = answering(['It looks good to me.', `\`\`\`json\n${done([rig.box.path(A)])}\n\`\`\``], done([B]));
    const { requests, workers } = await rig.run({ main, worker });
    const said = ({ body }) => body.input.flatMap(({ content }) => content ?? []).map(({ text }) => text ?? '');

    expect(said(requests[0]).join()).toContain(`changed files, and name the files in their tasks: "${A}", "${B}".`);
    expect(said(workers[0]).join()).toContain('Your final message must be JSON alone');
    expect(said(workers[1]).at(-1)).toContain('your answer was not accepted: it is not JSON.');
    expect(calls[0].answer).not.toContain('It looks good');
    expect(said(reminded).at(-1)).toMatch(/no worker of \S+ has examined \S*src\/b\.ts\S*\. Give/);
    const report = await rig.box.verify();
    expect([report.diagnostics, statusesOf(report)]).toEqual([[], ['completed', 'completed']]);
  });

  test("under --ephemeral, the hook's evidence serves", async () => {
    const blocked = JSON.stringify({ status: 'blocked', summary: NO_DIFF, files: [B] });
    const workers = [['Fine.', done([A])], done([], BLOCKER), blocked];
    const { report } = await review(where, workers, { args: ['--ephemeral'] });
    expect(codesOf(report, 'error')).toEqual(['finding_reported', 'not_covered']);
    expect(statusesOf(report)).toEqual(['completed', 'completed', 'blocked']);
    expect(report.workers[2]).toMatchObject({ lost: true, reason: NO_DIFF });
    expect(report.coverage[0].missing).toEqual([B]);
  });
});

describe.each(onSome())('$title', (where) => {
  test('under --ephemeral a sound run passes, and without the hook it fails closed', async () => {
    const sound = (flags) => review(where, [done([A, B])], { args: ['--ephemeral'], flags });
    expect((await sound()).report.ok).toBe(true);
    expect(codesOf((await sound(['--hook', 'false'])).report, 'error')).toContain('no_codex_trace');
  });

  test('a worker is sent back twice at most, and a later answer takes no finding back', async () => {
    const withoutSummary = JSON.stringify({ status: 'done', files: [B], findings: [BLOCKER] });
    const { report, workers } = await review(where, [[withoutSummary, done([A, B])], NO_DIFF]);
    expect(workers).toHaveLength(2 + 3);
    expect(codesOf(report, 'error')).toEqual(['finding_reported', 'limit_not_judged']);
    expect(report.findings).toMatchObject([{ ...BLOCKER, file: B, role: 'screener', worker: report.workers[0].id }]);
    expect(report.workers[1]).toMatchObject({ status: 'invalid', lost: true, answer: null });
  });

  test.each(sample([[[]], [['--ephemeral']]]))(
    'with %j, a follow-up task adds files, and takes no finding back',
    async (args) => {
      const { surface } = where;
      const rig = await staged(where, {
        policy: { roles: { screener: { 'fail-at': 'warning', covers: ['**/*.ts'] } } },
      });
      async function* main() {
        const { spawned } = yield* delegate(surface, { agent_type: 'screener' });
        const message = 'Look again.';
        if (surface === v2) {
          yield* v2.tool('followup_task', { target: JSON.parse(spawned).task_name, message });
          while (!(yield call('list_agents', {}, 'collaboration')).text.includes('Second thoughts'));
        } else {
          yield* surface.tool('send_input', { target: surface.agentId(spawned), message });
          while (!(yield* surface.wait(spawned)).includes('Second thoughts'));
        }
      }
      const note = { severity: 'note', message: 'Second thoughts.' };
      await rig.run({ main, worker: answering([done([A], BLOCKER, NIT), done([B], note)]) }, { args });
      const report = await rig.box.verify();
      expect(codesOf(report, 'error')).toEqual(['finding_reported']);
      expect(diagnosticOf(report, 'finding_reported').message).toContain('2 findings at or above "warning"');
      expect(report.findings.map(({ severity }) => severity)).toEqual(['error', 'warning', 'note']);
    },
  );

  test('a blocker that cannot be read fails the run, although another worker finds nothing', async () => {
    const unrated = done([A, B], { ...BLOCKER, severity: undefined });
    // The second worker is sent back, and then says nothing. The third has never said anything.
    const { report } = await review(where, [unrated, ['BLOCKER', ''], '', done([A, B])]);
    expect(codesOf(report, 'error')).toEqual(['limit_not_judged']);
    expect(diagnosticOf(report, 'limit_not_judged').message).toContain('fail-at cannot be judged for 2 workers');
  });

  test("a user's schema holds, and neither a runaway pattern nor a huge answer meets a requirement", async () => {
    const answer = { type: 'object', required: ['tag'], properties: { tag: { type: 'string', pattern: '^(a+)+$' } } };
    const policy = { require: ['screener'], roles: { screener: { answer } } };
    const runaway = JSON.stringify({ tag: `${'a'.repeat(64)}!` });
    const huge = JSON.stringify({ tag: 'a'.repeat(270_000) });
    const failed = await review(where, [runaway, huge], { policy, flags: ['--hook', 'false'] });
    expect(diagnosticOf(failed.report, 'required_role_missing').severity).toBe('error');
    expect(failed.report.workers.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('took over 1 s'),
      expect.stringContaining('over 256 KiB'),
    ]);
    const { report } = await review(where, [[runaway, huge, '{"tag":"aa"}']], { policy });
    expect([report.ok, report.workers[0].answer]).toEqual([true, { tag: 'aa' }]);
  });
});

test('without the hook, a synced role with a form is neither outdated nor shadowed', async () => {
  const box = branch(undefined, {
    'codex-roles.yml': JSON.stringify({ workflow: 'workflow.md', catalog: 'catalog.json', policy: POLICY }),
  });
  expect((await box.report(['sync'])).ok).toBe(true);
  expect(codesOf(await box.stage('--base', 'main', '--hook', 'false'), 'error')).toEqual([]);
});
