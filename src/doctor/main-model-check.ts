import type { Catalog } from '../models/catalog.ts';
import { quote } from '../text/phrases.ts';
import { type Checked, checked, doubt, fault, skipped } from './checkpoint.ts';

const TITLE = 'The main model is in the catalog';

/** A model that nobody `isNamed` is Codex's default, and may be another one with the user's own login. */
export function mainModelCheck(model: string, isNamed: boolean, catalog: Catalog | undefined): Checked {
  if (!catalog) return skipped(TITLE, 'there is no catalog to ask');
  const listed = catalog.exact(model);
  const label = quote(catalog.label, 1000);
  if (listed && listed.responses !== 'no') return checked(TITLE, [], `${quote(model)} is in ${label}`);

  const { problem, complete } = catalog;
  if (!listed && !complete) {
    const why = `${label} cannot tell${problem ? `: ${problem.text}` : ''}`;
    if (!problem || problem.kind === 'no-key' || problem.kind === 'partial') return skipped(TITLE, why);
    const unchecked = `The main model ${quote(model)} could not be checked, as ${why}.`;
    return checked(TITLE, [fault('catalog_unavailable', unchecked, 'Mend the catalog, or set it to none.')]);
  }
  const subject = `Codex ${isNamed ? 'runs' : 'defaults to'} the main model ${quote(model)}`;
  const why = listed ? 'is not served on the Responses endpoint' : (catalog.whyGone(model) ?? `is not in ${label}`);
  const dead = fault(
    listed ? 'unsupported_endpoint' : 'model_unavailable',
    `${subject}, which ${why}.`,
    'Choose a live one, with "model" in config.toml or with the command\'s --model.',
  );
  return checked(TITLE, [isNamed ? dead : doubt(dead)]);
}
