import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { execArguments } from '../../support/codex.js';
import { sample } from '../../support/matrix.js';
import { dead } from '../../support/model.js';
import { delegating, onNewest, Rig, TEAM } from '../../support/rig.js';
import { ACTION, Job } from '../../support/runner.js';
import {
  agentBlock,
  codesOf,
  diagnosticOf,
  read,
  readJson,
  Sandbox,
  snapshot,
  until,
  write,
} from '../../support/sandbox.js';
import { catalogServer } from '../../support/servers.js';
import { v2 } from '../../support/surfaces.js';

const INPUTS = { workflow: 'workflow.md', catalog: 'catalog.json' };
const SILENT = { status: 0, output: '', summary: '' };
const errorsOf = (step) => step.commands.filter(({ name }) => name === 'error').map(({ title }) => title);

test('staging sets the outputs and exports the home, and the key reaches only the catalog', async () => {
  const box = new Sandbox({ 'workflow.md': TEAM, 'env.cjs': 'console.log(JSON.stringify(process.env))' });
  const server = await catalogServer(readJson(box.path('catalog.json')));
  const inputs = { catalog: server.url, 'api-key': 'sk-test-0123456789', model: 'large', 'codex-home': '../other' };
  const forActions = {
    ACTIONS_RUNTIME_TOKEN: 'sk-test-runtime',
    ACTIONS_RESULTS_URL: 'x',
    ACTIONS_CACHE_URL: 'x',
    ACTIONS_RUNTIME_URL: 'x',
  };
  const job = new Job(box, {
    env: { ...forActions, ACTIONS_ID_TOKEN_REQUEST_URL: 'for every step', STATE_BUCKET: 'the user' },
  });
  const step = await job.uses({ ...INPUTS, ...inputs, command: 'node env.cjs', verify: 'off' });
  const home = join(box.root, 'other');
  expect(step).toMatchObject({
    status: 0,
    exported: { CODEX_HOME: home },
    outputs: { roles: '["heir","planner","ranker","screener"]', model: 'gpt-6.1-sol', 'codex-home': home },
    report: { version: 1, ok: true, resolutions: JSON.parse(step.outputs.resolutions) },
  });
  expect(step.output).toContain(`"CODEX_HOME":"${home}"`);
  expect(step.output.match(/"(ACTIONS_|INPUT_|STATE_|GITHUB_STATE)[\w-]*"/g)).toEqual([
    '"ACTIONS_ID_TOKEN_REQUEST_URL"',
    '"STATE_BUCKET"',
  ]);
  expect(server.requests[0].headers.authorization).toBe('Bearer sk-test-0123456789');
  expect(step.output + JSON.stringify(snapshot(box.root))).not.toContain('sk-test');
});

test.each([
  [{ mode: 'stag' }, 'Did you mean "stage"'],
  [{ ...INPUTS, hook: 'no' }, 'true, false'],
  [{ ...INPUTS, command: 'echo "open' }, 'cannot be split'],
  [{ ...INPUTS, mode: 'check', command: 'true' }, 'Only run, stage'],
  [{ ...INPUTS, 'catalog-headers': 'Bearer SECRET_VALUE' }, 'Line 1 of catalog-headers'],
  [{}, 'Write one in .claude/agents'],
])('%j is wrong usage, with a summary', async (inputs, text) => {
  const step = await new Job(new Sandbox({ 'workflow.md': TEAM })).uses(inputs);
  expect(step).toMatchObject({ status: 2, commands: [{ title: 'usage', text: expect.stringContaining(text) }] });
  expect(step.summary).toMatch(/^## ❌ codex-roles failed/);
  expect(step.output).not.toContain('SECRET_VALUE');
  expect(await step.post()).toMatchObject(SILENT);
});

test('each input of action.yml is known, and an empty variable is no input', async () => {
  const all = Object.fromEntries(Object.keys(ACTION.inputs).map((name) => [name, 'x']));
  const job = new Job(new Sandbox(), { env: { INPUT_EMPTY: '', 'INPUT_FAIL-AT': 'error' } });
  const { status, report } = await job.uses(all);
  expect([status, report.diagnostics]).toMatchObject([2, [{ message: expect.stringContaining('no input "fail-at"') }]]);
});

describe('command', () => {
  const run = (script, command, onStart) =>
    new Job(new Sandbox({ 'workflow.md': TEAM, 'sub/s.cjs': script })).uses(
      { workflow: '../workflow.md', catalog: '../catalog.json', 'working-directory': 'sub', verify: 'off', command },
      onStart,
    );

  test('is split by quotes, without a shell', async () => {
    const step = await run(
      'console.log(JSON.stringify(process.argv.slice(2)))',
      `node s.cjs 'a b' "c 'd'" $HOME "" ; *\n  e`,
    );
    expect(step.output).toContain(JSON.stringify(['a b', "c 'd'", '$HOME', '', ';', '*', 'e']));
  });

  test('streams while it runs, and passes its status on', async () => {
    const script = `console.error('PID ' + process.pid);
      require('fs').readFileSync(0); process.on('SIGUSR2', () => process.exit(7)); console.log('READY'); setInterval(() => {}, 99);`;
    const step = await run(script, 'node s.cjs', async (running) => {
      await until(() => /PID/.test(running.output()) && running.output().includes('READY'));
      process.kill(Number(/PID (\d+)/.exec(running.output())[1]), 'SIGUSR2');
    });
    expect(step).toMatchObject({ status: 7, commands: [{ title: 'command_failed' }], report: { ok: false } });
  });

  test.each([
    ['node s.cjs', 137],
    ['no-such-program', 127],
  ])('%s, which is killed or missing, fails with %d', async (command, status) => {
    expect(await run('process.kill(process.pid, "SIGKILL")', command)).toMatchObject({ status });
  });
});

test('annotations are relative to the workspace, and what GitHub would drop is in the log', async () => {
  const agents = Array.from({ length: 12 }, (_, index) => [
    `sub/agents/${index}.md`,
    '---\ndescription: d\nmodel: gone\n---\nWork.',
  ]);
  const step = await new Job(new Sandbox(Object.fromEntries(agents))).uses({
    agents: 'agents',
    catalog: '../catalog.json',
    'working-directory': 'sub',
  });
  expect(step.commands).toHaveLength(10);
  expect(step.commands[0]).toMatchObject({ file: 'sub/agents/0.md', line: '3' });
  expect(step.commands[0].text).toContain(
    'https://github.com/OWNER/codex-roles/blob/v1/docs/diagnostics.md#model_unavailable',
  );
  expect(step.output.match(/^error \[model_unavailable\]/gm)).toHaveLength(1);
  expect(new Set(step.output.replace(/^::.*/gm, '').match(/agents\/\d+\.md:3/g)).size).toBe(12);
});

test('after a failed staging, the post step cleans in silence', async () => {
  const box = new Sandbox({ 'workflow.md': TEAM });
  const step = await new Job(box).uses({ ...INPUTS, model: 'gone' });
  expect([step.status, step.exported]).toEqual([1, {}]);
  expect(await step.post()).toMatchObject(SILENT);
  expect(snapshot(box.home)).toBeNull();
});

test('another job cannot take or clean the home until the first has ended', async () => {
  const box = new Sandbox({ 'workflow.md': TEAM });
  const [first, second] = [new Job(box), new Job(box)];
  await first.uses(INPUTS);
  const held = snapshot(box.home);
  const refused = await second.uses({ ...INPUTS, model: 'gone' });
  expect(errorsOf(refused)).toEqual(['model_unavailable', 'home_in_use']);
  expect(errorsOf(await second.uses({ mode: 'clean' }))).toEqual(['home_in_use']);
  expect(codesOf(await box.stage())).toEqual(['home_in_use']);
  expect(await refused.post()).toMatchObject(SILENT);
  expect(snapshot(box.home)).toEqual(held);
  first.end();
  expect(await second.uses(INPUTS)).toMatchObject({ status: 0 });
});

test('a second staging before Codex has run names what it takes from the first', async () => {
  const job = new Job(new Sandbox({ 'workflow.md': TEAM, 'other.md': agentBlock('ranker') }));
  const warningOf = async (inputs) =>
    diagnosticOf((await job.uses({ ...INPUTS, ...inputs })).report, 'staging_replaced');
  expect([await warningOf({}), await warningOf({ require: 'ranker' })]).toEqual([undefined, undefined]);
  expect((await warningOf({})).message).toContain('"ranker" is no longer required');
  expect((await warningOf({ workflow: 'other.md' })).message).toMatch(/"heir", "planner", "screener" can no longer/);
});

describe.each([onNewest(v2)])('with $title', (where) => {
  async function begin(inputs = {}) {
    const rig = await Rig.create(where);
    const job = new Job(rig.box);
    const step = await job.uses({ ...INPUTS, ...inputs });
    expect(step.status).toBe(0);
    return { rig, job, step };
  }

  function expectCleaned({ box, config }) {
    expect(['agents', 'codex-roles', 'hooks.json'].filter((name) => fs.existsSync(box.inHome(name)))).toEqual([]);
    expect(read(box.inHome('config.toml'))).toBe(config);
  }

  test.each(
    sample([
      ['fail', 1, ['role_failed']],
      ['warn', 0, []],
      ['off', 0, []],
    ]),
  )('under verify: %s, the post step after a dead worker ends with %d, and cleans', async (verify, status, errors) => {
    const { rig, step } = await begin({ verify });
    await rig.delegate(['screener'], { worker: dead });
    const post = await step.post();
    expect([post.status, errorsOf(post)]).toEqual([status, errors]);
    expect(post.summary.includes('The model does not exist')).toBe(verify !== 'off');
    expect(codesOf(post.report).includes('role_failed')).toBe(verify !== 'off');
    expectCleaned(rig);
  });

  test('the post step fails when Codex never ran', async () => {
    const { step } = await begin();
    expect(errorsOf(await step.post())).toEqual(['no_codex_trace']);
  });

  test('[matrix] what command or the verify mode has judged is not judged again, but a later run is', async () => {
    const rig = await Rig.create(where);
    const job = new Job(rig.box);
    const command = [where.codex.binary, ...execArguments()].join(' ');
    rig.play({ main: delegating(v2, ['screener']) });
    const step = await job.uses({ ...INPUTS, command });
    expect(step).toMatchObject({ status: 0, summary: expect.stringContaining('1 of 1 worker completed') });
    const { tokens, cost } = step.report.usage;
    expect([step.outputs.tokens, Number(step.outputs.cost)]).toEqual([
      String(tokens.input + tokens.output),
      expect.closeTo(cost, 6),
    ]);
    expect(cost).toBeGreaterThan(0);
    expect(await step.post()).toMatchObject(SILENT);

    const again = await job.uses(INPUTS);
    await rig.delegate(['screener']);
    const verifying = await job.uses({ mode: 'verify' });
    expect([verifying.status, await verifying.post()]).toMatchObject([0, SILENT]);
    await rig.delegate(['ranker'], { worker: dead });
    expect(errorsOf(await again.post())).toEqual(['role_failed']);
    expectCleaned(rig);
  });

  test('[matrix] a second staging takes over after a good run, and only its post step acts', async () => {
    const { rig, job, step } = await begin({ require: 'screener' });
    await rig.delegate(['screener']);
    const second = await job.uses({ ...INPUTS, require: 'ranker' });
    await rig.delegate(['ranker']);
    expect([second.status, await step.post()]).toMatchObject([0, SILENT]);
    expect(await second.post()).toMatchObject({
      status: 0,
      summary: expect.stringContaining('1 of 1 worker completed'),
    });
    expectCleaned(rig);
  });

  test('a second staging hides no failure of the first', async () => {
    const { rig, job, step } = await begin();
    await rig.delegate(['screener'], { worker: dead });
    const second = await job.uses(INPUTS);
    expect([second.status, errorsOf(second), rig.box.roles()]).toEqual([1, ['role_failed'], {}]);
    expect([await second.post(), await step.post()]).toMatchObject([SILENT, SILENT]);
    expectCleaned(rig);
  });

  test('a clean step hides no failure either', async () => {
    const { rig, job, step } = await begin();
    await rig.delegate(['screener'], { worker: dead });
    expect(await job.uses({ mode: 'clean' })).toMatchObject({ status: 0 });
    expectCleaned(rig);
    expect(errorsOf(await step.post())).toEqual(['role_failed']);
  });

  test('a clean step does not hide that Codex never ran', async () => {
    const { job, step } = await begin();
    await job.uses({ mode: 'clean' });
    expect(errorsOf(await step.post())).toEqual(['no_codex_trace']);
  });

  test('a staging that was cleaned before Codex ran does not fail the next', async () => {
    const { job } = await begin();
    await job.uses({ mode: 'clean' });
    expect(await job.uses(INPUTS)).toMatchObject({ status: 0 });
  });

  test('rewriting the manifest does not hide a changed role', async () => {
    const { rig, step } = await begin();
    await rig.delegate(['screener']);
    const manifest = readJson(rig.box.inHome('codex-roles/manifest.json'));
    write(rig.box.inHome('agents/ranker.toml'), 'name = "ranker"');
    manifest.staged.roles = manifest.staged.roles.filter(({ name }) => name !== 'ranker');
    write(rig.box.inHome('codex-roles/manifest.json'), manifest);
    expect(errorsOf(await step.post())).toEqual(['staging_changed', 'staging_changed']);
    expectCleaned(rig);
  });
});
