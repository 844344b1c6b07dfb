import fs from 'node:fs';
import { join } from 'node:path';
import { fetchBase } from '../../../src/git/fetch-base.ts';
import { PullRequest } from '../../support/pull-request.js';

test('a fetch from a remote that never answers is given up', async () => {
  const box = new PullRequest({ a: '1' }, { a: '2' });
  const directory = join(box.root, 'shallow');
  box.git('clone', '--quiet', '--depth=1', `file://${box.project}`, directory);
  box.git('-C', directory, 'remote', 'set-url', 'origin', 'ssh://localhost/silent');
  // In place of ssh, a program that waits for as long as git does, and leaves a file if it had to give up first.
  const variables = {
    ...box.env,
    GIT_SSH_VARIANT: 'simple',
    GIT_SSH_COMMAND: 'timeout 4 cat 3>&1 >/dev/null || touch waited #',
  };
  await fetchBase({ directory, variables }, { base: box.base, head: box.head }, 200);
  expect(fs.existsSync(join(directory, 'waited'))).toBe(false);
});
