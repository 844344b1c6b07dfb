// Under rules-from, a model that has died would fail the very pull request that replaces it. So that role takes the
// checkout's model, if the commit's catalog shows it to be live.
import type { Config } from '../config/config.ts';
import { hasErrors, unlessRefused, warning } from '../diagnostics.ts';
import type { Host } from '../hosts/host.ts';
import type { CatalogSource } from '../models/catalog-source.ts';
import type { Resolution } from '../models/resolution.ts';
import { overrideOf, type Pricing } from '../prices/cost.ts';
import { readPrices } from '../prices/overrides.ts';
import { quote } from '../text/phrases.ts';
import type { Sources } from './compiled.ts';
import { resolveWithLock } from './lock.ts';
import { modelRequests } from './model-requests.ts';
import { readSources } from './sources.ts';

interface Replaced {
  /** For each team. */
  resolutions: Resolution[][];
  /** The checkout's prices for the models that were taken from it. */
  prices: Pricing['overrides'];
}

export async function replaceDeadModels(
  ofCommit: Resolution[][],
  config: Config,
  host: Host,
  { teams, provider, purpose }: Sources,
  catalog: CatalogSource,
): Promise<Replaced> {
  const replaced: Replaced = { resolutions: ofCommit, prices: {} };
  const checkout = ofCommit.flat().some(({ isDead }) => isDead) ? await config.ofCheckout?.() : undefined;
  const sources = checkout && unlessRefused(() => readSources(checkout, host, purpose).value);
  if (!checkout || !sources) return replaced;

  const { requests, lock } = modelRequests(checkout, host, { ...sources, provider }, [], []);
  const resolved = await resolveWithLock(purpose.lock, requests, catalog, lock);
  const ofCheckout = new Map(sources.teams.map(({ file }, index) => [file, resolved[index]]));
  const overrides = checkout.file.prices ? readPrices(checkout.file.prices).value : {};

  function replace(dead: Resolution, file: string | undefined): Resolution {
    const other = dead.isDead ? ofCheckout.get(file)?.find((each) => each.role === dead.role) : undefined;
    if (!other?.model || hasErrors(other.diagnostics)) return dead;
    const price = overrideOf({ overrides, list: false }, other.model);
    if (price) replaced.prices[other.model] = price;
    const problem = `The model ${quote(dead.record?.configured_model ?? '')} of ${quote(dead.role)} cannot be used as the commit ${config.rulesCommit} has it, so this run takes the checkout's ${quote(other.model)}.`;
    const notice = warning('model_replaced', problem, 'Check that you agree with that model, and merge the change.');
    return { ...other, diagnostics: [notice, ...other.diagnostics] };
  }
  replaced.resolutions = ofCommit.map((team, index) => team.map((each) => replace(each, teams[index]?.file)));
  return replaced;
}
