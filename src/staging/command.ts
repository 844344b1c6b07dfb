// Runs the user's command on a staging, and verifies what it did.
import type { Config } from '../config/config.ts';
import { attempt, type Diagnostic, error, messageOf } from '../diagnostics.ts';
import { childStatus } from '../exit-status.ts';
import type { Host } from '../hosts/host.ts';
import type { Outcome } from '../outcome.ts';
import { quote } from '../text/phrases.ts';
import { verdictOn } from '../verify/verdict.ts';
import { type Streams, startProgram } from '../watch/program.ts';
import type { Staging } from './stage-roles.ts';

const NOT_STARTED = 127;

interface Ended {
  status: number;
  started: boolean;
  /** Completes "The command ...". */
  failure?: string;
  wasCancelled?: boolean;
}

async function run(words: string[], config: Config, streams: Streams, staging?: Staging): Promise<Ended> {
  const variables = { ...config.environment.variables, ...staging?.variables };
  const program = startProgram(words, config.project.directory, variables, streams);
  const status = await program.exited.finally(program.close);
  const { cancelledBy } = program;
  if (cancelledBy) {
    const failure = `was cut off by ${cancelledBy}`;
    return { status: status || childStatus(null, cancelledBy), started: true, failure, wasCancelled: true };
  }
  return { status, started: true, failure: status === 0 ? undefined : `ended with status ${status}` };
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
  const { status, started, failure, wasCancelled } = await run(words, config, streams, staging).catch(
    (thrown): Ended => ({
      status: NOT_STARTED,
      started: false,
      failure: `could not be started: ${quote(messageOf(thrown))}`,
    }),
  );
  const verdict = staging && (await verdictOn(staging.home, staging.manifest, host, config));
  const diagnostics: Diagnostic[] = [...staged.diagnostics];
  if (failure) diagnostics.push(error('command_failed', `The command ${quote(words[0] ?? '')} ${failure}.`, ''));
  // The runner may kill a cancelled step before it has reported, so its post step reports too.
  if (!wasCancelled) attempt(diagnostics, () => verdict?.markReported());
  return {
    ...(verdict?.outcome ?? staged),
    diagnostics: [...diagnostics, ...((started && verdict?.outcome.diagnostics) || [])],
    notes: [...(staged.notes ?? []), ...(verdict?.outcome.notes ?? [])],
    commandStatus: status,
    next: undefined,
  };
}
