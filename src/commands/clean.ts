import type { Config } from '../config/config.ts';
import { entryAt } from '../files/paths.ts';
import { jobRecordOf, refuseIfHeld, stagedHome, trustedManifest } from '../home/job-record.ts';
import { hookFiles } from '../home/layout.ts';
import { lockHome } from '../home/lock.ts';
import { cleanHome } from '../home/remove.ts';
import type { Host } from '../hosts/host.ts';
import { type Outcome, outcomeOf } from '../outcome.ts';

const NOTHING_STAGED = 'nothing was staged, so there was nothing to remove';

export async function clean(config: Config, host: Host): Promise<Outcome> {
  const { job } = host;
  const home = stagedHome(config.home, host);
  const record = jobRecordOf(job, home);
  if (![home.own, home.hooks].some(entryAt) && !record?.manifest) return outcomeOf(NOTHING_STAGED);

  const withoutManifest = entryAt(hookFiles(home.own).script) ? 'removed what was left of a staging' : NOTHING_STAGED;
  const lock = await lockHome(home, false);
  try {
    const manifest = trustedManifest(job, home);
    // Outside a job, clean frees a home that a crashed runner held.
    if (job && manifest) refuseIfHeld(home, manifest, job);
    // The staging's post step has not reported its verdict yet, and the evidence is about to be deleted.
    const isDue = record?.step !== undefined && record.step !== job?.step;
    const verdict = isDue
      ? await (await import('../verify/verdict.ts')).verdictOn(home, record.manifest, host, config)
      : undefined;
    const problems = cleanHome({ home, manifest, lock }, host, verdict?.isNew ? verdict.outcome : record?.unreported);
    return { ...outcomeOf(manifest ? 'removed the staging' : withoutManifest, problems), home: home.given };
  } finally {
    lock.release();
  }
}
