// Whether the list of the provider that the command would reach has the models that Codex will ask for.
import { hasFlag } from '../codex/command.ts';
import { providerUrl } from '../codex/provider.ts';
import { catalogFor, endpointFor } from '../compile/catalog.ts';
import { type Diagnostic, error, type Place, warning } from '../diagnostics.ts';
import type { Catalog } from '../models/catalog.ts';
import { count, quote, quoteAll } from '../text/phrases.ts';
import { groupBy } from '../values.ts';
import { type Checked, checked, skipped, together } from './checkpoint.ts';
import type { Subject } from './subject.ts';

const MAIN_MODEL = 'The main model is in the catalog';
const ROLE_MODELS = 'The models of the roles are in the catalog';
const NO_CATALOG = 'there is no catalog to ask';
export const WITH_OSS = 'with --oss, Codex chooses a local provider and its model, which is not rehearsed';

interface Wanted {
  model: string;
  /** Goes before ", which is not in the catalog". */
  use: string;
  fix: string;
  place?: Place;
}

export async function catalogChecks(subject: Subject, mainModel: string | undefined): Promise<Checked> {
  const { config, host, setup, roles, wasStaged } = subject;
  const { source, ownProvider } = catalogFor(config, host, subject).value;
  const isGiven = config.catalog.location !== undefined;
  const catalog = await (() => {
    if (hasFlag(setup.command, 'oss')) return WITH_OSS;
    if (isGiven || config.asksCodex) return source?.() ?? NO_CATALOG;
    // What is staged already is rehearsed without any request, unless the user asks for one.
    if (wasStaged) return NO_CATALOG;
    const isItsList =
      !ownProvider ||
      ownProvider.reachesOpenAi ||
      providerUrl(ownProvider, '')?.origin === endpointFor(config, host, subject).url?.origin;
    if (isItsList) return source?.() ?? NO_CATALOG;
    return `Codex would use the provider ${quote(ownProvider.id)}. Set "provider: codex" to ask that one`;
  })();

  // A model that nobody names is Codex's default, and may be another one with the user's own login.
  const isNamed = setup.mainModel(subject.mainModel) !== undefined;
  const main = [mainModel ?? []].flat().map((model) => ({
    model,
    use: `Codex ${isNamed ? 'runs' : 'defaults to'} the main model ${quote(model)}`,
    fix: 'Choose a live one, with "model" in config.toml or with the command\'s --model.',
  }));
  // Otherwise doctor's own staging has just looked them up.
  const ofRoles = [...groupBy(wasStaged ? roles : [], ({ model }) => model)].flatMap(([model, group]) => {
    const names = group.map(({ name }) => name);
    const use = `Workers of ${quoteAll(names, 5)} run on ${quote(model ?? '')}`;
    return model ? { model, use, fix: 'Give the agent a live model, and stage again.', place: group[0]?.place } : [];
  });
  // A staging step that ran before Codex was installed had the provider's own list, which is longer than Codex's.
  const hadLongerList = host.job && config.asksCodex && !isGiven && !ownProvider;
  return together(
    lookUp(MAIN_MODEL, main, catalog, isNamed ? error : warning),
    lookUp(ROLE_MODELS, ofRoles, hadLongerList ? 'the staging step of this job has checked them' : catalog, error),
  );
}

/** A text in the place of the catalog says why there is none. */
function lookUp(title: string, wanted: Wanted[], catalog: Catalog | string, report: typeof error): Checked {
  if (wanted.length === 0) return together();
  if (typeof catalog === 'string') return skipped(title, catalog);
  const label = quote(catalog.label, 1000);
  if (catalog.listsBaseModels) return skipped(title, `${label} lists base models, not deployments`);

  // Codex sends a name as it is written, so letter case counts. Ollama serves `llama3:latest` as `llama3` too.
  const listed = (model: string) => catalog.exact(model) ?? catalog.exact(`${model}:latest`);
  const dead = wanted.flatMap(({ model, use, fix, place }): Diagnostic[] => {
    const found = listed(model);
    if (found?.responses === 'no')
      return [report('unsupported_endpoint', `${use}, which is not served on the Responses endpoint.`, fix, place)];
    if (found || catalog.routed(model) || !catalog.complete) return [];
    return [
      report('model_unavailable', `${use}, which ${catalog.whyGone(model) ?? `is not in ${label}`}.`, fix, place),
    ];
  });
  const models = wanted.map(({ model }) => model);
  const unknown = models.filter((model) => !listed(model));
  if (dead.length > 0 || unknown.length === 0) {
    const what = models.length === 1 ? `${quoteAll(models)} is` : `${count(models.length, 'model')} are`;
    return checked(title, dead, `${what} in ${label}`);
  }
  const { problem } = catalog;
  const why = `${label} cannot tell of ${quoteAll(unknown)}${problem ? `: ${problem.text}` : ''}`;
  if (!problem || problem.kind === 'no-key' || problem.kind === 'partial') return skipped(title, why);
  const unchecked = `The catalog ${why}.`;
  return checked(title, [error('catalog_unavailable', unchecked, 'Mend the catalog, or set it to none.')]);
}
