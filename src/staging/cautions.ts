// What speaks against staging on this machine, whatever the agents are.

import { join } from 'node:path';
import { type CodexCommand, hasFlag } from '../codex/command.ts';
import { configuredModel } from '../codex/config.ts';
import { daemonWarning } from '../codex/daemon.ts';
import { definedRoles, rolesOfOtherProfiles } from '../codex/role-definitions.ts';
import type { Setup } from '../codex/setup.ts';
import { shadowedRoles } from '../codex/shadowing.ts';
import type { Compiled, CompiledTeam } from '../compile/compiled.ts';
import type { Config } from '../config/config.ts';
import { type Diagnostic, error, warning } from '../diagnostics.ts';
import type { StagingRequest } from '../home/plan.ts';
import type { HomeState } from '../home/state.ts';
import type { Host } from '../hosts/host.ts';
import { withPricing } from '../policy/pricing.ts';
import { quote } from '../text/phrases.ts';

export function* machineCautions({ hook, command, mode }: Config, isPrivate: boolean): Generator<Diagnostic> {
  if (hook && process.platform === 'win32') {
    yield error(
      'unsupported_platform',
      'The hook needs /bin/sh, so it cannot guard Codex on Windows. Use Linux or macOS, or set hook to false.',
    );
  }
  if (mode === 'stage' && hook && isPrivate) yield* daemonWarning(command ?? []);
}

/** What holds only once the roles are staged. */
export function* stagingCautions(
  { command, mode }: Config,
  host: Host,
  { home, config }: HomeState,
  { policy, mainModel }: StagingRequest,
): Generator<Diagnostic> {
  if (mode !== 'stage') return;
  if (!command && host.isEverydayHome(home.path)) {
    const message = `What is staged in ${quote(home.given, 1000)} applies to Codex in every project, until codex-roles clean. For this project alone, use codex-roles sync, or stage with a command: codex-roles stage -- codex --no-daemon`;
    yield warning('staged_for_every_project', message);
  }
  // Only a warning, since a flag or a profile may yet name another main model.
  const main = mainModel ?? configuredModel([config]);
  if (main && policy.pricing)
    yield* withPricing(policy, policy.pricing, [main]).diagnostics.map((each) => warning(each.code, each.message));
}

/** What stops any staging in this home. The project's part was checked with the compilation. */
export function* homeConflicts(
  { hook }: Config,
  setup: Setup,
  { roles }: CompiledTeam,
  { home, ownFiles }: HomeState,
): Generator<Diagnostic> {
  if (hook && process.platform === 'win32') {
    const problem = 'The hook needs /bin/sh, so it cannot guard Codex on Windows.';
    yield error('unsupported_platform', problem, 'Use Linux or macOS, or set hook to false.');
  }
  const ourFiles = new Set([...ownFiles.keys()].map((file) => join(home.path, file)));
  const { value, diagnostics } = definedRoles(setup.without('project'), ourFiles);
  yield* diagnostics;
  yield* shadowedRoles(roles, [...value.definitions, ...rolesOfOtherProfiles(setup)]);
}

/** What to know before Codex runs for real. A private staging's hook acts only for the command's own process. */
export function* runCautions(
  { command, hook }: Config,
  host: Host,
  { home, policy, teams, setup }: Compiled & { setup: Setup },
  isPrivate: boolean,
): Generator<Diagnostic> {
  if (hook && isPrivate && command && mayUseDaemon(setup.command)) {
    const problem =
      'An interactive Codex may run in its shared daemon, where the hook does not act and verify finds no trace.';
    yield warning('daemon_may_bypass_hook', problem, 'Add --no-daemon to the command.');
  }
  if (!command && host.isEverydayHome(home.path)) {
    yield warning(
      'staged_for_every_project',
      `What is staged in ${quote(home.given, 1000)} applies to Codex in every project, until codex-roles clean.`,
      'For this project alone, use codex-roles sync, or stage with a command: codex-roles stage -- codex --no-daemon',
    );
  }
  // Only a warning, since a later step's flags may yet name another main model.
  const main = setup.mainModel(teams[0]?.mainModel);
  const unpriced = main && policy.pricing ? withPricing(policy, policy.pricing, [main]).diagnostics : [];
  for (const { code, problem, fix } of unpriced) yield warning(code, problem, fix);
}

const mayUseDaemon = (command: CodexCommand | undefined): boolean =>
  command?.isDirect === true &&
  !['exec', 'review'].includes(command.subcommand ?? '') &&
  !hasFlag(command, 'no-daemon', 'help', 'version');
