// Puts a compilation into its home: lock, read, plan, apply.

import { TOKEN_VARIABLE } from '../codex/hook-command.ts';
import type { Compiled, CompiledTeam } from '../compile/compiled.ts';
import { notesOf, recordsOf } from '../compile/views.ts';
import type { Config } from '../config/config.ts';
import { append, attempt, type Diagnosed, type Diagnostic, diagnosticOf, hasErrors, take } from '../diagnostics.ts';
import { applyPlan, withdraw } from '../home/apply.ts';
import { jobRecordOf } from '../home/job-record.ts';
import { type FolderLock, lockHome } from '../home/lock.ts';
import type { Manifest } from '../home/manifest.ts';
import { planFailure, planStaging } from '../home/plan.ts';
import type { LockedHome } from '../home/remove.ts';
import { type HomeState, readHome } from '../home/state.ts';
import type { Host } from '../hosts/host.ts';
import { type Outcome, outcomeOf, reportRole } from '../outcome.ts';
import { mainLimitsOf } from '../policy/rules/tool-limits.ts';
import { fails } from '../severities.ts';
import { count } from '../text/phrases.ts';
import type { EarlierStaging } from '../verify/earlier-staging.ts';
import { capture, capturePaths } from './capture.ts';
import { homeConflicts, runCautions } from './cautions.ts';
import { stagingRequest } from './request.ts';

/** A home with our roles in it. The caller releases its lock. */
export interface Staging extends LockedHome {
  manifest: Manifest;
  /** What Codex needs in its environment to use the home and to be guarded. */
  variables: Record<string, string>;
}

export interface StagingOptions {
  /** Whether the caller cleans the home before it ends. Nothing is then left of a failure either. */
  isTemporary: boolean;
  /** Whether no real run will follow. */
  isRehearsal?: boolean;
}

/** The diagnostics begin with the compilation's. There is no value when the staging failed, or there are no agents. */
export async function stageRoles(
  config: Config,
  host: Host,
  compiled: Compiled,
  options: StagingOptions,
): Promise<Diagnosed<Staging | undefined>> {
  const [team] = compiled.teams;
  if (!team) return { value: undefined, diagnostics: compiled.diagnostics };
  let lock: FolderLock | undefined;
  try {
    lock = await lockHome(compiled.home, config.command !== undefined || options.isTemporary);
    const staging = await stageLocked({ config, host, compiled, team, lock, ...options });
    if (!staging.value) lock.release();
    return staging;
  } catch (thrown) {
    lock?.release();
    return { value: undefined, diagnostics: [...compiled.diagnostics, diagnosticOf(thrown)] };
  }
}

interface Locked extends StagingOptions {
  config: Config;
  host: Host;
  compiled: Compiled;
  team: CompiledTeam;
  lock: FolderLock;
}

async function stageLocked({
  config,
  host,
  compiled,
  team,
  lock,
  isTemporary,
  isRehearsal,
}: Locked): Promise<Diagnosed<Staging | undefined>> {
  const { home } = compiled;
  const isPrivate = isTemporary && host.hookPlacement(home).takesToken;
  const found = [...compiled.diagnostics];

  const { value: hostConfig, diagnostics: configProblems } = host.codexConfig(team.workflow, team.file ?? '');
  append(found, configProblems);
  const state = take(
    found,
    readHome(home, host, {
      hasHook: config.hook,
      addsInstructions: Boolean(compiled.withheld?.instructions),
      hostConfig,
    }),
  );
  const moment = isRehearsal
    ? { captured: capturePaths(config, compiled) }
    : take(found, await capture(config, compiled));
  const request = stagingRequest(config, host, compiled, team, isPrivate, moment);
  const earlier = await earlierStagingOf(state, compiled, host, config);
  append(found, homeConflicts(config, compiled.setup, team, state));
  if (!isRehearsal && !hasErrors(found)) append(found, runCautions(config, host, compiled, isPrivate));
  const context = { host, now: Date.now(), createdHome: lock.createdHome, codexRan: earlier.codexRan };
  const plan = take(found, planStaging(state, request, context));
  if (hostConfig && !hasErrors(configProblems))
    append(found, host.trustProblems(plan.trust, team.workflow, hostConfig));
  attempt(found, () => host.publishRecords(request.resolutions));

  // A mistake leaves the earlier staging alone. Otherwise that staging is removed, so its run must be reported now.
  if (fails(earlier.losses, config.severities)) append(found, earlier.losses);
  const isRefused = fails(found, config.severities);
  if (isRefused && !compiled.hasDeadModel) return { value: undefined, diagnostics: found };
  if (isRefused || hasErrors(earlier.diagnostics)) {
    const leftovers = isTemporary ? [] : planFailure(state, request.resolutions, context);
    return { value: undefined, diagnostics: [...found, ...earlier.diagnostics, ...withdraw(state, leftovers, host)] };
  }

  const problems = applyPlan(state, plan, host);
  const { token } = request.placement.launch;
  const variables = { CODEX_HOME: home.given, ...(token && { [TOKEN_VARIABLE]: token }) };
  const value = problems.length === 0 ? { home, manifest: plan.manifest, lock, variables } : undefined;
  return { value, diagnostics: [...found, ...earlier.diagnostics, ...earlier.losses, ...problems] };
}

/** Most homes have no earlier staging, and then the verifier is not even loaded. */
async function earlierStagingOf(
  state: HomeState,
  { policy }: Compiled,
  host: Host,
  config: Config,
): Promise<EarlierStaging> {
  if (!state.earlier && !jobRecordOf(host.job, state.home)) return { codexRan: false, diagnostics: [], losses: [] };
  const { reviewEarlier } = await import('../verify/earlier-staging.ts');
  return reviewEarlier(state, policy, host, config);
}

export function stagingOutcome(compiled: Compiled, staging: Staging | undefined, diagnostics: Diagnostic[]): Outcome {
  const [team] = compiled.teams;
  if (!team) return outcomeOf('no agents are declared, so there was nothing to do', diagnostics);
  return {
    done: `staged ${count(team.roles.length, 'role')}`,
    roles: staging ? team.roles.map(reportRole) : [],
    mainLimits: staging && mainLimitsOf(compiled.policy),
    resolutions: recordsOf(team),
    gateway: team.gateway,
    diagnostics,
    home: compiled.home.given,
    notes: notesOf(compiled),
  };
}
