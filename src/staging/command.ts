// Runs the user's command on a staging, and verifies what it did.

import type { Code } from '../codes.ts';
import { whatItPrinted } from '../codex/complaints.ts';
import type { Config } from '../config/config.ts';
import { attempt, type Diagnostic, error, isError, messageOf } from '../diagnostics.ts';
import type { Host } from '../hosts/host.ts';
import type { Outcome } from '../outcome.ts';
import { quote, sentences } from '../text/phrases.ts';
import type { Redact } from '../text/redact.ts';
import { inOrder } from '../verify/outcome.ts';
import { type RunReader, runReader } from '../verify/run-reader.ts';
import { verdictOn } from '../verify/verdict.ts';
import { childStatus, type Streams, startProgram } from '../watch/program.ts';
import { isWatchable, watch } from '../watch/watch.ts';
import type { Staging } from './stage-roles.ts';

const NOT_STARTED = 127;
const LIMIT_CODES: Code[] = ['budget_exceeded', 'deadline_exceeded', 'limit_not_judged'];

export interface Ended {
  status: number;
  started: boolean;
  /** Completes "The command ...". */
  failure?: string;
  wasCancelled?: boolean;
  /** The policy key that ended it. */
  stopped?: string;
  /** What a quiet command complained of, as a sentence. */
  complaint?: string;
  /** A cause on our side, which explains its failure. */
  fault?: Diagnostic;
}

export const NOTHING_TO_RUN: Ended = { status: 0, started: true };

/** Under `run`, Codex's output is the dispatcher's calls, which nobody wants to read. */
interface Dispatching {
  reader: RunReader;
  /** Hides the provider's keys. */
  hide: Redact;
}

export const runCommand: typeof run = (...terms) => run(...terms).catch(notStarted);

async function run(
  words: string[],
  config: Config,
  streams: Streams,
  staging?: Staging,
  dispatching?: Dispatching,
): Promise<Ended> {
  const variables = { ...config.environment.variables, ...staging?.variables };
  const program = startProgram(words, config.project.directory, variables, streams, dispatching !== undefined);
  const staged = isWatchable(words) ? staging?.manifest.staged : undefined;
  const watching =
    staging &&
    staged &&
    watch(
      staging.home,
      staged.policy,
      dispatching?.reader ?? runReader(staging.home, staging.manifest.since, staged),
      program,
    );
  let stopped: string | undefined;
  const status = await program.exited.finally(async () => {
    if (watching) stopped = await watching.finish();
    else await program.close();
  });
  const { cancelledBy } = program;
  if (cancelledBy) {
    const failure = `was cut off by ${cancelledBy}`;
    return { status: status || childStatus(null, cancelledBy), started: true, failure, wasCancelled: true };
  }
  if (stopped) return { status: 1, started: true, failure: `was stopped by ${stopped}`, stopped };
  if (status === 0) return { status, started: true };
  const complaint = dispatching && whatItPrinted(dispatching.hide(program.printed()));
  return { status, started: true, failure: `ended with status ${status}`, complaint };
}

const notStarted = (thrown: unknown): Ended => ({
  status: NOT_STARTED,
  started: false,
  failure: `could not be started: ${quote(messageOf(thrown))}`,
});

function withFailure(problems: Diagnostic[], name: string, ended: Ended): Diagnostic[] {
  const { failure, wasCancelled, stopped, complaint, fault } = ended;
  // If no worker began, there is nothing else worth reporting.
  if (fault) return fault.code === 'unsupported_provider' ? [fault] : [fault, ...problems];
  const isExplained = stopped && problems.some((each) => isError(each) && LIMIT_CODES.includes(each.code));
  if (!failure || isExplained) return problems;
  const all = [
    error('command_failed', sentences(`The command ${quote(name)} ${failure}.`, complaint), ''),
    ...problems,
  ];
  // If it was ended from outside, that caused everything else, so it comes first.
  return wasCancelled || stopped ? all : inOrder(all);
}

/** Without a staging, as in a project with no agents, the command has only run. */
export async function verified(
  ended: Ended,
  words: string[],
  config: Config,
  host: Host,
  staged: Outcome,
  staging?: Staging,
): Promise<Outcome> {
  const verdict = staging && (await verdictOn(staging.home, staging.manifest, host, config, { command: words }));
  const problems = (ended.started && verdict?.outcome.diagnostics) || [];
  const diagnostics = [...staged.diagnostics, ...withFailure(problems, words[0] ?? '', ended)];
  // If the runner kills a cancelled step before this line, the post step reports in its place.
  attempt(diagnostics, () => verdict?.markReported());
  return {
    ...(verdict?.outcome ?? staged),
    diagnostics,
    notes: [...(staged.notes ?? []), ...(verdict?.outcome.notes ?? [])],
    stopped: ended.stopped ?? verdict?.outcome.stopped,
    commandStatus: ended.status,
  };
}
