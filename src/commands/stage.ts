import { compile } from '../compile/compile.ts';
import type { Compiled } from '../compile/compiled.ts';
import { FOR_A_RUN } from '../compile/purpose.ts';
import type { Config } from '../config/config.ts';
import type { Diagnostic } from '../diagnostics.ts';
import { cleanHome } from '../home/remove.ts';
import type { Host } from '../hosts/host.ts';
import { type Outcome, outcomeOf } from '../outcome.ts';
import { onlyForRun } from '../policy/rules/for-each.ts';
import { fails } from '../severities.ts';
import { type Staging, stageRoles, stagingOutcome } from '../staging/stage-roles.ts';
import type { Streams } from '../watch/program.ts';

/** What differs between the action and the command. */
export interface Entry {
  /** False for the action, which cleans in its post step. */
  cleansAfterCommand: boolean;
  /** Called once staging is over and before any command starts. `isStaged` is false for a no-op or a failure. */
  afterStaging(outcome: Outcome, isStaged: boolean, host: Host): void;
  /** The streams that a command gets. */
  streams: Streams;
}

export const RUN_AND_VERIFY = 'codex exec "<your task>" && codex-roles verify';

export async function stage(config: Config, host: Host, entry: Entry): Promise<Outcome> {
  if (host.idleBecause) return withCommand(config, host, entry, outcomeOf(host.idleBecause));
  const compiled = await compile(config, host, FOR_A_RUN);
  compiled.diagnostics.push(...onlyForRun(compiled.policy));
  return whileStaged(config, host, entry, compiled, (staged, staging) =>
    withCommand(config, host, entry, staged, staging),
  );
}

/** Stages, does the work, and cleans unless a later step will. If staging failed, the work gets no staging. */
export async function whileStaged(
  config: Config,
  host: Host,
  entry: Entry,
  compiled: Compiled,
  work: (staged: Outcome, staging?: Staging) => Promise<Outcome>,
): Promise<Outcome> {
  const isTemporary = entry.cleansAfterCommand && config.command !== undefined;
  const { value: staging, diagnostics } = await stageRoles(config, host, compiled, { isTemporary });
  const staged = stagingOutcome(compiled, staging, diagnostics);

  let outcome: Outcome;
  let leftovers: Diagnostic[] = [];
  try {
    entry.afterStaging(staged, staging !== undefined, host);
    outcome = await work(staged, staging);
  } finally {
    if (staging && isTemporary) leftovers = cleanHome(staging, host);
    staging?.lock.release();
  }
  const next = staging && !config.command ? RUN_AND_VERIFY : undefined;
  return { ...outcome, diagnostics: [...outcome.diagnostics, ...leftovers], next };
}

async function withCommand(config: Config, host: Host, entry: Entry, staged: Outcome, staging?: Staging) {
  const { command, severities } = config;
  if (!command || fails(staged.diagnostics, severities)) return staged;
  const { runCommand, verified } = await import('../staging/command.ts');
  return verified(await runCommand(command, config, entry.streams, staging), command, config, host, staged, staging);
}
