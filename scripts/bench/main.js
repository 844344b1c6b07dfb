// `npm run bench`: times the shipped files against bare Node and two converters. `-- --no-peers` leaves those out.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { OVER_THE_LIMIT, UNDER_THE_LIMIT } from '../../__tests__/support/large-inputs.js';
import { bareNode, hookCall, installPeers, ours, peers, reading } from './contenders.js';
import { medianPeaks, medianTimes } from './measure.js';

const runsRulesync = Number.parseInt(process.versions.node, 10) >= 22;
const PEERS = process.argv.includes('--no-peers') ? [] : [...(runsRulesync ? ['rulesync'] : []), 'ruler'];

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
  console.log(`| ${[work, ...cells, target].join(' | ')} |`);
}

function staging() {
  const field = (count) => ({ node: bareNode, ...ours(folder, count), ...peers(folder, PEERS, count) });
  const [few, many, most] = [4, 200, 2000].map(field);
  const times = [medianTimes(few, 21), medianTimes(many, 15), medianTimes(most, 5)];
  const peaks = medianPeaks(many, folder);
  row('4 agents, times `node -e 0`', times[0], () => times[0].node, 3);
  row('200 agents, times `node -e 0`', times[1], () => times[1].node, 6);
  row('2,000 agents, times its own 200', times[2], (name) => times[1][name], 10);
  row('Peak memory at 200 agents, times bare Node', peaks, () => peaks.node, 2, 'MB');
}

function hook() {
  const times = medianTimes({ node: bareNode, empty: hookCall(folder, 0), long: hookCall(folder, 10_000) }, 101);
  row('One hook call, times `node -e 0`', { command: times.empty }, () => times.node, 1.3);
  row('One hook call after 10,000 ledger entries', { command: times.long }, () => times.node, 1.5);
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

try {
  if (!runsRulesync) console.log('rulesync is left out: it needs Node 22 or later.');
  if (PEERS.length > 0) installPeers(folder, PEERS);
  console.log(
    `Node ${process.versions.node}, ${process.platform} ${process.arch}, ${cpus().length} x ${cpus()[0].model}\n`,
  );
  console.log(`| Work | ${COLUMNS.join(' | ')} | Target |\n|${' --- |'.repeat(COLUMNS.length + 2)}`);
  staging();
  hook();
  limits();
} finally {
  rmSync(folder, { recursive: true, force: true });
}
console.log(missed.length > 0 ? `\nMissed: ${missed.join('; ')}` : '\nEvery target is met.');
process.exitCode = missed.length > 0 ? 1 : 0;
