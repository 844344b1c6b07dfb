// Which limits a worker ran into.
import { countedTokens, type LimitKey, passedWorkerLimits } from '../policy/limits.ts';
import { type Policy, rulesOf } from '../policy/policy.ts';
import type { DeniedCall } from './spawns.ts';
import type { Worker } from './workers.ts';

export interface HitLimit {
  key: LimitKey;
  /** Whether it is the run's budget, not the worker's own limit. */
  isBudget: boolean;
  /** False when it was passed and nothing was denied: without the hook, or in the worker's last response. */
  cutShort: boolean;
}

/** For each worker, the limits for which the hook denied it a call, and then those that it passed. */
export function limitsHit(workers: Worker[], denied: DeniedCall[], policy: Policy): Map<Worker, HitLimit[]> {
  const denials = new Map<string | undefined, Map<string, HitLimit>>();
  for (const { thread, reason, limit: key } of denied) {
    if (!key || reason === 'not_judged') continue;
    const hit = { key, isBudget: reason === 'budget', cutShort: true };
    denials.set(thread, (denials.get(thread) ?? new Map()).set(`${reason} ${key}`, hit));
  }
  return new Map(
    workers.map((worker) => {
      const cuts = [...(denials.get(worker.id)?.values() ?? [])];
      const passed = passedWorkerLimits(rulesOf(policy, worker.role), {
        tokens: countedTokens(worker.account.tokens),
        toolCalls: worker.toolCalls,
        seconds: worker.milliseconds && worker.milliseconds / 1000,
      }).filter(({ key }) => !cuts.some((cut) => cut.key === key && !cut.isBudget));
      return [worker, [...cuts, ...passed.map(({ key }) => ({ key, isBudget: false, cutShort: false }))]];
    }),
  );
}
