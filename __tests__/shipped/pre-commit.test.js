// The real pre-commit, which clones the hook from a scratch repository, and so contacts no host.

import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { dump, load } from 'js-yaml';
import { COMMIT } from '../support/checkout.js';
import { agentFile, ROOT, read, Sandbox } from '../support/sandbox.js';
import { testWith } from '../support/tools.js';

const [, GUIDES_CONFIG] = /```yaml\n(repos:.*?)```/s.exec(read(join(ROOT, 'docs/guides/pull-requests.md')));

testWith('pre-commit')('under pre-commit, a commit passes or is refused as check says', async () => {
  const box = new Sandbox({
    'codex-roles.yml': 'catalog: catalog.json\nrequire: [a]',
    '.claude/agents/a.md': agentFile('a', 'small'),
    '.claude/agents/b.md': agentFile('b'),
  });
  const sh = (script, cwd = box.project) => box.start('sh', ['-ec', script], { cwd });
  const commit = (cwd) => sh(COMMIT, cwd);

  const product = join(box.root, 'product');
  for (const name of ['dist', '.pre-commit-hooks.yaml', 'package.json'])
    fs.cpSync(join(ROOT, name), join(product, name), { recursive: true });
  const [entry] = load(GUIDES_CONFIG).repos;
  await sh('git init -q', product);
  await commit(product);
  await sh(`git tag ${entry.rev}`, product);
  box.write({ '.pre-commit-config.yaml': dump({ repos: [{ ...entry, repo: product }] }) });
  expect(await sh('git init -q; pre-commit install')).toMatchObject({ status: 0 });

  expect(await commit()).toMatchObject({ status: 0, output: expect.stringMatching(/codex-roles check\.+Passed/) });
  box.write({ '.claude/agents/a.md': agentFile('a', 'gone') });
  expect(await commit()).toMatchObject({ status: 1, output: expect.stringContaining('model_unavailable') });
  // A commit that only deletes gives pre-commit no file to pass.
  fs.rmSync(box.path('.claude/agents/a.md'));
  expect(await commit()).toMatchObject({ status: 1, output: expect.stringContaining('invalid_policy') });
});
