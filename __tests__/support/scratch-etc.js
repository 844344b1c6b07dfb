// A mount namespace with a scratch /etc, so that a test can have an /etc/codex and the machine never does.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { test } from '@jest/globals';
import { write } from './sandbox.js';

const UNSHARE = [...(process.getuid() === 0 ? [] : ['--map-root-user']), '--mount'];
const NEEDED = ['passwd', 'group', 'hosts', 'nsswitch.conf', 'ld.so.cache'];

/** `test`, skipped on a machine that gives no mount namespace. */
export const etcTest = spawnSync('unshare', [...UNSHARE, 'true']).status === 0 ? test : test.skip;

/** From now on, all that the sandbox starts finds these files in /etc/codex. */
export function withEtcCodex(box, files) {
  const etc = join(box.root, 'etc');
  for (const [name, content] of Object.entries(files)) write(join(etc, 'codex', name), content);
  for (const name of NEEDED.filter((each) => fs.existsSync(`/etc/${each}`)))
    fs.copyFileSync(`/etc/${name}`, join(etc, name));
  const start = box.start.bind(box);
  box.start = (program, args, options) =>
    start('unshare', [...UNSHARE, 'sh', '-c', 'mount --bind "$0" /etc && exec "$@"', etc, program, ...args], options);
}
