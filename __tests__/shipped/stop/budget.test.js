import { EventEmitter, once } from 'node:events';
import { describe, expect } from '@jest/globals';
import { execArguments } from '../../support/codex.js';
import { sample } from '../../support/matrix.js';
import { NEVER } from '../../support/model.js';
import { isolate, isolatedTest } from '../../support/namespace.js';
import { onEach, onNewest, onOldest, onSome, Rig } from '../../support/rig.js';
import { codesOf, snapshot } from '../../support/sandbox.js';
import { flagsFor, loop, responsesPast, shellCall } from '../../support/spenders.js';
import { delegate, v1 } from '../../support/surfaces.js';

const ANSWER = { status: 'done', summary: 'All is well.', files: [], findings: [] };
const codexOf = ({ codex, surface }) => [codex.binary, ...execArguments(...flagsFor(surface))];

function asCommand(rig, policy, command = codexOf(rig)) {
  rig.box.write({ 'policy.json': policy });
  return rig.box.stage('--policy-file', 'policy.json', '--', ...command);
}

async function besideAStep(rig, policy, [program, ...args] = codexOf(rig)) {
  await rig.stage(policy);
  expect(await rig.box.start(program, args)).toMatchObject({ status: 1 });
  const report = await rig.box.verify();
  await rig.box.clean();
  return report;
}

const WAYS = [asCommand, besideAStep].map((run) => ({ run, way: run.name }));

/** The hook's watchdog ends by itself, and nothing else may be left to send a request. */
const leftOf = (processes) => processes().filter((line) => line !== 'sleep 8');

describe.each(onEach())('$title', (where) => {
  const { surface } = where;

  describe.each(WAYS)('$way', ({ run }) => {
    isolatedTest('a main agent that loops alone is stopped, and the worker before that is reported whole', async () => {
      const rig = await Rig.create(where);
      const { processes } = await isolate(rig.box);
      let isLooping = false;
      rig.play({
        async *main() {
          yield* delegate(surface, { agent_type: 'screener' });
          isLooping = true;
          yield* loop(surface);
        },
        worker: async function* () {
          return JSON.stringify(ANSWER);
        },
        usage: ({ isWorker }) => ({ input: isWorker ? 4000 : isLooping ? 10_000 : 1, output: 0 }),
      });
      const policy = { 'max-tokens': 30_000, 'hard-stop': true, roles: { screener: { answer: 'findings' } } };
      const report = await run(rig, policy);
      expect(Math.max(0, ...responsesPast(rig.model.requests, 30_000))).toBeLessThanOrEqual(2);
      expect([report.status, report.stopped, codesOf(report, 'error')]).toEqual([1, 'max-tokens', ['budget_exceeded']]);
      expect(leftOf(processes)).toEqual([]);
      expect(report.workers).toMatchObject([{ role: 'screener', status: 'completed', answer: ANSWER, cost: 0.003 }]);
      expect(Object.keys(snapshot(rig.box.home)).filter((name) => /^(codex-roles|agents|hooks)/.test(name))).toEqual(
        [],
      );
    });

    isolatedTest('six workers that ignore denials are stopped', async () => {
      const rig = await Rig.create(where);
      const { processes } = await isolate(rig.box);
      const gate = new EventEmitter();
      const allStarted = once(gate, 'open');
      let workers = 0;
      rig.play({
        async *main() {
          for (let spawn = 0; spawn < 6; spawn++) yield* surface.spawn({ agent_type: 'heir' });
          yield NEVER;
        },
        async *worker() {
          if (++workers === 6) gate.emit('open');
          await allStarted;
          yield* loop(surface);
        },
        usage: ({ isWorker }) => ({ input: isWorker ? 10_000 : 0, output: 1 }),
      });
      const prices = { [surface.mainModel]: { input: 10, output: 10 } };
      rig.box.write({ 'codex-roles.yml': { prices } });
      const report = await run(rig, { 'max-cost': 1, require: ['heir'] });
      expect(Math.max(0, ...responsesPast(rig.model.requests, 100_000))).toBeLessThanOrEqual(2);
      expect([report.status, report.stopped, report.workers.length]).toEqual([1, 'max-cost', 6]);
      expect(codesOf(report, 'error')).toEqual(['budget_exceeded', 'required_role_missing']);
      expect(leftOf(processes)).toEqual([]);
    });
  });

  isolatedTest(
    '[matrix] eight runs at once, each just inside its limits, get no signal from the hook or the watcher',
    async () => {
      const rig = await Rig.create(where);
      await isolate(rig.box);
      rig.play({
        main: () => delegate(surface, { agent_type: 'heir' }),
        async *worker() {
          yield shellCall(surface, 'exec_command', { cmd: 'true' });
        },
        usage: ({ isWorker }) => ({ input: isWorker ? 50_000 : 1, output: 0 }),
      });
      // The first run makes the home's databases, which several cannot do at once.
      const script = '"$@" || exit; for run in 1 2 3 4 5 6 7; do ("$@"; echo "ENDED $?") & done; wait';
      const policy = { 'max-tokens': 100_999, 'max-seconds': 600, 'hard-stop': true };
      const report = await asCommand(rig, policy, ['sh', '-c', script, 'sh', ...codexOf(where)]);
      expect(report.output.match(/ENDED \d+/g)).toEqual(Array(7).fill('ENDED 0'));
      expect([report.status, report.stopped, report.workers.length]).toEqual([0, null, 8]);
    },
  );
});

isolatedTest.each(onSome())('beside a step, the first call past the deadline ends $title', async (where) => {
  const rig = await Rig.create(where);
  await isolate(rig.box);
  rig.play({ main: () => loop(where.surface) });
  const report = await besideAStep(rig, { 'max-seconds': 0.001, 'hard-stop': true });
  expect(rig.model.requests).toHaveLength(1);
  expect([report.stopped, codesOf(report, 'error')]).toEqual(['max-seconds', ['deadline_exceeded']]);
});

const WAYS_ON_V1 = WAYS.map((way, index) => ({ ...way, where: [onOldest, onNewest][index](v1) }));

describe.each(sample(WAYS_ON_V1))('$way', ({ run, where }) => {
  isolatedTest.each([
    ['a model without a price', '-m gpt-9'],
    ['no rollout', '--ephemeral'],
  ])('a main agent that loops is stopped when its budget cannot be counted, for %s', async (_, flags) => {
    const rig = await Rig.create(where);
    await isolate(rig.box);
    rig.play({ main: () => loop(v1, 10) });
    // In a script, so that the staging cannot know of the flags.
    const command = ['sh', '-c', `exec ${where.codex.binary} ${execArguments(flags).join(' ')}`];
    const report = await run(rig, { 'max-cost': 100, 'hard-stop': true }, command);
    expect(rig.model.requests.length).toBeLessThanOrEqual(2);
    expect([report.status, report.stopped, codesOf(report, 'error')]).toEqual([1, 'max-cost', ['limit_not_judged']]);
  });
});
