import { expect, test } from '@jest/globals';
import { FLOWS } from '../../support/flows.js';
import { Job } from '../../support/runner.js';
import { agentFile, Sandbox, snapshot } from '../../support/sandbox.js';
import { catalogServer, openAiList } from '../../support/servers.js';

test('each Codex workflow is judged by its own aliases and main model, and nothing is written', async () => {
  const box = new Sandbox(FLOWS);
  const before = snapshot(box.project);
  const server = await catalogServer(openAiList('gpt-5.4', { id: 'old', shutdown_date: '2999-01-01' }));
  const step = await new Job(box).uses({ mode: 'check', workflow: 'flows/**/*.md', catalog: server.url });

  expect(step.status).toBe(1);
  expect(step.commands.map(({ title, file, line }) => `${title} ${file}:${line}`)).toEqual([
    'model_unavailable flows/a.md:17',
    'model_unavailable flows/b.md:4',
    'expression_not_evaluated flows/plain.md:4',
    'model_retiring flows/a.md:10',
  ]);
  expect(step.report.resolutions.filter(({ role }) => role === 'w').map((record) => record.resolved_model)).toEqual([
    'old',
    'gpt-5.4',
  ]);
  expect(step.report.not_checked).toEqual([
    { file: 'flows/claude.md', reason: 'its engine is "claude"' },
    { file: 'flows/default.md', reason: 'its engine is "copilot"' },
    { file: 'flows/github.md', reason: 'its provider is "github"' },
    { file: 'flows/shared/c.md', reason: expect.stringContaining('it is an import') },
  ]);
  expect(step.summary).toContain('| gone | dead: model_unavailable | flows/a.md, flows/b.md |');
  expect(step.summary).toContain('| old | retiring: it will be shut down on 2999-01-01 | flows/a.md |');
  expect(step.summary).toContain('| flows/claude.md | its engine is "claude" |');
  // One fetch for all, and the one refresh that a dead model causes.
  expect(server.requests).toHaveLength(2);
  expect([snapshot(box.project), snapshot(box.home), step.exported]).toEqual([before, null, {}]);
  expect(await step.post()).toMatchObject({ status: 0, output: '' });
});

test('of one name in two folders, a dead model is blamed on the file that names it', async () => {
  const box = new Sandbox({
    '.claude/agents/a.md': agentFile('a', 'gpt-4-dead'),
    '.github/agents/a.agent.md': agentFile('a', 'gpt-5.4'),
  });
  const { stdout } = await box.cli(['check', '--catalog', 'catalog.json']);
  const rows = stdout.split('\n').filter((line) => line.includes('gpt-4-dead'));
  expect(rows.join(' ').match(/\S+\.md/g)).toEqual(['.claude/agents/a.md']);
});
