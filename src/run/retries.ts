// Tells a refused spawn that was tried again with success from one whose task was dropped.
import { saysNameIsTaken, withoutName } from '../codex/thread-task.ts';
import { groupBy } from '../values.ts';
import type { RefusedSpawn } from './run.ts';

/** A spawn that the policy admitted. */
export interface Attempt extends Omit<RefusedSpawn, 'retried'> {
  /** A digest of the task. */
  task?: string;
  /** The same for the spawns that the model made at once. Only rollouts tell it. */
  response?: string;
  inScript?: boolean;
  started: boolean;
}

/** The refused attempts whose task a later one of the same thread and role started. In doubt, an attempt is not one. */
export function retriedAmong(attempts: Attempt[]): Set<Attempt> {
  const withTask = attempts.filter(({ task }) => task !== undefined).sort((a, b) => a.at - b.at);
  const groups = groupBy(withTask, ({ parent, role, task = '' }) => JSON.stringify([parent, role, withoutName(task)]));
  return new Set([...groups.values()].flatMap(byName).flatMap(retriedOfOneTask));
}

/** A retry may take a new name. But where the same words started several workers, their names tell the tasks apart. */
function byName(attempts: Attempt[]): Attempt[][] {
  if (attempts.filter(({ started }) => started).length <= 1) return [attempts];
  const groups = new Map<string | undefined, Attempt[]>();
  /** Each goes with the next new name that could answer it. */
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

/** Several workers may be given the same words, as for a vote, so one success makes good one line of refusals. */
function retriedOfOneTask(attempts: Attempt[]): Attempt[] {
  const retried: Attempt[][] = [];
  /** Each holds the refusals of what is taken to be one task. */
  const lines: Attempt[][] = [];
  let haveWordsStarted = false;
  for (const attempt of attempts) {
    const { started, response, inScript } = attempt;
    // The model cannot answer a refusal that it has not seen. A script can.
    const seen = lines.find((line) => hasSeen(attempt, line.at(-1)));
    if (started) {
      const answered = inScript ? lines[0] : seen;
      if (answered) retried.push(...lines.splice(lines.indexOf(answered), 1));
      haveWordsStarted = true;
    } else if (seen && response !== undefined && !haveWordsStarted) seen.push(attempt);
    else lines.push([attempt]);
  }
  return retried.flat();
}
