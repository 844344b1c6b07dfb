import { randomUUID } from 'node:crypto';
import { configuredOpenWorkers } from '../codex/surfaces.ts';
import type { Compiled, CompiledTeam } from '../compile/compiled.ts';
import { recordsOf } from '../compile/views.ts';
import type { Config } from '../config/config.ts';
import type { StagingRequest } from '../home/plan.ts';
import type { Host } from '../hosts/host.ts';
import { hookCode } from './hook-files.ts';

/** A private staging keeps the hook and the verdict to the threads of this run's own command. */
export function stagingRequest(
  config: Config,
  host: Host,
  compiled: Compiled,
  team: CompiledTeam,
  isPrivate: boolean,
): StagingRequest {
  const placement = host.hookPlacement(compiled.home);
  const token = isPrivate && config.hook ? randomUUID() : undefined;
  const privateScope = token ? 'token' : 'directory';
  const policy = { ...compiled.policy, openWorkers: configuredOpenWorkers(compiled.setup.loaded.values) };
  return {
    roles: team.roles,
    placement: { ...placement, launch: { ...placement.launch, token } },
    hookCode: config.hook ? hookCode(config.environment.distFolder) : undefined,
    resolutions: recordsOf(team),
    gateway: team.gateway,
    policy,
    pricing: compiled.pricing,
    scope: isPrivate ? privateScope : 'home',
    directory: config.project.directory,
    sarif: config.sarif,
    transcript: config.transcript || undefined,
    verify: config.verify,
    severities: config.severities,
  };
}
