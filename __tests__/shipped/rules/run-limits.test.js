// The deadline, the budget of a job and the fork that Codex refuses, on the real Codex.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { brokenOff, call, MARKER } from '../../support/model.js';
import { onEach, onSome, Rig } from '../../support/rig.js';
import { codeMode, delegate, SURFACES, v1 } from '../../support/surfaces.js';
import { verdictOf } from '../../support/verdict.js';

describe.each(onSome())('$title', (where) => {
  test.each([
    ['with', [], /past its deadline of 1 second/],
    ['without', ['--no-hook'], /agent_id|task_name/],
  ])('a run past its deadline fails, %s the hook', async (_, flags, output) => {
    const rig = await Rig.staged(where, { policy: { 'max-seconds': 1, 'hard-stop': false }, flags });
    let late;
    await rig.run({
      async *main() {
        await sleep(1100);
        late = yield* delegate(where.surface, { agent_type: 'screener' });
      },
    });
    expect(late.spawned).toMatch(output);
    expect((await verdictOf(rig)).verdict).toEqual([1, 'deadline_exceeded']);
  });
});

describe.each(onSome(SURFACES, 1))('$title', (where) => {
  test('the runs of a job share its budget, and one that starts past it sends no request', async () => {
    const policy = { 'max-tokens': 150_000, 'budget-scope': 'job', 'max-seconds': 600, 'hard-stop': false };
    const rig = await Rig.staged(where, { policy });
    const usage = ({ isWorker }) => ({ input: isWorker ? 100_000 : 1, output: 0 });
    const runOnce = async () => (await rig.delegate(['screener'], { usage })).requests.length;

    await runOnce();
    expect((await verdictOf(rig)).verdict).toEqual([0]);
    expect(await runOnce()).toBeGreaterThan(1);
    expect(await runOnce()).toBe(0);
    const { verdict, report } = await verdictOf(rig);
    expect(verdict).toEqual([1, 'budget_exceeded']);
    expect(report.diagnostics[0].message).toMatch(
      /by the 3 Codex runs of the job. They spent 2000\d\d tokens. .*1 run/,
    );
  });
});

describe.each(onEach([v1]))('$title', (where) => {
  test('a stream that drops after a tool call, and is retried, leaves a budget judged by what is known', async () => {
    const rig = await Rig.create(where);
    rig.box.write({
      [rig.box.inHome('config.toml')]: rig.config.replace(/stream_max_retries = 0/, 'stream_max_retries = 2'),
    });
    await rig.stage({ 'max-tokens': 1_000_000, 'hard-stop': false });
    async function* worker() {
      yield brokenOff(call('exec_command', { cmd: 'true', login: false }));
      return MARKER;
    }
    await rig.delegate(['screener'], { worker });
    expect((await verdictOf(rig)).verdict).toEqual([0, 'usage_incomplete']);
  });
});

describe.each(onSome([v1, codeMode]))('$title', (where) => {
  const fork = { agent_type: 'screener', ...where.surface.fork };

  test('fork-history admits no fork that Codex would refuse, and the denial shows what passes', async () => {
    const rig = await Rig.staged(where, { policy: { 'fork-history': true } });
    const { calls } = await rig.delegate([fork, 'screener']);
    expect(calls[0].spawned).toMatch(/Codex refuses fork_context together with agent_type.*would pass/);
    expect((await verdictOf(rig)).verdict).toEqual([0, 'spawns_denied']);
  });

  test('without the hook, the advice for that fork does not blame the provider', async () => {
    const rig = await Rig.staged(where, { policy: { 'fork-history': true }, flags: ['--no-hook'] });
    await rig.delegate([fork]);
    const { verdict, report } = await verdictOf(rig);
    expect(verdict).toEqual([1, 'role_failed']);
    expect(report.diagnostics[0].message).not.toContain('provider');
  });
});
