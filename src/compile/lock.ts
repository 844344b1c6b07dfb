// The project's lock, and the uses that are made of it.
import type { Config } from '../config/config.ts';
import { collect, type Diagnosed, unlessRefused } from '../diagnostics.ts';
import type { CatalogSource } from '../models/catalog-source.ts';
import { isLaterVersion, type ModelLock, parseLock } from '../models/lock-file.ts';
import type { ModelRequest, Resolution } from '../models/resolution.ts';
import { resolveKeeping, resolveModels } from '../models/resolve.ts';
import type { Purpose } from './purpose.ts';

/** Undefined if there is no lock. A damaged lock that is about to be replaced counts as none. */
export function readLock({ lockFile, rules }: Config, use: Purpose['lock']): Diagnosed<ModelLock | undefined> {
  return collect(() => {
    if (use === 'ignore' || !rules.has(lockFile)) return undefined;
    const text = rules.readText(rules.locate(lockFile));
    const parse = () => parseLock(text, rules.label(lockFile));
    return use === 'replace' && !isLaterVersion(text) ? unlessRefused(parse) : parse();
  });
}

/** The requests and the resolutions are by team. */
export async function resolveWithLock(
  use: Purpose['lock'],
  requests: ModelRequest[][],
  source: CatalogSource,
  lock: ModelLock | undefined,
): Promise<Resolution[][]> {
  const all = await (lock && use === 'keep'
    ? resolveKeeping(requests.flat(), source, lock)
    : resolveModels(requests.flat(), source, use === 'follow' ? lock : undefined));
  return requests.map(({ length }) => all.splice(0, length));
}
