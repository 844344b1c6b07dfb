// A PID namespace for a test whose subject looks for a process to signal, so that a mistake can reach nothing else.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { test } from '@jest/globals';
import { defer } from './cleanup.js';
import { read } from './sandbox.js';

const IS_ROOT = process.getuid() === 0;
const UNSHARE = [...(IS_ROOT ? [] : ['--map-current-user']), '--pid', '--fork', '--mount-proc', '--kill-child'];
const AS_USER = IS_ROOT ? [] : ['--user', '--preserve-credentials'];

/** `test`, skipped on a machine that gives no PID namespace. */
export const isolatedTest = spawnSync('unshare', [...UNSHARE, 'true']).status === 0 ? test : test.skip;

const childOf = (pid) => Number.parseInt(read(`/proc/${pid}/task/${pid}/children`), 10);

/**
 * From now on, all that the sandbox starts runs in one new PID namespace, which ends with the test. That includes
 * what a `Rig` or a `Job` starts through it. The test's own servers stay outside, and are reached as before.
 */
export async function isolate(box) {
  // The first process collects orphans. When its input closes, the kernel ends all the others.
  const keeper = spawn('unshare', [...UNSHARE, 'sh', '-c', 'echo; cat; exit'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const closed = once(keeper, 'close');
  await Promise.race([once(keeper.stdout, 'data'), closed.then(() => Promise.reject(new Error('no PID namespace')))]);
  defer(() => {
    keeper.stdin.end();
    return closed;
  });
  const enter = ['--target', String(childOf(keeper.pid)), ...AS_USER, '--pid', '--mount'];

  const start = box.start.bind(box);
  box.isIsolated = true;
  box.start = (program, args, options = {}) => {
    const running = start('nsenter', [...enter, 'env', '-C', options.cwd ?? box.project, program, ...args], options);
    // `running.child` is nsenter, which passes no signal on.
    return Object.assign(running, { signal: (name) => process.kill(childOf(running.child.pid), name) });
  };
  return {
    /** The command lines of what is alive in there. */
    processes: () =>
      execFileSync('nsenter', [...enter, 'ps', '-A', '-ww', '-o', 'stat=,args='], { encoding: 'utf8' })
        .split('\n')
        .map((line) => /^[^Z]\S* +(.*)/.exec(line)?.[1])
        .filter((line) => line && !/^(sh -c echo; cat; exit|cat|ps -A .*)$/.test(line)),
  };
}
