// Each verdict on the real Codex, which exits 0 in all of these runs.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { execArguments } from '../../support/codex.js';
import { dead, MARKER, NEVER } from '../../support/model.js';
import { delegating, onEach, Rig, WORKER_MODEL } from '../../support/rig.js';
import { diagnosticOf, read, until, write } from '../../support/sandbox.js';
import { codeMode, resume, v1, v2 } from '../../support/surfaces.js';
import { verdictOf } from '../../support/verdict.js';

const abandoning = (rig) => ({
  async *main() {
    yield* rig.surface.spawn({ agent_type: 'screener' });
    await until(() => rig.model.workerRequests().length > 0);
  },
  async *worker() {
    yield NEVER;
  },
});

const EVIDENCE = [
  ['the ledger and the rollouts', [], []],
  ['the ledger alone', [], ['--ephemeral']],
  ['the rollouts alone', ['--no-hook'], []],
];

describe.each(onEach())('$title', (where) => {
  const { surface } = where;

  describe.each(EVIDENCE)('from %s', (_, flags, args) => {
    test('a clean run passes', async () => {
      const rig = await Rig.staged(where, { flags: [...flags, '--require', 'screener'] });
      await rig.delegate(['screener', 'heir', 'screener'], { args });
      const { verdict, row, report } = await verdictOf(rig);
      expect(verdict).toEqual([0]);
      expect(row('screener')).toEqual({
        role: 'screener',
        spawned: 2,
        completed: 2,
        failed: 0,
        denied: 0,
        models: [WORKER_MODEL],
      });
      expect(row('heir')).toMatchObject({ completed: 1, models: [surface.mainModel] });
      expect(report.diagnostics.map(({ message }) => /"(\w+)"/.exec(message)[1])).toEqual(['planner', 'ranker']);
    });

    test('a worker that is answered with 404 fails the run', async () => {
      const rig = await Rig.staged(where, { flags });
      await rig.delegate(['screener'], { worker: dead, args });
      const { verdict, row, report } = await verdictOf(rig);
      expect(verdict).toEqual([1, 'role_failed']);
      expect(row('screener')).toMatchObject({ spawned: 1, completed: 0, failed: 1 });
      const evidence = args.length > 0 ? /"screener".*no rollout says why/ : /"screener".*The model does not exist/;
      expect(diagnosticOf(report, 'role_failed')).toMatchObject({
        message: expect.stringMatching(evidence),
        file: 'workflow.md',
        line: 1,
      });
    });
  });

  test('one failed worker among completed ones only warns', async () => {
    const rig = await Rig.staged(where);
    await rig.delegate(['screener', 'screener'], {
      worker: () => (rig.model.workerRequests().length === 1 ? dead() : undefined),
    });
    const { verdict, row } = await verdictOf(rig);
    expect([verdict, row('screener')]).toMatchObject([[0, 'worker_failed'], { spawned: 2, completed: 1, failed: 1 }]);
  });

  test('a required role that was never spawned fails the run, unless verify is warn or off', async () => {
    const rig = await Rig.staged(where, { flags: ['--require', 'screener'] });
    await rig.delegate(['ranker']);
    expect((await verdictOf(rig)).verdict).toEqual([1, 'required_role_missing']);
    expect((await verdictOf(rig, '--verify', 'warn')).verdict).toEqual([0, 'required_role_missing']);
    expect((await verdictOf(rig, '--verify', 'off')).verdict).toEqual([0]);
  });

  test('an abandoned worker warns, and fails the run when its role is required', async () => {
    const rig = await Rig.staged(where);
    await rig.run(abandoning(rig));
    const { verdict, row } = await verdictOf(rig);
    expect([verdict, row('screener')]).toMatchObject([[0, 'role_abandoned'], { spawned: 1, completed: 0, failed: 0 }]);
    expect((await verdictOf(rig, '--require', 'screener')).verdict).toEqual([
      1,
      'required_role_missing',
      'role_abandoned',
    ]);
  });

  test('a worker that is abandoned at once is counted once, and has not escaped the hook', async () => {
    const rig = await Rig.staged(where);
    await rig.run({ ...abandoning(rig), main: () => surface.spawn({ agent_type: 'screener' }) });
    const { verdict, row } = await verdictOf(rig);
    expect([verdict, row('screener').spawned]).toEqual([[0, 'role_abandoned'], 1]);
  });

  test('without the hook, an untyped spawn and a model override fail the run', async () => {
    const rig = await Rig.staged(where, { flags: ['--no-hook'] });
    await rig.delegate([{}, { agent_type: 'heir', model: 'gpt-5.5' }]);
    const { verdict, row } = await verdictOf(rig);
    expect(verdict).toEqual([1, 'undeclared_role', 'wrong_model']);
    expect(row('(none)')).toMatchObject({ completed: 1, models: [surface.mainModel] });
  });

  test('a run whose spawns were all denied fails', async () => {
    const rig = await Rig.staged(where);
    await rig.delegate([{}, { agent_type: 'screener', model: 'gpt-5.5' }]);
    const { verdict, row } = await verdictOf(rig);
    expect([verdict, row('screener').denied]).toEqual([[1, 'all_spawns_denied'], 1]);
  });

  test.each([[[]], [['--no-hook']]])('a role whose only spawn Codex refused fails, with %j', async (flags) => {
    const rig = await Rig.create(where);
    rig.box.write({ 'workflow.md': '## agent: `old`\n---\ndescription: d\nmodel: gpt-5.5?effort=max\n---\nWork.' });
    await rig.stage(undefined, ...flags);
    await rig.delegate(['old']);
    const { verdict, report } = await verdictOf(rig);
    expect(verdict).toEqual([1, 'role_failed']);
    expect(report.diagnostics[0].message).toContain(
      'Codex refused 1 spawn with "Reasoning effort `max` is not supported',
    );
  });

  test('a run without the trust entries fails', async () => {
    const rig = await Rig.staged(where);
    write(rig.box.inHome('config.toml'), rig.config);
    await rig.delegate(['screener']);
    expect((await verdictOf(rig)).verdict).toEqual([1, 'hook_not_run']);
  });

  test('a run on another home fails', async () => {
    const rig = await Rig.staged(where);
    write(join(rig.box.root, 'other/config.toml'), rig.config);
    await rig.delegate([{}], { env: { CODEX_HOME: join(rig.box.root, 'other') } });
    const { verdict, report } = await verdictOf(rig);
    expect(verdict).toEqual([1, 'no_codex_trace']);
    expect(report.diagnostics[0].message).toMatch(/another home.*another user.*skipped/);
  });

  test('a role file that was edited after staging fails the run', async () => {
    const rig = await Rig.staged(where);
    const path = rig.box.inHome('agents/screener.toml');
    write(path, read(path).replace(WORKER_MODEL, 'gpt-5.5'));
    await rig.delegate(['screener']);
    expect((await verdictOf(rig)).verdict).toEqual([1, 'staging_changed', 'wrong_model']);
  });
});

describe.each(onEach([v1, codeMode]))('$title', (where) => {
  test("a worker that was resumed on the parent's model fails the run", async () => {
    const rig = await Rig.staged(where, { flags: ['--no-hook'] });
    await rig.run({ main: () => resume(where.surface, 'screener') });
    const { verdict, row } = await verdictOf(rig);
    expect([verdict, row('screener').models]).toEqual([
      [1, 'wrong_model'],
      [WORKER_MODEL, where.surface.mainModel].sort(),
    ]);
  });
});

describe.each(onEach([v2]))('$title', (where) => {
  const FORK = { agent_type: 'screener', ...v2.fork };

  test("a forked worker is judged without its parent's history", async () => {
    const rig = await Rig.staged(where, { policy: { 'fork-history': true } });
    await rig.delegate(['ranker', FORK]);
    const { verdict, row } = await verdictOf(rig);
    expect([verdict, row('screener')]).toMatchObject([[0], { completed: 1, models: [WORKER_MODEL] }]);
  });

  test("a dead fork does not pass on its parent's completed turn", async () => {
    const rig = await Rig.staged(where, { policy: { 'fork-history': true } });
    await rig.delegate([]);
    await rig.delegate([FORK], { worker: dead, args: ['resume', '--last'] });
    expect((await verdictOf(rig)).verdict).toEqual([1, 'role_failed']);
  });

  test('a fork against the policy fails the run', async () => {
    const rig = await Rig.staged(where, { flags: ['--no-hook'] });
    await rig.delegate([FORK]);
    expect((await verdictOf(rig)).verdict).toEqual([1, 'history_forked']);
  });
});

describe.each(onEach([v1, v2]))('$title', (where) => {
  test('older threads are not judged, and a resumed one only since the staging', async () => {
    const rig = await Rig.staged(where, { flags: ['--no-hook'] });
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
    expect(verdict).toEqual([1, 'required_role_missing']);
    expect(report.dispatch.filter(({ spawned }) => spawned > 0)).toMatchObject([{ role: 'ranker', completed: 1 }]);
  });

  test('several runs after one staging are judged together, each under its own cap', async () => {
    const rig = await Rig.staged(where, { policy: { 'max-spawns': 1, require: ['screener'] } });
    await rig.delegate(['screener']);
    await rig.delegate(['screener'], { args: ['--ephemeral'] });
    expect((await verdictOf(rig)).verdict).toEqual([0]);
    await rig.delegate(['screener'], { args: ['--disable', 'hooks'] });
    expect((await verdictOf(rig)).verdict).toEqual([1, 'hook_not_run']);
  });

  test.each(EVIDENCE)('each run that ends must complete a required role, by %s', async (_, flags, args) => {
    const rig = await Rig.staged(where, { flags: [...flags, '--require', 'screener'] });
    rig.play({ main: dead });
    expect(await rig.box.start(where.codex.binary, execArguments(...args))).toMatchObject({ status: 1 });
    await rig.delegate(['screener'], { args });
    await rig.delegate([], { args: [...args, 'review'] });
    expect((await verdictOf(rig)).verdict).toEqual([0, 'required_role_skipped']);
    await rig.delegate([], { args });
    expect((await verdictOf(rig)).verdict).toEqual([1, 'required_role_missing']);
  });

  test('with neither a ledger nor rollouts, the run fails', async () => {
    const rig = await Rig.staged(where, { flags: ['--no-hook'] });
    await rig.delegate(['screener'], { args: ['--ephemeral'] });
    const { verdict, report } = await verdictOf(rig);
    expect([verdict, report.diagnostics[0].message]).toEqual([
      [1, 'no_codex_trace'],
      expect.stringContaining('--ephemeral'),
    ]);
  });

  test('a review thread is no worker', async () => {
    const rig = await Rig.staged(where);
    await rig.run({ main: delegating(where.surface, []) }, { args: ['review'] });
    const { verdict, report } = await verdictOf(rig);
    expect([verdict, report.dispatch.filter(({ spawned }) => spawned > 0)]).toEqual([[0], []]);
  });
});
