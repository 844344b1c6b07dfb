// Secrets that a model quotes, as GitHub gets them from the real runner.
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { runnerTest } from '../../support/real-runner/job.js';
import { read } from '../../support/sandbox.js';
import { CODEX, finds, ourStep, review } from './review.js';

const quoting = (message) => ({ severity: 'error', file: 'src/a.js', line: 1, message });

runnerTest('the runner can mask a secret that only it knows, wherever we show it', async () => {
  const values = ['Made$Up42pass', 'Made|Up`<b>&"\\_42', 'Made *Up* @42 [x]', 'Made#Up:a\nMade~Up@b', '::MadeUp42'];
  const cut = `${'word '.repeat(398)}${values[0]}`;
  const job = await review({
    secrets: Object.fromEntries(values.map((value, index) => [`SECRET_${index}`, value])),
    steps: [ourStep({ transcript: true }), { run: `${CODEX} >/dev/null` }],
    worker: finds(...values.map((value, index) => quoting(`${value} is secret ${index}`)), quoting(cut)),
  });
  const annotations = job.annotations.map(({ title, message }) => `${title} ${message}`).join('\n');
  for (const view of [job.summaries.at(-1), job.log, annotations]) {
    expect(view.match(/\*\*\* is secret \d/g).length).toBeGreaterThanOrEqual(values.length);
    expect(view).not.toContain('Made');
  }
});

runnerTest('the value of a variable named like a secret is in nothing that we write', async () => {
  const password = 'Made"Up42pass';
  const env = { DB_PASSWORD: password };
  const job = await review({
    steps: [
      ourStep({ command: CODEX, sarif: 'out.sarif', transcript: true }, { id: 'review', env }),
      {
        if: 'always()',
        env: { REPORT: `\${{ steps.review.outputs.report }}`, ANSWERS: `\${{ steps.review.outputs.answers }}` },
        run: 'cp "$REPORT" report.json; echo "$ANSWERS" > answers.json',
      },
    ],
    spawns: ['reviewer', password],
    worker: finds(quoting(`The password is ${password}.`)),
    lastWords: `The password is ${password}.`,
  });
  const files = ['report.json', 'answers.json', 'out.sarif'].map((name) => read(join(job.workspace, name)));
  // The runner itself lists the step's variables above our output.
  const log = job.steps[2].log.replace(/DB_PASSWORD: .*/, '');
  for (const view of [...files, log, job.summaries[0], JSON.stringify(job.annotations)]) {
    expect(view).toContain('The password is ***.');
    expect(view).not.toContain('Up42pass');
  }
});
