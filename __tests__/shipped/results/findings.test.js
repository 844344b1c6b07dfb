// No finding vanishes, none is made up, and each stands in its place, on the real Codex.
import { describe, expect, test } from '@jest/globals';
import { shell } from '../../support/checkout.js';
import { sample, WHOLE_MATRIX } from '../../support/matrix.js';
import { brokenOff, call, httpError, say } from '../../support/model.js';
import { PullRequest } from '../../support/pull-request.js';
import { onEach, onNewest, onOldest, Rig, WORKER_MODEL } from '../../support/rig.js';
import { agentBlock, codesOf, diagnosticOf, read, write } from '../../support/sandbox.js';
import { v1, v2 } from '../../support/surfaces.js';
import { answering, branch, done, POLICY } from './review.js';

const FAIL_AT = { roles: { screener: { 'fail-at': 'error' } } };
const CLEAN = done([]);
const bug = (message, fields) => ({ severity: 'error', file: 'src/a.ts', line: 1, message, ...fields });
const withBug = (message, fields) => done([], bug(message, fields));

const staged = (where, { policy = FAIL_AT, flags = [], box = branch() } = {}) =>
  Rig.staged(where, { policy, box, flags: ['--base', 'main', ...flags] });

/** Each script plays one worker, whose task is the script's name. */
async function review(rig, scripts, args) {
  const waiting = Object.values(scripts);
  const spawns = Object.keys(scripts).map((message) => ({ agent_type: 'screener', message }));
  const run = await rig.delegate(spawns, { worker: () => waiting.shift()(), args });
  return { ...run, report: await rig.box.verify() };
}

const messagesOf = ({ findings }) => findings.map(({ message }) => message).sort();

/** A SubagentStop hook of the user's own, which asks once for more. */
function askForMore(box) {
  const command = `grep -q '"stop_hook_active":true' || echo '{"decision":"block","reason":"Check again."}'`;
  write(box.inHome('hooks.json'), { hooks: { SubagentStop: [{ hooks: [{ type: 'command', command }] }] } });
  return ['--dangerously-bypass-hook-trust'];
}

describe.each(onEach())('$title', (where) => {
  test.each(sample(['true', 'false']))('with hook: %s, a clean answer takes no earlier finding back', async (hook) => {
    const broken = [
      `\`\`\`json\n${CLEAN}\n\`\`\`\n${withBug('draft')}`,
      withBug('comma').replace(']}', ',]}'),
      withBug('QUOTES').replace('QUOTES', 'bare "quotes" here'),
      withBug('critical', { severity: 'critical' }),
      withBug('second key').replace(/}$/, ',"findings":[]}'),
      withBug('cut').slice(0, -4),
    ];
    const { report } = await review(await staged(where, { flags: ['--hook', hook] }), {
      async *talkative() {
        for (const text of broken) yield [say(text), call('exec_command', { cmd: 'true' })];
        yield [say(withBug('first of two messages')), say(CLEAN)];
        return CLEAN;
      },
      async *dropped() {
        yield brokenOff(say(withBug('dropped')));
        return CLEAN;
      },
    });
    expect(codesOf(report, 'error')).toContain('finding_reported');
    expect(messagesOf(report)).toEqual(
      [
        'draft',
        'comma',
        'bare "quotes" here',
        'critical',
        'second key',
        'cut',
        'first of two messages',
        'dropped',
      ].sort(),
    );
  });

  test.each(sample(['true', 'false']))('with hook: %s, a compacted worker has its briefing once', async (hook) => {
    const limits = hook === 'true' ? { 'max-tool-calls': 9 } : {};
    const policy = { roles: { screener: { ...POLICY.roles.screener, ...limits } } };
    const rig = await staged(where, { policy, flags: ['--hook', hook] });
    const { workers } = await compacting(rig, done(['src/a.ts', 'src/b.ts']));
    const phrases = [
      'must be JSON alone',
      'severities block the merge',
      'only what this change causes',
      'its whole diff',
    ];
    for (const { text } of [workers[0], workers.at(-1)]) {
      for (const phrase of [...phrases, ...(hook === 'true' ? ['at most 9 tool calls'] : [])])
        expect([phrase, text.split(phrase).length - 1]).toEqual([phrase, 1]);
    }
    expect([workers.length, (await rig.box.verify()).ok]).toEqual([3, true]);
  });

  test.each(sample([[[]], [['--ephemeral']]]))(
    'with %j, a reviewer that died fails the job until its task is done',
    async (args) => {
      const rig = await staged(where);
      const replies = [
        httpError(429, 'Rate limit reached'),
        say(CLEAN),
        httpError(429, 'Rate limit reached'),
        say(CLEAN),
      ];
      async function* worker() {
        yield replies.shift();
      }
      const spawn = (message) => ({ agent_type: 'screener', message });
      await rig.delegate([spawn('Review a.'), spawn('Review a.')], { worker, args });
      expect(codesOf(await rig.box.verify(), 'error')).toEqual([]);
      await rig.delegate([spawn('Review b.'), spawn('Review c.')], { worker, args });
      const report = await rig.box.verify();
      expect(codesOf(report, 'error')).toEqual(['limit_not_judged']);
      expect(diagnosticOf(report, 'limit_not_judged').message).toMatch(/for 1 worker .* the task was lost/);
    },
  );
});

/** The worker's first response fills its context, so its second is the summary. */
function compacting(rig, ...answers) {
  async function* worker() {
    yield call('exec_command', { cmd: 'true' });
    yield say('SUMMARY_TEXT');
    yield* answering(answers)();
    return answers.at(-1);
  }
  const usage = ({ isWorker }) =>
    isWorker && rig.model.workerRequests().length === 1 ? { input: 90_000, output: 1 } : undefined;
  return rig
    .delegate(['screener'], { worker, usage, args: ['-c', 'model_auto_compact_token_limit=50000'] })
    .then((run) => {
      expect(run.workers[2].text).toContain('SUMMARY_TEXT');
      return run;
    });
}

test('[matrix] a synced role gets its briefing from the hook, and again when it has lost it and is sent back', async () => {
  const config = JSON.stringify({ workflow: 'workflow.md', catalog: 'catalog.json', policy: FAIL_AT });
  const box = branch(undefined, { 'codex-roles.yml': config });
  expect((await box.report(['sync'])).ok).toBe(true);
  const { workers } = await compacting(await staged(onNewest(v1), { box }), 'It is fine.', 'Really.', CLEAN);
  expect(workers.map(({ text }) => text.split('must be JSON alone').length - 1)).toEqual([1, 1, 0, 1, 1]);
});

test.each([[[]], ...(WHOLE_MATRIX ? [[['--ephemeral']]] : [])])(
  "with %j, a finding stands when the user's own hook asks for more",
  async (args) => {
    const box = branch();
    const flags = askForMore(box);
    const rig = await staged(onNewest(v1), { box });
    const { report, workers } = await review(rig, { asked: answering([withBug('before'), CLEAN]) }, [
      ...flags,
      ...args,
    ]);
    expect([workers.length, codesOf(report, 'error'), messagesOf(report)]).toEqual([
      2,
      ['finding_reported'],
      ['before'],
    ]);
  },
);

test('[matrix] on v2, a finding in a message to the parent counts', async () => {
  const rig = await staged(onNewest(v2), { box: branch(undefined, { 'workflow.md': agentBlock('screener') }) });
  const { report } = await review(rig, {
    async *reporting() {
      yield* v2.tool('send_message', { target: '/root', message: withBug('sent') });
      return CLEAN;
    },
  });
  expect(messagesOf(report)).toEqual(['sent']);
});

test('a finding that is cut off must be stated again', async () => {
  const cut = withBug('cut').replace(/"message.*/, '');
  const { report, workers } = await review(await staged(onOldest(v1)), { forgetful: answering([cut, CLEAN]) });
  expect([workers.length, codesOf(report, 'error'), report.findings]).toEqual([2, ['limit_not_judged'], []]);
});

test('an honest worker that quotes JSON and cites files in its own way is not sent back', async () => {
  const box = branch({ 'src/a.ts': '\n\n\n\n\n', 'src/deep/b.ts': '\n\n', 'src/zoé.ts': '\n', 'src/c.ts': '\n' });
  const rig = await staged(onNewest(v1), { box, policy: POLICY });
  const lint = JSON.stringify(bug('Unexpected any.'));
  write(`${box.root}/lint.json`, lint);
  const files = ['src/a.ts:1-40', 'b.ts', '"src/zo\\303\\251.ts"', `[c.ts](${box.path('src/c.ts')})`];
  const notes = [
    bug('range', { severity: 'note', line: [3, 5] }),
    bug('link', { severity: 'low', file: `[b.ts](${box.path('src/deep/b.ts')}:2)`, line: undefined }),
    bug('quoted', { severity: 'warning', file: files[2] }),
  ];
  const { report, workers } = await review(rig, {
    async *honest() {
      yield* shell(v1, `cat ${box.root}/lint.json`);
      return `The search gave {"hits": 0}, and the linter's ${lint} is older.\n${done(files, ...notes)}`;
    },
  });
  expect([workers.length, report.diagnostics]).toEqual([2, []]);
  expect(report.findings.map(({ file, line }) => `${file}:${line}`)).toEqual([
    'src/a.ts:3',
    'src/deep/b.ts:2',
    'src/zoé.ts:1',
  ]);
});

describe.each(['the merge commit', 'the head'])('in a job that checks out %s', (checkedOut) => {
  const lines = (count, name) => Array.from({ length: count }, (_, index) => `${name} ${index + 1}\n`).join('');

  test('a finding stands on the line of the head, and only what exists gets a link', async () => {
    const old = lines(40, 'line');
    const base = {
      'workflow.md': agentBlock('screener', WORKER_MODEL),
      'policy.json': FAIL_AT,
      'src/a.ts': old,
      'src/gone.ts': 'gone\n',
    };
    const box = new PullRequest(base, { 'src/a.ts': old.replace('line 30', 'broken'), 'src/gone.ts': null });
    box.git('switch', '--quiet', 'main');
    const tip = box.commit({ 'src/a.ts': lines(8, 'newer') + old });
    box.git('switch', '--quiet', '--detach');
    box.git('merge', '--quiet', '--no-edit', 'change');
    const merge = box.git('rev-parse', 'HEAD');
    const [commit, line, mergeBase] = checkedOut === 'the head' ? [box.head, 30, box.base] : [merge, 38, tip];
    box.git('switch', '--quiet', '--detach', commit);

    const rig = await Rig.create(onOldest(v1), box);
    const job = box.job({ GITHUB_REPOSITORY: 'o/r', GITHUB_SHA: merge });
    await job.uses({ workflow: 'workflow.md', catalog: 'catalog.json', 'policy-file': 'policy.json' });
    const findings = [
      bug('real', { line }),
      bug('far', { line: 9999 }),
      bug('deleted', { file: 'src/gone.ts' }),
      bug('nowhere', { file: 'src/no.ts' }),
    ];
    const { workers } = await rig.delegate(['screener'], { worker: answering(done([], ...findings)) });
    expect(workers).toHaveLength(2);
    expect(workers[1].text).toMatch(/the checkout has no \S*src\/a\.ts:9999\S* (and )?\S*src\/no\.ts:1\S*\. Send/);

    const sarif = `${job.temp}/findings.sarif`;
    const { commands, summary, report } = await job.uses({ mode: 'verify', sarif });
    expect(report.findings.map((each) => [each.message, each.line, each.head_line, each.in_change])).toEqual([
      ['real', line, 30, true],
      ['far', 9999, null, false],
      ['deleted', 1, null, true],
      ['nowhere', 1, null, false],
    ]);
    const annotations = commands.filter(({ title }) => title === 'screener');
    expect(annotations.map((each) => [each.file, each.line])).toEqual([
      ['src/a.ts', '30'],
      ['src/a.ts', undefined],
      ['src/gone.ts', undefined],
      [undefined, undefined],
    ]);
    expect(summary.match(/blob\/\w+\/src[^)]*/g)).toEqual([
      `blob/${commit}/src/a.ts#L${line}`,
      `blob/${mergeBase}/src/gone.ts#L1`,
    ]);
    expect(JSON.parse(read(sarif)).runs[0].results[0].locations[0].physicalLocation.region.startLine).toBe(line);
  });
});
