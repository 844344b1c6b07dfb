// What the real runner does around our step: problem matchers, inputs and the size of variables.
import { expect } from '@jest/globals';
import { runnerTest } from '../../support/real-runner/job.js';
import { CODEX, finds, ourStep, review } from './review.js';

/** With a line that it takes for an error. The first three have the shapes that setup-node looks for. */
const MATCHERS = [
  ['src/a.js\n  1:14  error  x  no-undef', '^\\S.*$', '^\\s+\\d+:\\d+\\s+error\\s+(.*)$'],
  ['src/a.ts(1,2): error TS1: x', '^\\S.*\\(\\d+,\\d+\\): error TS\\d+: (.*)$'],
  ['src/a.js: line 1, col 2, Error - x (no-undef)', '^.+: line \\d+, col \\d+, Error - (.+) \\(.+\\)$'],
  ['src/a.go:1:2: x', '\\.go:\\d+:\\d+: (.*)'],
];

runnerTest('problem matchers make no annotation of what a model quotes, and still serve later steps', async () => {
  const problemMatcher = MATCHERS.map(([, ...patterns], index) => ({
    owner: `matcher-${index}`,
    pattern: patterns.map((regexp) => ({ regexp, ...(regexp.includes('(.') && { message: 1 }) })),
  }));
  const quotes = MATCHERS.map(([quote]) => quote);
  const job = await review({
    files: { 'matchers.json': { problemMatcher }, 'lint.txt': `${quotes.join('\n')}\n` },
    steps: [
      { run: 'echo "::add-matcher::matchers.json"' },
      ourStep({ command: CODEX.replace('--json ', '') }),
      { if: 'always()', run: 'cat lint.txt' },
    ],
    worker: finds(
      { severity: 'error', file: 'src/a.js', line: 2, message: 'It can throw.' },
      { severity: 'note', message: `The linters say:\n${quotes.join('\n')}\n${'  1:14  error  x\n'.repeat(10)}` },
    ),
    lastWords: `${quotes.slice(0, 3).join('\n')}\n::error::a command\n##[error]another`,
  });
  const [ours, later] = job.steps.slice(3);
  expect(ours.annotations.map(({ level, title }) => `${level} ${title}`)).toEqual([
    'failure reviewer',
    'failure finding_reported',
    'notice reviewer',
  ]);
  expect(ours.log).toContain('::error::a command');
  expect(ours.log).toMatch(/✗ error at src\/a\.js:2.*\n +It can throw\.\n/);
  expect(later.annotations).toHaveLength(MATCHERS.length);
});

runnerTest('a misspelt input is refused, and the inputs of an action around ours are not', async () => {
  const around = {
    inputs: { colour: { default: 'red' } },
    runs: { using: 'composite', steps: [ourStep({ mode: 'check' })] },
  };
  const job = await review({
    actions: { 'someone/around': { 'action.yml': around } },
    steps: [{ uses: 'someone/around@v1', with: { colour: 'green' } }, ourStep({ rules_from: 'base', command: CODEX })],
  });
  expect(job.steps.slice(2, 4).map(({ conclusion }) => conclusion)).toEqual(['succeeded', 'failed']);
  expect(job.annotations.find(({ title }) => title === 'usage')?.message).toMatch(
    /no input "rules_from"\. Did you mean "rules-from"\?/,
  );
  expect(job.rig.model.requests).toEqual([]);
});

runnerTest('answers that are too large for a variable reach the next step as a file', async () => {
  const notes = Array.from({ length: 50 }, (_, index) => ({
    severity: 'note',
    message: `${index} ${'word '.repeat(600)}`,
  }));
  const job = await review({
    steps: [
      ourStep({ command: CODEX }, { id: 'review' }),
      {
        env: { ANSWERS: `\${{ steps.review.outputs.answers-file }}` },
        run: `node -p '"Read " + require(process.env.ANSWERS).reviewer[0].findings.length'`,
      },
      { env: { ANSWERS: `\${{ steps.review.outputs.answers }}` }, run: 'true', name: 'Through a variable' },
    ],
    worker: finds(...notes),
  });
  expect(job.steps[3].log).toContain('Read 50\n');
  expect(job.steps[4].annotations[0].message).toContain('Argument list too long');
});
