// Runs the user's command on a staging, and verifies what it did.
import type { Code } from '../codes.ts';
import type { Config } from '../config/config.ts';
import { attempt, type Diagnostic, error, isError, messageOf } from '../diagnostics.ts';
import type { Host } from '../hosts/host.ts';
import type { Outcome } from '../outcome.ts';
import { quote } from '../text/phrases.ts';
import { inOrder } from '../verify/outcome.ts';
import { verdictOn } from '../verify/verdict.ts';
import { childStatus, type Streams, startProgram } from '../watch/program.ts';
import { isWatchable, watch } from '../watch/watch.ts';
import type { Staging } from './stage-roles.ts';

const NOT_STARTED = 127;
const LIMIT_CODES: Code[] = ['budget_exceeded', 'deadline_exceeded', 'limit_not_judged'];

interface Ended {
  status: number;
  started: boolean;
  /** Completes "The command ...". */
  failure?: string;
  wasCancelled?: boolean;
  /** The policy key that ended it. */
  stopped?: string;
}

async function run(words: string[], config: Config, streams: Streams, staging?: Staging): Promise<Ended> {
  const variables = { ...config.environment.variables, ...staging?.variables };
  const program = startProgram(words, config.project.directory, variables, streams);
  const staged = isWatchable(words) ? staging?.manifest.staged : undefined;
  const watching = staging && staged && watch(staging.home, staging.manifest.since, staged, program);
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
  return { status, started: true, failure: status === 0 ? undefined : `ended with status ${status}` };
}

const notStarted = (thrown: unknown): Ended => ({
  status: NOT_STARTED,
  started: false,
  failure: `could not be started: ${quote(messageOf(thrown))}`,
});

function withFailure(problems: Diagnostic[], name: string, { failure, wasCancelled, stopped }: Ended): Diagnostic[] {
  const isExplained = stopped && problems.some((each) => isError(each) && LIMIT_CODES.includes(each.code));
  if (!failure || isExplained) return problems;
  const all = [error('command_failed', `The command ${quote(name)} ${failure}.`, ''), ...problems];
  // Where it was ended from outside, that is the cause of all else.
  return wasCancelled || stopped ? all : inOrder(all);
}

/** Without a staging, as in a project with no agents, the command only runs. */
export async function runAndVerify(
  words: string[],
  config: Config,
  host: Host,
  streams: Streams,
  staged: Outcome,
  staging?: Staging,
): Promise<Outcome> {
  const ended = await run(words, config, streams, staging).catch(notStarted);
  const verdict = staging && (await verdictOn(staging.home, staging.manifest, host, config));
  const problems = (ended.started && verdict?.outcome.diagnostics) || [];
  const diagnostics = [...staged.diagnostics, ...withFailure(problems, words[0] ?? '', ended)];
  // The runner may kill a cancelled step before it has reported, so its post step reports too.
  if (!ended.wasCancelled) attempt(diagnostics, () => verdict?.markReported());
  return {
    ...(verdict?.outcome ?? staged),
    diagnostics,
    notes: [...(staged.notes ?? []), ...(verdict?.outcome.notes ?? [])],
    stopped: ended.stopped ?? verdict?.outcome.stopped,
    commandStatus: ended.status,
  };
}
