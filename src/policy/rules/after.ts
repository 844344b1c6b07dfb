// `after`: the roles whose work must be done before a role is spawned.
import { type Diagnostic, error } from '../../diagnostics.ts';
import type { Worker } from '../../run/run.ts';
import { count, quote, quoteAll } from '../../text/phrases.ts';
import { groupBy, unique } from '../../values.ts';
import { hookAdvice, MOST_NAMES, nameWorkers, unknownRole } from '../phrases.ts';
import { policiesOf, rulesOf } from '../policy.ts';
import type { FinishedRun, Reading, Rule } from '../rule.ts';

export const after: Rule = {
  roleKeys: {
    after: {
      description: 'The roles that must have their results, and no worker still running, before this one is spawned.',
      type: ['array', 'null'],
      items: { type: 'string' },
    },
  },

  read({ roles }) {
    for (const { rules, section } of roles) {
      const names = unique(section.list('after'));
      rules.after = names.length > 0 ? names : undefined;
    }
  },

  check: (reading) => [...neverMet(reading), ...cycle(reading)],

  briefMain: (policy, captured) =>
    policy.roles
      .map(({ name }) => ({ name, after: rolesBefore(name, { policy, captured }) }))
      .filter(({ after }) => after.length > 0)
      .map(
        ({ name, after }) =>
          `Spawn ${quote(name)} only after every worker of ${quoteAll(after, MOST_NAMES)} has answered.`,
      )
      .slice(0, MOST_NAMES),

  onSpawn({ role }, event) {
    if (rolesBefore(role, event).length === 0) return undefined;
    const steps = awaited(event, role, event.run().workers, Infinity).map(({ name, lacking, open }) =>
      lacking > open
        ? `spawn ${count(lacking - open, 'worker')} of ${quote(name)} and wait for every answer of that role`
        : `wait for ${count(open, 'worker')} of ${quote(name)} to answer`,
    );
    if (steps.length === 0) return undefined;
    return { reason: 'out_of_order', text: `It is too early for ${quote(role ?? '')}. First ${steps.join(', and ')}` };
  },

  *find({ policy, captured, activity, hasHook, placeOf }) {
    const early = activity.runs.flatMap(({ workers }) =>
      workers.flatMap((worker) => {
        const [first] = worker.isNew ? awaited({ policy, captured }, worker.role, workers, worker.spawnedAt) : [];
        return first ? { ...worker, first } : [];
      }),
    );
    for (const [role, workers] of groupBy(early, (worker) => worker.role)) {
      const causes = unique(
        workers.map(({ first: { name, open, needed } }) =>
          open > 0
            ? `while ${quote(name)} was still running`
            : `before ${quote(name)} had ${needed > 1 ? `${needed} results` : 'a result'}`,
        ),
      );
      const problem = `${nameWorkers(workers)} of ${quote(role ?? '')} started ${causes.join(', or ')}, which its "after" forbids.`;
      yield error('out_of_order', problem, `${hookAdvice(hasHook)} Give the order in the prompt too.`, placeOf(role));
    }
  },
};

type Rules = Pick<FinishedRun, 'policy' | 'captured'>;

/** A role that has nothing to do is not waited for. */
const rolesBefore = (role: string | null, { policy, captured }: Rules): string[] =>
  (rulesOf(policy, role)?.after ?? []).filter((name) => !captured.idleRoles?.includes(name));

/** The roles before this one that were not done at that time. */
function awaited(rules: Rules, role: string | null, workers: Worker[], at: number) {
  const hasEnded = ({ endedAt }: { endedAt?: number }) => endedAt !== undefined && endedAt <= at;
  return rolesBefore(role, rules).flatMap((name) => {
    const own = workers.filter((worker) => worker.role === name && worker.spawnedAt <= at);
    const results = own.filter(({ tasks }) => tasks.some((task) => task.hasResult && hasEnded(task))).length;
    // A worker counts as running from its spawn, although its first task begins later.
    const open = own.filter(({ tasks }) =>
      tasks.some((task, index) => (index === 0 || task.startedAt <= at) && !hasEnded(task)),
    ).length;
    // Under `run` the queue counts the results, since it alone knows those that are reused.
    const needed = rules.policy.dispatched ? 0 : rulesOf(rules.policy, name)?.minCompleted || 1;
    return results < needed || open > 0 ? { name, needed, lacking: needed - results, open } : [];
  });
}

function* neverMet({ policy, roles }: Reading): Generator<Diagnostic> {
  const named = new Map(roles.flatMap(({ section }) => section.texts('after')).map((each) => [each.value, each.place]));
  for (const [name, place] of named) {
    yield* unknownRole(name, policy, place);
    if (rulesOf(policy, name)?.maxSpawns !== 0) continue;
    const problem = `A role comes after ${quote(name)}, whose max-spawns is 0, so it could never be spawned.`;
    yield error('invalid_policy', problem, 'Raise max-spawns, or take the name out of "after".', place);
  }
}

/** Both policies apply, so a cycle may run through both. */
function* cycle({ policy, roles }: Reading): Generator<Diagnostic> {
  const edges = policiesOf(policy).flatMap((each) => each.roles.filter((rules) => rules.after));
  const waiting = groupBy(edges, ({ name }) => name);
  const nextOf = (name: string) =>
    waiting
      .get(name)
      ?.flatMap((rules) => rules.after ?? [])
      .find((other) => waiting.has(other));
  // Once every role that can start is taken away, each of the others waits for another of them.
  for (let before = -1; before !== waiting.size; ) {
    before = waiting.size;
    for (const name of waiting.keys()) if (nextOf(name) === undefined) waiting.delete(name);
  }
  const path: string[] = [];
  let [name] = waiting.keys();
  for (; name !== undefined && !path.includes(name); name = nextOf(name)) path.push(name);
  const ring = name === undefined ? [] : path.slice(path.indexOf(name));
  const own = roles.find(
    ({ rules }) => rules.after?.some((other) => ring.includes(other)) && ring.includes(rules.name),
  );
  if (name === undefined || !own) return;
  const chain = [...ring.slice(0, MOST_NAMES), name].map((each) => quote(each)).join(' after ');
  const problem = `The roles wait for each other in a cycle, so none of them could be spawned: ${chain}.`;
  yield error('invalid_policy', problem, 'Give the one that comes first "after: []".', own.section.place('after'));
}
