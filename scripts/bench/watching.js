// `stage -- <command>`, watching a command that writes a large rollout at an even pace.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { team } from './hook-calls.js';
import { once, throughShell } from './measure.js';

/** What our own process used while the command ran: a share of one core, its peak in MB, and the bytes that it read. */
export function watchedRun(folder, megabytes, seconds) {
  const { project, staging } = team(folder, 'max-tokens: 9000000000');
  const output = join(folder, 'watching.json');
  const command = [process.execPath, resolve('scripts/bench/write-rollout.js'), megabytes, seconds].map(String);
  const args = ['--require', resolve('scripts/bench/watch-probe.cjs'), ...staging, '--no-hook', '--', ...command];
  once(
    throughShell({
      prepare: () => ({ args, cwd: project, env: { PROBE_OUTPUT: output } }),
      check: ({ status, stdout, stderr }) => assert.equal(status, 0, stderr + stdout),
    }),
  );
  const used = JSON.parse(fs.readFileSync(output, 'utf8'));
  assert.ok(used.megabytesRead >= megabytes, 'The run was not watched to its end.');
  return used;
}
