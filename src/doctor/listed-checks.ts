// Whether a catalog lists the models that Codex will ask for.
import type { Place } from '../diagnostics.ts';
import type { Catalog } from '../models/catalog.ts';
import { count, quote, quoteAll } from '../text/phrases.ts';
import { groupBy } from '../values.ts';
import { type Checked, checked, doubt, type Fault, fault, skipped, together } from './checkpoint.ts';
import type { StagedRole } from './role-checks.ts';

/** The catalog, or why there is none. */
export type Judge = Catalog | { whyNone: string };

const MAIN_MODEL = 'The main model is in the catalog';
const ROLE_MODELS = 'The models of the roles are in the catalog';

/** Codex sends a name as it is written, so letter case counts. Ollama serves `llama3:latest` as `llama3` too. */
const listed = (catalog: Catalog, model: string) => catalog.exact(model) ?? catalog.exact(`${model}:latest`);

const labelOf = (catalog: Catalog) => quote(catalog.label, 1000);

interface Wanted {
  model: string;
  /** Goes before ", which is not in the catalog". */
  subject: string;
  fix: string;
  place?: Place;
}

function whyDead({ model, subject, fix, place }: Wanted, catalog: Catalog): Fault[] {
  const found = listed(catalog, model);
  if (found?.responses === 'no')
    return [fault('unsupported_endpoint', `${subject}, which is not served on the Responses endpoint.`, fix, place)];
  if (found || !catalog.complete) return [];
  const why = catalog.whyGone(model) ?? `is not in ${labelOf(catalog)}`;
  return [fault('model_unavailable', `${subject}, which ${why}.`, fix, place)];
}

function lookUp(title: string, wanted: Wanted[], catalog: Catalog, weigh = (dead: Fault) => dead): Checked {
  if (catalog.listsBaseModels) return skipped(title, `${labelOf(catalog)} lists base models, not deployments`);
  const dead = wanted.flatMap((each) => whyDead(each, catalog)).map(weigh);
  const models = wanted.map(({ model }) => model);
  const unknown = models.filter((model) => !listed(catalog, model));
  if (dead.length > 0 || unknown.length === 0) {
    const what = models.length === 1 ? `${quoteAll(models)} is` : `${count(models.length, 'model')} are`;
    return checked(title, dead, `${what} in ${labelOf(catalog)}`);
  }
  const { problem } = catalog;
  const why = `${labelOf(catalog)} cannot tell${problem ? `: ${problem.text}` : ''}`;
  if (!problem || problem.kind === 'no-key' || problem.kind === 'partial') return skipped(title, why);
  const unchecked = `${quoteAll(unknown)} could not be checked, as ${why}.`;
  return checked(title, [fault('catalog_unavailable', unchecked, 'Mend the catalog, or set it to none.')]);
}

/** A model that nobody `isNamed` is Codex's default, and may be another one with the user's own login. */
export function mainModelCheck(model: string, isNamed: boolean, judge: Judge): Checked {
  if ('whyNone' in judge) return skipped(MAIN_MODEL, judge.whyNone);
  const subject = `Codex ${isNamed ? 'runs' : 'defaults to'} the main model ${quote(model)}`;
  const fix = 'Choose a live one, with "model" in config.toml or with the command\'s --model.';
  return lookUp(MAIN_MODEL, [{ model, subject, fix }], judge, isNamed ? undefined : doubt);
}

export function roleModelsCheck(roles: StagedRole[], judge: Judge): Checked {
  const wanted = [...groupBy(roles, ({ model }) => model)].flatMap(([model, group]): Wanted[] => {
    if (model === null) return [];
    const names = group.map(({ name }) => name);
    const subject = `Workers of ${quoteAll(names, 5)} run on ${quote(model)}`;
    return [{ model, subject, fix: 'Give the agent a live model, and stage again.', place: group[0]?.place }];
  });
  if (wanted.length === 0) return together();
  return 'whyNone' in judge ? skipped(ROLE_MODELS, judge.whyNone) : lookUp(ROLE_MODELS, wanted, judge);
}
