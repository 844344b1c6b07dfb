// `max-spawns`: the most workers of one main thread, in all and of each role.
import { CLOSE_TOOL, DEFAULT_OPEN_WORKERS, SPAWN_ARGUMENTS } from '../../codex/surfaces.ts';
import { SPAWN_TOOL } from '../../codex/tool-names.ts';
import { error } from '../../diagnostics.ts';
import type { SpawnCounts, Worker } from '../../run/run.ts';
import { count, quote, quoteAll } from '../../text/phrases.ts';
import { groupBy, unique } from '../../values.ts';
import type { Captured } from '../captured.ts';
import { hookAdvice, MOST_NAMES, nameOfRole } from '../phrases.ts';
import { type Policy, rulesOf } from '../policy.ts';
import type { Rule } from '../rule.ts';

const DEFAULT_CAP = 200;
const NO_CAP = Number.MAX_SAFE_INTEGER;

/** The surface is not known at the start of a session, so the briefing explains how to recognise it. */
const openWorkersRule = ({ openWorkers: { v1, v2 } = DEFAULT_OPEN_WORKERS }: Captured): string =>
  `At most ${count(v1, 'worker')} can be open at once${v1 === v2 ? '' : `, or ${v2} if ${SPAWN_TOOL} has ${SPAWN_ARGUMENTS.v2Name}`}. ` +
  `If you have ${CLOSE_TOOL}, close each worker once you have its answer: it stays open until then. ` +
  'If Codex refuses a spawn, wait for a worker to finish, then repeat the spawn with the same arguments.';

export function capReached(policy: Policy, role: string, spawns: SpawnCounts): 'total_cap' | 'role_cap' | undefined {
  if (spawns.total >= policy.maxSpawns) return 'total_cap';
  const cap = rulesOf(policy, role)?.maxSpawns;
  return cap !== undefined && (spawns.byRole.get(role) ?? 0) >= cap ? 'role_cap' : undefined;
}

export const maxSpawns: Rule = {
  keys: {
    'max-spawns': {
      description: 'The most workers for one main thread.',
      type: 'integer',
      minimum: 0,
      default: DEFAULT_CAP,
    },
  },
  roleKeys: {
    'max-spawns': { description: 'The most workers of the role for one main thread.', type: 'integer', minimum: 0 },
  },

  read({ policy, section, roles, isOrg }) {
    policy.maxSpawns = section.number('max-spawns') ?? (isOrg ? NO_CAP : DEFAULT_CAP);
    for (const role of roles) role.rules.maxSpawns = role.section.number('max-spawns');
  },

  briefMain(policy, captured) {
    const caps = [
      ...(policy.maxSpawns === NO_CAP ? [] : [`${policy.maxSpawns} workers in all`]),
      ...policy.roles
        .flatMap(({ name, maxSpawns }) => (maxSpawns === undefined ? [] : `${maxSpawns} of ${quote(name)}`))
        .slice(0, MOST_NAMES),
    ];
    return [caps.length > 0 && `You may spawn at most ${caps.join(', ')}.`, !policy.isOrg && openWorkersRule(captured)];
  },

  onSpawn({ role }, { policy, spawns }) {
    const reason = capReached(policy, role ?? '', spawns());
    if (!reason) return undefined;
    const text =
      reason === 'total_cap'
        ? `The cap of ${policy.maxSpawns} spawns is reached. Go on with the workers and results that you have`
        : `The cap of ${rulesOf(policy, role)?.maxSpawns} spawns of ${quote(role ?? '')} is reached`;
    return { reason, text };
  },

  *find({ policy, activity, hasHook }) {
    const spawned = activity.workers.filter(({ isNew }) => isNew);
    for (const [role, workers] of groupBy(spawned, (worker) => worker.role)) {
      yield* pastCap(workers, rulesOf(policy, role)?.maxSpawns, `under ${nameOfRole(role)}`, hasHook);
    }
    yield* pastCap(spawned, policy.maxSpawns, `of ${quoteAll(unique(spawned.map(({ role }) => role ?? '')))}`, hasHook);
  },
};

function* pastCap(workers: Worker[], cap: number | undefined, which: string, hasHook: boolean) {
  for (const [session, { length }] of groupBy(workers, (worker) => worker.session)) {
    if (cap === undefined || length <= cap) continue;
    const problem = `The main thread ${quote(session)} had ${count(length, 'worker')} ${which}, past max-spawns of ${cap}.`;
    yield error('cap_exceeded', problem, `${hookAdvice(hasHook)} To accept it, raise max-spawns.`);
  }
}
