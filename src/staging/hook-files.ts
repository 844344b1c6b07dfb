import { join } from 'node:path';
import { unlessRefused } from '../diagnostics.ts';
import { sha256 } from '../files/hash.ts';
import { readBytes } from '../files/read.ts';
import type { Staged } from '../home/manifest.ts';
import type { HookCode } from '../home/plan-hook.ts';
import type { Policy } from '../policy/policy.ts';
import { codeCacheOf, JUDGE_FILES } from '../policy/shell/staged.ts';

/** The shipped hook, with the judge of shell commands where the policy may need it. */
export function hookCode(
  distFolder: string,
  policy: Policy,
  earlier: { folder: string; hashes: Staged['hook'] },
): HookCode {
  const script = readBytes(join(distFolder, 'hook.cjs'));
  if (!policy.roles.some(({ toolLimits }) => toolLimits)) return { script, companions: {} };

  const judge = readBytes(join(distFolder, JUDGE_FILES.script));
  // A cache differs each time that it is made, and staging twice should give the same files.
  const hashes = earlier.hashes?.companions;
  const kept =
    hashes?.[JUDGE_FILES.script] === sha256(judge)
      ? unlessRefused(() => readBytes(join(earlier.folder, JUDGE_FILES.cache)))
      : undefined;
  const cache = kept && sha256(kept) === hashes?.[JUDGE_FILES.cache] ? kept : codeCacheOf(judge.toString());
  return { script, companions: { [JUDGE_FILES.script]: judge, [JUDGE_FILES.cache]: cache } };
}
