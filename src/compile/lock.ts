// The project's lock, and what each mode makes of it.
import type { Config } from '../config/config.ts';
import { collect, type Diagnosed, unlessRefused } from '../diagnostics.ts';
import { entryAt } from '../files/paths.ts';
import type { CatalogSource } from '../models/catalog-source.ts';
import { isLaterVersion, type Lock, parseLock } from '../models/lock-file.ts';
import { type ModelRequest, type Resolution, resolveKeeping, resolveModels } from '../models/resolve.ts';

/** Undefined without a lock. For `lock --update`, which replaces it, a damaged one is as good as none. */
export function readLock({ mode, update, lockFile, project }: Config): Diagnosed<Lock | undefined> {
  return collect(() => {
    // `init` writes the aliases that a lock will be made from.
    if (mode === 'init' || !entryAt(lockFile)) return undefined;
    const text = project.readText(project.locate(lockFile));
    const parse = () => parseLock(text, project.label(lockFile));
    return mode === 'lock' && update && !isLaterVersion(text) ? unlessRefused(parse) : parse();
  });
}

export function resolveWithLock(
  { mode, update }: Config,
  requests: ModelRequest[],
  source: CatalogSource,
  lock: Lock | undefined,
): Promise<Resolution[]> {
  if (mode !== 'lock') return resolveModels(requests, source, lock);
  return lock && !update ? resolveKeeping(requests, source, lock) : resolveModels(requests, source);
}
