// Config + Host -> Compiled. Every mode that reads agents comes through here, and nothing is written.

import type { Config } from '../config/config.ts';
import { append, type Diagnostic, take } from '../diagnostics.ts';
import type { Host } from '../hosts/host.ts';
import type { Compiled } from './compiled.ts';
import { deadGlobs } from './dead-globs.ts';
import { resolveTeams } from './models.ts';
import { compilePolicy } from './policy.ts';
import { priced } from './prices.ts';
import { checkProject } from './project.ts';
import type { Purpose } from './purpose.ts';
import { renderTeam } from './render.ts';
import { rulesChanged } from './rules-changed.ts';
import { readSources } from './sources.ts';
import { withhold } from './withhold.ts';

export async function compile(config: Config, host: Host, purpose: Purpose): Promise<Compiled> {
  const diagnostics: Diagnostic[] = [];
  const asCheckedOut = take(diagnostics, readSources(config, host, purpose));
  const withholding = await withhold(config, host, asCheckedOut);
  const sources = { ...asCheckedOut, ...withholding.value };
  const { policy, limits } = take(diagnostics, compilePolicy(config, sources.teams));
  const models = take(diagnostics, await resolveTeams(config, host, sources));
  const { teams: resolved, hasDeadModel } = models;
  const teams = resolved.map((team) => take(diagnostics, renderTeam(team, limits)));
  const prices = take(diagnostics, priced(policy, config, teams, models));

  append(diagnostics, checkProject(config, sources, teams));
  append(diagnostics, await deadGlobs(config, policy));
  // Last, when every file of the rules has been read.
  append(diagnostics, [...rulesChanged(config, sources.paths), ...withholding.diagnostics]);
  return { ...sources, rulesCommit: config.rulesCommit, teams, ...prices, hasDeadModel, diagnostics };
}
