// What speaks against staging on this machine, whatever the agents are.

import { configuredModel } from '../codex/config.ts';
import { daemonWarning } from '../codex/daemon.ts';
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
  { policy, mainModel, projectConfigs }: StagingRequest,
): Generator<Diagnostic> {
  if (mode !== 'stage') return;
  if (!command && host.isEverydayHome(home.path)) {
    const message = `What is staged in ${quote(home.given, 1000)} applies to Codex in every project, until codex-roles clean. For this project alone, use codex-roles sync, or stage with a command: codex-roles stage -- codex --no-daemon`;
    yield warning('staged_for_every_project', message);
  }
  // Only a warning, since a flag or a profile may yet name another main model.
  const main = mainModel ?? configuredModel([...projectConfigs, config]);
  if (main && policy.pricing)
    yield* withPricing(policy, policy.pricing, [main]).diagnostics.map((each) => warning(each.code, each.message));
}
