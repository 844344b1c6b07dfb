// `npm start`, in a checkout without node_modules.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { OLDEST_CODEX } from '../../src/codex/version.ts';
import { CODEXES } from '../support/codex.js';
import { sample } from '../support/matrix.js';
import { ROOT, Sandbox, write } from '../support/sandbox.js';

const STAGED = /triager +small +gpt-5-mini-2025-08-07 +\w+ +resolved/;

function bareCheckout() {
  const box = new Sandbox();
  for (const name of ['package.json', 'dist', 'fixtures', 'scripts'])
    fs.cpSync(join(ROOT, name), box.path(name), { recursive: true });
  const [bin, temp] = ['bin', 'temp'].map((name) => join(box.root, name));
  for (const folder of [bin, temp]) fs.mkdirSync(folder);
  const start = (...path) =>
    box.start(process.execPath, ['scripts/sample.js'], { env: { PATH: [bin, ...path].join(':'), TMPDIR: temp } });
  return { box, bin, temp, start };
}

test.each(sample(CODEXES))('with Codex $version it shows a review by run', async ({ binary }) => {
  const { box, temp, start } = bareCheckout();
  const { status, output } = await start(dirname(binary), '/usr/bin', '/bin');
  expect(output).toMatch(STAGED);
  expect(output).toContain('$ codex-roles run ');
  expect(output).toContain('warning at src/cart.js:2 (reviewer)');
  expect(output).toContain('reviewer examined 2 of 2 changed files');
  expect(output).toContain('3 of 3 tasks done, 2 findings');
  expect(status).toBe(0);
  expect(fs.readdirSync(temp).filter((name) => name.startsWith('codex-roles'))).toEqual([]);
  expect(fs.existsSync(box.home)).toBe(false);
});

test.each([
  ['no Codex', undefined],
  ['a Codex that is too old', '#!/bin/sh\necho codex-cli 0.99.0\n'],
])('with %s it stages and prints the table', async (_, codex) => {
  const { bin, start } = bareCheckout();
  if (codex) fs.chmodSync(write(join(bin, 'codex'), codex), 0o755);
  const { status, stdout } = await start();
  expect(stdout).toMatch(STAGED);
  expect(stdout).toContain(`There is no Codex ${OLDEST_CODEX} or later on PATH`);
  expect(status).toBe(0);
});
