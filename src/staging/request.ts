import { randomUUID } from 'node:crypto';
import { modelOfCommand } from '../codex/config.ts';
import { configuredOpenWorkers } from '../codex/surfaces.ts';
import type { Compiled, CompiledTeam } from '../compile/compiled.ts';
import { recordsOf } from '../compile/views.ts';
import type { Config } from '../config/config.ts';
import type { StagingRequest } from '../home/plan.ts';
import type { HomeState } from '../home/state.ts';
import type { Host } from '../hosts/host.ts';
import { hookCode } from './hook-files.ts';

/** A private staging keeps the hook and the verdict to the threads of this run's own command. */
export function stagingRequest(
  config: Config,
  host: Host,
  compiled: Compiled,
  team: CompiledTeam,
  state: HomeState,
  isPrivate: boolean,
): StagingRequest {
  const placement = host.hookPlacement(compiled.home);
  const token = isPrivate && config.hook ? randomUUID() : undefined;
  const privateScope = token ? 'token' : 'directory';
  const configs = [...compiled.layers.configs, state.config];
  const policy = {
    ...compiled.policy,
    openWorkers: configs.map(({ values }) => configuredOpenWorkers(values)).find(Boolean),
  };
  return {
    roles: team.roles,
    mainModel: modelOfCommand(config.command ?? []) ?? team.mainModel,
    projectConfigs: compiled.layers.configs,
    placement: { ...placement, launch: { ...placement.launch, token } },
    hookCode: config.hook ? hookCode(config.environment.distFolder) : undefined,
    resolutions: recordsOf(team),
    policy,
    pricing: compiled.pricing,
    scope: isPrivate ? privateScope : 'home',
    directory: config.project.directory,
    verify: config.verify,
    severities: config.severities,
  };
}
