// Runs of the real Codex in which only a part went wrong: one hook event, one turn, or one call of a script.
import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { sample } from '../../support/matrix.js';
import { dead, MARKER, runCode } from '../../support/model.js';
import { onNewest, onOldest, onSome, Rig, TEAM } from '../../support/rig.js';
import { agentBlock, read, readJson, until, write } from '../../support/sandbox.js';
import { codeMode, delegate, v1, v2 } from '../../support/surfaces.js';
import { rolloutOf, verdictOf } from '../../support/verdict.js';

const RESUME = ['resume', '--last'];

test.each(
  sample([
    [['PreToolUse'], [], onOldest(v2)],
    [['PreToolUse', 'PostToolUse'], ['--ephemeral'], onNewest(v1)],
  ]),
)('the run fails when only %j lost their trust, with %j', async (events, args, where) => {
  const rig = await Rig.staged(where);
  const file = readJson(rig.box.inHome('hooks.json'));
  for (const event of events) file.hooks[event].unshift({ hooks: [{ type: 'command', command: 'true' }] });
  write(rig.box.inHome('hooks.json'), file);
  await rig.delegate(['screener'], { args });
  expect((await verdictOf(rig)).verdict).toEqual([1, 'hook_not_run']);
});

describe.each(onSome([v1]))('$title', (where) => {
  test('a worker whose task another hook blocked has not completed', async () => {
    const rig = await Rig.create(where);
    const scanner = { type: 'command', command: 'if grep -q TASK_TEXT; then echo no >&2; exit 2; fi' };
    write(rig.box.inHome('hooks.json'), { hooks: { UserPromptSubmit: [{ hooks: [scanner] }] } });
    await rig.stage();
    const { workers } = await rig.delegate(['screener'], { args: ['--dangerously-bypass-hook-trust'] });
    expect([workers, (await verdictOf(rig)).verdict]).toEqual([[], [1, 'role_failed']]);
  });

  test('[matrix] a line that was cut off is still tolerated once its thread has been resumed', async () => {
    const rig = await Rig.staged(where);
    const rollout = rolloutOf(rig, (await rig.delegate(['screener'])).requests[0].thread);
    fs.truncateSync(rollout, fs.statSync(rollout).size - 20);
    await rig.delegate(['screener'], { args: RESUME });
    expect((await verdictOf(rig)).verdict).toEqual([0]);
  });

  test("Codex's refusal is quoted without the task", async () => {
    const rig = await Rig.staged(where);
    await rig.delegate([{ agent_type: 'screener', message: undefined, items: 'A "quoted" TASK_TEXT' }]);
    const { report } = await verdictOf(rig);
    expect(report.diagnostics[0].message).toContain('invalid type: string');
    expect(report.output).not.toContain('TASK_TEXT');
  });
});

describe.each(onSome([v2], 1))('$title', (where) => {
  /** Runs a worker, and gives the script of a later run that hands it more work. */
  async function withOldWorker(rig) {
    const [{ thread }] = (await rig.delegate([{ agent_type: 'screener', task_name: 'old' }])).workers;
    return async function* () {
      const turns = () => read(rolloutOf(rig, thread)).split('"task_complete"').length;
      const before = turns();
      yield* v2.tool('followup_task', { target: '/root/old', message: 'More.' });
      await until(() => turns() > before);
    };
  }

  test('a follow-up passes with the hook, and fails the run without it', async () => {
    const rig = await Rig.staged(where);
    const main = await withOldWorker(rig);
    await rig.run({ main }, { args: RESUME });
    expect((await verdictOf(rig)).verdict).toEqual([0]);
    await rig.run({ main }, { args: ['--disable', 'hooks', ...RESUME] });
    expect((await verdictOf(rig)).verdict).toEqual([1, 'hook_not_run']);
  });

  test('[matrix] an older worker whose follow-up fails has not escaped the hook', async () => {
    const rig = await Rig.staged(where);
    const followUp = await withOldWorker(rig);
    await rig.stage();
    async function* main() {
      yield* followUp();
      yield* delegate(v2, { agent_type: 'screener' });
    }
    const worker = () => (rig.model.workerRequests().length === 1 ? dead() : undefined);
    await rig.run({ main, worker }, { args: RESUME });
    expect((await verdictOf(rig)).verdict).toEqual([0, 'worker_failed']);
  });
});

describe.each(onSome([codeMode]))('$title', (where) => {
  const spawn = (role) => `await tools.multi_agent_v1__spawn_agent({ agent_type: "${role}", message: "Work." })`;
  const FIRST = `const { agent_id } = ${spawn('screener')};
    const { status } = await tools.multi_agent_v1__wait_agent({ targets: [agent_id], timeout_ms: 20000 });`;

  async function verdictOnScript(script, flags) {
    const rig = await Rig.create(where);
    rig.box.write({ 'workflow.md': TEAM + agentBlock('old', 'gpt-5.5?effort=max') });
    await rig.stage(undefined, ...flags);
    await rig.run({
      async *main() {
        yield runCode(script);
      },
    });
    return verdictOf(rig);
  }

  test.each(sample([[[]], [['--no-hook']]]))(
    "a script's refused spawn is charged to its role, with %j",
    async (flags) => {
      const { verdict, report } = await verdictOnScript(FIRST + spawn('old'), flags);
      expect([verdict, report.diagnostics[0].message]).toEqual([
        [1, 'role_failed'],
        expect.stringMatching(/"old".*`max`/),
      ]);
    },
  );

  test('without the hook, spawns that are refused in a script which catches the error are still lost', async () => {
    const script = `const role = "screener";
      const spawn = (file) => tools.multi_agent_v1__spawn_agent({ agent_type: role, message: "Review " + file });
      const spawns = await Promise.allSettled([..."abcdefgh"].map(spawn));
      for (const { value } of spawns)
        if (value) await tools.multi_agent_v1__wait_agent({ targets: [value.agent_id], timeout_ms: 20000 });`;
    const { verdict, row } = await verdictOnScript(script, ['--no-hook']);
    expect([verdict, row('screener')]).toMatchObject([[0, 'worker_failed'], { completed: 6, failed: 2 }]);
  });

  test("a script's own error is no refusal, and is not quoted", async () => {
    const { verdict, report } = await verdictOnScript(`${FIRST}JSON.parse(status[agent_id].completed)`, ['--no-hook']);
    expect(verdict).toEqual([0]);
    expect(report.output).not.toContain(MARKER);
  });
});
