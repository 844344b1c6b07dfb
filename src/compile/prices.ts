// The prices of a run, and errors for prices that would never be used.

import type { Config } from '../config/config.ts';
import { append, type Diagnosed, type Diagnostic, error, type Place, take } from '../diagnostics.ts';
import type { Resolution } from '../models/resolution.ts';
import { asId } from '../models/selector.ts';
import { attributeToOrg, modelProblems } from '../policy/apply.ts';
import type { Policy } from '../policy/policy.ts';
import { hasPrice, overrideOf, type Pricing } from '../prices/cost.ts';
import { readPrices, readPricesInput } from '../prices/overrides.ts';
import { quote } from '../text/phrases.ts';
import type { CompiledTeam } from './compiled.ts';
import type { Resolved } from './models.ts';

/** Returns the run's prices, and the policy with the prices for its `max-cost` added. */
export function priced(
  policy: Policy,
  config: Config,
  teams: CompiledTeam[],
  { hasListPrices, borrowedPrices = {} }: Resolved,
): Diagnosed<{ policy: Policy; pricing: Pricing }> {
  const diagnostics: Diagnostic[] = [];
  const resolutions = teams.flatMap((team) => team.resolutions);
  const own = take(diagnostics, readPricing(config, resolutions, hasListPrices));
  // A pull request may price its new model, but may not make a model cheaper.
  const lacking = Object.entries(borrowedPrices).filter(([model]) => !hasPrice(own, model));
  const pricing = { ...own, overrides: { ...own.overrides, ...Object.fromEntries(lacking) } };
  const { org, maxCost } = policy;
  const placeInOrg = (name: string) => config.orgDocument?.placeOf('prices', name);
  if (org?.pricing) append(diagnostics, [...pricesOfAliases(org.pricing, resolutions, placeInOrg)].map(attributeToOrg));
  const withPrices = {
    ...policy,
    pricing: maxCost === undefined ? undefined : pricing,
    org: org && { ...org, pricing: org.pricing && { ...org.pricing, list: hasListPrices } },
  };
  const uses = teams.flatMap(({ resolutions, roles }) => {
    const places = new Map(roles.map(({ name, place }) => [name, place]));
    return resolutions.flatMap(({ role, model }) => (model === null ? [] : { role, model, place: places.get(role) }));
  });
  return { value: { policy: withPrices, pricing }, diagnostics: [...diagnostics, ...modelProblems(withPrices, uses)] };
}

function readPricing(config: Config, resolutions: Resolution[], hasListPrices: boolean): Diagnosed<Pricing> {
  const diagnostics: Diagnostic[] = [];
  const { prices } = config.file;
  const ofFile = prices ? take(diagnostics, readPrices(prices)) : {};
  const pricing = {
    overrides: { ...ofFile, ...take(diagnostics, readPricesInput(config.prices)) },
    list: hasListPrices,
  };
  const placeOf = (name: string) => (Object.hasOwn(ofFile, name) ? prices?.placeOf(name) : undefined);
  append(diagnostics, pricesOfAliases(pricing, resolutions, placeOf));
  return { value: pricing, diagnostics };
}

/** A response names its model, never an alias or a role, so a price under such a name would be ignored. */
function* pricesOfAliases(pricing: Pricing, resolutions: Resolution[], placeOf: (name: string) => Place | undefined) {
  const unpriced = resolutions.filter(({ model }) => model === null || !overrideOf(pricing, model));
  for (const name of Object.keys(pricing.overrides)) {
    const use = unpriced.find(({ role, lockEntry, catalog }) => {
      const names = lockEntry ? [lockEntry.selector, ...Object.keys(lockEntry.aliases ?? {})] : [];
      return [role, ...names].some((each) => asId(each) === asId(name)) && !catalog?.loose(name);
    });
    if (!use) continue;
    const problem = `The price of ${quote(name)} would never be used: prices are looked up by a model's id, and that is ${use.role === name ? 'a role' : 'an alias'}.`;
    const fix = `Write it under ${use.model === null ? "the id of the main agent's model" : quote(use.model)}.`;
    yield error('invalid_prices', problem, fix, placeOf(name));
  }
}
