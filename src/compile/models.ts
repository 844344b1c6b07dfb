// From declared agents to roles with resolved models.
import type { Config } from '../config/config.ts';
import { SURVEYING } from '../config/inputs.ts';
import { append, type Diagnosed, type Diagnostic, error, hasErrors, type Sink, take, warning } from '../diagnostics.ts';
import { gatewayOf } from '../hosts/endpoint.ts';
import type { Host } from '../hosts/host.ts';
import { Aliases, builtInAliases, readAliases, readAliasesInput } from '../models/aliases.ts';
import { BUILT_IN_ALIASES } from '../models/built-in-aliases.ts';
import { catalogSource } from '../models/catalog-source.ts';
import { type ModelRequest, resolveModels } from '../models/resolve.ts';
import { parseSelector } from '../models/selector.ts';
import { MAIN } from '../role.ts';
import { quote } from '../text/phrases.ts';
import type { ResolvedTeam, Sources, Team } from './compiled.ts';

interface Resolved {
  teams: ResolvedTeam[];
  hasDeadModel: boolean;
  /** Whether OpenAI's list prices apply. */
  hasListPrices: boolean;
}

const isExpression = (value: unknown): boolean => /\$\{\{|__GH_AW_/.test(JSON.stringify(value) ?? '');

function mainRequest({ model }: Config, { workflow }: Team) {
  const main = model === undefined ? workflow?.model : { value: model, place: undefined };
  // For the main model, `auto` is the gateway's own choice.
  const isOpen =
    !main || (main.place && isExpression(main.value)) || parseSelector(main.value).name.toLowerCase() === 'auto';
  return isOpen ? [] : [{ role: MAIN, model: main.value, place: main.place }];
}

/** What is not evaluated here cannot be resolved. */
function agentRequests({ agents, isEvaluatedLater }: Team, diagnostics: Sink) {
  return agents.flatMap(({ name, model, effort }) => {
    const open = [model, effort].find((field) => field && isExpression(field.value));
    const request = { role: name, model: model?.value, place: model?.place, effort };
    if (!open) return [request];
    const message = `The ${open === model ? 'model' : 'effort'} of ${quote(name)} holds an expression, which is not evaluated, so it cannot be checked. Write an alias here, and set it with the aliases input.`;
    diagnostics.push((isEvaluatedLater ? warning : error)('expression_not_evaluated', message, open.place));
    return open === model ? [] : [{ ...request, effort: undefined }];
  });
}

/** Resolves all teams against one catalog, each with its own aliases. */
export async function resolveTeams(
  config: Config,
  host: Host,
  { teams, provider }: Sources,
): Promise<Diagnosed<Resolved>> {
  const aliasProblems: Diagnostic[] = [];
  const given = [
    ...(config.file.aliases ? take(aliasProblems, readAliases(config.file.aliases, 'input')) : []),
    ...take(aliasProblems, readAliasesInput(config.aliases)),
  ];
  if (teams.length === 0)
    return { value: { teams: [], hasDeadModel: false, hasListPrices: false }, diagnostics: aliasProblems };

  const diagnostics: Diagnostic[] = [];
  const builtIn = builtInAliases(host.builtInAliases() ?? BUILT_IN_ALIASES);
  const requests = teams.map((team): ModelRequest[] => {
    const own = (team.workflow?.aliases ?? []).flatMap((field) => take(aliasProblems, readAliases(field, 'workflow')));
    const scope = { provider, aliases: new Aliases([...builtIn, ...own, ...given]) };
    return [...mainRequest(config, team), ...agentRequests(team, diagnostics)].map((request) => ({
      ...request,
      scope,
    }));
  });

  // The key is a gateway's only when no workflow goes to the provider itself.
  const workflow = (teams.find((team) => !gatewayOf(provider, team.workflow)) ?? teams[0])?.workflow;
  const endpoint = host.catalogEndpoint(provider, workflow, !SURVEYING.includes(config.mode));
  const source = catalogSource(config.catalog, provider, config.project, endpoint);
  if (!source)
    diagnostics.push(
      warning('catalog_skipped', 'catalog is none, so no model was checked. A dead one shows only after the run.'),
    );
  const pending = await resolveModels(requests.flat(), source);
  append(
    diagnostics,
    pending.flatMap((resolution) => resolution.diagnostics),
  );
  // Without the alias that was meant, a name passes for a dead model.
  const hasDeadModel = pending.some(({ isDead }) => isDead) && !hasErrors(aliasProblems);

  const resolved = teams.map((team, index) => {
    const resolutions = pending.splice(0, requests[index]?.length);
    const byRole = new Map(resolutions.map((resolution) => [resolution.role, resolution]));
    const roles = team.agents.map(({ name, description, instructions, place }) => {
      const { model = null, effort = null } = byRole.get(name) ?? {};
      return { name, description, instructions, place, model, effort };
    });
    return { ...team, roles, resolutions };
  });
  const value = { teams: resolved, hasDeadModel, hasListPrices: provider === 'openai' };
  return { value, diagnostics: [...aliasProblems, ...diagnostics] };
}
