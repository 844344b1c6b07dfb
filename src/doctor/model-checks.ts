// Whether the models that the rehearsal saw are alive: by the catalog and, with --live, by asking.
import { type CodexSetUp, namesMainModel, providerOf } from '../codex/rehearsal-layers.ts';
import { endpointFor, type Scene } from '../compile/catalog.ts';
import type { Config } from '../config/config.ts';
import { collect } from '../diagnostics.ts';
import type { Host } from '../hosts/host.ts';
import { MAIN } from '../role.ts';
import { groupBy } from '../values.ts';
import { type Checked, checked, doubt, fault, faultOf, skipped, together } from './checkpoint.ts';
import { commandCatalog, WITH_OSS } from './command-catalog.ts';
import { mainModelCheck, roleModelsCheck } from './listed-checks.ts';
import { probeTarget } from './probe-target.ts';
import type { StagedRole } from './role-checks.ts';

export interface RehearsedModels {
  mainModel: string;
  roles: StagedRole[];
  setUp: CodexSetUp;
  sources: Scene;
  /** False when the doctor staged the roles. */
  wasStaged: boolean;
  /** The main model that the staging declared. */
  declared?: string;
  redact(text: string): string;
}

const LIVE = 'The provider serves every model';

/** A staging step that ran before Codex was installed had the provider's own list, which is longer than Codex's. */
const JUDGED_IN_THIS_JOB = { whyNone: 'the staging step of this job has judged them' };

export async function modelChecks(config: Config, host: Host, rehearsed: RehearsedModels): Promise<Checked> {
  const { mainModel, roles, setUp, wasStaged, declared } = rehearsed;
  const { judge, changesProvider, isCodexList } = await commandCatalog(config, host, rehearsed);
  const ofRoles = host.job && isCodexList ? JUDGED_IN_THIS_JOB : judge;
  return together(
    mainModelCheck(mainModel, namesMainModel(setUp) || declared !== undefined, judge),
    // Otherwise doctor's own staging has just looked them up.
    wasStaged || changesProvider ? roleModelsCheck(roles, ofRoles) : together(),
    config.live ? await liveChecks(config, host, rehearsed) : skipped(LIVE, 'add --live, or the input live, to ask it'),
  );
}

async function liveChecks(
  config: Config,
  host: Host,
  { mainModel, roles, setUp, sources, redact }: RehearsedModels,
): Promise<Checked> {
  if (setUp.command.usesOss) {
    const fix = 'To have it asked, name the provider with -c model_provider and the model with --model.';
    return checked(LIVE, [doubt(fault('model_not_probed', `No model was tried: ${WITH_OSS}.`, fix))]);
  }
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
