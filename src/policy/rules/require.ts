// `require` and `min-completed`: the workers that must complete in each run.
import { SPAWN_ARGUMENTS } from '../../codex/surfaces.ts';
import { SPAWN_TOOL } from '../../codex/tool-names.ts';
import { type Diagnostic, error, type Place } from '../../diagnostics.ts';
import { count, quote, quoteAll } from '../../text/phrases.ts';
import { sum, unique } from '../../values.ts';
import { neededCompletions } from '../limits.ts';
import { MOST_NAMES, unknownRole } from '../phrases.ts';
import { type Policy, rulesOf } from '../policy.ts';
import type { Reading, Rule } from '../rule.ts';

declare module '../policy.ts' {
  interface Policy {
    require: string[];
  }
  interface RoleRules {
    minCompleted?: number;
  }
}

export const required: Rule = {
  keys: {
    require: {
      description: 'Roles that must complete at least once.',
      type: ['array', 'null'],
      items: { type: 'string' },
    },
  },
  roleKeys: {
    'min-completed': {
      description: 'The fewest workers of the role that must complete in each Codex run.',
      type: 'integer',
      minimum: 0,
    },
  },

  read({ policy, written, roles, required }) {
    policy.require = unique([...written.texts('require').map(({ value }) => value), ...required.names]).sort();
    for (const role of roles) role.rules.minCompleted = role.written.number('min-completed');
  },

  check(reading) {
    const { policy, written, required } = reading;
    const ofRoles = [
      ...written.texts('require').flatMap(({ value, place }) => requirementProblems(value, policy, place)),
      ...required.names.flatMap((name) => requirementProblems(name, policy, required.place)),
      ...minimumsAboveCaps(reading),
    ];
    // What is wrong with one role would be told a second time as wrong with the whole.
    return ofRoles.length > 0 ? ofRoles : problemsOfTheWhole(reading);
  },

  briefMain(policy) {
    const needed = [...neededCompletions(policy)];
    return [
      needed.length > 0 &&
        `Before you finish, spawn each of these roles and wait until it has completed: ${workersOf(needed, 'workers')}.`,
    ];
  },

  sendMainBack({ policy, live }) {
    const missing = neededCompletions(policy).size > 0 ? live.missing() : [];
    if (missing.length === 0) return undefined;
    return (
      `these required roles have not completed: ${workersOf(missing, 'more')}. ` +
      `Call ${SPAWN_TOOL} with each as ${SPAWN_ARGUMENTS.role}, unless one is still running, and wait for its answer before you finish.`
    );
  },
};

/** Such as `"triager", "reviewer" (3 more)`. */
function workersOf(counts: [role: string, count: number][], word: string): string {
  const shown = counts.slice(0, MOST_NAMES).map(([role, n]) => quote(role) + (n === 1 ? '' : ` (${n} ${word})`));
  return shown.join(', ') + (counts.length > MOST_NAMES ? ` and ${counts.length - MOST_NAMES} more` : '');
}

export function requirementProblems(name: string, policy: Policy, place?: Place): Diagnostic[] {
  if (policy.maxSpawns > 0 && rulesOf(policy, name)?.maxSpawns !== 0) return unknownRole(name, policy, place);
  return [error('invalid_policy', `The role ${quote(name)} is required, but max-spawns is 0.`, 'Raise it.', place)];
}

function minimumsAboveCaps({ roles }: Reading): Diagnostic[] {
  return roles.flatMap(({ rules: { name, minCompleted = 0, maxSpawns }, written }) => {
    if (maxSpawns === undefined || maxSpawns < 0 || minCompleted <= maxSpawns) return [];
    const problem = `${count(minCompleted, 'worker')} of ${quote(name)} must complete, but its max-spawns is ${maxSpawns}, so no run could pass.`;
    return error(
      'invalid_policy',
      problem,
      'Raise max-spawns, or lower min-completed.',
      written.place('min-completed'),
    );
  });
}

function problemsOfTheWhole({ policy, written }: Reading): Diagnostic[] {
  const needed = neededCompletions(policy);
  const total = sum([...needed.values()]);
  if (total === 0) return [];
  // Without an agent nothing is staged, and so nothing is guarded or verified.
  if (policy.declared.length === 0) {
    return [
      error('invalid_policy', 'Roles are required, but no agent is declared, so nothing would enforce that.', ''),
    ];
  }
  if (total <= policy.maxSpawns) return [];
  const problem = `${count(total, 'worker')} of ${quoteAll([...needed.keys()])} must complete, but max-spawns is ${policy.maxSpawns}, so no run could pass.`;
  return [error('invalid_policy', problem, 'Raise max-spawns, or require fewer.', written.place('max-spawns'))];
}
