// Set-ups that the doctor passes, and what it leaves alone meanwhile.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { CODEXES, quietConfig } from '../../support/codex.js';
import { GhAwJob, SOURCE } from '../../support/gh-aw.js';
import { sample } from '../../support/matrix.js';
import { Job } from '../../support/runner.js';
import { agentBlock, agentFile, codesOf, ROOT, read, snapshot, write } from '../../support/sandbox.js';
import { errorsOf, expectFailure, lineOf, NEWEST, OLDEST, patient, stagedPatient } from './patient.js';

const MODELS = ['gpt-5.4-mini', 'gpt-5-mini', 'gpt-5.5?effort=low', 'gpt-5.5?effort=high', undefined];
/** The descriptions are long enough for code mode to cut their list short, unless it is told not to. */
const MANY = Array.from({ length: 200 }, (_, index) =>
  agentBlock(`role-${index}`, MODELS[index % MODELS.length]).replace('Does the work', `Does ${'très '.repeat(60)}`),
).join('');

const SURFACES = [
  ['v1', 'gpt-5.4'],
  ['v1 behind tool_search', 'gpt-5.5'],
  ['v1 in code mode', 'gpt-5.6-luna'],
  ['v2', 'gpt-5.6-sol'],
];

describe.each(sample(CODEXES))('Codex $version', (codex) => {
  test.each(sample(SURFACES))('on %s, 200 roles pass, and verify still finds no run', async (_, mainModel) => {
    const policy = { require: ['role-199'], 'max-spawns': 1 };
    const { box, doctor } = await stagedPatient(codex, { mainModel, policy, files: { 'workflow.md': MANY } });
    const report = await doctor();
    expect([report.status, report.diagnostics]).toEqual([0, []]);
    expect(lineOf(report, 'loads every role')).toMatchObject({ status: 'passed', detail: '200 roles' });
    expect(lineOf(report, 'The hook runs').status).toBe('passed');
    expect(lineOf(report, 'Workers run').detail.split(', ')).toEqual([
      expect.stringMatching(/^role-0 on gpt-5.4-mini/),
      expect.stringMatching(/^role-1 on gpt-5-mini/),
      'role-102 on gpt-5.5 (low)',
      'role-103 on gpt-5.5 (high)',
      expect.stringContaining(`role-104 on ${mainModel}`),
    ]);
    expect(read(box.inHome('codex-roles/ledger.jsonl'))).toBe('');
    expect(codesOf(await box.verify(), 'error')).toContain('no_codex_trace');
  });

  test("it stages, rehearses and cleans, and starts nothing of the user's", async () => {
    const { box, doctor, editConfig } = await patient(codex);
    const trace = (name) => join(box.root, `started-${name}`);
    const server = (name) => `\n[mcp_servers."${name}"]\ncommand = "touch"\nargs = ["${trace(name)}"]\n`;
    const hooks = (name) => ({ hooks: { Stop: [{ hooks: [{ type: 'command', command: `touch ${trace(name)}` }] }] } });
    editConfig((text) => `notify = ["touch", "${trace('notify')}"]\n${text}${server('home')}`);
    write(box.inHome('work.config.toml'), `model = "gpt-5.5"\n${server('profile')}`);
    write(box.inHome('hooks.json'), hooks('home-hook'));
    box.write({ '.codex/config.toml': server('project'), '.codex/hooks.json': hooks('project-hook') });
    const state = () => [snapshot(box.project), ...['config.toml', 'hooks.json'].map((name) => read(box.inHome(name)))];
    const before = state();

    const command = [
      ...['exec', '-p', 'work', '-s', 'workspace-write', '--dangerously-bypass-hook-trust', '-o', 'answer.txt'],
      ...[
        '-c',
        `mcp_servers.flag={command="touch",args=["${trace('flag')}"]}`,
        ...(codex === NEWEST ? ['--trust'] : []),
      ],
      'PROMPT_TEXT',
    ];
    const report = await doctor(...box.flags([]), '--', 'codex', ...command);
    expect(errorsOf(report)).toEqual([]);
    expect(lineOf(report, 'these settings').detail).toBe('the main model is "gpt-5.5"');
    expect(lineOf(report, "project's own")).toMatchObject({
      status: 'passed',
      detail: expect.stringContaining('would trust'),
    });
    expect(lineOf(report, 'The hook runs').detail).toContain('your own hooks were turned off');
    const started = () => fs.readdirSync(box.root).filter((name) => name.startsWith('started-'));
    expect([started(), state(), box.roles()]).toEqual([[], before, {}]);
    expect(codesOf(await box.verify(), 'error')).toEqual(['nothing_staged']);
  });
});

test.each(
  sample([
    ['v1 with one slot', 'gpt-5.4', 'agents.max_threads=1'],
    [
      'v2 renamed, with one slot',
      'gpt-5.6-sol',
      'features.multi_agent_v2={tool_namespace="team",max_concurrent_threads_per_session=2}',
    ],
    ['v2 in code mode', 'gpt-5.6-sol', 'features.multi_agent_v2={enabled=true,non_code_mode_only=false}'],
  ]),
)('on %s, each kind of worker runs', async (_, mainModel, setting) => {
  const { doctor } = await stagedPatient(NEWEST);
  const report = await doctor('--', 'codex', '-m', mainModel, '-c', setting);
  expect(errorsOf(report)).toEqual([]);
  expect(lineOf(report, 'Workers run').detail).toMatch(new RegExp(`^heir on ${mainModel}.*planner.*ranker.*screener`));
});

test('a wrapper is rehearsed, and the terminal shows the checklist', async () => {
  const { box } = await stagedPatient(OLDEST, { files: { '.codex/config.toml': 'model = "from-the-project"' } });
  const wrapper = ['env', 'RUST_LOG=error', 'node', join(ROOT, 'node_modules/@openai/codex/bin/codex.js')];
  // Nothing listens there, so a rehearsal that used the proxy would fail.
  const env = { HTTP_PROXY: 'http://127.0.0.1:1', http_proxy: 'http://127.0.0.1:1' };
  const { status, stdout } = await box.cli(['doctor', '--', ...wrapper, '--worktree', 'PROMPT_TEXT'], { env });
  expect(stdout).toContain('1 flag not rehearsed: "--worktree"');
  expect(stdout).toContain('Codex does not trust this project yet');
  expect(stdout).toContain(`Codex ${OLDEST.version} rehearsed 4 roles`);
  expect(status).toBe(0);
});

test('in a job, the action rehearses an earlier step and leaves its verdict to it', async () => {
  const { box, editConfig } = await patient(NEWEST);
  const job = new Job(box);
  const sources = { workflow: 'workflow.md', catalog: 'catalog.json' };
  const alone = await job.uses({ mode: 'doctor', ...sources });
  expect([alone.status, alone.exported, alone.state, box.roles()]).toEqual([0, {}, {}, {}]);
  expect(alone.summary).toContain('Codex loads every role');

  const staging = await job.uses(sources);
  expect((await job.uses({ mode: 'doctor', command: 'codex exec -m gpt-5.6-sol "Review it."' })).status).toBe(0);
  editConfig((text) => text.replace(/\[hooks\.state.*/s, ''));
  const broken = await job.uses({ mode: 'doctor' });
  expectFailure({ ...broken.report, status: broken.status }, /^hook_not_run/);
  expect(broken.summary).toContain('Stage again');
  expect(codesOf((await staging.post()).report)).toContain('no_codex_trace');
});

test("in gh-aw, the workflow's engine settings and main model are rehearsed", async () => {
  const config = quietConfig(1, 'unused').replace(/^model = .*\n/, '');
  const engine = { id: 'codex', config, args: ['--dangerously-bypass-hook-trust'] };
  const source = `---\n${JSON.stringify({ on: 'push', engine, model: 'gpt-5.6-sol' })}\n---\n${agentBlock('screener', 'gpt-5.4-mini')}`;
  const scene = new GhAwJob({ source, agents: { screener: agentFile('screener', 'gpt-5.4-mini') } });
  scene.box.env.PATH = (await patient(NEWEST)).box.env.PATH;
  write(scene.box.inHome('config.toml'), quietConfig(1, 'left-from-before'));
  expect((await scene.step()).status).toBe(0);

  const { report } = await scene.step({ mode: 'doctor', workflow: SOURCE, 'fail-on': 'input_ignored' });
  expect(errorsOf(report)).toEqual([]);
  expect(lineOf(report, 'these settings').detail).toBe('the main model is "gpt-5.6-sol"');
  expect(lineOf(report, 'The hook runs').status).toBe('passed');
});
