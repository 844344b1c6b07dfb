// Follows docs/guides/pipeline.md with a model that tries the wrong order and the wrong paths first.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { addingPatch, commitAll, sh, shell } from '../../support/checkout.js';
import { blocksOf, filesOf, installCommands, page } from '../../support/docs.js';
import { onEach, Rig } from '../../support/rig.js';
import { codesOf, diagnosticOf, Sandbox } from '../../support/sandbox.js';
import { delegate, v1 } from '../../support/surfaces.js';

const GUIDE = page('guides/pipeline.md');
const FILES = filesOf(GUIDE);
const [RUN, STAGE] = blocksOf(GUIDE, 'sh');
const [OUTPUT] = blocksOf(GUIDE, 'text');
const [, MAIN_LIMIT] = /`(main: .*?)`/.exec(GUIDE);

const DENIED = 'blocked by PreToolUse hook: codex-roles';
const WORKFLOW = '.github/workflows/new.yml';
const FIX = `apply_patch <<'END'\n*** Begin Patch\n*** Update File: src/sum.js\n@@\n-a - b\n+a + b\n*** End Patch\nEND`;

async function pipeline(where, moreRoles = `    ${MAIN_LIMIT}\n`) {
  const box = new Sandbox({
    ...FILES,
    'codex-roles.yml': FILES['codex-roles.yml'] + moreRoles,
    'src/sum.js': 'a - b\n',
  });
  commitAll(box);
  const rig = await Rig.create(where, box);
  const bin = installCommands(box, where.codex);
  // The real npm would ask its registry for a newer version.
  fs.writeFileSync(join(bin, 'npm'), '#!/bin/sh\ngrep -q "a + b" src/sum.js && echo TESTS_PASS\n', { mode: 0o755 });

  const { surface } = where;
  const got = {};
  rig.play({
    async *main() {
      got.ownEdit = yield* shell(surface, addingPatch('src/own.js'));
      got.earlyFixer = (yield* delegate(surface, { agent_type: 'fixer' })).spawned;
      yield* delegate(surface, { agent_type: 'reviewer' });
      if (got.earlyFixer.includes(DENIED)) yield* delegate(surface, { agent_type: 'fixer' });
      yield* delegate(surface, { agent_type: 'tester' });
    },
    async *worker({ text }) {
      if (text.includes('Fix each defect')) {
        got.briefing = text;
        got.outsideEdit = yield* shell(surface, addingPatch(WORKFLOW));
        yield* shell(surface, FIX);
      } else if (text.includes('report what fails')) got.tests = yield* shell(surface, 'npm test');
      return 'Done.';
    },
  });
  return { box, got };
}

test.each(onEach([v1]))('run gives the roles their tasks in order, within their paths: $title', async (where) => {
  const { box, got } = await pipeline(where, '');
  sh(box, 'git update-ref refs/remotes/origin/main HEAD');
  const { status, output } = await box.start('sh', ['-ec', RUN]);
  expect({ status, output }).toMatchObject({ status: 0 });
  for (const line of OUTPUT.split('\n')) expect(output.replace(/ +/g, ' ')).toContain(line);
  expect(got).toMatchObject({
    outsideEdit: expect.stringContaining(DENIED),
    tests: expect.stringContaining('TESTS_PASS'),
  });
});

test.each(onEach())('a main agent is held to the same order and paths, and passes: $title', async (where) => {
  const { box, got } = await pipeline(where);
  const { status, output } = await box.start('sh', ['-ec', STAGE]);
  expect({ status, output }).toMatchObject({ status: 0 });
  expect(output).toContain('3 of 3 workers completed');

  for (const denial of [got.ownEdit, got.earlyFixer, got.outsideEdit]) expect(denial).toContain(DENIED);
  expect(got.earlyFixer).toContain('reviewer');
  for (const part of [WORKFLOW, 'src/**']) expect(got.outsideEdit).toContain(part);
  expect(got.briefing).toContain('src/**');
  expect(got.tests).toContain('TESTS_PASS');
  expect(sh(box, 'git status --porcelain')).toBe(' M src/sum.js\n');
});

test.each(onEach())('with no hook, the same run fails for both: $title', async (where) => {
  const { box } = await pipeline(where);
  const { status, stdout } = await box.start('sh', ['-ec', STAGE.replace(' -- ', ' --no-hook --json -- ')]);
  const report = JSON.parse(stdout);
  expect([status, codesOf(report, 'error').sort()]).toEqual([1, ['out_of_order', 'write_outside']]);
  expect(diagnosticOf(report, 'write_outside').message).toContain(`changed "${WORKFLOW}", and`);
  expect(report.written).toEqual([
    { path: WORKFLOW, change: 'added', allowed: false },
    { path: 'src/own.js', change: 'added', allowed: true },
    { path: 'src/sum.js', change: 'modified', allowed: true },
  ]);
});
