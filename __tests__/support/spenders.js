// Scripts of agents that spend without end, and how far they got.
import { call, runCode } from './model.js';
import { v1, v2 } from './surfaces.js';

/** As the main model of that surface calls a tool of the shell. A worker of the role `heir` has that model too. */
export const shellCall = (surface, name, args) =>
  surface === v1 ? call(name, args) : runCode(`text(await tools.${name}(${JSON.stringify(args)}))`);

/** It ignores denials. `most` ends a run that nothing has stopped. */
export async function* loop(surface, most = 40) {
  for (let turn = 0; turn < most; turn++) yield shellCall(surface, 'exec_command', { cmd: 'true' });
}

/** Flags that leave room for six open workers, whose commands run where a test can see them. */
export const flagsFor = (surface) => [
  ...(surface === v2 ? ['-c', 'features.multi_agent_v2.max_concurrent_threads_per_session=7'] : []),
  ...['-s', 'danger-full-access'],
];

/** For each thread, how many responses it got after the one that passed the budget. */
export function responsesPast(requests, maxTokens) {
  const counts = new Map();
  let tokens = 0;
  for (const { thread, sent } of requests.filter((request) => request.sent)) {
    if (tokens > maxTokens) counts.set(thread, (counts.get(thread) ?? 0) + 1);
    tokens += sent.input + sent.output;
  }
  return [...counts.values()];
}
