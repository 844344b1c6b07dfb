// `npm test` runs a sample of each matrix. CODEX_ROLES_MATRIX=all, which .ci/run sets, runs every row.
import { basename } from 'node:path';
import { expect } from '@jest/globals';

/** Also for large inputs, long property runs and other repeats of what the default run proves. */
export const WHOLE_MATRIX = process.env.CODEX_ROLES_MATRIX === 'all';

// Each test file starts at a row of its own, so that the suite as a whole still meets every row.
let turn = Buffer.from(basename(expect.getState().testPath)).reduce((sum, byte) => sum + byte);

/** Every row in the whole matrix, and otherwise one. It is the same one on every run. */
export const sample = (rows) => (WHOLE_MATRIX ? rows : [rows[turn++ % rows.length]]);
