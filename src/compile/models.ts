// From declared agents to roles with resolved models.
import type { CodexProvider } from '../codex/provider.ts';
import type { Config } from '../config/config.ts';
import { append, type Diagnosed, type Diagnostic, hasErrors, take, warning } from '../diagnostics.ts';
import type { Host } from '../hosts/host.ts';
import { catalogCautions, unusedAliases } from '../models/catalog-cautions.ts';
import type { Pricing } from '../prices/cost.ts';
import { catalogFor } from './catalog.ts';
import type { ResolvedTeam, Sources, Team } from './compiled.ts';
import { replaceDeadModels } from './dead-models.ts';
import { resolveWithLock } from './lock.ts';
import { modelRequests } from './model-requests.ts';

export interface Resolved {
  teams: ResolvedTeam[];
  hasDeadModel: boolean;
  /** Whether OpenAI's list prices apply. */
  hasListPrices: boolean;
  /** From the checkout, for the models that replace dead ones. */
  borrowedPrices?: Pricing['overrides'];
}

/** Whether every file that may hold the team's aliases could be read. */
const isWhole = ({ file, workflow }: Team): boolean => (workflow ? !hasErrors(workflow.lostImports) : !file);

/** Resolves all teams against one catalog, each with its own aliases. */
export async function resolveTeams(config: Config, host: Host, sources: Sources): Promise<Diagnosed<Resolved>> {
  const { teams, provider, purpose } = sources;
  const settingProblems: Diagnostic[] = [];
  const diagnostics: Diagnostic[] = [];
  const { requests, lock } = modelRequests(config, host, sources, settingProblems, diagnostics);
  if (teams.length === 0)
    return { value: { teams: [], hasDeadModel: false, hasListPrices: false }, diagnostics: settingProblems };

  const { source, ownProvider } = take(settingProblems, catalogFor(config, host, sources));
  if (!source) {
    const problem = 'catalog is none, so no model was checked. A dead one shows only after the run.';
    diagnostics.push(warning('catalog_skipped', problem, ''));
  }
  const ofRules = await resolveWithLock(purpose.lock, requests, source, lock);
  const { resolutions: byTeam, prices } = await replaceDeadModels(ofRules, config, host, sources, source);
  const resolutions = byTeam.flat();
  for (const resolution of resolutions) append(diagnostics, resolution.diagnostics);
  append(diagnostics, unusedAliases(requests.flat(), resolutions));
  append(diagnostics, catalogCautions(resolutions, ownProvider));
  // If an alias, the lock or the provider could not be read, a good name can look like a dead model.
  const hasDeadModel = resolutions.some(({ isDead }) => isDead) && !hasErrors(settingProblems) && teams.every(isWhole);

  const resolved = teams.map((team, index) => {
    const own = byTeam[index] ?? [];
    const byRole = new Map(own.map((resolution) => [resolution.role, resolution]));
    const roles = team.agents.map(({ name, description, instructions, place }) => {
      const { model = null, effort = null } = byRole.get(name) ?? {};
      return { name, description, instructions, place, model, effort };
    });
    return { ...team, roles, resolutions: own, gateway: gatewayName(ownProvider) };
  });
  const isElsewhere = config.asksCodex && ownProvider?.reachesOpenAi === false;
  const hasListPrices = provider === 'openai' && !isElsewhere;
  const value = { teams: resolved, hasDeadModel, hasListPrices, borrowedPrices: prices };
  return { value, diagnostics: [...settingProblems, ...diagnostics] };
}

/** The built-in provider keeps its id when it is given another address. */
function gatewayName(provider: CodexProvider | undefined): string | undefined {
  if (!provider || provider.reachesOpenAi) return undefined;
  const { id, baseUrl = '' } = provider;
  return id === 'openai' && URL.canParse(baseUrl) ? new URL(baseUrl).host : id;
}
