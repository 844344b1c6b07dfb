// Whole jobs on GitHub's real runner, with the real Codex.
import fs from 'node:fs';
import { expect } from '@jest/globals';
import { NEVER } from '../../support/model.js';
import { runJob, runnerTest } from '../../support/real-runner/job.js';
import { agentFile, read, until } from '../../support/sandbox.js';
import { CODEX, finds, ourStep, review } from './review.js';

const headingsOf = ({ summaries }) => summaries.map((summary) => summary.split('\n')[0]);
const conclusionsOf = ({ steps }) => steps.slice(2, -1).map(({ conclusion }) => conclusion);
const errorsOf = ({ annotations }) => annotations.filter(({ level }) => level === 'failure').map(({ title }) => title);

function expectCleaned({ rig: { box, config } }) {
  expect(['agents', 'codex-roles', 'hooks.json'].filter((name) => fs.existsSync(box.inHome(name)))).toEqual([]);
  expect(read(box.inHome('config.toml'))).toBe(config);
}

runnerTest('a green job has one summary, and hands its outputs on', async () => {
  const job = await review({
    steps: [ourStep({ command: CODEX }, { id: 'review' })],
    worker: finds(),
    outputs: { roles: `\${{ steps.review.outputs.roles }}` },
  });
  expect(job).toMatchObject({ conclusion: 'succeeded', annotations: [], outputs: { roles: '["reviewer"]' } });
  expect(headingsOf(job)).toEqual([expect.stringMatching(/^## ✅ codex-roles passed: 1 of 1 worker completed/)]);
  expectCleaned(job);
});

runnerTest('a finding turns the job red in the post step, on its line', async () => {
  const job = await review({
    steps: [ourStep({}), { run: CODEX }],
    worker: finds({ severity: 'error', file: 'src/a.js', line: 2, message: 'It can throw.' }),
  });
  expect([job.conclusion, ...conclusionsOf(job)]).toEqual(['failed', 'succeeded', 'succeeded', 'failed']);
  expect(job.annotations[0]).toMatchObject({ level: 'failure', path: 'src/a.js', startLine: 2 });
  expect(headingsOf(job)).toEqual([
    '## ℹ️ codex-roles staged 1 role. Codex has yet to run',
    expect.stringMatching(/^## ❌ codex-roles failed/),
  ]);
  expect(job.log).not.toContain('codex-roles passed');
  expectCleaned(job);
});

runnerTest('a dead model fails the job before Codex starts', async () => {
  const job = await review({
    files: { 'agents/reviewer.md': agentFile('reviewer', 'gpt-gone') },
    steps: [ourStep({}), { run: CODEX }],
  });
  expect([job.conclusion, ...conclusionsOf(job)]).toEqual(['failed', 'failed', 'skipped', 'succeeded']);
  expect(job.annotations).toMatchObject([{ title: 'model_unavailable', path: 'agents/reviewer.md', startLine: 4 }]);
  expect(job.rig.model.requests).toEqual([]);
  expectCleaned(job);
});

runnerTest('a cancel ends Codex with the step, and is reported once', async () => {
  const job = await review({
    steps: [ourStep({ command: CODEX }), { if: 'always()', run: 'ps -A -o comm=' }],
    async *worker() {
      yield NEVER;
    },
    onStart: ({ cancel, model }) => until(() => model.workerRequests().length > 0).then(cancel),
  });
  expect(job.conclusion).toBe('canceled');
  expect(job.steps[3].log).toContain('Runner.Worker');
  expect(job.steps[3].log).not.toMatch(/^codex/m);
  expect(errorsOf(job)).toContain('command_failed');
  expect(headingsOf(job)).toEqual([expect.stringMatching(/^## ❌ codex-roles failed/)]);
  expect(job.steps[4]).toMatchObject({ name: expect.stringMatching(/^Post /), annotations: [] });
  expectCleaned(job);
});

runnerTest('a named job gets its event, secrets, needs and stand-in actions, and has only loopback', async () => {
  const workflow = `
on: pull_request
jobs:
  first:
    runs-on: ubuntu-latest
    steps: [{ run: exit 1 }]
  second:
    needs: first
    runs-on: ubuntu-latest
    steps:
      - uses: someone/echo@v4
        with:
          text: \${{ github.event.number }} \${{ secrets.WORD }} \${{ needs.first.outputs.word }}
`;
  const echo = {
    'action.yml': { inputs: { text: {} }, runs: { using: 'node20', main: 'main.js' } },
    'main.js': "console.log('got', process.env.INPUT_TEXT, Object.keys(require('os').networkInterfaces()).join())",
  };
  const { conclusion, log } = await runJob({
    workflow,
    job: 'second',
    event: { name: 'pull_request', payload: { number: 7 } },
    contexts: { needs: { first: { result: 'success', outputs: { word: 'open' } } } },
    secrets: { WORD: 'hidden' },
    actions: { 'someone/echo': echo },
  });
  expect(conclusion).toBe('succeeded');
  expect(log).toContain('got 7 *** open lo\n');
});
