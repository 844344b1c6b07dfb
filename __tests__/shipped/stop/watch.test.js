import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { execArguments } from '../../support/codex.js';
import { sample } from '../../support/matrix.js';
import { call, dead, NEVER, outputOf } from '../../support/model.js';
import { isolate, isolatedTest } from '../../support/namespace.js';
import { delegating, onEach, onNewest, onOldest, onSome, Rig, TEAM } from '../../support/rig.js';
import { Job } from '../../support/runner.js';
import { codesOf, diagnosticOf, Sandbox, snapshot, until } from '../../support/sandbox.js';
import { flagsFor, loop } from '../../support/spenders.js';
import { delegate, v1 } from '../../support/surfaces.js';

const INPUTS = { workflow: 'workflow.md', catalog: 'catalog.json', 'policy-file': 'policy.json' };
const codexOf = ({ codex, surface }) => [codex.binary, ...execArguments(...flagsFor(surface))];
const progressIn = (output) =>
  [...output.matchAll(/^codex-roles: (.*)/gm)].map(([, line]) => line.replace(/[\d.]+ s\b/g, 'T'));

async function* poll() {
  const start = call('exec_command', { cmd: 'sleep 601', yield_time_ms: 250 });
  const session = Number(/session ID (\d+)/.exec(outputOf(yield start, start))[1]);
  for (;;) yield call('write_stdin', { session_id: session, chars: '', yield_time_ms: 250 });
}

describe.each(onEach())('$title', (where) => {
  isolatedTest(
    'a worker that polls, a command that hangs and a provider that never answers end at the deadline',
    async () => {
      const rig = await Rig.create(where);
      const { processes } = await isolate(rig.box);
      const hang = async function* () {
        yield call('exec_command', {
          cmd: "trap '' INT TERM HUP; (setsid sleep 602 &); sleep 603",
          yield_time_ms: 30_000,
        });
        yield NEVER;
      };
      rig.play({
        async *main() {
          for (const role of ['screener', 'ranker']) yield* where.surface.spawn({ agent_type: role });
          yield NEVER;
        },
        worker: ({ model }) => (model === 'gpt-5-mini' ? hang() : poll()),
      });
      rig.box.write({ 'policy.json': { 'max-seconds': 8, 'hard-stop': true } });
      const step = await new Job(rig.box).uses({ ...INPUTS, command: codexOf(where).join(' ') }, () =>
        until(() => ['sleep 601', 'sleep 602', 'sleep 603'].every((line) => processes().includes(line))),
      );
      expect(processes()).toEqual([]);
      expect([step.status, step.report.stopped, codesOf(step.report, 'error')]).toEqual([
        1,
        'max-seconds',
        ['deadline_exceeded'],
      ]);
      expect(progressIn(step.output).filter((line) => line.includes('was cut off'))).toHaveLength(2);
      await step.post();
      expect(Object.keys(snapshot(rig.box.home))).not.toContain('hooks.json');
    },
  );
});

describe('the watcher', () => {
  async function stage(where, policy, script, command, ...flags) {
    const rig = await Rig.create(where);
    const { processes } = await isolate(rig.box);
    rig.play(script);
    rig.box.write({ 'policy.json': { 'hard-stop': true, ...policy } });
    const report = await rig.box.stage('--policy-file', 'policy.json', ...flags, '--', ...command);
    expect([processes(), snapshot(rig.box.inHome('codex-roles'))]).toEqual([[], null]);
    return report;
  }
  const [first, last] = [onOldest(v1), onNewest(v1)];

  isolatedTest('stops a run past its budget with no hook, and fails it also when verify only warns', async () => {
    const script = { main: () => loop(v1, Number.POSITIVE_INFINITY) };
    const flags = ['--hook', 'false', '--verify', 'warn'];
    const report = await stage(first, { 'max-tokens': 5000 }, script, codexOf(first), ...flags);
    expect([report.status, report.stopped, codesOf(report, 'error')]).toEqual([1, 'max-tokens', ['command_failed']]);
  });

  isolatedTest('ends a script that would start Codex again and again', async () => {
    const command = ['bash', '-c', 'until "$@"; do :; done', 'bash', ...codexOf(last)];
    const report = await stage(last, { 'max-tokens': 5000 }, { main: () => loop(v1) }, command);
    expect([report.status, report.stopped]).toEqual([1, 'max-tokens']);
  });

  isolatedTest('kills a command that starts no Codex and ignores SIGINT', async () => {
    const report = await stage(first, { 'max-seconds': 1 }, {}, ['sh', '-c', "trap '' INT; sleep 600"]);
    expect([report.status, report.stopped]).toEqual([1, 'max-seconds']);
  });

  isolatedTest('[matrix] gives a run its whole time after an earlier one was killed', async () => {
    let firstAskedAt;
    async function* main() {
      if (firstAskedAt) return sleep(firstAskedAt + 11_000 - Date.now());
      firstAskedAt = Date.now();
      yield NEVER;
    }
    const command = ['sh', '-c', 'timeout -s KILL 8 "$@" || "$@"', 'sh', ...codexOf(first)];
    const report = await stage(first, { 'max-seconds': 10 }, { main }, command);
    expect([report.status, report.stopped]).toEqual([0, null]);
  });

  isolatedTest('[matrix] blames no run for a command that hangs after it', async () => {
    const command = ['sh', '-c', '"$@"; sleep 600', 'sh', ...codexOf(last)];
    const report = await stage(last, { 'max-seconds': 8 }, { main: () => loop(v1, 0) }, command);
    expect([report.stopped, codesOf(report, 'error')]).toEqual(['max-seconds', ['deadline_exceeded']]);
    expect(diagnosticOf(report, 'deadline_exceeded').message).toContain('by the command, while no Codex was running');
  });

  isolatedTest.each(sample([first, last]))(
    "stops a main agent that the user's own Stop hook keeps going: $title",
    async (where) => {
      const rig = await Rig.create(where);
      await isolate(rig.box);
      rig.play({ main: () => loop(v1, 0) });
      const command = `cat >/dev/null; echo >>stops; [ $(wc -l <stops) -gt 24 ] || echo '{"decision":"block","reason":"Go on."}'; sleep 0.2`;
      rig.box.write({
        [rig.box.inHome('hooks.json')]: { hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } },
        'policy.json': { 'hard-stop': true, 'max-tokens': 3000 },
      });
      const codex = [where.codex.binary, ...execArguments('--dangerously-bypass-hook-trust')];
      const report = await rig.box.stage('--policy-file', 'policy.json', '--', ...codex);
      expect([report.stopped, codesOf(report, 'error')]).toEqual(['max-tokens', ['budget_exceeded']]);
    },
  );

  isolatedTest.each(sample([first, last]))(
    'counts and stops a review, in which no hook fires: $title',
    async (where) => {
      let runs = 0;
      async function* main() {
        if (++runs === 1) return;
        yield* loop(v1, 5);
        await sleep(20_000, undefined, { ref: false });
      }
      const script = '"$@" && "$1" exec --skip-git-repo-check review PROMPT_TEXT';
      const report = await stage(where, { 'max-tokens': 5000 }, { main }, [
        'sh',
        '-c',
        script,
        'sh',
        ...codexOf(where),
      ]);
      expect([report.status, report.stopped, codesOf(report, 'error')]).toEqual([1, 'max-tokens', ['budget_exceeded']]);
    },
  );

  isolatedTest('leaves nothing of a command that ends by itself', async () => {
    const command = ['sh', '-c', '(setsid sleep 600 >/dev/null 2>&1 &); "$@"', 'sh', ...codexOf(last)];
    const report = await stage(last, { 'max-cost': 5 }, { main: delegating(v1, ['screener']) }, command);
    expect([report.status, report.stopped]).toEqual([0, null]);
  });
});

test.each(onSome())(
  'each start and end of a worker is a line on stderr, and none is in the report: $title',
  async (where) => {
    const rig = await Rig.create(where);
    rig.play({
      main: delegating(where.surface, ['screener', 'ranker']),
      worker: ({ model }) => (model === 'gpt-5-mini' ? dead() : undefined),
      usage: ({ isWorker }) => ({ input: isWorker ? 200_000 : 1, output: 0 }),
    });
    rig.box.write({ 'policy.json': { 'max-cost': 2.5, 'hard-stop': false } });
    const flags = rig.box.flags(['--json', '--policy-file', 'policy.json']);
    const { stdout, stderr } = await rig.box.cli(['stage', ...flags, '--', ...codexOf(where)]);
    expect(JSON.parse(stdout).workers).toHaveLength(2);
    expect(progressIn(stderr)).toEqual([
      expect.stringMatching(/^#1 screener on gpt-5.4-mini started \(run: \S+ of \$2.50\)$/),
      '#1 screener on gpt-5.4-mini completed after T, $0.15 (run: $0.15 of $2.50)',
      '#2 ranker on gpt-5-mini started (run: $0.15 of $2.50)',
      '#2 ranker on gpt-5-mini failed after T, $0 (run: $0.15 of $2.50)',
    ]);
  },
);

test("in a job's log, progress starts its own line, and no name can become a command", async () => {
  const where = onOldest(v1);
  const model = 'm\n::error::a##[error]b';
  const rig = await Rig.create(where, new Sandbox({ 'workflow.md': TEAM, 'policy.json': {} }));
  rig.play({ main: () => delegate(v1, { agent_type: 'heir' }) });
  const codex = [where.codex.binary, ...execArguments()].join(' ');
  rig.box.write({ 'run.sh': `${codex} -c 'model=${JSON.stringify(model)}' >/dev/null 2>&1; printf unfinished` });
  const step = await new Job(rig.box).uses({ ...INPUTS, command: 'sh run.sh' });
  expect(progressIn(step.output)).toEqual(
    Array(2).fill(expect.stringContaining('heir on m\\u000a::error::a##\\[error]b')),
  );
  expect(step.commands.filter(({ text }) => /^[ab]/.test(text))).toEqual([]);
});
