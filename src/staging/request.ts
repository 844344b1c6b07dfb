import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Compiled, CompiledTeam } from '../compile/compiled.ts';
import { recordsOf } from '../compile/views.ts';
import type { Config } from '../config/config.ts';
import { namesIn, readBytes } from '../files/read.ts';
import { COMPANION_SUFFIX } from '../home/layout.ts';
import type { StagingRequest } from '../home/plan.ts';
import type { HookCode } from '../home/plan-hook.ts';
import type { Host } from '../hosts/host.ts';
import { withBriefings } from './briefed-roles.ts';
import type { Capture } from './capture.ts';

/** The shipped hook, and the companions that it loads on use. */
function hookCode(distFolder: string): HookCode {
  const companions = namesIn(distFolder).filter((name) => name.endsWith(COMPANION_SUFFIX));
  return {
    script: readBytes(join(distFolder, 'hook.cjs')),
    companions: Object.fromEntries(companions.map((name) => [name, readBytes(join(distFolder, name))])),
  };
}

/** In a private staging, the hook and the verdict apply only to the threads of this run's own command. */
export function stagingRequest(
  config: Config,
  host: Host,
  compiled: Compiled,
  team: CompiledTeam,
  isPrivate: boolean,
  capture: Capture,
): StagingRequest {
  const placement = host.hookPlacement(compiled.home);
  const token = isPrivate && config.hook ? randomUUID() : undefined;
  const privateScope = token ? 'token' : 'directory';
  return {
    placement: { ...placement, launch: { ...placement.launch, token } },
    hookCode: config.hook ? hookCode(config.environment.distFolder) : undefined,
    resolutions: recordsOf(team),
    gateway: team.gateway,
    policy: compiled.policy,
    ...capture,
    ...withBriefings(team.roles, compiled, capture.captured),
    rulesCommit: compiled.rulesCommit,
    withheld: compiled.withheld,
    pricing: compiled.pricing,
    scope: isPrivate ? privateScope : 'home',
    sarif: config.sarif,
    transcript: config.transcript || undefined,
    verify: config.verify,
    severities: config.severities,
  };
}
