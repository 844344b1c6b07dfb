// `npm run bench`: times the shipped files against bare Node and two converters. `-- --no-peers` leaves those out,
// and `-- --only NAME` runs one of `PARTS`. `pushes` replays the history of `--repository FOLDER` up to `--until REF`,
// as `--pull-requests N`.

import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { CODEXES } from '../../__tests__/support/codex.js';
import { OVER_THE_LIMIT, UNDER_THE_LIMIT } from '../../__tests__/support/large-inputs.js';
import { largeCheckout } from './checkout.js';
import { bareNode, installPeers, ours, peers, reading } from './contenders.js';
import { dispatched, WORK } from './dispatching.js';
import {
  afterLargeAppend,
  budgetedCall,
  checkedAnswer,
  checkedCommand,
  checkedPatch,
  plainSpawn,
} from './hook-calls.js';
import { medianPeaks, medianTimes } from './measure.js';
import { timesOfModes } from './modes.js';
import { provedChange } from './proof.js';
import { comparePushes } from './pushes.js';
import { watchedRun } from './watching.js';

const PARTS = { modes, staging, hook, checkout, proof, watching, limits, dispatch, scale, pushes };

const text = { type: 'string' };
const { values: flags } = parseArgs({
  options: { only: text, 'no-peers': { type: 'boolean' }, repository: text, until: text, 'pull-requests': text },
});
const parts = Object.keys(PARTS).filter((name) => name === (flags.only ?? name));
if (parts.length === 0) throw new Error(`--only takes one of ${Object.keys(PARTS).join(', ')}.`);

const wantsPeers = parts.includes('staging') && !flags['no-peers'];
const runsRulesync = Number.parseInt(process.versions.node, 10) >= 22;
const PEERS = wantsPeers ? [...(runsRulesync ? ['rulesync'] : []), 'ruler'] : [];

const folder = mkdtempSync(join(tmpdir(), 'codex-roles-bench-'));
const missed = [];
const COLUMNS = ['command', 'action', ...PEERS];

/** Prints each value as a multiple of its base. The target binds only our own columns. */
function row(work, values, baseOf, target, unit = 'ms') {
  const cells = COLUMNS.map((name) => {
    if (values[name] === undefined) return '';
    const ratio = values[name] / baseOf(name);
    if (['command', 'action'].includes(name) && ratio > target) missed.push(`${work}, ${name}`);
    return `${ratio.toFixed(2)} (${Math.round(values[name])} ${unit})`;
  });
  console.log(`| ${[work, ...cells, target ?? 'none'].join(' | ')} |`);
}

async function modes() {
  for (const size of [
    { agents: 4, files: 3 },
    { agents: 200, files: 3000 },
  ]) {
    for (const [mode, times] of Object.entries(await timesOfModes(folder, CODEXES.at(-1), size)))
      row(`\`${mode}\` with ${size.agents} agents and ${size.files} changed files, in seconds`, times, () => 1000);
  }
}

function staging() {
  const field = (count) => ({ node: bareNode, ...ours(folder, count), ...peers(folder, PEERS, count) });
  const [few, many, most] = [4, 200, 2000].map(field);
  const times = [medianTimes(few, 11), medianTimes(many, 7), medianTimes(most, 3)];
  const peaks = medianPeaks(many, folder);
  for (const [index, agents] of ['4 agents', '200 agents'].entries()) {
    const fasterPeer = Math.min(...PEERS.map((name) => times[index][name]));
    row(`${agents}, times \`node -e 0\``, times[index], () => times[index].node);
    if (PEERS.length > 0) row(`${agents}, times the faster peer`, times[index], () => fasterPeer, 0.5);
  }
  row('2,000 agents, times its own 200', times[2], (name) => times[1][name], 10);
  row('Peak memory at 200 agents, times bare Node', peaks, () => peaks.node, 2, 'MB');
}

const OWN_SCHEMA = {
  type: 'object',
  required: ['summary', 'files'],
  properties: { summary: { type: 'string' }, files: { type: 'array', items: { type: 'string', pattern: '^src/' } } },
};

function hook() {
  const calls = {
    'One hook call, times `node -e 0`': [plainSpawn(folder, 0), 1.5],
    'One hook call after 10,000 ledger entries': [plainSpawn(folder, 10_000), 1.5],
    'A call with budgets on': [budgetedCall(folder), 1.5],
    'The same with 20,000 ledger entries and a rollout of 100 MB': [budgetedCall(folder, 20_000, 100), 1.5],
    'A call that checks a shell command': [checkedCommand(folder), 1.5],
    'A call that checks a patch': [checkedPatch(folder), 1.6],
    'A call that checks an answer of the built-in form': [checkedAnswer(folder, 'findings'), 2.5],
    "A call that checks an answer against a user's schema": [checkedAnswer(folder, OWN_SCHEMA), 2.5],
  };
  const contenders = Object.fromEntries(Object.entries(calls).map(([work, [call]]) => [work, call]));
  const times = medianTimes({ node: bareNode, ...contenders }, 41);
  for (const [work, [, target]] of Object.entries(calls)) row(work, { command: times[work] }, () => times.node, target);

  const once = medianTimes({ node: bareNode, first: afterLargeAppend(folder, 100) }, 5);
  row('The one call that first reads 100 MB of a rollout', { command: once.first }, () => once.node);
}

function checkout() {
  const times = medianTimes(largeCheckout(folder, 100_000), 7);
  row("The hook's look at 100,000 files, times `git status`", { command: times.hook }, () => times.git, 3);
  row('All of `verify` on them with no hook, times `git status`', { command: times.verify }, () => times.git, 3);
}

/** The watchdog ends a hook call after this long. */
const HOOK_LIMIT_MS = 8000;

function proof() {
  for (const [size, lines] of Object.entries({ '6 MB': 40, '50 MB': 330 })) {
    const [small, large] = [300, 3000].map((count) => medianTimes(provedChange(folder, count, lines), 3));
    for (const [work, time] of Object.entries(large)) {
      row(`3,000 changed files of ${size}, ${work}, times that for 300`, { command: time }, () => small[work], 10);
      if (work.includes('hook'))
        row("The same, times the hook's time limit", { command: time }, () => HOOK_LIMIT_MS, 1);
    }
  }
}

function watching() {
  const { percentOfACore, peak, megabytesRead } = watchedRun(folder, 100, 60);
  row('Watching 100 MB that come in a minute, in percent of a core', { command: percentOfACore }, () => 1, 2, '%');
  row('Its peak memory, times 100 MB', { command: peak }, () => 100, 1, 'MB');
  // The rollout is a little larger than 100 MB, and a line that is still being written is read again.
  row('What it reads, times the rollout', { command: megabytesRead }, () => 100, 1.01, 'MB');
}

function limits() {
  const timesOf = (cases, make) =>
    medianTimes(Object.fromEntries(Object.entries(cases).map(([name, each]) => [name, make(name, each)])), 3);
  const worst = (score, names) => names.reduce((a, b) => (score(b) > score(a) ? b : a));

  const refusals = timesOf(OVER_THE_LIMIT, (name, { files }) => reading(folder, name, files(), 1));
  const slowest = worst((name) => refusals[name], Object.keys(refusals));
  row(`Slowest refusal (${slowest}), in seconds`, { command: refusals[slowest] }, () => 1000, 1);

  const [small, large] = [2e5, 2e6].map((size) =>
    timesOf(UNDER_THE_LIMIT, (name, make) => reading(folder, `${name} ${size}`, { 'workflow.md': make(size) }, 0)),
  );
  const steepest = worst((name) => large[name] / small[name], Object.keys(large));
  row(`Steepest growth for ten times the input (${steepest})`, { command: large[steepest] }, () => small[steepest], 10);
}

async function dispatch() {
  for (const codex of CODEXES) {
    const { seconds } = await dispatched(folder, codex, WORK.items, 60, { seconds: 5 });
    const work = `\`run\` on Codex ${codex.version}: 60 tasks of 5 s, 6 at once, times the model's 50 s`;
    row(work, { command: seconds }, () => 50, 1.25, 's');
  }
}

const GROWTH = [
  ['seconds', 'time', 's'],
  ['peak', 'peak memory', 'MB'],
  ['codexPeak', "Codex's peak memory", 'MB'],
  ['loopback', 'bytes on loopback', 'MB'],
];

/** With 429s, dropped streams and a request that is never answered. */
async function scale() {
  for (const codex of CODEXES) {
    for (const [kind, amount] of Object.entries({ files: 3000, items: 1000 })) {
      const small = await dispatched(folder, codex, WORK[kind], amount / 10, { hasMishaps: true });
      const large = await dispatched(folder, codex, WORK[kind], amount, { hasMishaps: true });
      for (const [key, name, unit] of GROWTH) {
        const work = `\`run\` on Codex ${codex.version}: ${amount} ${kind}, ${name}, times that of ${amount / 10}`;
        row(work, { command: large[key] }, () => small[key], 10, unit);
      }
    }
  }
}

function pushes() {
  missed.push(...comparePushes(folder, flags));
}

try {
  if (wantsPeers && !runsRulesync) console.log('rulesync is left out: it needs Node 22 or later.');
  if (PEERS.length > 0) installPeers(folder, PEERS);
  console.log(
    `Node ${process.versions.node}, ${process.platform} ${process.arch}, ${cpus().length} x ${cpus()[0].model}\n`,
  );
  if (flags.only !== 'pushes')
    console.log(`| Work | ${COLUMNS.join(' | ')} | Target |\n|${' --- |'.repeat(COLUMNS.length + 2)}`);
  for (const name of parts) await PARTS[name]();
} finally {
  rmSync(folder, { recursive: true, force: true });
}
console.log(missed.length > 0 ? `\nMissed: ${missed.join('; ')}` : '\nEvery target is met.');
process.exitCode = missed.length > 0 ? 1 : 0;
