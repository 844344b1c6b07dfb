// Tells a refused spawn that was tried again with success from one whose task was dropped.
import { groupBy } from '../values.ts';

/** A spawn that the policy admitted. */
export interface Attempt {
  at: number;
  session: string;
  parent: string;
  /** Null where only a script's source could tell, and does not. */
  role: string | null;
  /** A digest of the task. */
  task?: string;
  /** The same for the spawns that the model made at once. Only rollouts tell it. */
  response?: string;
  inScript?: boolean;
  started: boolean;
  /** Why Codex refused it. */
  message?: string;
}

/** The refused attempts whose task a later one of the same thread and role started. In doubt, an attempt is not one. */
export function retriedAmong(attempts: Attempt[]): Set<Attempt> {
  const withTask = attempts.filter(({ task }) => task !== undefined).sort((a, b) => a.at - b.at);
  const groups = groupBy(withTask, ({ parent, role, task }) => JSON.stringify([parent, role, task]));
  return new Set([...groups.values()].flatMap(retriedOfOneTask));
}

/** Several workers may be given the same words, as for a vote, so one success makes good one line of refusals. */
function retriedOfOneTask(attempts: Attempt[]): Attempt[] {
  const retried: Attempt[][] = [];
  const waiting: Attempt[][] = [];
  let isShared = false;
  for (const attempt of attempts) {
    const { started, response, inScript } = attempt;
    // The model cannot answer a refusal that it has not seen. A script can.
    const index = waiting.findIndex((line) => response === undefined || line.at(-1)?.response !== response);
    if (started) {
      const retriedAt = inScript && waiting.length > 0 ? 0 : index;
      if (retriedAt >= 0) retried.push(...waiting.splice(retriedAt, 1));
      isShared = true;
    } else if (index >= 0 && response !== undefined && !isShared) waiting[index]?.push(attempt);
    else waiting.push([attempt]);
  }
  return retried.flat();
}
