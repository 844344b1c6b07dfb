import { join } from 'node:path';
import { namesIn, readBytes } from '../files/read.ts';
import { COMPANION_SUFFIX } from '../home/layout.ts';
import type { HookCode } from '../home/plan-hook.ts';

/** The shipped hook, and the companions that it loads on use. */
export function hookCode(distFolder: string): HookCode {
  const companions = namesIn(distFolder).filter((name) => name.endsWith(COMPANION_SUFFIX));
  return {
    script: readBytes(join(distFolder, 'hook.cjs')),
    companions: Object.fromEntries(companions.map((name) => [name, readBytes(join(distFolder, name))])),
  };
}
