// Takes the main agent's place: it answers the main thread's requests with spawns, waits and closes.
import { setTimeout as sleep } from 'node:timers/promises';
import { call, type ModelRequest, outputOf } from '../codex/responses.ts';
import { CLOSE_TOOL, SPAWN_ARGUMENTS, V1_NAMESPACE, WAIT_TOOL } from '../codex/surfaces.ts';
import { SPAWN_TOOL } from '../codex/tool-names.ts';
import { quote } from '../text/phrases.ts';
import { asMapping, asText, type Mapping, parseJson } from '../values.ts';
import type { Queue, TaskStart } from './queue.ts';

/** Codex returns as soon as a worker ends, so this only bounds one call. */
const WAIT_MS = 600_000;

export interface DispatchSettings {
  maxParallel: number;
  /** How much longer the provider has asked us to wait, in milliseconds. */
  pause(): number;
  /** Ends a pause when the run is over. */
  signal?: AbortSignal;
  /** Called before Codex hears of the spawn with that id. */
  onSpawn(task: number, callId: string): void;
}

const spawnOf = ({ role, text }: TaskStart): Mapping =>
  call(SPAWN_TOOL, { [SPAWN_ARGUMENTS.role]: role, [SPAWN_ARGUMENTS.task]: text }, V1_NAMESPACE);

/** Yields the calls of one response, and is resumed with the request that has their outputs. */
export async function* dispatch(queue: Queue, terms: DispatchSettings): AsyncGenerator<Mapping[], void, ModelRequest> {
  /** The task of each running worker, by the worker's id. */
  const running = new Map<string, number>();
  let ended: [worker: string, task: number][] = [];
  for (;;) {
    const room = terms.maxParallel - running.size;
    while (room > 0 && terms.pause() > 0 && queue.hasReady()) await sleep(terms.pause(), undefined, terms);
    const spawns = queue.take(room).map((start) => ({ task: start.task, item: spawnOf(start) }));

    if (spawns.length + ended.length > 0) {
      for (const { task, item } of spawns) terms.onSpawn(task, String(item.call_id));
      // The spawns come first, so that no task waits for a close.
      const closes = ended.map(([target]) => call(CLOSE_TOOL, { target }, V1_NAMESPACE));
      const request = yield [...spawns.map(({ item }) => item), ...closes];
      const refused: number[] = [];
      for (const { task, item } of spawns) {
        const worker = asText(asMapping(parseJson(outputOf(request, item) ?? '')).agent_id);
        if (worker) running.set(worker, task);
        else refused.push(task);
      }
      // Only a closed worker's rollout is sure to be whole.
      queue.end([...ended.map(([, task]) => task), ...refused]);
      ended = [];
    } else if (running.size > 0) {
      const item = call(WAIT_TOOL, { targets: [...running.keys()], timeout_ms: WAIT_MS }, V1_NAMESPACE);
      const output = outputOf(yield [item], item) ?? '';
      if (!output.includes('"timed_out"')) throw new Error(`Codex answered ${WAIT_TOOL} with ${quote(output)}`);
      // Codex cuts a long output in the middle, so it may be no JSON. The next wait names a worker that was cut out.
      ended = [...running].filter(([worker]) => output.includes(`"${worker}":`));
      for (const [worker] of ended) running.delete(worker);
    } else return;
  }
}
