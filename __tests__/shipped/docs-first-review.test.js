// Follows docs/guides/first-review.md as a reader would: writes its files, runs its commands, and expects its output.

import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { load } from 'js-yaml';
import { commit, git, shell } from '../support/checkout.js';
import { isolate, isolatedTest } from '../support/namespace.js';
import { delegating, onEach, Rig } from '../support/rig.js';
import { Job } from '../support/runner.js';
import { CLI, fixture, ROOT, read, Sandbox } from '../support/sandbox.js';
import { v1, v2 } from '../support/surfaces.js';
import { done } from './results/review.js';

/** A block below a line such as "`a/b.md`:" is that file. */
const BLOCKS = [
  ...read(join(ROOT, 'docs/guides/first-review.md')).matchAll(/^(?:`(\S+)`:\n\n)?```(\w+)\n(.*?)^```/gms),
];

const CHANGE = { 'src/cart.js': 'export const first = (cart) =>\n  cart[0].name;\n', 'src/tax.js': 'export {};\n' };
const DEFECT = { severity: 'error', file: 'src/cart.js', line: 2, message: 'An empty cart has no first item.' };
const REMARK = { severity: 'note', file: 'src/tax.js', line: 1, message: 'The rate comes from the request.' };

const review = (...defects) => ({
  main: delegating(v2, ['reviewer', 'security']),
  async *worker({ text }) {
    if (!text.includes('FILE/1')) return done([], REMARK);
    yield* shell(v1, 'git diff origin/main');
    return done(Object.keys(CHANGE), ...defects);
  },
});

// The page sets hard-stop.
isolatedTest.each(onEach([v2]))('the first review goes as its page says: $title', async (where) => {
  const box = new Sandbox();
  await isolate(box);
  // As Codex's own default, this model has no price.
  const rig = await Rig.create({ ...where, surface: { ...v2, mainModel: 'gpt-6.3-astra' } }, box);
  const bin = join(box.root, 'bin');
  fs.mkdirSync(bin);
  fs.symlinkSync(CLI, join(bin, 'codex-roles'));
  fs.symlinkSync(where.codex.binary, join(bin, 'codex'));
  fs.writeFileSync(join(bin, 'curl'), `#!/bin/sh\ncat '${fixture('catalogs/openai.json')}'`, { mode: 0o755 });
  box.env.PATH = `${bin}:${box.env.PATH}`;
  git(box, 'init', '--quiet');

  rig.play(review(DEFECT));
  let printed;
  for (const [, file, language, text] of BLOCKS) {
    if (file === 'codex-roles.yml') {
      const written = load(read(box.path(file)));
      expect(load(text)).toMatchObject({
        ...written,
        aliases: { haiku: expect.any(String), opus: expect.any(String) },
      });
    }
    if (file) box.write({ [file]: text });
    else if (language === 'sh') {
      const isReview = text.includes('codex-roles stage');
      if (isReview) {
        git(box, 'update-ref', 'refs/remotes/origin/main', commit(box));
        commit(box, CHANGE);
      }
      printed = await box.start('sh', ['-ec', text]);
      expect(printed).toMatchObject({ status: isReview ? 1 : 0 });
    } else {
      for (const line of text.split('\n')) expect(printed.output).toContain(line);
    }
  }

  const { steps } = load(read(box.path('.github/workflows/review.yml'))).jobs.review;
  async function pullRequest(script) {
    const job = new Job(box, { env: { GITHUB_BASE_REF: 'main' } });
    await box.start('sh', ['-ec', steps.find(({ run }) => run).run], { env: job.env });
    const step = await job.uses(steps.find(({ uses }) => uses?.includes('/codex-roles@')).with);
    expect(step.status).toBe(0);
    await rig.run(script, { args: ['-m', steps.at(-1).with.model] });
    return step.post();
  }
  const fixed = await pullRequest(review());
  expect(fixed.status).toBe(0);
  expect(fixed.summary).toContain('reviewer examined 2 of 2 changed files');

  // The pull request's own rules have no say.
  commit(box, { 'codex-roles.yml': read(box.path('codex-roles.yml')).replace('fail-at: error', 'max-spawns: 9') });
  const { status, commands } = await pullRequest(review(DEFECT));
  expect(status).toBe(1);
  expect(commands).toContainEqual({
    name: 'error',
    title: 'reviewer',
    file: DEFECT.file,
    line: '2',
    text: DEFECT.message,
  });
});
