import { expect, test } from '@jest/globals';
import { call, outputOf } from '../../support/model.js';
import { onEach, Rig } from '../../support/rig.js';
import { v1 } from '../../support/surfaces.js';

// `git log` is a reading command only while it starts no pager: less runs what is typed, and no hook sees the typing.
test.each(onEach([v1]))('$title gives git no pager, even on a terminal', async (where) => {
  const rig = await Rig.create(where);
  let output;
  async function* main() {
    const item = call('exec_command', { cmd: 'test -t 1 && echo "pager: $(git var GIT_PAGER)"', tty: true });
    output = outputOf(yield item, item);
  }
  await rig.run({ main }, { env: { PAGER: 'less' }, args: ['-s', 'danger-full-access'] });
  expect(output).toContain('pager: cat');
});
