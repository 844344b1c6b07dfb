// Sends the tasks to workers: one `codex exec`, with the dispatcher as its main model and the relay as its provider.
import { join } from 'node:path';
import type { Setup } from '../codex/setup.ts';
import type { Config } from '../config/config.ts';
import { type Diagnostic, diagnosticOf } from '../diagnostics.ts';
import { noProxyForLoopback } from '../environment.ts';
import type { Staged } from '../home/manifest.ts';
import { hasBudget, policiesOf } from '../policy/policy.ts';
import { maxParallelOf } from '../policy/rules/max-parallel.ts';
import { recordForCommand } from '../run/ledger.ts';
import { type Ended, runCommand } from '../staging/command.ts';
import type { Staging } from '../staging/stage-roles.ts';
import { redactor } from '../text/redact.ts';
import { unique } from '../values.ts';
import { runReader } from '../verify/run-reader.ts';
import type { Streams } from '../watch/program.ts';
import { exceededByRun } from '../watch/watch.ts';
import { dispatchingCommand } from './codex-command.ts';
import { dispatch } from './dispatcher.ts';
import { MainThread } from './main-thread.ts';
import { type RelayedProvider, redirected, refuseChatGptLogin } from './provider.ts';
import { Queue } from './queue.ts';
import { answerWithError, NOT_TRIED_AGAIN, Relay } from './relay.ts';
import { serve } from './server.ts';
import type { WordedTask } from './tasks.ts';

export interface Sending {
  config: Config;
  /** The user's `codex exec`, and the set-up with which it starts. */
  words: string[];
  setup: Setup;
  provider: RelayedProvider;
  staging: Staging;
  staged: Staged;
  streams: Streams;
}

export async function send(tasks: WordedTask[], sending: Sending): Promise<Ended> {
  const { config, words, setup, provider, staging, staged, streams } = sending;
  const { home, manifest } = staging;
  const { policy } = staged;
  const maxParallel = maxParallelOf(policy);
  const reader = runReader(home, manifest.since, staged);
  const passedLimit = () => exceededByRun(policy, reader.read().runs, Date.now())?.limit;
  const hasAnyBudget = policiesOf(policy).some(hasBudget);
  const hasLimit = hasAnyBudget || policiesOf(policy).some(({ maxSeconds }) => maxSeconds !== undefined);

  const relay = new Relay(provider.address, provider.idleMs);
  const queue = new Queue(tasks, policy, {
    tasks: () => reader.read().tasks ?? [],
    isOverLimit: () => hasLimit && passedLimit() !== undefined,
  });
  const over = new AbortController();
  const mainThread = new MainThread(
    dispatch(queue, {
      maxParallel,
      pause: () => relay.pausedUntil - Date.now(),
      signal: over.signal,
      onSpawn: (task, call) => recordForCommand(home.ledger, { event: 'assigned', task, call }),
    }),
  );

  let fault: Diagnostic | undefined;
  const server = await serve({
    async toMainThread(request, response) {
      refuseChatGptLogin(provider, request.headers);
      await mainThread.answer(request, response);
    },
    toProvider(path, request, response) {
      refuseChatGptLogin(provider, request.headers);
      const limit = hasAnyBudget ? passedLimit() : undefined;
      // Past the deadline a worker is told to finish, which takes one more request.
      if (limit && limit !== 'max-seconds')
        answerWithError(response, NOT_TRIED_AGAIN, `${limit} is spent, so nothing more is sent`);
      else relay.pass(path, request, response);
    },
    onFailure(thrown) {
      fault ??= diagnosticOf(thrown);
    },
  });
  try {
    const { settings, variables } = redirected(provider, setup, server.baseUrl);
    const files = staged.roles.map(({ name, file }) => ({ name, file: join(home.path, file) }));
    const working = unique(tasks.map(({ role }) => role));
    const command = dispatchingCommand(words, setup, { policy, files, working, maxParallel, settings });
    const { variables: inherited } = config.environment;
    const own = { ...staging.variables, ...variables, ...noProxyForLoopback(inherited) };
    const hide = redactor(inherited, provider.secrets);
    const ended = await runCommand(command, config, streams, { ...staging, variables: own }, { reader, hide });
    // A request that Codex drops as it is ended is no fault of its own.
    return { ...ended, fault: ended.wasCancelled || ended.stopped ? undefined : fault };
  } finally {
    over.abort();
    server.close();
  }
}
