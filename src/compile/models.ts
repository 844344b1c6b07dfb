// From declared agents to roles with resolved models.
import type { CodexProvider } from '../codex/provider.ts';
import type { Config } from '../config/config.ts';
import { append, type Diagnosed, type Diagnostic, error, hasErrors, type Sink, take, warning } from '../diagnostics.ts';
import type { Host } from '../hosts/host.ts';
import { Aliases, builtInAliases, readAliases, readAliasesInput } from '../models/aliases.ts';
import { catalogCautions, unusedAliases } from '../models/catalog-cautions.ts';
import type { ModelRequest } from '../models/resolution.ts';
import { isGatewaysChoice, parseSelector } from '../models/selector.ts';
import { MAIN } from '../role.ts';
import { quote } from '../text/phrases.ts';
import { catalogFor } from './catalog.ts';
import type { ResolvedTeam, Sources, Team } from './compiled.ts';
import { readLock, resolveWithLock } from './lock.ts';

interface Resolved {
  teams: ResolvedTeam[];
  hasDeadModel: boolean;
  /** Whether OpenAI's list prices apply. */
  hasListPrices: boolean;
}

const isExpression = (value: unknown): boolean => /\$\{\{|__GH_AW_/.test(JSON.stringify(value) ?? '');

function mainRequest({ model }: Config, { workflow }: Team) {
  const main = model === undefined ? workflow?.model : { value: model, place: undefined };
  const isOpen = !main || (main.place && isExpression(main.value)) || isGatewaysChoice(parseSelector(main.value));
  return isOpen ? [] : [{ role: MAIN, model: main.value, place: main.place }];
}

/** What is not evaluated here cannot be resolved. */
function agentRequests({ agents, isEvaluatedLater }: Team, diagnostics: Sink) {
  return agents.flatMap(({ name, model, effort }) => {
    const open = [model, effort].find((field) => field && isExpression(field.value));
    const request = { role: name, model: model?.value, place: model?.place, effort };
    if (!open) return [request];
    const problem = `The ${open === model ? 'model' : 'effort'} of ${quote(name)} contains an expression, which is not evaluated, so it cannot be checked.`;
    const fix = 'Write an alias here, and set it with the aliases input.';
    diagnostics.push((isEvaluatedLater ? warning : error)('expression_not_evaluated', problem, fix, open.place));
    return open === model ? [] : [{ ...request, effort: undefined }];
  });
}

/** Whether every file that may hold the team's aliases could be read. */
const isWhole = ({ file, workflow }: Team): boolean => (workflow ? !hasErrors(workflow.lostImports) : !file);

/** Resolves all teams against one catalog, each with its own aliases. */
export async function resolveTeams(config: Config, host: Host, sources: Sources): Promise<Diagnosed<Resolved>> {
  const { teams, provider, purpose } = sources;
  const settingProblems: Diagnostic[] = [];
  const given = [
    ...(config.file.aliases ? take(settingProblems, readAliases(config.file.aliases, 'input')) : []),
    ...take(settingProblems, readAliasesInput(config.aliases)),
  ];
  const lock = take(settingProblems, readLock(config, purpose.lock));
  if (teams.length === 0)
    return { value: { teams: [], hasDeadModel: false, hasListPrices: false }, diagnostics: settingProblems };

  const diagnostics: Diagnostic[] = [];
  const builtIn = builtInAliases(host.builtInAliases());
  const avoidsRetiring = purpose.lock === 'keep' || purpose.lock === 'replace';
  const requests = teams.map((team): ModelRequest[] => {
    const own = (team.workflow?.aliases ?? []).flatMap((field) =>
      take(settingProblems, readAliases(field, 'workflow')),
    );
    const scope = { provider, aliases: new Aliases([...builtIn, ...own, ...given]), avoidsRetiring };
    const asked = [...mainRequest(config, team), ...agentRequests(team, diagnostics)];
    return asked.map((request) => ({ ...request, scope }));
  });

  const { source, ownProvider } = take(settingProblems, catalogFor(config, host, sources));
  if (!source) {
    const problem = 'catalog is none, so no model was checked. A dead one shows only after the run.';
    diagnostics.push(warning('catalog_skipped', problem, ''));
  }
  const pending = await resolveWithLock(purpose.lock, requests.flat(), source, lock);
  for (const resolution of pending) append(diagnostics, resolution.diagnostics);
  append(diagnostics, unusedAliases(requests.flat(), pending));
  append(diagnostics, catalogCautions(pending, ownProvider));
  // If an alias, the lock or the provider could not be read, a good name can look like a dead model.
  const hasDeadModel = pending.some(({ isDead }) => isDead) && !hasErrors(settingProblems) && teams.every(isWhole);

  const resolved = teams.map((team, index) => {
    const resolutions = pending.splice(0, requests[index]?.length);
    const byRole = new Map(resolutions.map((resolution) => [resolution.role, resolution]));
    const roles = team.agents.map(({ name, description, instructions, place }) => {
      const { model = null, effort = null } = byRole.get(name) ?? {};
      return { name, description, instructions, place, model, effort };
    });
    return { ...team, roles, resolutions, gateway: gatewayName(ownProvider) };
  });
  const isElsewhere = config.asksCodex && ownProvider?.reachesOpenAi === false;
  const hasListPrices = provider === 'openai' && !isElsewhere;
  const value = { teams: resolved, hasDeadModel, hasListPrices };
  return { value, diagnostics: [...settingProblems, ...diagnostics] };
}

/** The built-in provider keeps its id when it is given another address. */
function gatewayName(provider: CodexProvider | undefined): string | undefined {
  if (!provider || provider.reachesOpenAi) return undefined;
  const { id, baseUrl = '' } = provider;
  return id === 'openai' && URL.canParse(baseUrl) ? new URL(baseUrl).host : id;
}
