// What became of a run's main agent, by its rollouts and by the ledger.
import type { ReadingRules, Run } from './run.ts';
import {
  contextsSince,
  endedWell,
  hasAskedModel,
  isActive,
  lastActive,
  millisecondsOf,
  modelsIn,
  type Turn,
} from './thread.ts';
import type { Records } from './workers.ts';

/** False for the extra turn that `codex exec` begins when a goal is open, and aborts as it exits. */
const isRealTurn = ({ id, rootId = id, ending }: Turn): boolean => rootId === id || ending === 'failed';

/**
 * The first task since the last turn that ended normally. Later prompts, such as "continue", only tried to finish it.
 */
const unfinishedTaskIn = (turns: Turn[]): string | undefined =>
  turns.slice(turns.findLastIndex(endedWell) + 1).find(({ task }) => task)?.task;

export function mainAgentOf({ entries, threads, since }: Records, startedAt: number, { hasDispatcher }: ReadingRules) {
  const own = threads.filter((thread) => thread.kind !== 'worker' && isActive(thread, since));
  const main = own.find(({ kind }) => kind === 'main');
  const asked = main && hasAskedModel(main, since) ? main : undefined;
  const starts = entries.flatMap((entry) => (entry.event === 'session' ? entry : []));
  const stop = entries.findLast((entry) => entry.event === 'stop' && !entry.sentBack);
  const lastTurn = asked ? asked.turns.findLast(isRealTurn) : main && own.at(-1)?.turns.at(-1);
  const lastStartedAt = lastTurn?.startedAt ?? starts.at(-1)?.at ?? startedAt;
  // A run with no record of its start does not count as cut off.
  const hasEnded = stop ? stop.at >= lastStartedAt : !lastTurn && starts.length === 0;
  const onModels = hasDispatcher ? own.filter((thread) => thread !== main) : own;
  return {
    ending: { ...endingOf(lastTurn, hasEnded), startedAt: lastStartedAt },
    tasks: own.flatMap(({ turns }) => turns.flatMap(({ task }) => task ?? [])),
    unfinishedTask: unfinishedTaskIn((asked ?? own.at(-1))?.turns ?? []),
    isOpen: lastTurn ? lastTurn.ending === undefined : !hasEnded,
    finished: stop !== undefined || Boolean(asked?.turns.some(endedWell)),
    isInteractive: main?.isInteractive === true,
    escapedHook: asked !== undefined && entries.length === 0,
    models: modelsIn([...onModels.flatMap((thread) => contextsSince(thread, since)), ...(hasDispatcher ? [] : starts)]),
    endedAt: threads.map(lastActive).reduce((a, b) => Math.max(a, b), entries.at(-1)?.at ?? startedAt),
    milliseconds: main ? millisecondsOf(main.turns) : stop && starts[0] && stop.at - starts[0].at,
    codexVersion: threads.findLast(({ version }) => version)?.version,
  };
}

/** Codex may exit between the hook's last call and the rollout's last record. */
function endingOf(turn: Turn | undefined, hasEnded: boolean): Omit<Run['ending'], 'startedAt'> {
  if (turn?.ending === 'failed') return { how: 'failed', reason: turn.reason };
  if (turn?.ending === 'aborted') return { how: 'interrupted' };
  return { how: hasEnded || (turn && endedWell(turn)) ? 'ended' : 'cut' };
}
