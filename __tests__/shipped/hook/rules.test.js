// Each rule on the real Codex, judged by the requests that reach the model.
import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { sample } from '../../support/matrix.js';
import { call, MARKER, outputOf, runCode } from '../../support/model.js';
import { delegating, onEach, onNewest, onOldest, Rig, WORKER_MODEL } from '../../support/rig.js';
import { codesOf, diagnosticOf, read } from '../../support/sandbox.js';
import { codeMode, delegate, resume, v1, v2 } from '../../support/surfaces.js';

/** Each surface once, and both versions of Codex among them. */
const ONE_OF_EACH = [onOldest(v1), onOldest(v2), onNewest(codeMode)];

const modelsOf = ({ workers }) => workers.map(({ model }) => model);
const BLOCKED = 'blocked by PreToolUse hook: codex-roles';

/** The arguments of the call that a denial shows. */
const suggestionIn = (denial) => JSON.parse(/would pass: .*?spawn_agent\((\{.*?\})\)/.exec(denial)[1]);

describe.each(onEach())('$title', (where) => {
  const { surface } = where;
  const forbidden = {
    'no agent_type': {},
    'a blank agent_type': { agent_type: ' ' },
    'an undeclared agent_type': { agent_type: 'explorer' },
    'a model override': { agent_type: 'heir', model: 'gpt-5.5' },
    'an effort override': { agent_type: 'screener', reasoning_effort: 'high' },
    // v1 refuses a typed fork itself, so there the unguarded run shows the fork without a type.
    'a history fork': { agent_type: 'screener', ...surface.fork },
    ...(surface === v2 && { 'a fork by default': { agent_type: 'screener', fork_turns: undefined } }),
  };

  test('each forbidden spawn is denied, and the call that is shown then passes', async () => {
    const rig = await Rig.staged(where);
    const fates = {};
    const guarded = await rig.run({
      async *main() {
        for (const [name, args] of Object.entries(forbidden)) {
          const denial = yield* surface.spawn(args);
          const shown = { fork_turns: undefined, task_name: undefined, ...suggestionIn(denial) };
          fates[name] = { denial, inCode: denial.includes('await tools.'), ...(yield* delegate(surface, shown)) };
        }
      },
    });
    const fate = {
      denial: expect.stringContaining(BLOCKED),
      inCode: surface === codeMode,
      answer: expect.stringContaining(MARKER),
    };
    expect(fates).toMatchObject(Object.fromEntries(Object.keys(forbidden).map((name) => [name, fate])));
    expect(guarded.workers).toHaveLength(Object.keys(forbidden).length);
    const report = await rig.box.verify();
    expect([report.status, ...new Set(codesOf(report).filter((code) => code !== 'role_unused'))]).toEqual([
      0,
      'spawns_denied',
    ]);

    // Codex knows no efforts for v1's main model, and so refuses that override itself.
    const unguarded = Object.values(forbidden)
      .filter((args) => !(surface === v1 && args.reasoning_effort))
      .map((args) => (args.fork_context ? surface.fork : args));
    await rig.stage(undefined, '--no-hook');
    expect((await rig.delegate(unguarded)).workers).toHaveLength(unguarded.length);
  });
});

// The test above shows that both versions send the same payloads on each surface.
describe.each(sample(ONE_OF_EACH))('$title', (where) => {
  const { surface } = where;

  test('a blank or null argument counts as absent, and an allowed role passes', async () => {
    const rig = await Rig.staged(where, { policy: { allow: ['explorer'] } });
    const run = await rig.delegate([{ agent_type: ' screener ', model: '', reasoning_effort: null }, 'explorer']);
    expect(modelsOf(run)).toEqual([WORKER_MODEL, surface.mainModel]);
    expect(codesOf(await rig.box.verify(), 'error')).toEqual([]);
  });

  test('the caps hold, for a role and in all', async () => {
    const policy = { 'max-spawns': 2, roles: { screener: { 'max-spawns': 1 } } };
    const spawns = ['screener', 'screener', 'ranker', 'ranker'];
    const rig = await Rig.staged(where, { policy });
    const run = await rig.delegate(spawns);
    expect(modelsOf(run)).toEqual([WORKER_MODEL, 'gpt-5-mini']);
    expect(run.calls.map(({ spawned }) => /cap of \d/.exec(spawned)?.[0])).toEqual([
      undefined,
      'cap of 1',
      undefined,
      'cap of 2',
    ]);

    await rig.stage(policy, '--no-hook');
    expect((await rig.delegate(spawns)).workers).toHaveLength(4);
    expect(codesOf(await rig.box.verify(), 'error')).toEqual(['cap_exceeded', 'cap_exceeded']);
  });

  test('deny-tools stops a tool in the workers of that role only', async () => {
    const policy = { roles: { screener: { 'deny-tools': ['Bash', 'mcp__*'] } } };
    const rig = await Rig.staged(where, { policy });
    const outputs = [];
    async function* worker({ model }) {
      const item = call('exec_command', { cmd: `touch ${model}.txt`, login: false });
      outputs.push(outputOf(yield item, item));
      return MARKER;
    }
    const run = () =>
      rig.delegate(['screener', 'ranker'], { worker, args: ['--dangerously-bypass-approvals-and-sandbox'] });
    const touched = () => fs.readdirSync(rig.box.project).filter((name) => name.endsWith('.txt'));
    await run();
    expect(outputs[0]).toContain('may not use "Bash"');
    expect(touched()).toEqual(['gpt-5-mini.txt']);
    expect(diagnosticOf(await rig.box.verify(), 'tools_denied').message).toContain('"screener"');

    await rig.stage(policy, '--no-hook');
    await run();
    expect(touched()).toEqual(['gpt-5-mini.txt', `${WORKER_MODEL}.txt`]);
  });

  test('the main agent is briefed, and sent back until a required role has completed', async () => {
    const rig = await Rig.staged(where, { flags: ['--require', 'screener'] });
    const run = await rig.run({
      async *main() {
        const sentBack = yield {
          type: 'message',
          role: 'assistant',
          content: [{ type: 'output_text', text: 'Done already.' }],
        };
        expect(sentBack.text).toContain('required roles have not completed: \\"screener\\"');
        yield* delegate(surface, { agent_type: 'screener' });
      },
    });
    expect(run.requests[0].text).toContain(
      'Set agent_type to one of \\"heir\\", \\"planner\\", \\"ranker\\", \\"screener\\"',
    );
    expect(modelsOf(run)).toEqual([WORKER_MODEL]);
    expect(run.requests.at(-1).text.split('required roles have not completed')).toHaveLength(2);
    expect(read(rig.box.inHome('codex-roles/ledger.jsonl'))).not.toMatch(
      /TASK_TEXT|PROMPT_TEXT|WORKER_MARKER|Done already/,
    );
  });

  test('a main agent that will not delegate is sent back twice, and no more', async () => {
    const rig = await Rig.staged(where, { flags: ['--require', 'screener'] });
    expect((await rig.delegate([])).requests).toHaveLength(3);
    await rig.stage(undefined, '--require', 'screener', '--no-hook');
    expect((await rig.delegate([])).requests).toHaveLength(1);
  });
});

describe.each(sample(ONE_OF_EACH.filter(({ surface }) => surface !== v2)))('$title', (where) => {
  const { surface } = where;

  test('resume_agent is denied, and a new worker passes', async () => {
    const rig = await Rig.staged(where);
    let denial;
    const script = {
      async *main() {
        denial = yield* resume(surface, 'screener');
        if (denial.includes(BLOCKED)) yield* delegate(surface, { ...suggestionIn(denial), agent_type: 'screener' });
      },
    };
    expect(modelsOf(await rig.run(script))).toEqual([WORKER_MODEL, WORKER_MODEL]);
    expect(denial).toContain(BLOCKED);
    await rig.stage(undefined, '--no-hook');
    expect(modelsOf(await rig.run(script))).toEqual([WORKER_MODEL, surface.mainModel]);
  });

  test('[matrix] a spawn that Codex refuses uses up no cap', async () => {
    const rig = await Rig.staged(where, { policy: { 'max-spawns': 7 } });
    const calls = [];
    const run = await rig.run({
      async *main() {
        yield* delegating(surface, Array(8).fill('screener'), calls)();
        for (const { spawned } of calls.slice(0, 2))
          yield* surface.tool('close_agent', { target: surface.agentId(spawned) });
        yield* delegating(surface, ['screener', 'screener'], calls)();
      },
    });
    const fates = calls.map(({ spawned, answer }) => (answer ? 'ran' : /thread limit|cap of 7/.exec(spawned)?.[0]));
    expect(fates).toEqual([...Array(6).fill('ran'), 'thread limit', 'thread limit', 'ran', 'cap of 7']);
    expect(run.workers).toHaveLength(7);
    const report = await rig.box.verify();
    expect(report).toMatchObject({ status: 0 });
    expect(report.dispatch.at(-1)).toEqual({
      role: 'screener',
      spawned: 7,
      completed: 7,
      failed: 2,
      denied: 1,
      models: [WORKER_MODEL],
      fully_completed: 7,
      lost: 1,
    });
    expect(diagnosticOf(report, 'worker_failed').message).toContain('thread limit');
  });
});

describe.each(onEach([codeMode]))('$title', (where) => {
  test('spawns in one Promise.all keep to the cap', async () => {
    const rig = await Rig.staged(where, { policy: { 'max-spawns': 2 } });
    const all = `const spawn = () => tools.multi_agent_v1__spawn_agent({ agent_type: 'screener', message: 'TASK_TEXT' });
      for (const { value } of await Promise.allSettled([spawn(), spawn(), spawn(), spawn()]))
        if (value) await tools.multi_agent_v1__wait_agent({ targets: [value.agent_id] });`;
    const run = await rig.run({
      async *main() {
        yield runCode(all);
      },
    });
    expect(run.workers).toHaveLength(2);
  });
});

describe.each(onEach([v2]))('$title', (where) => {
  test('a worker may spawn only under nested: true', async () => {
    const rig = await Rig.staged(where);
    const inner = [];
    const worker = ({ model }) => (model === 'gpt-6.1-sol' ? delegating(v2, ['screener'], inner)() : undefined);
    const reachesScreener = async () => modelsOf(await rig.delegate(['planner'], { worker })).includes(WORKER_MODEL);
    expect(await reachesScreener()).toBe(false);
    expect(inner[0].spawned).toContain('A worker may not spawn');

    await rig.stage({ nested: true });
    expect(await reachesScreener()).toBe(true);
    expect(codesOf(await rig.box.verify(), 'error')).toEqual([]);
    await rig.stage(undefined, '--no-hook');
    expect(await reachesScreener()).toBe(true);
    expect(codesOf(await rig.box.verify(), 'error')).toEqual(['nested_spawn']);
  });

  test('a renamed namespace is guarded too', async () => {
    const rig = await Rig.staged(where);
    const item = call('spawn_agent', { agent_type: 'screener', task_name: 't', message: 'm' }, 'agents');
    let output;
    const script = {
      async *main() {
        output = outputOf(yield item, item);
      },
    };
    await rig.run(script, { args: ['-c', 'features.multi_agent_v2.tool_namespace="agents"'] });
    expect(output).toContain('may not inherit your history');
  });
});

test.each(onEach([v1]))('a task_name, which v1 ignores, does not make a spawn a fork: $title', async (where) => {
  const rig = await Rig.staged(where);
  expect(modelsOf(await rig.delegate([{ agent_type: 'screener', task_name: 't' }]))).toEqual([WORKER_MODEL]);
});

test.each(onEach([v1]))('the briefing is given again after a compaction: $title', async (where) => {
  const rig = await Rig.staged(where);
  const script = {
    async *main() {
      yield call('no_such_tool', {});
    },
  };
  const { requests } = await rig.run(script, { args: ['-c', 'model_auto_compact_token_limit=100'] });
  expect(requests.at(-1).text).not.toContain('no_such_tool');
  expect(requests.at(-1).text).toContain('codex-roles enforces a dispatch policy');
});
