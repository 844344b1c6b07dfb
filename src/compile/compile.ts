// Config + Host -> Compiled. Every mode that reads agents comes through here, and nothing is written.
import { usesV2 } from '../codex/config.ts';
import { readProjectLayers } from '../codex/layers.ts';
import { conflictsWith } from '../codex/shadowing.ts';
import type { Config } from '../config/config.ts';
import { append, type Diagnostic, take } from '../diagnostics.ts';
import type { Host } from '../hosts/host.ts';
import type { Compiled } from './compiled.ts';
import { resolveTeams } from './models.ts';
import { compilePolicy, priced } from './policy.ts';
import { renderTeam } from './render.ts';
import { readSources } from './sources.ts';

export async function compile(config: Config, host: Host): Promise<Compiled> {
  const diagnostics: Diagnostic[] = [];
  const sources = take(diagnostics, readSources(config, host));
  const { policy, limits } = take(diagnostics, compilePolicy(config, sources.teams));
  const { teams: resolved, hasDeadModel, hasListPrices } = take(diagnostics, await resolveTeams(config, host, sources));
  const teams = resolved.map((team) => take(diagnostics, renderTeam(team, limits)));
  const prices = take(diagnostics, priced(policy, config, teams, hasListPrices));

  const layers =
    teams.length > 0
      ? take(diagnostics, readProjectLayers(config.project, sources.home.path))
      : { configs: [], definitions: [] };
  for (const { roles, mainModel } of teams) {
    append(
      diagnostics,
      conflictsWith(layers, roles, { hasHook: config.hook, isV2: usesV2(layers.configs, mainModel) }),
    );
  }
  return { ...sources, teams, ...prices, layers, hasDeadModel, diagnostics };
}
