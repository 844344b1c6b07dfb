// Errors and warnings about staging on this machine and in its home.

import { join } from 'node:path';
import { type CodexCommand, hasFlag } from '../codex/command.ts';
import { definedRoles, rolesOfOtherProfiles } from '../codex/role-definitions.ts';
import type { Setup } from '../codex/setup.ts';
import { shadowedRoles } from '../codex/shadowing.ts';
import type { Compiled, CompiledTeam } from '../compile/compiled.ts';
import type { Config } from '../config/config.ts';
import { type Diagnostic, error, warning } from '../diagnostics.ts';
import type { HomeState } from '../home/state.ts';
import type { Host } from '../hosts/host.ts';
import { modelProblems } from '../policy/apply.ts';
import { MAIN } from '../role.ts';
import { quote } from '../text/phrases.ts';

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
  { home, policy, teams, setup }: Compiled,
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
  const main = policy.dispatched ? undefined : setup.mainModel(teams[0]?.mainModel);
  const problems = main ? modelProblems(policy, [{ role: MAIN, model: main }]) : [];
  for (const { code, problem, fix } of problems) yield warning(code, problem, fix);
}

const mayUseDaemon = (command: CodexCommand | undefined): boolean =>
  command?.isDirect === true &&
  !['exec', 'review'].includes(command.subcommand ?? '') &&
  !hasFlag(command, 'no-daemon', 'help', 'version');
