import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { OVER_THE_LIMIT, UNDER_THE_LIMIT } from '../../support/large-inputs.js';
import { agentBlock, agentFile, Sandbox, snapshot } from '../../support/sandbox.js';

const SMALL_HEAP = { node: ['--max-old-space-size=256'] };
const stage = (box) => box.report(['stage', ...box.flags([])], SMALL_HEAP);

test.each(Object.entries(OVER_THE_LIMIT))('%s is refused by the name of its limit', async (_, { files, names }) => {
  const box = new Sandbox(files());
  expect(await stage(box)).toMatchObject({ status: 1, diagnostics: [{ message: expect.stringContaining(names) }] });
  expect(box.roles()).toEqual({});
});

test.each(Object.entries(UNDER_THE_LIMIT))('[matrix] nearly 2 MiB of %s is read', async (_, workflowOf) => {
  const report = await stage(new Sandbox({ 'workflow.md': workflowOf(2_000_000) }));
  expect(report).toMatchObject({ status: 0, roles: [{ name: 'a' }] });
});

test('[matrix] the limits themselves are allowed', async () => {
  const chain = Array.from({ length: 16 }, (_, depth) => [`${depth}.md`, `{{#runtime-import? ${depth + 1}.md}}`]);
  const agents = Array.from({ length: 5000 }, (_, index) => agentBlock(`a${index}`, 'small')).join('');
  const workflow = `{{#runtime-import 0.md}}\n${agents}`.padEnd(2 ** 21);
  const box = new Sandbox({ ...Object.fromEntries(chain), 'workflow.md': workflow });
  expect(await stage(box)).toMatchObject({ status: 0 });
  expect(fs.readdirSync(box.inHome('agents'))).toHaveLength(5000);
});

test('a FIFO named x.md is refused by name', async () => {
  const box = new Sandbox({ 'agents/a.md': agentFile('a') });
  execFileSync('mkfifo', [box.path('agents/x.md')]);
  expect(await stage(box)).toMatchObject({
    status: 1,
    diagnostics: [{ code: 'file_unreadable', file: 'agents/x.md' }],
  });
  expect(snapshot(box.home)).toBeNull();
});
