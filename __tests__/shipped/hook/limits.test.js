// Budgets, workers' limits and send-backs on the real Codex, judged by what reaches the model and by `verify`.
import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { sample } from '../../support/matrix.js';
import { call, httpError, MARKER, outputOf, runCode, say, tokensSent } from '../../support/model.js';
import { onEach, Rig } from '../../support/rig.js';
import { agentBlock, codesOf, Sandbox } from '../../support/sandbox.js';
import { codeMode, delegate, v1, v2 } from '../../support/surfaces.js';

const BLOCKED = 'blocked by PreToolUse hook: codex-roles';
/** Stands for "for ever", so that a hook that denies nothing fails a test instead of hanging it. */
const EVER = 200;

/** They inherit the main model, and so call their tools as that surface does. */
const heirs = (...names) => new Sandbox({ 'workflow.md': names.map((name) => agentBlock(name)).join('') });

const roleOf = ({ text }) => /Instructions of (\w+)/.exec(text)[1];

function shellCall(surface, cmd = 'true') {
  const args = { cmd, login: false };
  return surface === v1
    ? call('exec_command', args)
    : runCode(`text(await tools.exec_command(${JSON.stringify(args)}))`);
}

/** Calls tools until one is denied, and then answers. */
async function* loop(surface, report) {
  for (let admitted = 0; admitted < EVER; admitted++) {
    const item = shellCall(surface);
    const output = outputOf(yield item, item);
    if (!output.includes(BLOCKED)) continue;
    report({ admitted, denial: output });
    break;
  }
  return MARKER;
}

/** The main agent's first response has 3,000 tokens and its others none, however often it polls. A worker's has 1,000. */
function fixedUsage() {
  let mainResponses = 0;
  return ({ isWorker }) => {
    if (isWorker) return { input: 900, cached: 500, output: 100 };
    return mainResponses++ === 0 ? { input: 2900, output: 100 } : { input: 0, output: 0 };
  };
}

describe.each(onEach())('$title', (where) => {
  const { surface } = where;

  test('a worker that calls tools for ever is told each of its limits, and is cut off by it', async () => {
    const roles = {
      caller: { 'max-tool-calls': 3 },
      spender: { 'max-tokens': 2500 },
      idler: { 'max-seconds': 1 },
    };
    const names = Object.keys(roles);
    const rig = await Rig.staged(where, { policy: { roles }, box: heirs(...names) });
    const seen = {};
    function worker(first) {
      return loop(surface, (end) => {
        seen[roleOf(first)] = { ...end, told: /You may use at most ([\w ]+)\./.exec(first.text)?.[1] };
      });
    }
    const { calls } = await rig.delegate(names, { worker, usage: fixedUsage() });

    const denied = (text) => ({ told: text, denial: expect.stringContaining(`your limit of ${text}`) });
    expect(seen).toMatchObject({
      caller: { ...denied('3 tool calls'), admitted: 3 },
      spender: denied('2500 tokens'),
      idler: denied('1 second'),
    });
    // The response that makes a call may not be recorded yet.
    expect([2, 3]).toContain(seen.spender.admitted);
    for (const { answer } of calls) expect(answer).toContain(MARKER);

    const report = await rig.box.verify();
    expect([report.status, new Set(codesOf(report))]).toEqual([0, new Set(['worker_limited'])]);
    expect(Object.fromEntries(report.workers.map(({ role, limited }) => [role, limited]))).toEqual({
      caller: 'max-tool-calls',
      spender: 'max-tokens',
      idler: 'max-seconds',
    });
    expect(report.workers.find(({ role }) => role === 'idler').seconds).toBeGreaterThan(1);
  });

  // At these prices the main agent's response costs $0.039, and a worker's $0.0145.
  test.each(
    sample([
      ['max-tokens', 5500, '5500 tokens'],
      ['max-cost', 0.08, '0.08 US dollars'],
    ]),
  )('a main agent that spawns for ever is cut off by %s, and the job fails', async (key, max, words) => {
    const prices = JSON.stringify({ [surface.mainModel]: { input: 10, cached: 1, output: 100 } });
    const rig = await Rig.staged(where, {
      policy: { [key]: max, 'hard-stop': false },
      flags: ['--prices', prices],
      box: heirs('heir'),
    });
    let last;
    const run = await rig.run({
      async *main() {
        do last = yield* delegate(surface, { agent_type: 'heir' });
        while (last.answer);
      },
      usage: fixedUsage(),
    });
    expect(run.requests[0].text).toContain(`together may use at most ${words}`);
    expect(last.spawned).toContain(`${BLOCKED}: This run has spent its budget of ${words} (${key})`);
    expect(run.workers).toHaveLength(3);
    expect(codesOf(await rig.box.verify(), 'error')).toEqual(['budget_exceeded']);
  });
});

describe.each(onEach([v1, v2]))('$title', (where) => {
  const { surface } = where;

  test('a mute worker is asked once, and the main agent is sent back until enough have completed', async () => {
    const rig = await Rig.staged(where, { policy: { roles: { screener: { 'min-completed': 2 } } } });
    const workers = [
      async function* answersWhenAsked() {
        expect((yield say('')).text).toContain('you ended without an answer');
        return MARKER;
      },
      async function* staysMute() {
        return '';
      },
      async function* worksAndFailsWhenAsked() {
        yield shellCall(v1);
        yield say('');
        yield httpError(429, 'Slow down');
      },
    ];
    const run = await rig.run({
      async *main() {
        expect((yield* delegate(surface, { agent_type: 'screener' })).answer).toContain(MARKER);
        yield* delegate(surface, { agent_type: 'screener' });
        expect((yield say('Done.')).text).toContain('required roles have not completed: \\"screener\\".');
        yield* delegate(surface, { agent_type: 'screener' });
      },
      worker: () => workers.shift()(),
    });
    expect(run.requests[0].text).toContain('\\"screener\\" (2 workers)');
    expect(run.workers).toHaveLength(2 + 2 + 3);
    expect(run.requests.at(-1).text.split('required roles have not completed')).toHaveLength(2);
    const report = await rig.box.verify();
    expect([report.status, ...report.workers.map(({ status }) => status)]).toEqual([
      0,
      'completed',
      'silent',
      'silent',
    ]);
  });
});

describe.each(onEach([v2]))('$title', (where) => {
  test("a fork is not charged for its parent's history, and a budget stops a worker's tools", async () => {
    const policy = { 'fork-history': true, 'max-tokens': 7500, 'hard-stop': false };
    const rig = await Rig.staged(where, { policy, box: heirs('heir') });
    let end;
    const run = await rig.run({
      async *main() {
        yield* v2.tool('list_agents', {});
        yield* delegate(v2, { agent_type: 'heir', ...v2.fork });
      },
      worker: () =>
        loop(v2, (how) => {
          end = how;
        }),
      usage: fixedUsage(),
    });
    expect(end.denial).toContain('spent its budget of 7500 tokens (max-tokens). Call no more tools');
    expect([4, 5]).toContain(end.admitted);
    const { input, output } = tokensSent(run.requests);
    // The response that passes the budget, one that was not recorded yet, and the answer.
    expect(input + output - 7500).toBeLessThan(3 * 1000);
  });
});

test.each(onEach([v1]))('without rollouts a budget admits no spawn, and the job fails: $title', async (where) => {
  const rig = await Rig.staged(where, { policy: { 'max-tokens': 1_000_000, 'hard-stop': false } });
  const { calls, workers } = await rig.delegate(['screener'], { args: ['--ephemeral'] });
  expect(calls[0].spawned).toContain('(max-tokens) cannot be judged');
  expect(workers).toEqual([]);
  expect(codesOf(await rig.box.verify(), 'error')).toContain('limit_not_judged');
});

test.each(onEach([v1]))(
  "[matrix] an earlier run is not counted, and a worker's count goes on in its next turn: $title",
  async (where) => {
    const rig = await Rig.staged(where);
    await rig.delegate([], { usage: () => ({ input: 90_000, output: 0 }) });
    await rig.stage({ 'max-tokens': 50_000, 'hard-stop': false, defaults: { 'max-tool-calls': 3 } });
    let end;
    const script = {
      async *main() {
        const { spawned } = yield* delegate(v1, { agent_type: 'screener' });
        yield* v1.tool('send_input', { target: v1.agentId(spawned), message: 'TASK_TEXT' });
        yield* v1.wait(spawned);
      },
      async *worker() {
        yield shellCall(v1);
        yield say(MARKER);
        return yield* loop(v1, (how) => {
          end = how;
        });
      },
    };
    await rig.run(script, { args: ['resume', '--last'] });
    expect(end).toEqual({ admitted: 2, denial: expect.stringContaining('your limit of 3 tool calls') });
    expect(codesOf(await rig.box.verify(), 'error')).toEqual([]);
  },
);

test.each(onEach([v1, codeMode]))('an edit through the shell is one tool call: $title', async (where) => {
  const rig = await Rig.staged(where, { policy: { defaults: { 'max-tool-calls': 3 } }, box: heirs('heir') });
  async function* worker() {
    for (const file of ['a', 'b', 'c', 'd']) {
      yield shellCall(
        where.surface,
        `apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: ${file}.txt\n+new\n*** End Patch\nEOF`,
      );
    }
    return MARKER;
  }
  await rig.delegate(['heir'], { worker, args: ['-s', 'danger-full-access'] });
  expect(fs.readdirSync(rig.box.project).filter((name) => name.endsWith('.txt'))).toEqual(['a.txt', 'b.txt', 'c.txt']);
  expect((await rig.box.verify()).workers).toMatchObject([{ limited: 'max-tool-calls', tool_calls: 4 }]);
});
