// Counts what a review of each push sends to the provider, beside open-code-review.
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { installPeers } from './contenders.js';
import { BASE_ENV } from './measure.js';

/** Of the peer's requests, and of its bytes. */
const TARGET = 0.5;

const NAMESPACE = ['--map-root-user', '--net', '--pid', '--fork', '--mount-proc', '--kill-child'];
const WITH_LOOPBACK = ['sh', '-c', 'ip link set lo up && "$@"', 'sh'];

function gitRunsThePeer() {
  const [major, minor] = execFileSync('git', ['--version'], { encoding: 'utf8' }).match(/\d+/g).map(Number);
  return major > 2 || minor >= 41;
}

function replayed(options) {
  const replay = [process.execPath, resolve('scripts/bench/replay.js'), JSON.stringify(options)];
  const stdio = ['ignore', 'pipe', 'inherit'];
  return JSON.parse(execFileSync('unshare', [...NAMESPACE, ...WITH_LOOPBACK, ...replay], { env: BASE_ENV, stdio }));
}

const megabytes = (bytes) => (bytes / 1e6).toFixed(2);

/** Prints a table of its own, and gives the targets that were missed. */
export function comparePushes(folder, flags) {
  const { repository = '.', until = 'HEAD', 'pull-requests': amount = 15 } = flags;
  if (!/^[1-9]\d*$/.test(amount)) throw new Error('--pull-requests takes a whole number above 0.');
  const hasPeer = !flags['no-peers'] && gitRunsThePeer();
  if (!hasPeer && !flags['no-peers']) console.log('open-code-review is left out: it needs git 2.41 or later.');
  if (hasPeer) installPeers(folder, ['open-code-review']);
  const { commit, codex, pushes, files, rows } = replayed({
    folder,
    repository,
    until,
    amount: Number(amount),
    hasPeer,
  });

  const peer = rows.find(({ isBase }) => isBase)?.all;
  const share = (all, key) => (peer ? ` (${(all[key] / peer[key]).toFixed(2)})` : '');
  console.log(
    `\n${pushes} pushes to ${amount} pull requests up to ${commit}, with ${files} files in all, on Codex ${codex}\n`,
  );
  console.log(`| Reviewer | Requests | MB | Files skipped | First pushes: requests | MB |\n|${' --- |'.repeat(6)}`);
  for (const { name, all, first } of rows) {
    const whole = all
      ? [all.requests + share(all, 'requests'), megabytes(all.bytes) + share(all, 'bytes'), all.skipped]
      : ['', '', ''];
    console.log(`| ${[name, ...whole, first.requests, megabytes(first.bytes)].join(' | ')} |`);
  }
  return rows
    .filter(({ hasTarget }) => hasTarget)
    .flatMap(({ name, all }) => [
      ...['requests', 'bytes'].filter((key) => peer && all[key] > TARGET * peer[key]).map((key) => `${name}, ${key}`),
      ...(all.skipped > 0 ? [`${name}, skipped files`] : []),
    ]);
}
