import type { Diagnostic } from '../diagnostics.ts';
import { entryAt } from '../files/paths.ts';
import { removeIfEmpty } from '../files/writing.ts';
import { type Home, hookFiles } from '../home/layout.ts';
import { inUse, type Lock, lockHome } from '../home/lock.ts';
import type { Manifest } from '../home/manifest.ts';
import { uninstall } from '../home/uninstall.ts';
import { isHeldByAnotherJob } from '../hosts/job.ts';
import { type Outcome, outcomeOf } from '../outcome.ts';
import { type Context, stagedHome } from './context.ts';
import { trustedManifest, verdictOn } from './verify.ts';

const NOTHING_STAGED = 'nothing was staged, so there was nothing to remove';

export async function clean(context: Context, diagnostics: Diagnostic[], home = stagedHome(context)): Promise<Outcome> {
  const { job } = context;
  const record = job?.recordOf(home);
  if (![home.own, home.hooks].some(entryAt) && !record?.manifest) return outcomeOf(NOTHING_STAGED, diagnostics);

  const withoutManifest = entryAt(hookFiles(home.own).script) ? 'removed what was left of a staging' : NOTHING_STAGED;
  const lock = await lockHome(home, false);
  try {
    const manifest = trustedManifest(context, home);
    if (job && manifest && isHeldByAnotherJob(manifest, job)) throw inUse(home, 'another job that is still running');
    // The post step of the staging still owes its verdict, and the evidence is about to go.
    const owed =
      record?.step && record.step !== context.environment.step ? verdictOn(context, home, record.manifest) : undefined;
    const unreported = owed?.isNew ? owed.outcome : record?.unreported;
    cleanLocked(context, { home, manifest, lock }, diagnostics, unreported);
    return { ...outcomeOf(manifest ? 'removed the staging' : withoutManifest, diagnostics), home: home.given };
  } finally {
    lock.release();
  }
}

/** Releases the lock. */
export function cleanLocked(
  { job, ghAw }: Context,
  { home, manifest, lock }: { home: Home; manifest?: Manifest; lock: Lock },
  diagnostics: Diagnostic[],
  unreported?: Outcome,
): void {
  const reported = diagnostics.length;
  uninstall(home, manifest, ghAw, diagnostics);
  const record = job?.recordOf(home);
  if (record && diagnostics.length === reported) job?.save(home, { ...record, manifest: undefined, unreported });
  lock.release();
  if (manifest?.created.includes('.')) removeIfEmpty(home.path);
}
