// What ran, in the shape of the report.

import { limitsHit } from '../policy/over-limit.ts';
import { hasPrice, PRICES_DATE, type Pricing } from '../prices/cost.ts';
import { countedTokens, totalOf } from '../run/account.ts';
import { type Account, type Activity, lossesOf, type RefusedSpawn, type Worker } from '../run/run.ts';
import {
  type Dispatch,
  type RoleDispatch,
  roleOf,
  type Span,
  type Spending,
  type WorkerReport,
} from '../run-report.ts';
import { clip } from '../text/phrases.ts';
import { compareText, groupBy, sum, unique } from '../values.ts';
import { denialsByReason } from './denials.ts';
import type { Expected } from './expected.ts';

const LONGEST_REASON = 500;

const spanOf = ({ startedAt, milliseconds }: { startedAt?: number; milliseconds?: number }): Span => ({
  startedAt: startedAt ?? null,
  seconds: milliseconds === undefined ? null : milliseconds / 1000,
});

/** What these workers and runs spent together. A value that is only partly known is null. */
function spendingOf(spenders: { models: string[]; account: Account }[], pricing: Pricing | undefined): Spending {
  const { tokens, costs, gap } = totalOf(spenders.map(({ account }) => account));
  const { dollars: cost, unpriced } = costs.repository;
  if (gap || spenders.length === 0) return { tokens: null, cost: null };
  // If no model has a price, a worker whose only request failed must not be shown as free.
  const models = unique(spenders.flatMap((spender) => spender.models));
  const isPriced = pricing && (pricing.list || cost > 0 || models.some((model) => hasPrice(pricing, model)));
  // Rounded to a billionth of a dollar, to remove floating-point noise.
  return { tokens, cost: isPriced && unpriced.length === 0 ? Math.round(cost * 1e9) / 1e9 : null };
}

export function dispatchOf(activity: Activity, expected: Expected): Dispatch {
  const { runs, workers, denied } = activity;
  const { pricing } = expected;
  const mains = runs.map(({ models, spentByMain }) => ({ models, account: spentByMain }));
  return {
    byProgram: expected.policy.dispatched,
    roles: roleRows(activity, expected),
    edges: edgesOf(workers),
    denials: denialsByReason(denied),
    workers: workerRows(activity, expected),
    runs: runs.map((run) => ({ id: run.id, models: run.models, ...spanOf(run) })),
    usage: { ...spendingOf([...mains, ...workers], pricing), main: spendingOf(mains, pricing) },
    pricesDate: pricing?.list ? PRICES_DATE : null,
  };
}

function countWorkers(workers: Worker[], refused: RefusedSpawn[]) {
  const { lost, admitted } = lossesOf({ workers, refused });
  const failed = workers.filter(({ status, completed }) => !completed && status !== 'silent' && status !== 'abandoned');
  return {
    spawned: workers.length,
    completed: workers.filter(({ completed }) => completed).length,
    failed: failed.length + refused.length,
    fullyCompleted: admitted - lost,
    lost,
  };
}

function roleRows({ workers, denied, refused }: Activity, { roles, pricing }: Expected): RoleDispatch[] {
  const workersByRole = groupBy(workers, roleOf);
  const refusals = groupBy(refused, roleOf);
  const denials = groupBy(
    denied.filter(({ tool }) => tool === undefined),
    roleOf,
  );
  const others = [...workersByRole.keys(), ...refusals.keys(), ...denials.keys()].sort();
  return unique([...roles.keys(), ...others]).map((role) => {
    const own = workersByRole.get(role) ?? [];
    const { tokens, cost } = spendingOf(own, pricing);
    const times = own.flatMap(({ milliseconds }) => milliseconds ?? []);
    return {
      role,
      declaredModel: roles.get(role)?.selector ?? null,
      resolvedModel: roles.get(role)?.model ?? null,
      models: unique(own.flatMap(({ models }) => models)).sort(),
      ...countWorkers(own, refusals.get(role) ?? []),
      denied: denials.get(role)?.length ?? 0,
      tokens: tokens && countedTokens(tokens),
      cost,
      milliseconds: times.length > 0 ? sum(times) : null,
    };
  });
}

function edgesOf(workers: Worker[]): Dispatch['edges'] {
  const roleById = new Map(workers.map((worker) => [worker.id, roleOf(worker)]));
  const spawns = workers.map((worker) => ({ from: roleById.get(worker.parent ?? '') ?? null, to: roleOf(worker) }));
  return [...groupBy(spawns, (spawn) => JSON.stringify(spawn)).values()]
    .map((alike) => ({ ...alike[0], count: alike.length }))
    .sort((a, b) => b.count - a.count || compareText(a.to, b.to));
}

export const reportedStatus = ({ status }: Worker): WorkerReport['status'] =>
  status === 'unfinished' ? 'failed' : status;

const reasonOf = ({ status, error, reason }: Worker) =>
  status === 'invalid' || status === 'blocked' ? reason : (error ?? reason);

function workerRows({ workers, refused, denied }: Activity, { policy, pricing, redact }: Expected): WorkerReport[] {
  const hit = limitsHit({ workers, denied }, policy);
  const inWords = (reason: string | undefined) => (reason ? clip(redact(reason), LONGEST_REASON) : null);
  const started = workers.map(
    (worker): WorkerReport => ({
      id: worker.id ?? null,
      role: worker.role,
      parent: worker.parent ?? null,
      model: worker.models.at(-1) ?? null,
      effort: worker.efforts.at(-1) ?? null,
      status: reportedStatus(worker),
      reason: worker.status === 'completed' ? null : inWords(reasonOf(worker)),
      limited: hit.get(worker)?.[0]?.key ?? null,
      onlyPassedLimit: hit.get(worker)?.[0]?.cutShort === false,
      lost: worker.lost,
      retried: worker.retried === true,
      ...spanOf(worker),
      toolCalls: worker.toolCalls ?? null,
      ...spendingOf([worker], pricing),
      rollout: worker.rollout ?? null,
    }),
  );
  const unstarted = refused.map(
    ({ role, parent, message, retried, at }): WorkerReport => ({
      id: null,
      role,
      parent,
      model: null,
      effort: null,
      status: 'refused',
      reason: inWords(message),
      limited: null,
      lost: !retried,
      retried,
      ...spanOf({ startedAt: at }),
      toolCalls: null,
      tokens: null,
      cost: null,
      rollout: null,
    }),
  );
  return [...started, ...unstarted].sort((a, b) => (a.startedAt ?? 0) - (b.startedAt ?? 0));
}
