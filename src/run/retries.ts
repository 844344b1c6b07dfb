// Works out which refused spawns were retried successfully, and which tasks were dropped.
import { saysNameIsTaken, withoutName } from '../codex/thread-task.ts';
import { groupBy } from '../values.ts';
import type { RefusedSpawn } from './run.ts';

/** A spawn that the policy admitted. */
export interface Attempt extends Omit<RefusedSpawn, 'retried'> {
  /** A digest of the task. */
  task?: string;
  /** Shared by the spawns that the model made in one response. Only rollouts show it. */
  response?: string;
  inScript?: boolean;
  started: boolean;
}

/**
 * The refused attempts whose task the same thread later started with the same role.
 * In doubt, an attempt is not included.
 */
export function retriedAmong(attempts: Attempt[]): Set<Attempt> {
  const withTask = attempts.filter(({ task }) => task !== undefined).sort((a, b) => a.at - b.at);
  const groups = groupBy(withTask, ({ parent, role, task = '' }) => JSON.stringify([parent, role, withoutName(task)]));
  return new Set([...groups.values()].flatMap(byName).flatMap(retriedOfOneTask));
}

/** A retry may use a new name. But if the same message started several workers, their names distinguish the tasks. */
function byName(attempts: Attempt[]): Attempt[][] {
  if (attempts.filter(({ started }) => started).length <= 1) return [attempts];
  const groups = new Map<string | undefined, Attempt[]>();
  /** Attempts that were refused because their name was taken. Each joins the next new name that could be its retry. */
  const nameless: Attempt[] = [];
  for (const attempt of attempts) {
    const group = groups.get(attempt.task);
    if (saysNameIsTaken(attempt.message)) nameless.push(attempt);
    else if (group) group.push(attempt);
    else {
      const at = nameless.findIndex((refused) => attempt.inScript || hasSeen(attempt, refused));
      groups.set(attempt.task, [...(at < 0 ? [] : nameless.splice(at, 1)), attempt]);
    }
  }
  return [...groups.values()];
}

const hasSeen = ({ response }: Attempt, refused?: Attempt): boolean =>
  response === undefined || refused?.response !== response;

/** Several workers may get the same message, as for a vote, so one success accounts for only one chain of refusals. */
function retriedOfOneTask(attempts: Attempt[]): Attempt[] {
  const retried: Attempt[][] = [];
  /** Each chain has the refusals that we take to be one task. */
  const chains: Attempt[][] = [];
  let hasAnyStarted = false;
  for (const attempt of attempts) {
    const { started, response, inScript } = attempt;
    // The model cannot react to a refusal that it has not seen yet. A script can.
    const seen = chains.find((chain) => hasSeen(attempt, chain.at(-1)));
    if (started) {
      const answered = inScript ? chains[0] : seen;
      if (answered) retried.push(...chains.splice(chains.indexOf(answered), 1));
      hasAnyStarted = true;
    } else if (seen && response !== undefined && !hasAnyStarted) seen.push(attempt);
    else chains.push([attempt]);
  }
  return retried.flat();
}
