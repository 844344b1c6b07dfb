import type { Dispatch, RoleDispatch } from '../dispatch.ts';
import type { Staged } from '../home/manifest.ts';
import { compareText, groupBy, sum, unique } from '../values.ts';
import type { Activity, DeniedCall, Worker } from './activity.ts';

const NO_ROLE = '(none)';

const REASONS: Record<DeniedCall['reason'], string> = {
  no_role: 'no agent_type',
  undeclared_role: 'undeclared role',
  model_override: 'model override',
  effort_override: 'effort override',
  history_fork: 'history fork',
  nested: 'spawn from a worker',
  total_cap: 'max-spawns reached',
  role_cap: "role's max-spawns reached",
  resume: 'resume_agent',
  tool: 'tool in deny-tools',
  budget: "the run's budget spent",
  worker_limit: "a worker's limit reached",
  not_judged: 'a limit that cannot be judged',
  hook_failed: 'the hook failed',
  refused: 'refused by Codex',
};

export function denialsByReason(denied: DeniedCall[]): Dispatch['denials'] {
  return [...groupBy(denied, ({ reason }) => reason)]
    .map(([reason, calls]) => ({
      reason: REASONS[reason] ?? reason,
      count: calls.length,
      roles: unique(calls.flatMap(({ role }) => role ?? [])).sort(),
    }))
    .sort((a, b) => b.count - a.count || compareText(a.reason, b.reason));
}

export function dispatchOf({ workers, denied, refused }: Activity, staged: Staged): Dispatch {
  const nameOf = ({ role }: { role: string | null }) => role ?? NO_ROLE;
  const workersByRole = groupBy(workers, nameOf);
  const refusals = groupBy(refused, nameOf);
  const denials = groupBy(
    denied.filter(({ tool }) => tool === undefined),
    nameOf,
  );
  const declared = new Map(staged.roles.map((role) => [role.name, role]));
  const selectors = new Map(staged.resolutions.map((record) => [record.role, record.configured_model]));
  const others = [...workersByRole.keys(), ...refusals.keys(), ...denials.keys()].sort();

  const roles = unique([...declared.keys(), ...others]).map((role): RoleDispatch => {
    const own = workersByRole.get(role) ?? [];
    const ending = (...outcomes: Worker['outcome'][]) => own.filter(({ outcome }) => outcomes.includes(outcome)).length;
    const total = (values: (number | undefined)[]) =>
      values.some((value) => value !== undefined) ? sum(values.map((value) => value ?? 0)) : null;
    return {
      role,
      declaredModel: declared.has(role) ? (selectors.get(role.slice(0, 200)) ?? 'inherit') : null,
      resolvedModel: declared.get(role)?.model ?? null,
      models: unique(own.flatMap(({ models }) => models)).sort(),
      spawned: own.length,
      completed: ending('completed'),
      failed: ending('failed', 'unfinished') + (refusals.get(role)?.length ?? 0),
      denied: denials.get(role)?.length ?? 0,
      tokens: total(own.map(({ tokens }) => tokens)),
      milliseconds: total(own.map(({ milliseconds }) => milliseconds)),
    };
  });

  const roleById = new Map(workers.map((worker) => [worker.id, nameOf(worker)]));
  const spawns = workers.map((worker) => ({ from: roleById.get(worker.parent ?? '') ?? null, to: nameOf(worker) }));
  const edges = [...groupBy(spawns, (spawn) => JSON.stringify(spawn)).values()]
    .flatMap(([first, ...rest]) => (first ? { ...first, count: rest.length + 1 } : []))
    .sort((a, b) => b.count - a.count || compareText(a.to, b.to));
  return { roles, edges, denials: denialsByReason(denied) };
}
