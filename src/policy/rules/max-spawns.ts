// `max-spawns`: the most workers of one main thread, in all and of each role.
import { CLOSE_TOOL, DEFAULT_OPEN_WORKERS, type OpenWorkers, SPAWN_ARGUMENTS } from '../../codex/surfaces.ts';
import { SPAWN_TOOL } from '../../codex/tool-names.ts';
import { count, quote } from '../../text/phrases.ts';
import { capReached } from '../decide.ts';
import { MOST_NAMES } from '../phrases.ts';
import { type Policy, rulesOf } from '../policy.ts';
import type { Rule } from '../rule.ts';

declare module '../policy.ts' {
  interface Policy {
    maxSpawns: number;
    /** For the briefing, where Codex's configuration changes its defaults. */
    openWorkers?: OpenWorkers;
  }
  interface RoleRules {
    maxSpawns?: number;
  }
}

const DEFAULT_CAP = 200;
const NO_CAP = Number.MAX_SAFE_INTEGER;

/** The start of a session does not show its surface, so the model is told how to tell. */
const openWorkersRule = ({ openWorkers: { v1, v2 } = DEFAULT_OPEN_WORKERS }: Policy): string =>
  `At most ${count(v1, 'worker')} can be open at once${v1 === v2 ? '' : `, or ${v2} if ${SPAWN_TOOL} has ${SPAWN_ARGUMENTS.v2Name}`}. ` +
  `If you have ${CLOSE_TOOL}, close each worker once you have its answer: it stays open until then. ` +
  'If Codex refuses a spawn, wait for a worker to finish, then repeat the spawn with the same arguments.';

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

  read({ policy, written, roles, isOrg }) {
    policy.maxSpawns = written.number('max-spawns') ?? (isOrg ? NO_CAP : DEFAULT_CAP);
    for (const role of roles) role.rules.maxSpawns = role.written.number('max-spawns');
  },

  briefMain(policy) {
    const caps = [
      ...(policy.maxSpawns === NO_CAP ? [] : [`${policy.maxSpawns} workers in all`]),
      ...policy.roles
        .flatMap(({ name, maxSpawns }) => (maxSpawns === undefined ? [] : `${maxSpawns} of ${quote(name)}`))
        .slice(0, MOST_NAMES),
    ];
    return [caps.length > 0 && `You may spawn at most ${caps.join(', ')}.`, openWorkersRule(policy)];
  },

  onSpawn({ role }, { policy, live }) {
    const reason = capReached(policy, role ?? '', live.spawns());
    if (!reason) return undefined;
    const text =
      reason === 'total_cap'
        ? `The cap of ${policy.maxSpawns} spawns is reached. Go on with the workers and results that you have`
        : `The cap of ${rulesOf(policy, role)?.maxSpawns} spawns of ${quote(role ?? '')} is reached`;
    return { reason, text };
  },
};
