// Which list of models a run is checked against.
import { readWorkflow } from '../agents/workflow.ts';
import { type CodexProvider, providerOf } from '../codex/provider.ts';
import type { Config } from '../config/config.ts';
import { type Diagnosed, unlessRefused } from '../diagnostics.ts';
import { gatewayOf, setsBaseUrl } from '../hosts/endpoint.ts';
import type { Host } from '../hosts/host.ts';
import type { CatalogEndpoint } from '../models/catalog-request.ts';
import { type CatalogSource, catalogSource, codexSource, providerSource } from '../models/catalog-source.ts';
import type { Provider } from '../models/provider.ts';
import type { Sources, Team } from './compiled.ts';
import { exclusionOf } from './select-workflows.ts';

export type CatalogSources = Pick<Sources, 'provider' | 'teams' | 'purpose' | 'setup'>;

export interface ChosenCatalog {
  source: CatalogSource;
  /** The provider that Codex is set up for, unless that is its default one. */
  ownProvider?: CodexProvider;
}

/** The `catalog` setting goes first, then `provider: codex`, then the provider's own list. */
export function catalogFor(config: Config, host: Host, sources: CatalogSources): Diagnosed<ChosenCatalog> {
  const { catalog: access, rules, environment } = config;
  const { variables } = environment;
  const { provider, setup } = sources;
  const ownProvider = host.canAskCodex ? providerOf(setup, variables) : undefined;
  const usual = catalogSource(access, provider, rules, endpointFor(config, host, sources, ownProvider));
  if (!config.asksCodex || access.location !== undefined) {
    return { value: { source: usual, ownProvider }, diagnostics: [] };
  }

  const { problems } = setup.without('project');
  // One config file serves a laptop with a login, and a job that has a key but installs Codex later.
  const hasKey = access.apiKey || access.providerKeys[provider];
  // A file that cannot be read may name the provider that the key is for.
  const withoutCodex = hasKey && problems.length === 0 ? usual : undefined;
  const source =
    ownProvider && problems.length === 0
      ? providerSource(ownProvider, access)
      : codexSource(setup, variables, access.timeoutSeconds, withoutCodex);
  return { value: { source, ownProvider }, diagnostics: problems };
}

export function endpointFor(
  config: Config,
  host: Host,
  { provider, teams, purpose }: CatalogSources,
  own?: CodexProvider,
): CatalogEndpoint {
  const isStaging = purpose.reads === 'run';
  // If any workflow uses the provider directly, ask the provider's host.
  const workflows = teams.flatMap(({ workflow }) => workflow ?? []);
  const read = workflows.find((each) => !gatewayOf(provider, each)) ?? workflows[0];
  const readsOwn = isStaging && config.workflows.length === 0 && read !== undefined;
  const running = readsOwn ? undefined : unlessRefused(() => runningWorkflow(config, host, provider));
  // A complete workflow that is given for staging may be the one that really runs, called by the host's workflow.
  const decidesHost = (isStaging && read?.hasTrigger) || gatewayOf(provider, read);
  const isRunning = running !== undefined && !decidesHost;
  const workflow = isRunning ? running.workflow : read;
  const beside = isRunning ? [workflow] : [...workflows, running?.workflow];
  return {
    ...host.catalogEndpoint(provider, workflow, isStaging || isRunning),
    isUsersOwn: !gatewayOf(provider, workflow),
    gatewayKeys: own && !own.reachesOpenAi ? own.secrets : [],
    hasGatewayBeside: beside.some((each) => gatewayOf(provider, each) || setsBaseUrl(each)),
  };
}

/**
 * A job's key belongs to its own workflow, even in a step that reads other files,
 * unless that workflow is known to use another engine or provider.
 */
function runningWorkflow(
  { rules: project }: Config,
  host: Host,
  provider: Provider,
): Pick<Team, 'workflow'> | undefined {
  const path = host.ownWorkflow(project);
  if (path === undefined) return undefined;
  const reading = readWorkflow(project.locate(path), project);
  const exclusion = exclusionOf(reading, provider);
  return exclusion && !exclusion.doubts ? undefined : { workflow: reading.value };
}
