import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Nothing else is inherited. NODE_EXTRA_CA_CERTS, for one, adds about 60 ms to every start of Node. */
export const BASE_ENV = { PATH: process.env.PATH };

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * A contender has `prepare()`, which gives `{ program, args, cwd, env, input }` for one fresh run, and
 * `check(result)`, which throws unless that run did its work. Neither is timed.
 */
export function once(contender, extraEnv) {
  const { program = process.execPath, args, env, ...options } = contender.prepare();
  const start = performance.now();
  const result = spawnSync(program, args, {
    ...options,
    env: { ...BASE_ENV, ...env, ...extraEnv },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const milliseconds = performance.now() - start;
  contender.check(result);
  return milliseconds;
}

/** The median milliseconds of each contender. They take turns, so that a busy moment slows them all alike. */
export function medianTimes(contenders, rounds) {
  const entries = Object.entries(contenders);
  const samples = entries.map(() => []);
  // The first round only warms the caches.
  for (let round = 0; round <= rounds; round++) {
    for (const [index, [, contender]] of entries.entries()) samples[index].push(once(contender));
  }
  return Object.fromEntries(entries.map(([name], index) => [name, median(samples[index].slice(1))]));
}

/** A forked child starts with its parent's peak of memory, so a small shell stands in between. dash would drop INPUT_CODEX-HOME. */
export const throughShell = (contender) => ({
  ...contender,
  prepare() {
    const { args, ...run } = contender.prepare();
    return { ...run, program: 'bash', args: ['-c', '"$@"; exit $?', 'sh', process.execPath, ...args] };
  },
});

/** The median peak of resident memory, in MB, from runs of their own: the probe would add to the time. */
export function medianPeaks(contenders, folder) {
  const [probe, output] = [join(folder, 'peak.cjs'), join(folder, 'peak')];
  const report = `require('node:fs').writeFileSync(${JSON.stringify(output)}, String(process.resourceUsage().maxRSS))`;
  writeFileSync(probe, `process.on('exit', () => ${report})`);
  const peak = (contender) => {
    once(throughShell(contender), { NODE_OPTIONS: `--require ${JSON.stringify(probe)}` });
    return Number(readFileSync(output, 'utf8')) / 1024;
  };
  return Object.fromEntries(
    Object.entries(contenders).map(([name, each]) => [name, median([peak(each), peak(each), peak(each)])]),
  );
}
