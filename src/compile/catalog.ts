// Which list of models judges a run.
import { readWorkflow } from '../agents/workflow.ts';
import { type HomeProvider, homeProvider } from '../codex/provider.ts';
import type { Config } from '../config/config.ts';
import { RUNNING_A_COMMAND } from '../config/inputs.ts';
import { collect, type Diagnosed, unlessRefused } from '../diagnostics.ts';
import { gatewayOf, setsBaseUrl } from '../hosts/endpoint.ts';
import type { Host } from '../hosts/host.ts';
import type { CatalogEndpoint } from '../models/catalog-request.ts';
import { type CatalogSource, catalogSource, codexSource, homeProviderSource } from '../models/catalog-source.ts';
import type { Provider } from '../models/provider.ts';
import type { Sources, Team } from './compiled.ts';
import { exclusionOf } from './select-workflows.ts';

export type Scene = Pick<Sources, 'provider' | 'home' | 'teams'>;

export interface ChosenCatalog {
  source: CatalogSource;
  /** The provider that the home's config.toml names. */
  ownProvider?: HomeProvider;
}

/** The `catalog` setting goes first, then `provider: codex`, then the provider's own list. */
export function catalogFor(config: Config, host: Host, scene: Scene): Diagnosed<ChosenCatalog> {
  const { catalog: access, project, environment } = config;
  const { variables } = environment;
  const { provider, home } = scene;
  // A host that starts Codex also writes its config.toml, later.
  const reading = collect(() => (host.startsCodex ? undefined : homeProvider(home.path, variables)));
  const ownProvider = reading.value;
  const usual = catalogSource(access, provider, project, endpointFor(config, host, scene, ownProvider));
  if (!config.asksCodex || host.startsCodex || access.location !== undefined) {
    return { value: { source: usual, ownProvider }, diagnostics: [] };
  }

  // One config file serves a laptop with a login, and a job that has a key but installs Codex later.
  const hasKey = access.apiKey || access.providerKeys[provider];
  // A config.toml that cannot be read may name the provider that the key is for.
  const withoutCodex = hasKey && reading.diagnostics.length === 0 ? usual : undefined;
  const source = ownProvider
    ? homeProviderSource(ownProvider, access)
    : codexSource({ program: codexProgram(config), home: home.path, variables }, access.timeoutSeconds, withoutCodex);
  return { value: { source, ownProvider }, diagnostics: reading.diagnostics };
}

/** The Codex that is about to run, where the command is one. */
function codexProgram({ command, project }: Config): string {
  const [program = ''] = command ?? [];
  return program.endsWith('/codex') ? project.resolve(program) : 'codex';
}

export function endpointFor(
  config: Config,
  host: Host,
  { provider, teams }: Scene,
  own?: HomeProvider,
): CatalogEndpoint {
  const isStaging = RUNNING_A_COMMAND.includes(config.mode);
  // Where one workflow goes to the provider itself, that is the host to ask.
  const workflows = teams.flatMap(({ workflow }) => workflow ?? []);
  const read = workflows.find((each) => !gatewayOf(provider, each)) ?? workflows[0];
  const readsOwn = isStaging && config.workflows.length === 0 && read !== undefined;
  const running = readsOwn ? undefined : unlessRefused(() => runningWorkflow(config, host, provider));
  // A whole workflow that is given for staging may be the one that really runs, called by the host's.
  const tellsHost = (isStaging && read?.hasTrigger) || gatewayOf(provider, read);
  const isRunning = running !== undefined && !tellsHost;
  const workflow = isRunning ? running.workflow : read;
  const beside = isRunning ? [workflow] : [...workflows, running?.workflow];
  return {
    ...host.catalogEndpoint(provider, workflow, isStaging || isRunning),
    isUsersOwn: !gatewayOf(provider, workflow),
    gatewayKeys: own && !own.reachesOpenAi ? own.secrets : [],
    hasGatewayBeside: beside.some((each) => gatewayOf(provider, each) || setsBaseUrl(each)),
  };
}

/** A job's key is that of its own workflow, also in a step that reads other files, unless that is known to run on something else. */
function runningWorkflow({ project }: Config, host: Host, provider: Provider): Pick<Team, 'workflow'> | undefined {
  const path = host.ownWorkflow(project);
  if (path === undefined) return undefined;
  const reading = readWorkflow(project.locate(path), project);
  const exclusion = exclusionOf(reading, provider);
  return exclusion && !exclusion.doubts ? undefined : { workflow: reading.value };
}
