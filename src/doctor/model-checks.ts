// Whether the models that the rehearsal saw are alive: by the catalog and, with --live, by asking.
import { type CodexSetUp, namesMainModel, providerOf } from '../codex/rehearsal-layers.ts';
import { catalogFor, endpointFor, type Scene } from '../compile/catalog.ts';
import type { Config } from '../config/config.ts';
import { collect } from '../diagnostics.ts';
import type { Host } from '../hosts/host.ts';
import { MAIN } from '../role.ts';
import { groupBy } from '../values.ts';
import { type Checked, checked, faultOf, skipped, together } from './checkpoint.ts';
import { mainModelCheck } from './main-model-check.ts';
import { probeTarget } from './probe-target.ts';
import type { StagedRole } from './role-checks.ts';

export interface RehearsedModels {
  mainModel: string;
  roles: StagedRole[];
  setUp: CodexSetUp;
  sources: Scene;
  /** Whether a catalog may be fetched although none was named. */
  hasCatalog: boolean;
  /** The main model that the staging declared. */
  declared?: string;
  redact(text: string): string;
}

const LIVE = 'The provider serves every model';

export async function modelChecks(config: Config, host: Host, rehearsed: RehearsedModels): Promise<Checked> {
  const { mainModel, setUp, sources, hasCatalog, declared } = rehearsed;
  const { source, ownProvider } = catalogFor(config, host, sources).value;
  const catalog = hasCatalog ? await source?.() : undefined;
  // A provider's public list says nothing of the names that another provider serves.
  const isForeign = catalog?.publicListOf && ownProvider && !ownProvider.reachesOpenAi;
  return together(
    mainModelCheck(mainModel, namesMainModel(setUp) || declared !== undefined, isForeign ? undefined : catalog),
    config.live ? await liveChecks(config, host, rehearsed) : skipped(LIVE, 'add --live, or the input live, to ask it'),
  );
}

async function liveChecks(
  config: Config,
  host: Host,
  { mainModel, roles, setUp, sources, redact }: RehearsedModels,
): Promise<Checked> {
  const { catalog, asksCodex, environment } = config;
  const { provider } = sources;
  const ofCodex = providerOf(setUp, environment.variables);
  const endpoint = endpointFor(config, host, sources, ofCodex);
  const { value: target, diagnostics } = collect(() =>
    probeTarget({ catalog, provider, endpoint, ofCodex, asksCodex }),
  );
  if (!target) return checked(LIVE, diagnostics.map(faultOf));

  const users = groupBy(
    [{ name: MAIN, model: mainModel, place: undefined }, ...roles],
    ({ model }) => model ?? mainModel,
  );
  const models = [...users].map(([model, group]) => ({
    model,
    users: group.map(({ name }) => name),
    place: group[0]?.place,
  }));
  const { probeModels } = await import('./probe.ts');
  return probeModels(models, target, redact);
}
