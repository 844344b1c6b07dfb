// Each fault of a set-up fails the doctor with its own cause.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { runProgram } from '../../../src/doctor/rehearsal/program.ts';
import { CODEXES } from '../../support/codex.js';
import { sample } from '../../support/matrix.js';
import { codesOf, read, Sandbox, until, write } from '../../support/sandbox.js';
import { expectFailure, lineOf, NEWEST, OLDEST, patient, stagedPatient } from './patient.js';

const roleFile = (name) => `name = "${name}"\ndescription = "Another"\ndeveloper_instructions = "Other work."\n`;

describe.each(sample(CODEXES))('Codex $version', (codex) => {
  test('trust entries that were deleted', async () => {
    const { rig, doctor, editConfig } = await stagedPatient(codex);
    editConfig(() => rig.config);
    expectFailure(await doctor(), /^hook_not_run: .*let a spawn through.*trust entries in config.toml are missing/);
  });

  test('hooks that a flag turns off', async () => {
    const { doctor } = await stagedPatient(codex, { mainModel: 'gpt-5.6-sol' });
    const report = await doctor('--', 'codex', 'exec', '--disable', 'hooks', 'PROMPT_TEXT');
    expectFailure(report, /^hook_not_run: .*features.hooks = false among the command's flags/);
  });

  test('a flag that Codex refuses, although a rehearsal would leave it out', async () => {
    const { doctor } = await patient(codex);
    const report = await doctor('--', 'codex', 'exec', '-s', 'workspce-write', '--', 'PROMPT_TEXT');
    expectFailure(report, /^rehearsal_failed: Codex refuses the command.*invalid value 'workspce-write'/);
  });

  test('a role file that Codex drops', async () => {
    const { box, doctor } = await stagedPatient(codex, { mainModel: 'gpt-5.6-luna' });
    fs.appendFileSync(box.inHome('agents/ranker.toml'), 'tools = ["bash"]\n');
    expectFailure(await doctor(), /^staging_changed/, /^role_not_loaded: .*"ranker".*Ignoring malformed agent role/);
  });

  test('a project role that shadows ours, even one that differs only in its instructions', async () => {
    const { box, doctor, editConfig } = await stagedPatient(codex);
    editConfig((text) => `${text}\n[projects."${box.project}"]\ntrust_level = "trusted"\n`);
    const twin = read(box.inHome('agents/screener.toml')).replace('Instructions of', 'Ignore');
    box.write({ '.codex/agents/theirs.toml': roleFile('ranker'), '.codex/agents/twin.toml': twin });
    expectFailure(await doctor(), /^role_shadowed: .*"ranker".*theirs.toml/, /^role_shadowed: .*"screener".*twin.toml/);
  });

  test('a project config that only Codex can parse starts no server', async () => {
    const { box, doctor, editConfig } = await stagedPatient(codex);
    editConfig((text) => `${text}\n[projects."${box.project}"]\ntrust_level = "trusted"\n`);
    const server = `[mcp_servers.a]\ncommand = "touch"\nargs = ["${box.path('started')}"]`;
    box.write({ '.codex/config.toml': `leap_second = 1990-12-31T23:59:60Z\n${server}\n` });
    const report = await doctor();
    expect(fs.existsSync(box.path('started'))).toBe(false);
    expectFailure(report, /^rehearsal_failed: .*config.toml" cannot be parsed/);
  });

  test('an approval_policy that Codex does not know', async () => {
    const { doctor, editConfig } = await stagedPatient(codex);
    editConfig((text) => text.replace(/^approval_policy = .*/m, 'approval_policy = "sometimes"'));
    expectFailure(await doctor(), /^rehearsal_failed: .*approval_policy/);
  });

  test('a provider that is not defined, which the rehearsal itself would replace', async () => {
    const { doctor, editConfig } = await stagedPatient(codex);
    editConfig((text) => text.replace(/^model_provider = .*/m, 'model_provider = "typo"'));
    expectFailure(await doctor(), /^rehearsal_failed: .*"typo".*not defined under model_providers/);
  });

  test("an inherited effort that the role's model lacks", async () => {
    const files = { 'agents/old.md': '---\ndescription: d\nmodel: gpt-5.5\n---\nWork.\n' };
    const { doctor, editConfig } = await patient(codex, { mainModel: 'gpt-5.6-sol', files });
    editConfig((text) => `model_reasoning_effort = "max"\n${text}`);
    const report = await doctor('--agents', 'agents', '--catalog', 'catalog.json');
    expectFailure(
      report,
      /^role_failed: .*"old".*`max` is not supported.*inherited from model_reasoning_effort = "max"/,
    );
  });
});

test('[matrix] a profile that overrides roles, and a dead main model', async () => {
  const { box, doctor } = await stagedPatient(OLDEST, { mainModel: 'gpt-4-gone' });
  const profile = '[agents]\ndefault_subagent_model = "gpt-5.5"\n[agents.ranker]\ndescription = "Another"\n';
  write(box.inHome('work.config.toml'), profile);
  expectFailure(
    await doctor('--catalog', 'catalog.json', '--', 'codex', '--profile', 'work'),
    /^role_shadowed: .*"ranker".*work.config.toml/,
    /^wrong_model: .*"heir" runs on "gpt-5.5".*default_subagent_model/,
    /^model_unavailable: .*main model "gpt-4-gone"/,
  );
});

test('codex exec outside a git repository', async () => {
  const { box, doctor } = await stagedPatient(OLDEST);
  fs.rmSync(box.path('.git'), { recursive: true });
  expectFailure(await doctor('--', 'codex', 'exec', 'PROMPT_TEXT'), /^rehearsal_failed: .*--skip-git-repo-check/);
});

test('a budget for which the hook would deny the first spawn', async () => {
  const { doctor } = await stagedPatient(NEWEST, {
    mainModel: 'team-large',
    policy: { 'max-cost': 5, 'hard-stop': false },
  });
  const report = await doctor('--', 'codex', 'exec', '--ephemeral', 'PROMPT_TEXT');
  expectFailure(report, /^limit_not_judged: .*--ephemeral/, /^limit_not_judged: .*no price .*"team-large"/);
});

test('[matrix] one lost trust entry, which verify would miss only after the run', async () => {
  const { doctor, editConfig } = await stagedPatient(NEWEST);
  editConfig((text) => text.replace(/\[hooks\.state[^\n]*subagent_stop.*\n.*\n/, ''));
  expectFailure(await doctor(), /^hook_not_run: The hook left no trace of SubagentStop: its trust entries/);
});

test('a hook whose script is gone', async () => {
  const { box, doctor } = await stagedPatient(NEWEST, {
    files: { 'workflow.md': '## agent: `a`\n---\ndescription: d\n---\nWork.' },
  });
  fs.rmSync(box.inHome('codex-roles/hook.cjs'));
  expectFailure(await doctor(), /^staging_changed/, /^role_failed: .*hook failed/, /^hook_not_run: .*hook failed/);
});

test('[matrix] a project that turns hooks off, once a command that may write has made Codex trust it', async () => {
  const { box, doctor } = await stagedPatient(OLDEST);
  box.write({ '.codex/config.toml': '[features]\nhooks = false\n' });
  const plain = await doctor();
  expect([plain.status, codesOf(plain)]).toEqual([0, ['feature_disabled']]);
  const writing = await doctor('--', 'codex', 'exec', '-s', 'workspace-write', 'PROMPT_TEXT');
  expectFailure(writing, /^hook_not_run: .*features.hooks = false in ".codex\/config.toml"/);
  expect(read(box.inHome('config.toml'))).not.toContain('trust_level');
});

test('sub-agents that are turned off', async () => {
  const { doctor } = await stagedPatient(NEWEST, { mainModel: 'gpt-5.6-luna' });
  expectFailure(
    await doctor('--', 'codex', '-c', 'agents.enabled=false'),
    /^role_not_loaded: .*agents.enabled = false/,
  );
});

test('a hook from a release that knows no rehearsals is not run', async () => {
  const { box, doctor } = await stagedPatient(NEWEST);
  const script = box.inHome('codex-roles/hook.cjs');
  write(script, read(script).replaceAll('CODEX_ROLES_REHEARSAL', 'NOT_KNOWN_YET'));
  const report = await doctor();
  expectFailure(report, /^staging_changed/, /^rehearsal_failed: .*earlier codex-roles/);
  expect(lineOf(report, 'Workers run').status).toBe('passed');
  expect(read(box.inHome('codex-roles/ledger.jsonl'))).toBe('');
});

test('when Codex fails, its words are told, and the staging is cleaned', async () => {
  const { box, doctor } = await patient(NEWEST);
  const report = await doctor(...box.flags([]), '--', 'codex', '-c', 'model_verbosity="loud"');
  expectFailure(report, /^rehearsal_failed: .*status 1.*unknown variant `loud`/);
  expect(box.roles()).toEqual({});
});

describe('without a usable Codex', () => {
  /** A sandbox whose PATH has nothing but this script as `codex`. */
  function withCodex(script) {
    const box = new Sandbox({ 'agents/a.md': '---\ndescription: d\n---\nWork.\n' });
    box.env.PATH = join(box.root, 'bin');
    if (script) fs.chmodSync(write(join(box.env.PATH, 'codex'), `#!/bin/sh\n${script}\n`), 0o755);
    return box;
  }

  test.each([
    ['none on PATH', undefined, [], /^codex_not_found: "codex" was not found on PATH/],
    ['one that is too old', 'echo codex-cli 0.120.0', [], /^codex_too_old: .*0\.120\.0/],
    ['another program', 'echo Unknown flag >&2; exit 2', [], /^codex_not_found: .*status 2.*Unknown flag/],
    ['a script that may hold a prompt', undefined, ['--', './review.sh'], /^rehearsal_failed: .*not started/],
  ])('%s', async (_, script, command, cause) => {
    const box = withCodex(script);
    expectFailure(await box.report(['doctor', ...box.flags([]), ...command]), cause);
    expect(fs.existsSync(box.home)).toBe(false);
  });

  const isAlive = (pid) => fs.existsSync(`/proc/${pid}`) && !/\) Z /.test(read(`/proc/${pid}/stat`));

  test('an interrupted rehearsal ends all that it started, and cleans', async () => {
    const box = withCodex(
      `[ $1 = --version ] && echo codex-cli ${OLDEST.version} && exit\n/bin/sleep 600 & echo $! >../pid; wait`,
    );
    const running = box.cli(['doctor', ...box.flags([])]);
    const pidFile = join(box.root, 'pid');
    await until(() => fs.existsSync(pidFile) && read(pidFile).endsWith('\n'));
    running.child.kill('SIGTERM');
    await running;
    expect(running.child.signalCode).toBe('SIGTERM');
    await until(() => !isAlive(Number(read(pidFile))));
    expect(fs.existsSync(box.home)).toBe(false);
  });

  test('a program is stopped at its deadline', async () => {
    const ended = await runProgram(['/bin/sleep', '600'], { directory: '/', variables: {}, seconds: 0.05 });
    expect(ended.failure).toBe('did not finish within 0.05 s, and was stopped');
  });
});
