// Every worker of a real run accounted for: what became of it, and what it cost.
import { describe, expect, test } from '@jest/globals';
import { sample } from '../../support/matrix.js';
import { brokenOff, call, httpError, runCode, say, tokensSent } from '../../support/model.js';
import { onEach, onNewest, onOldest, onSome, Rig, WORKER_MODEL } from '../../support/rig.js';
import { agentBlock, fixture, read, Sandbox, until } from '../../support/sandbox.js';
import { codeMode, delegate, SURFACES, v1, v2 } from '../../support/surfaces.js';
import { headlineOf, rolloutOf, verdictOf } from '../../support/verdict.js';

const POLICY = { 'max-failed': '20%' };

/** Dollars for a million tokens of input, cached input and output. The workers' model has OpenAI's list price. */
const LISTED = [0.75, 0.075, 4.5];
const OWN = [3, 0.5, 20];
const pricesFor = (...models) =>
  models.map((model) => `${model}: { input: ${OWN[0]}, cached: ${OWN[1]}, output: ${OWN[2]} }`).join('\n');

function dollarsFor(requests) {
  const costs = requests.map(({ model, sent }) => {
    const [input, cached, output] = model === WORKER_MODEL ? LISTED : OWN;
    return ((sent.input - sent.cached) * input + sent.cached * cached + sent.output * output) / 1e6;
  });
  return costs.reduce((sum, cost) => sum + cost, 0);
}

const spentOn = (requests) => ({ tokens: tokensSent(requests), cost: expect.closeTo(dollarsFor(requests), 8) });

/** No two responses report the same. */
function varyingUsage() {
  let responses = 0;
  return () => {
    responses++;
    return { input: 2000 + 37 * responses, cached: 400 + 11 * responses, output: 5 + responses };
  };
}

/** Two calls: at once, or from one script on the main models, whose tools are in code mode. */
async function* callingTools({ model }) {
  const cmd = 'true';
  if (model.startsWith('gpt-5.4')) yield [call('exec_command', { cmd }), call('exec_command', { cmd })];
  else yield runCode(`for (const _ of [1, 2]) await tools.exec_command({ cmd: "${cmd}" })`);
}

describe.each(onEach())('$title', (where) => {
  const { surface } = where;

  test('a good run passes under max-failed, with the tokens that were sent and their cost', async () => {
    const flags = ['--prices', pricesFor(surface.mainModel), '--require', 'screener'];
    const rig = await Rig.staged(where, { policy: POLICY, flags });
    const script = { worker: callingTools, usage: varyingUsage(), args: ['-c', 'model_reasoning_effort="high"'] };
    const { requests, workers } = await rig.delegate(['screener', 'heir'], script);
    const { verdict, report, row } = await verdictOf(rig);

    const main = requests[0].thread;
    const of = (thread) => requests.filter((request) => request.thread === thread);
    const ids = [...new Set(workers.map(({ thread }) => thread))];
    expect(verdict).toEqual([0]);
    expect(report.workers).toEqual(
      [
        { id: ids[0], role: 'screener', model: WORKER_MODEL },
        { id: ids[1], role: 'heir', model: surface.mainModel },
      ].map((worker) => ({
        ...worker,
        ...spentOn(of(worker.id)),
        parent: main,
        effort: 'high',
        status: 'completed',
        reason: null,
        limited: null,
        lost: false,
        retried: false,
        answer: null,
        seconds: expect.any(Number),
        tool_calls: 2,
        rollout: rolloutOf(rig, worker.id),
      })),
    );
    expect(report.usage).toEqual({ ...spentOn(requests), main: spentOn(of(main)) });
    expect(row('screener')).toEqual({
      role: 'screener',
      spawned: 1,
      completed: 1,
      failed: 0,
      denied: 0,
      models: [WORKER_MODEL],
      fully_completed: 1,
      lost: 0,
    });
  });
});

/** Both versions on each surface: one with the hook, the other without. */
const WITH_AND_WITHOUT_HOOK = [
  ...onSome(SURFACES, 0).map((where) => ({ ...where, flags: [] })),
  ...onSome(SURFACES, 1).map((where) => ({ ...where, flags: ['--no-hook'] })),
];

describe.each(sample(WITH_AND_WITHOUT_HOOK))('$title, with $flags', ({ flags, ...where }) => {
  const { surface } = where;

  test('a run whose workers get HTTP 429 fails under max-failed', async () => {
    const rig = await Rig.staged(where, { policy: POLICY, flags });
    async function* worker() {
      if (rig.model.workerRequests().length > 1) yield httpError(429, 'Rate limit reached');
    }
    await rig.delegate(Array(4).fill('screener'), { worker });
    const { verdict, report } = await verdictOf(rig);
    expect(verdict).toEqual([1, 'worker_failed', 'too_many_failed']);
    const failed = { status: 'failed', reason: expect.stringContaining('429'), tokens: { input: 0 }, cost: 0 };
    expect(report.workers).toMatchObject([{ status: 'completed' }, failed, failed, failed]);
  });

  test('the headline counts the spawns that Codex refused, but not one that was retried', async () => {
    const rig = await Rig.staged(where, { flags });
    const review = (file) => ({ agent_type: 'screener', message: `Review ${file}, says TASK_TEXT` });
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    async function* main() {
      const open = [];
      for (let slot = 0; slot < surface.slots; slot++) open.push(yield* surface.spawn(review(slot)));
      for (const file of ['dropped', 'retried', 'retried', 'forgotten']) {
        expect(yield* surface.spawn(review(file))).toContain('limit reached');
      }
      release();
      for (const spawned of open) yield* surface.wait(spawned);
      for (const [slot, file] of ['another', 'retried'].entries()) {
        yield* surface.close(open[slot]);
        yield* delegate(surface, review(file));
      }
    }
    async function* worker() {
      await released;
      yield* [];
    }
    await rig.run({ main, worker });

    const { verdict, report } = await verdictOf(rig);
    const refused = report.workers.filter(({ status }) => status === 'refused');
    expect(verdict).toEqual([0, 'worker_failed']);
    expect(refused).toMatchObject(
      [false, true, true, false].map((retried) => ({
        id: null,
        role: 'screener',
        reason: expect.stringContaining('limit reached'),
        retried,
      })),
    );
    const tally = `${surface.slots + 2} of ${surface.slots + 4} workers completed`;
    expect(await headlineOf(rig)).toContain(`passed, but lost 2 workers: ${tally}`);
    const ledger = flags.length > 0 ? '' : read(rig.box.inHome('codex-roles/ledger.jsonl'));
    expect(report.output + ledger).not.toContain('TASK_TEXT');
  });
});

test.each(onEach([v2]))(
  "$title: a fork's history and a resumed thread's earlier run are not counted",
  async (where) => {
    const usage = varyingUsage();
    const rig = await Rig.create(where);
    await rig.delegate([], { usage });
    await rig.stage({ 'fork-history': true }, '--prices', pricesFor(v2.mainModel));
    const forks = ['screener', 'heir'].map((role) => ({ agent_type: role, ...v2.fork }));
    async function* worker({ model }) {
      if (model !== WORKER_MODEL) yield httpError(404, 'The model does not exist');
    }
    const { requests, workers } = await rig.delegate(forks, { worker, usage, args: ['resume', '--last'] });

    const { verdict, report } = await verdictOf(rig);
    // The dead fork must not pass on its parent's completed turn.
    expect(verdict).toEqual([1, 'role_failed']);
    expect(report.workers).toMatchObject([
      { status: 'completed', model: WORKER_MODEL, tool_calls: 0, ...spentOn([workers[0]]) },
      { status: 'failed', tool_calls: 0, ...spentOn([]) },
    ]);
    expect(report.usage.main).toEqual(spentOn(requests.filter(({ isWorker }) => !isWorker)));
  },
);

test('without the hook, min-completed, the budgets and the limits of a worker are judged afterwards', async () => {
  const limits = { 'min-completed': 2, 'max-tokens': 2000, 'max-tool-calls': 1 };
  const policy = { 'max-tokens': 5000, 'max-cost': 0.001, 'hard-stop': false, roles: { screener: limits } };
  const rig = await Rig.staged(onOldest(v1), { policy, flags: ['--no-hook'] });
  await rig.delegate(['screener'], { worker: callingTools });
  const { verdict, report } = await verdictOf(rig);
  const twice = (code) => [code, code];
  expect(verdict).toEqual([1, ...twice('budget_exceeded'), 'too_few_completed', ...twice('worker_limited')]);
  expect(report.workers).toMatchObject([{ status: 'completed', limited: 'max-tokens' }]);
});

test.each(onEach([v1]))('$title: what the provider does not report is unknown, and judges no limit', async (where) => {
  const rig = await Rig.staged(where, { policy: { 'max-tokens': 1e6, 'hard-stop': false } });
  const usage = ({ isWorker }) => (isWorker && rig.model.workerRequests().length === 2 ? null : undefined);
  const { requests } = await rig.delegate(['screener'], { worker: callingTools, usage });
  const { verdict, report } = await verdictOf(rig);
  const main = { tokens: tokensSent(requests.filter(({ isWorker }) => !isWorker)) };
  expect(verdict).toEqual([1, 'limit_not_judged']);
  expect(report).toMatchObject({ workers: [{ tokens: null, cost: null }], usage: { tokens: null, cost: null, main } });
});

test.each(onEach([v2]))('$title: a response that is cut off leaves the budget to be judged', async (where) => {
  const rig = await Rig.staged(where, { policy: { 'max-tokens': 1e6, 'hard-stop': false } });
  const remark = () => ({ ...say('Looking.'), phase: 'commentary' });
  let isThinking = false;
  async function* main() {
    yield* v2.spawn({ agent_type: 'screener' });
    isThinking = true;
    await until(() => rig.model.workerRequests().length > 0);
    await until(() => read(rolloutOf(rig, rig.model.workerRequests()[0].thread)).includes('"task_complete"'));
    // With a worker's answer waiting, Codex 0.163 drops the rest of a response at its first remark.
    yield [remark(), call('list_agents', {}, 'collaboration')];
    yield* delegate(v2, { agent_type: 'screener' });
  }
  async function* worker() {
    await until(() => isThinking);
    if (rig.model.workerRequests().length > 1) yield brokenOff(remark());
  }
  await rig.run({ main, worker });
  const { verdict, report } = await verdictOf(rig);
  expect(verdict).toEqual([0, 'worker_failed']);
  expect(report.usage.tokens.input).toBeGreaterThan(0);
});

test.each(onEach([v1]))('$title: a long context has its own price, and its compaction is counted', async (where) => {
  const rig = await Rig.staged(where, { policy: { 'max-cost': 10, 'hard-stop': false } });
  const usage = () => (rig.model.requests.length === 1 ? { input: 300_000, cached: 100_000, output: 1000 } : undefined);
  async function* main() {
    yield call('exec_command', { cmd: 'true' });
  }
  const { requests } = await rig.run({ main, usage });
  const { verdict, report } = await verdictOf(rig);
  expect(read(rolloutOf(rig, requests[0].thread))).toContain('"type":"compacted"');
  // The list prices of gpt-5.4: past 272,000 tokens of input, and below.
  const cost = (200_000 * 5 + 100_000 * 0.5 + 1000 * 22.5 + 2 * (1200 * 2.5 + 34 * 15)) / 1e6;
  expect([verdict, report.usage]).toMatchObject([[0], { tokens: tokensSent(requests), cost: expect.closeTo(cost, 8) }]);
});

test.each(onSome([codeMode], 1))(
  '[matrix] $title: a script that retries until all thirteen have run loses none',
  async (where) => {
    const rig = await Rig.staged(where, { policy: { 'max-failed': 0 }, flags: ['--no-hook'] });
    async function* main() {
      yield runCode(`// @exec: {"yield_time_ms": 60000}
      let files = Array.from({ length: 13 }, (_, index) => index + '.ts');
      while (files.length > 0) {
        const spawns = await Promise.allSettled(
          files.map((message) => tools.multi_agent_v1__spawn_agent({ agent_type: 'screener', message })),
        );
        for (const { agent_id: id } of spawns.flatMap(({ value }) => value ?? [])) {
          await tools.multi_agent_v1__wait_agent({ targets: [id], timeout_ms: 20000 });
          await tools.multi_agent_v1__close_agent({ target: id });
        }
        files = files.filter((_, index) => !spawns[index].value);
      }
      throw 'ANSWER_TEXT';`);
    }
    await rig.run({ main });
    const { verdict, report } = await verdictOf(rig);
    expect([verdict, report.workers.filter(({ retried }) => retried).length]).toEqual([[0], 7 + 1]);
    expect(report.output).not.toContain('ANSWER_TEXT');
  },
);

test('on Copilot the tokens are known, and the cost is not', async () => {
  const box = new Sandbox({ 'workflow.md': agentBlock('screener', WORKER_MODEL) });
  const flags = ['--provider', 'github', '--catalog', fixture('catalogs/copilot.json')];
  const rig = await Rig.staged(onNewest(v1), { box, flags });
  const { requests } = await rig.delegate(['screener']);
  expect(await box.verify()).toMatchObject({
    status: 0,
    workers: [{ cost: null }],
    usage: { tokens: tokensSent(requests), cost: null },
    prices_date: null,
  });
});
