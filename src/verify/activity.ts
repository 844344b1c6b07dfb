// Joins the ledger with the rollouts, into the runs, their workers and the calls that came to nothing.
import { endedWell, millisecondsOf } from '../codex/thread.ts';
import type { Pricing } from '../prices/cost.ts';
import { groupBy, unique } from '../values.ts';
import { withAdmissions } from './admissions.ts';
import { contextsSince, type Evidence, isActive } from './evidence.ts';
import type { Expected } from './expected.ts';
import { type DeniedCall, failedCalls, type RefusedSpawn } from './spawns.ts';
import { type Account, accountOf, NO_ROLLOUT } from './spending.ts';
import { type Worker, workersOf, workersOnlyInParents } from './workers.ts';

/** A main thread that has done anything since the staging. */
export interface Run {
  id: string;
  escapedHook: boolean;
  /** False when it broke off, or was a review. */
  finished: boolean;
  models: string[];
  startedAt?: number;
  milliseconds?: number;
  /** Of the main agent and of Codex's own helpers, without the workers. */
  account: Account;
}

export interface Activity {
  runs: Run[];
  workers: Worker[];
  denied: DeniedCall[];
  refused: RefusedSpawn[];
}

export function activityOf(evidence: Evidence, { policy, pricing }: Expected): Activity {
  const { workers: found, admissions } = withAdmissions(evidence, workersOf(evidence, pricing));
  const workers = [...found, ...workersOnlyInParents(evidence.threads, found)];
  return { runs: runsOf(evidence, pricing), workers, ...failedCalls(evidence, admissions, policy) };
}

function runsOf({ entries, threads, since }: Evidence, pricing: Pricing | undefined): Run[] {
  const entriesByRun = groupBy(entries, ({ session }) => session);
  const threadsByRun = groupBy(
    threads.filter((thread) => isActive(thread, since)),
    ({ session }) => session,
  );
  return unique([...entriesByRun.keys(), ...threadsByRun.keys()]).map((id) => {
    const written = entriesByRun.get(id) ?? [];
    const own = (threadsByRun.get(id) ?? []).filter(({ kind }) => kind !== 'worker');
    const main = own.find(({ kind }) => kind === 'main');
    // A review has turns but asks no model on its main thread, and Codex runs no hook there.
    const asked = main && contextsSince(main, since).length > 0 ? main : undefined;
    const starts = written.flatMap((entry) => (entry.event === 'session' ? entry : []));
    const stop = written.findLast((entry) => entry.event === 'stop' && !entry.sentBack);
    const contexts = own.flatMap((thread) => contextsSince(thread, since));
    const turns = own.filter((thread) => thread !== main || asked).flatMap((thread) => thread.turns);
    return {
      id,
      escapedHook: asked !== undefined && written.length === 0,
      finished: stop !== undefined || Boolean(asked?.turns.some(endedWell)),
      models: unique([...contexts, ...starts].flatMap(({ model }) => model || [])),
      startedAt: main?.turns[0]?.startedAt ?? written[0]?.at,
      milliseconds: main ? millisecondsOf(main.turns) : stop && starts[0] && stop.at - starts[0].at,
      account: own.length > 0 ? accountOf(turns, pricing) : NO_ROLLOUT,
    };
  });
}

/** The workers and the refused spawns whose task got no result, out of how many. A retried spawn counts once. */
export function lossesOf({ workers, refused }: Pick<Activity, 'workers' | 'refused'>) {
  const dropped = refused.filter(({ retried }) => !retried).length;
  return { lost: workers.filter(({ lost }) => lost).length + dropped, admitted: workers.length + dropped };
}
