// Each verdict on the real Codex, which exits 0 in all of these runs. The rules themselves have unit tests.

import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from '@jest/globals';
import { defer } from '../../support/cleanup.js';
import { execArguments } from '../../support/codex.js';
import { sample } from '../../support/matrix.js';
import { call, dead, MARKER, NEVER, tokensSent } from '../../support/model.js';
import { delegating, onEach, onNewest, onOldest, onSome, Rig, WORKER_MODEL } from '../../support/rig.js';
import { agentBlock, codesOf, diagnosticOf, read, Sandbox, until, write } from '../../support/sandbox.js';
import { codeMode, resume, SURFACES, v1, v2 } from '../../support/surfaces.js';
import { rolloutOf, verdictOf } from '../../support/verdict.js';

const [older, newer] = [onOldest(v1), onNewest(v1)];

/** Codex refuses to spawn `refused`. The others do as their names say. */
const troubledTeam = () =>
  new Sandbox({
    'workflow.md':
      agentBlock('heir') +
      agentBlock('refused', 'gpt-5.5?effort=max') +
      ['steady', 'dying', 'mute', 'slow'].map((name) => agentBlock(name, `${WORKER_MODEL}?effort=low`)).join(''),
  });

async function* asNamed({ text }) {
  const is = (name) => text.includes(`Instructions of ${name}.`);
  if (is('dying')) yield* dead();
  if (is('slow')) yield NEVER;
  if (is('mute')) yield call('get_goal', {});
  while (is('mute')) yield [];
}

/** Goes through `steps`, and then ends while a worker of `slow` is thinking. */
const troubledRun = (rig, steps) => ({
  async *main() {
    yield* steps();
    const before = rig.model.workerRequests().length;
    yield* rig.surface.spawn({ agent_type: 'slow' });
    await until(() => rig.model.workerRequests().length > before);
  },
  worker: asNamed,
});

const ROLES = ['dying', 'refused', 'mute'];
const statusesIn = ({ workers }) => workers.map(({ role, status }) => `${role} ${status}`);

test.each(onSome())('$title: the ledger and the rollouts tell each trouble', async (where) => {
  const rig = await Rig.staged(where, { box: troubledTeam() });
  await rig.run(troubledRun(rig, delegating(where.surface, [{}, ...ROLES])));
  const { verdict, report, row } = await verdictOf(rig);
  expect(verdict).toEqual([1, 'role_failed', 'worker_silent', 'role_abandoned', 'role_failed', 'spawns_denied']);
  expect(statusesIn(report)).toEqual(['dying failed', 'refused refused', 'mute silent', 'slow abandoned']);
  expect(report.diagnostics.filter(({ code }) => code === 'role_failed')).toMatchObject([
    { message: expect.stringMatching(/"dying".*The model does not exist/), file: 'workflow.md' },
    { message: expect.stringContaining('Codex refused 1 spawn with "Reasoning effort `max` is not supported') },
  ]);
  expect([row('mute').completed, row('(none)').denied]).toEqual([1, 1]);
});

test.each(onSome(SURFACES, 1))('$title: the rollouts alone tell each trouble, and each broken rule', async (where) => {
  const { surface } = where;
  const rig = await Rig.staged(where, { box: troubledTeam(), flags: ['--no-hook'] });
  async function* steps() {
    yield* delegating(surface, [{}, { agent_type: 'heir', model: 'gpt-5.5' }, ...ROLES])();
    if (surface === v2) yield* delegating(v2, [{ agent_type: 'steady', ...v2.fork }])();
    else yield* resume(surface, 'steady');
  }
  await rig.run(troubledRun(rig, steps));
  const { verdict, report, row } = await verdictOf(rig);
  // A worker that is resumed comes back with its parent's model and effort.
  const ofSurface = surface === v2 ? ['history_forked'] : ['wrong_model', 'wrong_effort'];
  const troubles = ['role_failed', 'worker_silent', 'role_abandoned', 'role_failed'];
  expect(verdict).toEqual([1, 'undeclared_role', 'wrong_model', ...ofSurface, ...troubles]);
  expect(statusesIn(report).slice(2, 5)).toEqual(['dying failed', 'refused refused', 'mute silent']);
  expect(row('(none)')).toMatchObject({ completed: 1, models: [surface.mainModel] });
});

test.each(onSome([v2, codeMode]))('$title: the ledger alone tells who completed', async (where) => {
  const rig = await Rig.staged(where, { box: troubledTeam(), flags: ['--require', 'heir'] });
  await rig.delegate(['heir', ...ROLES], { worker: asNamed, args: ['--ephemeral'] });
  const { verdict, report, row } = await verdictOf(rig);
  expect(verdict).toEqual([1, 'role_failed', 'worker_silent', 'role_failed']);
  expect(statusesIn(report)).toEqual(['heir completed', 'dying failed', 'refused refused', 'mute silent']);
  expect(diagnosticOf(report, 'role_failed').message).toMatch(/"dying".*no rollout says why/);
  expect([row('heir').models, report.usage.tokens]).toEqual([[where.surface.mainModel], null]);
});

test.each(
  sample([
    [[], older],
    [[], onNewest(v2)],
    [['--no-hook'], onOldest(v2)],
  ]),
)('a worker that is abandoned at once is counted once, and has not escaped the hook, with %j', async (flags, where) => {
  const rig = await Rig.staged(where, { box: troubledTeam(), flags });
  await rig.run({ main: () => where.surface.spawn({ agent_type: 'slow' }), worker: asNamed });
  const { verdict, report } = await verdictOf(rig);
  expect([verdict, statusesIn(report)]).toEqual([[0, 'role_abandoned'], ['slow abandoned']]);
});

test('a run whose spawns were all denied lacks its required role, unless verify is warn or off', async () => {
  const rig = await Rig.staged(older);
  await rig.delegate([{ agent_type: 'ranker', model: 'gpt-5.5' }]);
  const verdictAt = async (level) => (await verdictOf(rig, '--require', 'screener', '--verify', level)).verdict;
  expect(await verdictAt('fail')).toEqual([1, 'required_role_missing', 'all_spawns_denied']);
  expect(await verdictAt('warn')).toEqual([0, 'required_role_missing', 'all_spawns_denied']);
  expect(await verdictAt('off')).toEqual([0]);
});

test('a run on another home leaves no trace, and one without the trust entries fails and names an old Codex', async () => {
  const rig = await Rig.staged(newer);
  write(join(rig.box.root, 'other/config.toml'), rig.config);
  await rig.delegate([], { env: { CODEX_HOME: join(rig.box.root, 'other') } });
  expect((await verdictOf(rig)).verdict).toEqual([1, 'no_codex_trace']);

  write(rig.box.inHome('config.toml'), rig.config);
  const rollout = rolloutOf(rig, (await rig.delegate([])).requests[0].thread);
  expect((await verdictOf(rig)).verdict).toEqual([1, 'hook_not_run']);
  write(rollout, read(rollout).replace(`"cli_version":"${newer.codex.version}"`, '"cli_version":"0.150.0"'));
  expect(diagnosticOf(await rig.box.verify(), 'codex_too_old').message).toContain('"0.150.0"');
});

test('stage with a command says that the hook did not run, when Codex has hooks turned off', async () => {
  const rig = await Rig.create(older);
  rig.play({ main: delegating(v1, [{}]) });
  // In a script, where staging cannot see the flag.
  const script = ['sh', '-c', 'exec "$0" "$@" --disable hooks', older.codex.binary];
  const report = await rig.box.stage('--', ...script, ...execArguments());
  expect(rig.model.workerRequests()).toHaveLength(1);
  expect([report.status, codesOf(report), report.workers]).toEqual([1, ['hook_not_run'], []]);
});

test.each(onEach([v1]))(
  '$title: an effort that Codex rewrites is right, and one from an edited role is wrong',
  async (where) => {
    const efforts = ['ultra', 'persistent', 'none'];
    const model = { slug: 'custom', supported_reasoning_levels: [...efforts, 'low'].map((effort) => ({ effort })) };
    const agents = [...efforts, 'low'].map((effort) => agentBlock(effort, `custom?effort=${effort}`));
    const box = new Sandbox({ 'workflow.md': agents.join(''), 'catalog.json': { models: [model] } });
    const rig = await Rig.staged(where, { box, flags: ['--no-hook'] });
    const path = box.inHome('agents/low.toml');
    write(path, read(path).replace('effort = "low"', 'effort = "high"'));
    const { workers } = await rig.delegate([...efforts, 'low']);
    const { verdict, report } = await verdictOf(rig);
    expect(workers.map(({ effort }) => effort)).toEqual(['medium', 'disabled', 'none', 'high']);
    expect(verdict).toEqual([1, 'staging_changed', 'wrong_effort']);
    expect(diagnosticOf(report, 'wrong_effort').message).toContain('of "low" ran at the effort "high", not at "low"');
  },
);

/** Takes back a thread's last turn as an IDE does, and runs another in its place. */
async function revert({ codex, box }, threadId) {
  const server = spawn(codex.binary, ['app-server'], {
    cwd: box.project,
    env: box.env,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  defer(() => server.kill('SIGKILL'));
  const messages = [];
  createInterface(server.stdout).on('line', (line) => messages.push(JSON.parse(line)));
  async function ask(method, params) {
    server.stdin.write(`${JSON.stringify({ id: method, method, params })}\n`);
    await until(() => messages.some(({ id }) => id === method));
    return messages.find(({ id }) => id === method).result;
  }
  await ask('initialize', { clientInfo: { name: 'test', version: '1' }, capabilities: { experimentalApi: true } });
  const { thread } = await ask('thread/resume', { threadId });
  await ask('thread/revert', { threadId, beforeTurnId: thread.turns.at(-1).id });
  await ask('turn/start', { threadId, model: WORKER_MODEL, input: [{ type: 'text', text: 'Again.' }] });
  await until(() => messages.some(({ method }) => method === 'turn/completed'));
  await new Promise((resolve) => server.on('close', resolve).stdin.end());
}

test.each(onEach([v1]))('$title: a turn that was reverted is still evidence', async (where) => {
  const rig = await Rig.staged(where, { flags: ['--no-hook'] });
  const path = rig.box.inHome('agents/screener.toml');
  const staged = read(path);
  write(path, staged.replace(WORKER_MODEL, 'gpt-5.5'));
  const [{ thread }] = (await rig.delegate(['screener'])).workers;
  write(path, staged);
  await revert(rig, thread);
  const { verdict, report } = await verdictOf(rig);
  expect(verdict).toEqual([1, 'wrong_model']);
  expect(report.workers).toMatchObject([
    { id: thread, model: WORKER_MODEL, tokens: { input: 2 * 1200 }, rollout: expect.stringContaining(`${thread}_`) },
  ]);
});

test('[matrix] older threads are not judged, and a resumed one only since the staging', async () => {
  const rig = await Rig.staged(newer, { flags: ['--no-hook'] });
  await rig.delegate([{}, 'screener']);
  await rig.box.clean();
  await rig.stage(undefined, '--require', 'screener');
  // A file's own times say nothing.
  for (const file of fs.readdirSync(rig.box.inHome('sessions'), { recursive: true })) {
    fs.utimesSync(rig.box.inHome(`sessions/${file}`), new Date(), new Date());
  }
  expect((await verdictOf(rig)).verdict).toEqual([1, 'no_codex_trace']);

  const { requests } = await rig.delegate(['ranker'], { args: ['resume', '--last'] });
  expect(requests[0].text).toContain(MARKER);
  expect(requests[0].text).toContain('codex-roles enforces a dispatch policy');
  const { verdict, report } = await verdictOf(rig);
  expect([verdict, statusesIn(report)]).toEqual([[1, 'required_role_missing'], ['ranker completed']]);
});

test('several runs after one staging are judged together, each by itself', async () => {
  const rig = await Rig.staged(older, { policy: { 'max-spawns': 1, require: ['screener'] } });
  await rig.delegate(['screener']);
  await rig.delegate(['screener'], { args: ['--ephemeral'] });
  rig.play({ main: dead });
  expect(await rig.box.start(older.codex.binary, execArguments())).toMatchObject({ status: 1 });
  expect((await verdictOf(rig)).verdict).toEqual([1, 'main_failed', 'required_role_skipped']);
  await rig.delegate([], { args: ['--disable', 'hooks'] });
  expect((await verdictOf(rig)).verdict).toEqual([1, 'hook_not_run', 'required_role_missing']);
});

test.each(onEach([v1]))(
  "$title: a review's thread is no worker, and its tokens are the main agent's",
  async (where) => {
    const rig = await Rig.staged(where, { policy: { 'max-tokens': 1e6, 'hard-stop': false } });
    const { requests } = await rig.delegate([], { args: ['review'] });
    const { verdict, report } = await verdictOf(rig);
    expect([verdict, report.workers, report.usage.main.tokens]).toEqual([[0], [], tokensSent(requests)]);
  },
);
