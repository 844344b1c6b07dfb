import { describe, expect } from '@jest/globals';
import { execArguments } from '../../support/codex.js';
import { call, NEVER } from '../../support/model.js';
import { isolate, isolatedTest } from '../../support/namespace.js';
import { onEach, Rig, TEAM } from '../../support/rig.js';
import { Job } from '../../support/runner.js';
import { codesOf, Sandbox, snapshot, until } from '../../support/sandbox.js';
import { delegate } from '../../support/surfaces.js';

const INPUTS = { workflow: 'workflow.md', catalog: 'catalog.json' };

describe.each(onEach())('$title', (where) => {
  const codex = [where.codex.binary, ...execArguments('-s', 'danger-full-access')].join(' ');

  isolatedTest.each([
    ['SIGTERM', codex],
    // Bash goes on after SIGINT, unless that has killed the program that it waits for.
    ['SIGINT', `bash -c '${codex}; ${codex}'`],
  ])('a step that is cancelled by %s leaves no process, and reports a cut run once', async (signal, command) => {
    const rig = await Rig.create(where);
    const { processes } = await isolate(rig.box);
    rig.play({
      main: () => delegate(where.surface, { agent_type: 'screener' }),
      async *worker() {
        yield call('exec_command', { cmd: '(setsid sleep 601 &); env -i sleep 602', yield_time_ms: 250 });
        yield NEVER;
      },
    });
    const step = await new Job(rig.box).uses({ ...INPUTS, command }, async (running) => {
      await until(() => processes().includes('sleep 602') && rig.model.workerRequests().length === 2);
      running.signal(signal);
    });
    expect(processes()).toEqual([]);
    expect(new Set(rig.model.requests.map(({ thread }) => thread)).size).toBe(2);
    expect(step.status).not.toBe(0);
    expect(step.report.diagnostics[0]).toMatchObject({ message: expect.stringContaining(`cut off by ${signal}`) });
    expect(step.report.workers).toMatchObject([{ role: 'screener', status: 'abandoned' }]);
    expect(await step.post()).toMatchObject({ status: 0, summary: '' });
    expect(Object.keys(snapshot(rig.box.home))).not.toContain('hooks.json');
  });
});

isolatedTest.each([
  ['ends as if all were well', 'exit 0', 130],
  ['ignores it', '', 137],
])('a cancelled command that %s fails, and its neighbour lives', async (_, trap, status) => {
  const box = new Sandbox({ 'workflow.md': TEAM });
  const { processes } = await isolate(box);
  box.start('sleep', ['600']);
  const script = `trap '${trap}' INT; sleep 601 & wait`;
  const running = box.cli(['stage', '--json', ...box.flags(['--verify', 'off']), '--', 'sh', '-c', script]);
  await until(() => processes().includes('sleep 601'));
  running.signal('SIGINT');
  const result = await running;
  expect([result.status, codesOf(JSON.parse(result.stdout))]).toEqual([status, ['command_failed']]);
  expect([processes(), snapshot(box.home)]).toEqual([['sleep 600'], null]);
});
