// Which process the hook signals, beside a step that is not ours.
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from '@jest/globals';
import { buildSync } from 'esbuild';
import { CODEXES, execArguments } from '../../support/codex.js';
import { call, outputOf } from '../../support/model.js';
import { isolate, isolatedTest } from '../../support/namespace.js';
import { onEach, Rig } from '../../support/rig.js';
import { codesOf, diagnosticOf, ROOT, read, readJson, until, write } from '../../support/sandbox.js';
import { loop } from '../../support/spenders.js';
import { v1 } from '../../support/surfaces.js';

const POLICY = { 'max-tokens': 2000, 'hard-stop': true };
const LAUNCHERS = ['@openai/codex', 'codex-latest'].map((name) => join(ROOT, 'node_modules', name, 'bin/codex.js'));

/** Each says so if a signal reaches it, and then how Codex has ended. */
const WRAPPER = (codex) => `#!/bin/sh\ntrap 'echo SIGNALLED' INT\n${codex} "$@"\necho "ENDED $?"\n`;
const AS_CODEX_ACTION = (launcher) => `process.on('SIGINT', () => console.log('SIGNALLED'));
const args = ['exec', '--skip-git-repo-check', '--cd', process.cwd(), '--output-last-message', 'last.md', '--sandbox', 'workspace-write'];
const child = require('child_process').spawn('setpriv', ['--no-new-privs', '--', ${JSON.stringify(launcher)}, ...args], { stdio: ['pipe', 1, 2] });
child.stdin.end('PROMPT_TEXT');
child.on('close', (status) => console.log('ENDED ' + status));`;

describe.each(onEach([v1]))('$title', (where) => {
  const { binary } = where.codex;
  const launcher = LAUNCHERS[CODEXES.indexOf(where.codex)];
  const executable = (path, text) => {
    fs.chmodSync(write(path, text), 0o755);
    return path;
  };

  isolatedTest.each([
    [
      'a shell that mentions it',
      () => ['sh', '-c', `trap 'echo SIGNALLED' INT; ${binary} ${execArguments().join(' ')}; echo "ENDED $?"`],
    ],
    [
      'a script named codex and the npm launcher',
      (box) => [executable(box.path('bin/codex'), WRAPPER(launcher)), ...execArguments()],
    ],
    ["openai/codex-action's way", () => ['node', '-e', AS_CODEX_ACTION(launcher)]],
  ])('through %s, only that Codex ends, and a second one on the same home lives', async (_, command) => {
    const rig = await Rig.create(where);
    await isolate(rig.box);
    await rig.stage(POLICY);
    const gate = new EventEmitter();
    async function* second() {
      await once(gate, 'open');
    }
    rig.play({ main: ({ text }) => (text.includes('SECOND') ? second() : loop(v1)) });
    const beside = rig.box.start(binary, ['exec', '--skip-git-repo-check', 'SECOND']);
    await until(() => rig.model.requests.length === 1);

    const [program, ...args] = command(rig.box);
    const { stdout } = await rig.box.start(program, args);
    expect(stdout.match(/SIGNALLED|ENDED \d+/g)).toEqual(['ENDED 1']);
    expect(rig.model.requests.length).toBeLessThanOrEqual(1 + 3);
    gate.emit('open');
    expect(await beside).toMatchObject({ status: 0 });
    expect(await rig.box.verify()).toMatchObject({ status: 1, stopped: 'max-tokens' });
  });

  isolatedTest('a Codex of another name is only denied, and the codex exec above it lives', async () => {
    const [rig, outer] = [await Rig.create(where), await Rig.create(where)];
    await isolate(rig.box);
    await rig.stage(POLICY);
    const renamed = join(rig.box.root, 'agent');
    fs.symlinkSync(binary, renamed);
    let denial;
    rig.play({
      async *main() {
        yield* loop(v1, 3);
        denial = yield* v1.spawn({ agent_type: 'screener' });
      },
    });
    outer.play({
      async *main() {
        const cmd = `CODEX_HOME=${rig.box.home} ${renamed} ${execArguments().join(' ')} </dev/null; echo "ENDED $?"`;
        const inner = call('exec_command', { cmd, yield_time_ms: 30_000, login: false });
        expect(outputOf(yield inner, inner)).toContain('ENDED 0');
      },
    });
    const env = { CODEX_HOME: outer.box.home };
    expect(await rig.box.start(binary, execArguments('-s', 'danger-full-access'), { env })).toMatchObject({
      status: 0,
    });
    expect(denial).toContain('has spent its budget');
    const report = await rig.box.verify();
    expect([report.stopped, codesOf(report, 'error')]).toEqual([null, ['budget_exceeded']]);
    expect(diagnosticOf(report, 'stop_not_possible').message).toContain('is not "codex exec"');
  });

  isolatedTest('a hook that may not signal its Codex only denies, and verify says so', async () => {
    const rig = await Rig.create(where);
    await isolate(rig.box);
    await rig.stage(POLICY);
    // As the kernel answers for another user's process.
    const forbid = write(join(rig.box.root, 'forbid.cjs'), "process.kill = () => { throw new Error('kill EPERM'); };");
    let denial;
    async function* main() {
      yield* loop(v1, 3);
      denial = yield* v1.spawn({ agent_type: 'screener' });
    }
    await rig.run({ main }, { env: { NODE_OPTIONS: `--require ${forbid}` } });
    expect(denial).toContain('has spent its budget');
    const report = await rig.box.verify();
    expect([report.stopped, codesOf(report, 'error')]).toEqual([null, ['budget_exceeded']]);
    expect(diagnosticOf(report, 'stop_not_possible').message).toContain('may not send Codex a signal');
  });

  isolatedTest('ps, which macOS has, gives the same Codex and the same marked processes as /proc', async () => {
    const rig = await Rig.create(where);
    await isolate(rig.box);
    await rig.stage();
    const entryPoints = [join(ROOT, '__tests__/support/process-probe.cjs')];
    buildSync({ entryPoints, bundle: true, platform: 'node', outfile: rig.box.inHome('codex-roles/hook.cjs') });
    rig.play({ main: () => loop(v1, 0) });
    await rig.box.start('sh', ['-c', 'echo $$ >pid; MARK=1 exec "$@"', 'sh', binary, ...execArguments()]);
    const [ofProc, ofPs] = readJson(rig.box.path('found.json'));
    const codex = Number(read(rig.box.path('pid')));
    for (const found of [ofProc, ofPs]) {
      expect(found).toMatchObject({ codex, marked: expect.arrayContaining([codex, found.hook]) });
      expect(found.marked).not.toContain(1);
    }
  });
});
