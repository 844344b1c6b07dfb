import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { CODEXES } from '../../support/codex.js';
import { Dispatching, itemOf, onEachCodex, roleOf, taskOf } from '../../support/dispatching.js';
import { brokenOff, httpError, NEVER, say } from '../../support/model.js';
import { Job } from '../../support/runner.js';
import { codesOf, diagnosticOf, snapshot, write } from '../../support/sandbox.js';

const FORM = { type: 'object', required: ['id'] };
const screening = (more = {}) => ({ roles: { screener: { 'for-each': 'items.json', answer: FORM } }, ...more });
const numbered = (length) => Array.from({ length }, (_, id) => ({ id }));
const withoutUnused = (report) => codesOf(report).filter((code) => code !== 'role_unused');

async function* echo(request) {
  return JSON.stringify(itemOf(request));
}

describe.each(onEachCodex())('Codex $version', (codex) => {
  test('each item is one request, max-parallel at a time, and the dispatcher costs nothing', async () => {
    const site = await Dispatching.create(codex, { 'items.json': numbered(5) });
    const before = snapshot(site.box.home);
    let [atWork, most] = [0, 0];
    const report = await site.run(screening({ 'max-parallel': 2 }), {
      async *worker(request) {
        most = Math.max(most, ++atWork);
        // The first waits for the second, and then long enough for a third to come if it could.
        while (most < 2) await sleep(20);
        if (itemOf(request).id < 2) await sleep(1000);
        atWork--;
        return yield* echo(request);
      },
    });
    expect([report.status, withoutUnused(report), most]).toEqual([0, [], 2]);
    expect(report.requests.map((request) => itemOf(request).id).sort()).toEqual([0, 1, 2, 3, 4]);
    const workerOf = (id) => report.requests.find((request) => itemOf(request).id === id).thread;
    expect(report.tasks).toEqual(
      numbered(5).map((item) => ({
        role: 'screener',
        item,
        status: 'completed',
        answer: item,
        worker: workerOf(item.id),
        reused: false,
      })),
    );
    expect(report.usage).toMatchObject({ tokens: { input: 6000 }, main: { tokens: { input: 0 }, cost: 0 } });
    expect(report.output).toMatch(/screener on gpt-5.4-mini completed .*\(run: 5 of 5 tasks done, \$0\.00\d+\)/);
    expect(Object.keys(snapshot(site.box.home)).filter((name) => /^(agents|codex-roles|hooks)/.test(name))).toEqual([]);
    expect(snapshot(site.box.home)['config.toml']).toBe(before['config.toml']);
  });

  test('a lost task is tried again, after the pause that the provider asks for', async () => {
    const site = await Dispatching.create(codex, { 'items.json': numbered(4) });
    write(site.box.inHome('config.toml'), `${site.rig.config}stream_idle_timeout_ms = 2000\n`);
    const mishaps = [httpError(429, 'Slow down', { 'retry-after': '3' }), brokenOff(say('{"id"')), NEVER];
    const tried = new Set();
    const report = await site.run(screening({ 'max-failed': 0, 'max-parallel': 1 }), {
      async *worker(request) {
        const { id } = itemOf(request);
        if (mishaps[id] && !tried.has(id) && tried.add(id)) yield mishaps[id];
        return yield* echo(request);
      },
    });
    expect([report.status, withoutUnused(report)]).toEqual([0, []]);
    expect(report.requests.map((request) => itemOf(request).id)).toEqual([0, 1, 2, 3, 0, 1, 2]);
    expect(report.requests[1].at - report.requests[0].at).toBeGreaterThanOrEqual(3000);
    expect(report.tasks.map(({ answer }) => answer)).toEqual(numbered(4));
    expect(report.workers.filter(({ retried, lost }) => retried && !lost).map(({ reason }) => reason)).toEqual([
      expect.stringContaining('429'),
      expect.stringContaining('stream'),
      expect.stringContaining('the provider sent nothing for 2 s'),
    ]);
  });

  test.each([
    [{}, 3, 'error'],
    [{ 'max-failed': '50%' }, 3, 'warning'],
    // A new try never takes the place of a first.
    [{ 'max-spawns': 3, 'max-parallel': 1 }, 2, 'error'],
  ])('a task that stays lost is named, under %j', async (keys, tries, severity) => {
    const site = await Dispatching.create(codex, { 'items.json': [{ id: 'doomed' }, { id: 'fine' }] });
    const report = await site.run(screening(keys), {
      async *worker(request) {
        if (itemOf(request).id === 'doomed') yield httpError(400, 'Words of the provider');
        return '{"id":1}';
      },
    });
    expect(report.requests.map((request) => itemOf(request).id).sort()).toEqual([
      ...Array(tries).fill('doomed'),
      'fine',
    ]);
    expect(diagnosticOf(report, 'task_failed')).toMatchObject({
      severity,
      message: expect.stringContaining('1 of 2 tasks: item 1 ({"id":"doomed"})'),
    });
    expect(diagnosticOf(report, 'worker_failed').message).toContain('Words of the provider');
    expect([report.ok, report.tasks.map(({ status }) => status)]).toEqual([
      severity !== 'error',
      ['failed', 'completed'],
    ]);
  });

  test('a role gets the answers of those that it comes after, and waits for none that has no task', async () => {
    const site = await Dispatching.create(codex, { 'items.json': numbered(2), 'none.jsonl': '' });
    const roles = {
      screener: { 'for-each': 'items.json' },
      planner: { 'for-each': 'none.jsonl' },
      ranker: { 'for-each': 'items.json', after: ['screener'] },
      heir: { after: ['ranker', 'planner'] },
    };
    const report = await site.run(
      { require: ['heir', 'planner'], roles },
      {
        async *worker(request) {
          return roleOf(request) === 'heir' ? 'VERDICT' : `${roleOf(request)}-said-${itemOf(request).id}`;
        },
      },
    );
    expect([report.status, codesOf(report)]).toEqual([0, []]);
    const heard = report.requests.map(
      (request) => `${roleOf(request)}: ${taskOf(request).match(/\w+-said-\d/g) ?? ''}`,
    );
    expect([heard.slice(0, 2), heard.slice(2, 4).sort(), heard[4]]).toEqual([
      ['screener: ', 'screener: '],
      ['ranker: screener-said-0', 'ranker: screener-said-1'],
      'heir: ranker-said-0,ranker-said-1',
    ]);
    expect(report.tasks.find(({ role }) => role === 'heir').answer).toBe('VERDICT');
  });

  test('a role whose earlier role has no result is not run, and that fails the job', async () => {
    const site = await Dispatching.create(codex);
    const policy = {
      require: ['screener', 'ranker'],
      'max-failed': '100%',
      roles: { ranker: { after: ['screener'] } },
    };
    const report = await site.run(policy, {
      async *worker() {
        yield httpError(400, 'No');
      },
    });
    expect(report.tasks.map(({ role, status }) => `${role} ${status}`).sort()).toEqual([
      'ranker not_run',
      'screener failed',
    ]);
    expect(codesOf(report, 'error')).toContain('task_failed');
    expect(JSON.stringify(report.diagnostics)).not.toContain('prompt');
  });

  test('a role that another waits for gets a task, though nothing requires it', async () => {
    const site = await Dispatching.create(codex, { 'items.json': [1], 'none.json': [] });
    const roles = { ranker: { after: ['heir'] }, screener: { 'for-each': 'items.json', after: ['ranker'] } };
    const report = await site.run({ roles });
    expect([withoutUnused(report), report.requests.map(roleOf)]).toEqual([[], ['heir', 'ranker', 'screener']]);

    roles.screener['for-each'] = 'none.json';
    expect(await site.run({ roles })).toMatchObject({ status: 0, tasks: [], requests: [] });
  });

  test("Codex's memories, which start an agent of their own, are off for the run", async () => {
    const site = await Dispatching.create(codex, { 'items.json': numbered(1) });
    write(site.box.inHome('config.toml'), site.rig.config.replace('[features]', '[features]\nmemories = true'));
    const report = await site.run(screening(), { worker: echo });
    expect([report.status, withoutUnused(report), report.requests.length]).toEqual([0, [], 1]);
  });

  test('the action runs it, and its post step only cleans', async () => {
    const site = await Dispatching.create(codex, { 'items.json': numbered(2) });
    site.prepare(screening(), { worker: echo });
    const inputs = { workflow: 'workflow.md', catalog: 'catalog.json', 'policy-file': 'policy.json' };
    const step = await new Job(site.box).uses({ mode: 'run', ...inputs, command: `${codex.binary} exec` });
    expect([step.status, JSON.parse(step.outputs.answers).screener.length]).toEqual([0, 2]);
    expect(step.stdout).toContain('2 of 2 tasks done');
    expect(step.stdout + step.summary).not.toMatch(/main agent|collab_tool_call/);
    const post = await step.post();
    expect([post.status, post.stdout]).toEqual([0, expect.not.stringContaining('screener')]);
    expect(Object.keys(snapshot(site.box.home))).not.toContain('hooks.json');
  });
});

describe('before any request', () => {
  async function withoutCodex(policy, files, options) {
    const site = await Dispatching.create(CODEXES[0], files);
    const report = await site.run(policy, options);
    expect([report.requests, Object.keys(snapshot(site.box.home))]).toEqual([[], ['config.toml']]);
    return report;
  }

  test('an empty list is no work, and is green', async () => {
    const report = await withoutCodex(screening({ require: ['screener'] }), { 'items.json': '[]' });
    expect([report.status, withoutUnused(report), report.tasks]).toEqual([0, [], []]);
  });

  test.each([
    ['a bad list', screening(), '[\n  1,\n  two\n]', { code: 'invalid_items', file: 'items.json', line: 3 }],
    ['a list that is missing', { roles: { screener: { 'for-each': 'gone.json' } } }, '[]', { code: 'file_not_found' }],
    ['more tasks than max-spawns', screening(), numbered(201), { code: 'cap_exceeded' }],
    [
      'more text than the budget',
      screening({ 'max-tokens': 1000, 'hard-stop': false }),
      ['x'.repeat(6000)],
      { code: 'budget_exceeded' },
    ],
    ['a policy with no work in it', { roles: { screener: { 'fail-at': 'error' } } }, '[]', { code: 'invalid_policy' }],
  ])('%s is refused', async (_, policy, items, diagnostic) => {
    const report = await withoutCodex(policy, { 'items.json': items });
    expect([report.status, report.diagnostics]).toMatchObject([1, [diagnostic]]);
  });

  test.each([[['exec', 'Review this']], [['exec', '--ephemeral']], [['review']]])(
    'the command %j is refused',
    async (args) => {
      const report = await withoutCodex(screening(), { 'items.json': [1] }, { args });
      expect([report.status, codesOf(report)]).toEqual([2, ['usage']]);
    },
  );

  test('a project with no agents is refused', async () => {
    const report = await withoutCodex({}, { 'workflow.md': 'No agents.\n' });
    expect([report.status, codesOf(report, 'error')]).toEqual([1, ['invalid_policy']]);
  });

  test('check takes for-each without its file, and stage refuses it', async () => {
    const { box } = await Dispatching.create(CODEXES[0], { 'policy.json': screening({ 'max-parallel': 3 }) });
    expect(await box.check('--policy-file', 'policy.json')).toMatchObject({ status: 0, diagnostics: [] });
    const staged = await box.stage('--policy-file', 'policy.json');
    expect(staged.diagnostics).toMatchObject([{ code: 'invalid_policy', fix: 'Use run.' }]);
  });
});
