// `require` and `min-completed`: the workers that must complete in each run.
import { SPAWN_ARGUMENTS } from '../../codex/surfaces.ts';
import { SPAWN_TOOL } from '../../codex/tool-names.ts';
import { type Diagnostic, error, type Place, warning } from '../../diagnostics.ts';
import { reusedCountOf } from '../../run/dispatched.ts';
import type { Activity, Worker } from '../../run/run.ts';
import { count, listOf, quote, quoteAll } from '../../text/phrases.ts';
import { sum, unique } from '../../values.ts';
import { MOST_NAMES, nameWorkers, SEE_THE_TASKS, unknownRole } from '../phrases.ts';
import { type Policy, rulesOf } from '../policy.ts';
import type { FinishedRun, Reading, Rule } from '../rule.ts';

/** By role, how many workers must complete in each run. */
export function neededCompletions({ require, roles }: Policy): Map<string, number> {
  const needed = new Map(require.map((role) => [role, 1]));
  for (const { name, minCompleted } of roles) if (minCompleted) needed.set(name, minCompleted);
  return needed;
}

const completedOf = (workers: Worker[], role: string): number =>
  workers.filter((worker) => worker.role === role && worker.completed).length;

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

  read({ policy, section, roles, required }) {
    policy.require = unique([...section.list('require'), ...required.names]).sort();
    for (const role of roles) role.rules.minCompleted = role.section.number('min-completed');
  },

  check(reading) {
    const { policy, section, required } = reading;
    const ofRoles = [
      ...section.texts('require').flatMap(({ value, place }) => requirementProblems(value, policy, place)),
      ...required.names.flatMap((name) => requirementProblems(name, policy, required.place)),
      ...minimumsAboveCaps(reading),
    ];
    // A problem with one role would be reported again as a problem with the total.
    return ofRoles.length > 0 ? ofRoles : problemsWithTotal(reading);
  },

  briefMain(policy) {
    const needed = [...neededCompletions(policy)];
    return [
      needed.length > 0 &&
        `Before you finish, spawn each of these roles and wait until it has completed: ${listOfRoles(needed, 'workers')}.`,
    ];
  },

  sendMainBack({ policy, run }) {
    const missing = [...neededCompletions(policy)]
      .map(([role, needed]): [string, number] => [role, needed - completedOf(run().workers, role)])
      .filter(([, lacking]) => lacking > 0);
    if (missing.length === 0) return undefined;
    return (
      `these required roles have not completed: ${listOfRoles(missing, 'more')}. ` +
      `Call ${SPAWN_TOOL} with each as ${SPAWN_ARGUMENTS.role}, unless one is still running, and wait for its answer before you finish.`
    );
  },

  find: (finished) => [...missingRoles(finished), ...tooFewCompleted(finished)],
};

/** Such as `"triager", "reviewer" (3 more)`. */
function listOfRoles(counts: [role: string, count: number][], word: string): string {
  const shown = counts.map(([role, n]) => quote(role) + (n === 1 ? '' : ` (${n} ${word})`));
  return listOf(shown, MOST_NAMES);
}

export function requirementProblems(name: string, policy: Policy, place?: Place): Diagnostic[] {
  if (policy.maxSpawns > 0 && rulesOf(policy, name)?.maxSpawns !== 0) return unknownRole(name, policy, place);
  return [error('invalid_policy', `The role ${quote(name)} is required, but max-spawns is 0.`, 'Raise it.', place)];
}

function minimumsAboveCaps({ roles }: Reading): Diagnostic[] {
  return roles.flatMap(({ rules: { name, minCompleted = 0, maxSpawns }, section }) => {
    if (maxSpawns === undefined || maxSpawns < 0 || minCompleted <= maxSpawns) return [];
    const problem = `${count(minCompleted, 'worker')} of ${quote(name)} must complete, but its max-spawns is ${maxSpawns}, so no run could pass.`;
    return error(
      'invalid_policy',
      problem,
      'Raise max-spawns, or lower min-completed.',
      section.place('min-completed'),
    );
  });
}

function problemsWithTotal({ policy, section }: Reading): Diagnostic[] {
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
  return [error('invalid_policy', problem, 'Raise max-spawns, or require fewer.', section.place('max-spawns'))];
}

const skipped = (what: string, met: number, all: number, place?: Place): Diagnostic =>
  warning(
    'required_role_skipped',
    `${what} in ${met} of ${all} Codex runs. The others ended early, or were reviews.`,
    'Check that no work is missing.',
    place,
  );

/** The prompt is not to blame if the main agent never finished, and `run` has no prompt. */
function adviceFor({ dispatched }: Policy, runs: { hasEnded: boolean }[], advice: string): string {
  if (!runs.some(({ hasEnded }) => hasEnded)) return 'The run ended early, so fix the cause of that first.';
  return dispatched ? SEE_THE_TASKS : advice;
}

function* missingRoles({ policy, activity, placeOf }: FinishedRun) {
  for (const role of policy.require) {
    const { met, lacking, all } = completionsOf(activity, role, 1);
    const [subject, place] = [`The required role ${quote(role)}`, placeOf(role)];
    if (met === 0) {
      const spawned = activity.workers.filter((worker) => worker.role === role);
      const evidence =
        spawned.length > 0 ? `${nameWorkers(spawned)} started, and none finished` : 'no worker of it was spawned';
      const fix = adviceFor(
        policy,
        lacking,
        'Have the prompt delegate to it and wait for its answer, or stop requiring it.',
      );
      yield error('required_role_missing', `${subject} never completed: ${evidence}.`, fix, place);
    } else if (lacking.length > 0) {
      const ids = lacking.map(({ id }) => id);
      const problem = `${subject} never completed in ${lacking.length} of ${all} Codex runs (thread ${quoteAll(ids, 1)}).`;
      const fix = 'If a run does not need it, stage again before that run, without requiring it.';
      yield error('required_role_missing', problem, fix, place);
    } else if (met < all) yield skipped(`${subject} completed`, met, all, place);
  }
}

function* tooFewCompleted({ policy, activity, placeOf }: FinishedRun) {
  for (const { name: role, minCompleted: needed } of policy.roles) {
    if (!needed) continue;
    const { met, lacking, all } = completionsOf(activity, role, needed);
    for (const run of lacking) {
      const { id, completed } = run;
      const where = all > 1 ? ` in the Codex run of thread ${quote(id)}` : '';
      const problem = `${count(completed, 'worker')} of ${quote(role)} completed${where}, and min-completed is ${needed}.`;
      const fix = 'Have the prompt delegate that many tasks and wait for the answers, or lower min-completed.';
      yield error('too_few_completed', problem, adviceFor(policy, [run], fix), placeOf(role));
    }
    if (lacking.length === 0 && met < all) {
      yield skipped(`${quote(role)} reached its min-completed of ${needed}`, met, all, placeOf(role));
    }
  }
}

/** A run that ended early is excused, provided that another run got the completions. */
function completionsOf({ runs, tasks }: Activity, role: string, needed: number) {
  const reused = reusedCountOf({ tasks }, role);
  if (reused >= needed) return { met: 1, all: 1, lacking: [] };
  const short = runs
    .map(({ id, finished, ending, workers }) => ({
      id,
      finished,
      hasEnded: ending.how === 'ended',
      completed: completedOf(workers, role) + reused,
    }))
    .filter(({ completed }) => completed < needed);
  const met = runs.length - short.length;
  return { met, all: runs.length, lacking: short.filter(({ finished }) => finished || met === 0) };
}
