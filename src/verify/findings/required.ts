// Whether each run got the completions that `require` and `min-completed` ask for.
import { type Diagnostic, error, warning } from '../../diagnostics.ts';
import { count, quote, quoteAll } from '../../text/phrases.ts';
import { groupBy } from '../../values.ts';
import type { Activity } from '../activity.ts';
import type { Expected } from '../expected.ts';
import { nameWorkers } from './phrases.ts';

export function* requiredFindings(activity: Activity, { policy, roles }: Expected): Generator<Diagnostic> {
  for (const role of policy.require) {
    const place = roles.get(role)?.place;
    const { spawned, met, lacking, all } = completionsOf(activity, role, 1);
    if (met === 0) {
      const evidence =
        spawned.length > 0 ? `${nameWorkers(spawned)} started, and none finished` : 'no worker of it was spawned';
      const message = `The required role ${quote(role)} never completed: ${evidence}. Have the prompt delegate to it and wait for its answer, or stop requiring it.`;
      yield error('required_role_missing', message, place);
    } else if (lacking.length > 0) {
      const ids = lacking.map(({ id }) => id);
      const message = `The required role ${quote(role)} never completed in ${lacking.length} of ${all} Codex runs (thread ${quoteAll(ids, 1)}). If a run does not need it, stage again before that run, without requiring it.`;
      yield error('required_role_missing', message, place);
    } else if (met < all) {
      const message = `The required role ${quote(role)} completed in ${met} of ${all} Codex runs. The others broke off, or were reviews. Check that no work is missing.`;
      yield warning('required_role_skipped', message, place);
    }
  }

  for (const { name: role, minCompleted: needed } of policy.roles) {
    if (!needed) continue;
    const place = roles.get(role)?.place;
    const { met, lacking, all } = completionsOf(activity, role, needed);
    for (const { id, completed } of lacking) {
      const where = all > 1 ? ` in the Codex run of thread ${quote(id)}` : '';
      const message = `${count(completed, 'worker')} of ${quote(role)} completed${where}, and min-completed is ${needed}. Have the prompt delegate that many tasks and wait for the answers, or lower min-completed.`;
      yield error('too_few_completed', message, place);
    }
    if (lacking.length === 0 && met < all) {
      const message = `${quote(role)} reached its min-completed of ${needed} in ${met} of ${all} Codex runs. The others broke off, or were reviews. Check that no work is missing.`;
      yield warning('required_role_skipped', message, place);
    }
  }
}

/** A run that broke off is excused, provided that another got what was needed. */
function completionsOf({ runs, workers }: Activity, role: string, needed: number) {
  const spawned = workers.filter((worker) => worker.role === role);
  const byRun = groupBy(
    spawned.filter(({ completed }) => completed),
    ({ session }) => session,
  );
  const short = runs
    .map(({ id, finished }) => ({ id, finished, completed: byRun.get(id)?.length ?? 0 }))
    .filter(({ completed }) => completed < needed);
  const met = runs.length - short.length;
  return { spawned, met, all: runs.length, lacking: short.filter(({ finished }) => finished || met === 0) };
}
