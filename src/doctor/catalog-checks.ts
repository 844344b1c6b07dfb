// Whether the list of the provider that the command would reach has the models that Codex will ask for.
import { hasFlag } from '../codex/command.ts';
import { providerUrl } from '../codex/provider.ts';
import { type ChosenCatalog, catalogFor, endpointFor } from '../compile/catalog.ts';
import { type Diagnostic, error, type Place, warning } from '../diagnostics.ts';
import type { Catalog } from '../models/catalog.ts';
import { count, quote, quoteAll } from '../text/phrases.ts';
import { groupBy } from '../values.ts';
import { type Checked, checked, skipped, together } from './checkpoint.ts';
import type { StagedRole, Subject } from './subject.ts';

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
  const chosen = catalogFor(config, host, subject).value;
  const catalog = whyNotAsked(subject, chosen) ?? (await chosen.source?.()) ?? NO_CATALOG;

  // A model that nobody names is Codex's default, and may be another one with the user's own login.
  const isNamed = setup.mainModel(subject.declaredModel) !== undefined;
  const main = mainModel === undefined ? [] : [wantedByMain(mainModel, isNamed)];
  // Otherwise doctor's own staging has just looked them up.
  const roleModels = wasStaged ? wantedByRoles(roles) : [];
  // A staging step that ran before Codex was installed had the provider's own list, which is longer than Codex's.
  const hadLongerList = host.job && config.asksCodex && config.catalog.location === undefined && !chosen.ownProvider;
  return together(
    lookUp(MAIN_MODEL, main, catalog, isNamed ? error : warning),
    lookUp(ROLE_MODELS, roleModels, hadLongerList ? 'the staging step of this job has checked them' : catalog, error),
  );
}

function whyNotAsked(subject: Subject, { ownProvider }: ChosenCatalog): string | undefined {
  const { config, host, setup, wasStaged } = subject;
  if (hasFlag(setup.command, 'oss')) return WITH_OSS;
  if (config.catalog.location !== undefined || config.asksCodex) return undefined;
  // What is staged already is rehearsed without any request, unless the user asks for one.
  if (wasStaged) return NO_CATALOG;
  if (!ownProvider || ownProvider.reachesOpenAi) return undefined;
  if (providerUrl(ownProvider, '')?.origin === endpointFor(config, host, subject).url?.origin) return undefined;
  return `Codex would use the provider ${quote(ownProvider.id)}. Set "provider: codex" to ask that one`;
}

const wantedByMain = (model: string, isNamed: boolean): Wanted => ({
  model,
  use: `Codex ${isNamed ? 'runs' : 'defaults to'} the main model ${quote(model)}`,
  fix: 'Choose a live one, with "model" in config.toml or with the command\'s --model.',
});

const wantedByRoles = (roles: StagedRole[]): Wanted[] =>
  [...groupBy(roles, ({ model }) => model)].flatMap(([model, group]) => {
    if (!model) return [];
    const names = group.map(({ name }) => name);
    const use = `Workers of ${quoteAll(names, 5)} run on ${quote(model)}`;
    return { model, use, fix: 'Give the agent a live model, and stage again.', place: group[0]?.place };
  });

/** A string instead of a catalog is the reason why there is none. */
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
  const why = `${label} cannot confirm ${quoteAll(unknown)}${problem ? `: ${problem.text}` : ''}`;
  if (!problem || problem.kind === 'no-key' || problem.kind === 'partial') return skipped(title, why);
  const unchecked = `The catalog ${why}.`;
  return checked(title, [error('catalog_unavailable', unchecked, 'Fix the catalog, or set it to none.')]);
}
