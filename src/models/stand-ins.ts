// The model to suggest for a selector that cannot be served: one of the same tier.
import { hasPrice } from '../prices/cost.ts';
import { compareText } from '../values.ts';
import { Aliases, builtInAliases } from './aliases.ts';
import { Catalog, type Model } from './catalog.ts';
import { choose, type Scope } from './choose.ts';
import { asId, parseSelector, type Selector } from './selector.ts';

/** One line of `aliases`. */
export interface StandIn {
  name: string;
  /** An id, or `inherit`. */
  model: string;
}

/**
 * Other providers' models, as agents written for Claude Code and Copilot name them,
 * and the sizes that Codex's list lacks.
 */
export const needsStandIn = (name: string): boolean =>
  /sonnet|opus|haiku|fable|claude|gemini|^(small|mini)$/i.test(name);

const LIGHT = /haiku|flash|small|\bmini|nano|luna|lite|fast/i;
const HEAVY = /opus|fable|astra|large/i;

const servesCodex = ({ responses }: Model): boolean => responses === 'yes';

/** The newest model of each OpenAI line. From heaviest to lightest: astra, sol, terra, luna. */
function tiers(scope: Scope, catalog: Catalog) {
  const builtIn = { ...scope, aliases: new Aliases(builtInAliases()) };
  const ofSize = (size: string) => {
    const choice = choose(parseSelector(size), builtIn, catalog);
    return choice.kind === 'chosen' ? choice.model.id : undefined;
  };
  const newest = (line: RegExp, except?: string) => {
    const fits = (model: Model) => servesCodex(model) && model.id !== except && line.test(model.id);
    return (catalog.best('gpt-*', fits) ?? catalog.best('*/gpt-*', fits))?.id;
  };
  const plain = /gpt-\d+(\.\d+)?$/;
  const heavy = newest(/-astra$/) ?? newest(/-sol$/) ?? newest(plain) ?? ofSize('large');
  const middle = newest(/-sol$/, heavy) ?? newest(/-terra$/) ?? newest(plain, heavy) ?? heavy;
  return { heavy: heavy ?? middle, middle, light: ofSize('small') ?? newest(/-luna$/) ?? middle };
}

/** A gateway may serve the family that was asked for. */
function modelOfSameFamily(name: string, catalog: Catalog): string | undefined {
  const family = /sonnet|opus|haiku|fable/i.exec(name)?.[0];
  if (!family) return undefined;
  return (catalog.best(`*${family}*`, servesCodex) ?? catalog.best(`*/*${family}*`, servesCodex))?.id;
}

/** Prefers a model with a price, since one without would fail any `max-cost`. */
function modelOfTier(tier: keyof ReturnType<typeof tiers>, scope: Scope, catalog: Catalog): string | undefined {
  const models = catalog.live.filter(({ id }) => hasPrice({ overrides: {}, list: true }, id));
  return tiers(scope, new Catalog(catalog.label, { models, complete: true }))[tier] ?? tiers(scope, catalog)[tier];
}

export function standInFor({ target, name }: Selector, scope: Scope, catalog: Catalog | undefined): StandIn {
  const tier = LIGHT.test(name) ? 'light' : HEAVY.test(name) ? 'heavy' : 'middle';
  const hasChoice = catalog && !catalog.listsBaseModels;
  const model = hasChoice ? (modelOfSameFamily(name, catalog) ?? modelOfTier(tier, scope, catalog)) : undefined;
  return { name: asId(target), model: model ?? 'inherit' };
}

/** YAML reads a word that starts with a digit as a number, and a few others as null or a boolean. */
const asYaml = (text: string): string =>
  /^[a-z][\w./-]*$/i.test(text) && !/^(null|true|false)$/i.test(text) ? text : JSON.stringify(text);

export const aliasLine = ({ name, model }: StandIn): string => `${asYaml(name)}: ${asYaml(model)}`;

/** The lines of `aliases` with which these selectors pass: sorted, and one for each name. */
export function standInAliases(resolutions: { standIn?: StandIn }[]): string[] {
  const byName = new Map(resolutions.flatMap(({ standIn }) => (standIn ? [[standIn.name, standIn] as const] : [])));
  return [...byName.values()].sort((a, b) => compareText(a.name, b.name)).map(aliasLine);
}
