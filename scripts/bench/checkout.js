// The run's `writes` on a large checkout, of which a run has changed twenty files.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { CLI, writeFiles } from './contenders.js';
import { stageWithHook, team } from './hook-calls.js';
import { BASE_ENV } from './measure.js';
import { SESSION, startRollout } from './rollouts.js';

const CHANGED = 20;

const files = (count, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`src/${Math.floor(index / 100)}/${index}.ts`, text]));

export function largeCheckout(folder, count) {
  const ours = team(folder, 'writes: ["src/**"]');
  const { project, home, staging } = ours;
  const run = (program, ...args) => execFileSync(program, args, { cwd: project, env: BASE_ENV, stdio: 'pipe' });
  writeFiles(project, files(count, 'old\n'));
  run('sh', '-ec', 'git init -q; git add -A; git -c user.name=bench -c user.email=bench@example.com commit -qm all');

  const { callOf, ledger } = stageWithHook(ours);
  const homeWithoutHook = `${home}-without-hook`;
  run(process.execPath, ...staging.map((word) => (word === home ? homeWithoutHook : word)), '--no-hook');
  const rollout = startRollout(homeWithoutHook, project, SESSION);
  // A file's times lag a few milliseconds behind the clock.
  run('sleep', '0.1');
  writeFiles(project, files(CHANGED, 'new\n'));
  rollout.respond(1);
  rollout.end();

  return {
    git: {
      prepare: () => ({ program: 'git', args: ['status', '--porcelain'], cwd: project }),
      check: ({ stdout }) => assert.equal(stdout.split('\n').length - 1, CHANGED),
    },
    hook: {
      prepare: () => callOf('Stop'),
      check() {
        const { snapshot } = JSON.parse(fs.readFileSync(ledger, 'utf8').trimEnd().split('\n').at(-1));
        assert.equal(snapshot.uncommitted.length, CHANGED);
      },
    },
    verify: {
      prepare: () => ({ args: [CLI, 'verify', '--json', '--codex-home', homeWithoutHook], cwd: project }),
      check: ({ stdout }) => assert.equal(JSON.parse(stdout).written.length, CHANGED),
    },
  };
}
