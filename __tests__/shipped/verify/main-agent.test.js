// Runs of the real Codex whose main agent does not get to its end, and what the report says of a run.
import { describe, expect, test } from '@jest/globals';
import { execArguments } from '../../support/codex.js';
import { sample } from '../../support/matrix.js';
import { call, httpError, NEVER, runCode, say } from '../../support/model.js';
import { onEach, onNewest, onOldest, onSome, Rig } from '../../support/rig.js';
import { codesOf, ROOT, read, readJson, until } from '../../support/sandbox.js';
import { delegate, v1, v2 } from '../../support/surfaces.js';
import { rolloutOf, verdictOf } from '../../support/verdict.js';

const screening = (surface, last) =>
  async function* () {
    yield* delegate(surface, { agent_type: 'screener' });
    yield await last();
  };

describe.each(onEach([v1]))('$title', (where) => {
  test("a refused key fails the job in the provider's words, until Codex is run again", async () => {
    const policy = { roles: { screener: { 'min-completed': 1 } } };
    const rig = await Rig.staged(where, { policy, flags: ['--require', 'screener'] });
    async function* main() {
      yield httpError(401, 'Incorrect API key provided');
    }
    await rig.run({ main }, { status: 1 });
    const { verdict, report } = await verdictOf(rig);
    expect(verdict).toEqual([1, 'main_failed', 'required_role_missing', 'too_few_completed']);
    expect(report.output).not.toContain('Have the prompt');
    expect(report.diagnostics[0].message).toMatch(/401.*Incorrect API key provided/);
    await rig.delegate(['screener']);
    expect((await verdictOf(rig)).verdict).toEqual([0, 'required_role_skipped', 'required_role_skipped']);
  });

  test.each(['true', 'false'])(
    'with hook: %s, only a later run of the same task excuses one that died',
    async (hook) => {
      const rig = await Rig.staged(where, { flags: ['--hook', hook] });
      rig.box.write({ 'web/index.ts': '' });
      const review = async (prompt, reply, ...args) => {
        rig.play({
          async *main() {
            yield reply;
          },
        });
        await rig.box.start(where.codex.binary, execArguments(...args).with(-1, prompt));
        return (await verdictOf(rig)).verdict;
      };
      expect(await review('Review api', httpError(401, 'Incorrect API key provided'))).toEqual([1, 'main_failed']);
      expect(await review('Review web', say('Fine.'))).toEqual([1, 'main_failed']);
      expect(await review('Review api', say('Fine.'), '--cd', 'web')).toEqual([1, 'main_failed']);
      expect(await review('Review api', say('Fine.'))).toEqual([0]);
    },
  );

  test('under a command, the failure of the main agent is told before the status that it caused', async () => {
    const rig = await Rig.create(where);
    async function* main() {
      yield httpError(401, 'Incorrect API key provided');
    }
    rig.play({ main });
    const report = await rig.box.stage('--require', 'screener', '--', where.codex.binary, ...execArguments());
    expect(codesOf(report, 'error')).toEqual(['main_failed', 'command_failed', 'required_role_missing']);
  });

  test('the turn that Codex begins for an open goal, and aborts as it exits, is no failure', async () => {
    const rig = await Rig.staged(where);
    async function* main({ text }) {
      yield call('create_goal', { objective: 'Review.' }, text.includes('"name":"goals"') ? 'goals' : undefined);
    }
    const { requests } = await rig.run({ main });
    expect(read(rolloutOf(rig, requests[0].thread))).toContain('"turn_aborted"');
    expect((await verdictOf(rig)).verdict).toEqual([0]);
  });
});

describe.each(
  sample(
    [
      [onOldest(v2), [], [], /429/],
      [onNewest(v1), ['--no-hook'], [], /429/],
      [onOldest(v1), [], ['--ephemeral'], /No rollout says why/],
    ].map(([where, flags, args, words]) => ({ ...where, flags, args, words })),
  ),
)('$title, $flags $args', ({ flags, args, words, ...where }) => {
  test('a rate limit after the workers have completed fails the job, whatever ran before', async () => {
    const rig = await Rig.staged(where, { flags });
    await rig.delegate(['screener'], { args });
    await rig.run({ main: screening(where.surface, () => httpError(429, 'Rate limit reached')) }, { args, status: 1 });
    const { verdict, report } = await verdictOf(rig);
    expect(verdict).toEqual([1, 'main_failed']);
    expect(report.diagnostics[0].message).toMatch(words);
  });

  test.each(['SIGKILL', 'SIGINT'])('so does %s', async (signal) => {
    const rig = await Rig.staged(where, { flags });
    let isThinking = false;
    const think = () => {
      isThinking = true;
      return NEVER;
    };
    rig.play({ main: screening(where.surface, think) });
    const codex = rig.box.start(where.codex.binary, execArguments(...args));
    await until(() => isThinking);
    codex.child.kill(signal);
    await codex;
    expect((await verdictOf(rig)).verdict).toEqual([1, 'main_failed']);
  });
});

describe.each(sample([...onSome(), ...onSome([v1, v2], 1)]))('$title', (where) => {
  test('the report names the run, and with transcript says what a failed worker was asked, said and ran', async () => {
    const rig = await Rig.staged(where);
    const secret = `sk-${'planted0'.repeat(5)}`;
    const env = { SOME_API_KEY: secret, OPENAI_API_KEY: secret };
    const cmd = `echo ${secret}`;
    async function* worker({ model }) {
      const shell = model.startsWith('gpt-5.4')
        ? call('exec_command', { cmd })
        : runCode(`await tools.exec_command({ cmd: "${cmd}" })`);
      yield [say('Looking.'), shell];
      yield httpError(429, 'Rate limit reached');
    }
    const before = new Date().toISOString();
    await rig.delegate([{ agent_type: 'heir', message: 'Review a.ts.' }], { worker });
    const plain = await rig.box.report(['verify'], { env });
    const told = await rig.box.report(['verify', '--transcript'], { env });

    expect(plain.output).not.toContain('Review a.ts');
    expect(told.workers).toMatchObject([
      { task: 'Review a.ts.', last_message: 'Looking.', last_commands: ['echo ***'] },
    ]);
    expect(plain.run).toMatchObject({
      repository: null,
      codex_version: where.codex.version,
      product_version: readJson(`${ROOT}/package.json`).version,
    });
    const times = [before, plain.run.started, plain.run.ended, new Date().toISOString()];
    expect(times.toSorted()).toEqual(times);
  });
});
