import { spawnSync } from 'node:child_process';
import { test } from '@jest/globals';

/** `test`, skipped on a machine without that program. .ci/run installs it. */
export const testWith = (program) => (spawnSync('sh', ['-c', `command -v ${program}`]).status === 0 ? test : test.skip);
