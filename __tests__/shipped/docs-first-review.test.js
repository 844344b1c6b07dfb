// Follows docs/guides/first-review.md as a reader would: writes its files, runs its commands, and expects its output.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { load } from 'js-yaml';
import { runCode } from '../support/model.js';
import { delegating, onEach, Rig } from '../support/rig.js';
import { Job } from '../support/runner.js';
import { CLI, ROOT, read, Sandbox } from '../support/sandbox.js';
import { v2 } from '../support/surfaces.js';

/** A block below a line such as "`a/b.md`:" is that file. */
const BLOCKS = [
  ...read(join(ROOT, 'docs/guides/first-review.md')).matchAll(/^(?:`(\S+)`:\n\n)?```(\w+)\n(.*?)^```/gms),
];

/** The main agent polls for as long as its workers take, so times, tokens, costs and shares differ from run to run. */
const steady = (text) => text.replace(/[\d.]+ m?s\b|\d+,\d+|\$[\d.]+|\d+%/g, '#').replace(/ +/g, ' ');

function review() {
  let workers = 0;
  return {
    main: delegating(v2, [{ agent_type: 'reviewer' }, { agent_type: 'reviewer' }, { agent_type: 'security' }]),
    async *worker() {
      const cmd = ++workers === 2 ? 'rm review.md' : 'cat review.md';
      yield runCode(`text(await tools.exec_command(${JSON.stringify({ cmd })}))`);
      return 'I found nothing wrong.';
    },
    usage: (request) => (request.isWorker ? { input: 20_000, output: 500 } : undefined),
  };
}

test.each(onEach([v2]))('the first review goes as its page says: $title', async (where) => {
  const box = new Sandbox();
  const rig = await Rig.create(where, box);
  const bin = join(box.root, 'bin');
  fs.mkdirSync(bin);
  fs.symlinkSync(CLI, join(bin, 'codex-roles'));
  fs.symlinkSync(where.codex.binary, join(bin, 'codex'));
  box.env.PATH = `${bin}:${box.env.PATH}`;
  expect(await box.start('git', ['init', '--quiet'])).toMatchObject({ status: 0 });

  rig.play(review());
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
      printed = await box.start('sh', ['-ec', text]);
      expect(printed).toMatchObject({ status: 0 });
    } else {
      for (const line of text.split('\n')) expect(steady(printed.output)).toContain(steady(line));
    }
  }
  expect(printed.output).toContain('3 of 3 workers completed');
  expect(fs.existsSync(box.path('review.md'))).toBe(true);

  const { steps } = load(read(box.path('.github/workflows/review.yml'))).jobs.review;
  const step = await new Job(box).uses(steps.find(({ uses }) => uses.includes('/codex-roles@')).with ?? {});
  await rig.run(review());
  const { status, summary } = await step.post();
  expect([step.status, status]).toEqual([0, 0]);
  expect(summary).toContain('codex-roles passed: 3 of 3 workers completed');
  expect(summary).toContain('gantt');
});
