import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { agentFile, codesOf, Sandbox } from '../../support/sandbox.js';

test('of several syncs at once, each passes, and the files are whole', async () => {
  const names = Array.from({ length: 200 }, (_, index) => `a${index}`);
  const box = new Sandbox(Object.fromEntries(names.map((name) => [`.claude/agents/${name}.md`, agentFile(name)])));
  const run = (mode) => box.report([mode, '--catalog', 'catalog.json']);
  const reports = await Promise.all(Array.from({ length: 5 }, () => run('sync')));
  expect(reports.map(({ status, diagnostics }) => [status, diagnostics])).toEqual(Array(5).fill([0, []]));
  expect([fs.readdirSync(box.path('.codex')), fs.readdirSync(box.path('.codex/agents')).length]).toEqual([
    ['agents'],
    200,
  ]);
  expect(codesOf(await run('check'))).toEqual([]);
});
