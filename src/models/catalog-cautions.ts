// Warnings given once for a whole run: what a catalog cannot check, and which aliases it makes useless.
import type { CodexProvider } from '../codex/provider.ts';
import { type Diagnostic, hasErrors, warning } from '../diagnostics.ts';
import { quote, quoteAll } from '../text/phrases.ts';
import { groupBy, unique, uniqueBy } from '../values.ts';
import type { Alias } from './aliases.ts';
import type { Catalog } from './catalog.ts';
import { providerNamed } from './provider.ts';
import type { ModelRequest, Resolution } from './resolution.ts';
import { parsePreference, parseSelector, type Selector } from './selector.ts';

export function* catalogCautions(resolutions: Resolution[], ownProvider?: CodexProvider): Generator<Diagnostic> {
  const withoutDates = unique(
    resolutions.flatMap(({ model, catalog }) => (catalog?.hidesRetirement ? (model ?? []) : [])),
  );
  if (withoutDates.length > 0) {
    const problem = `Retirement was not checked for ${quoteAll(withoutDates)}: AWF's /reflect has no dates, and lists models that are shut down.`;
    yield warning('retirement_not_checked', problem, "Use the provider's own list to check it.");
  }
  const onAzure = resolutions.filter(({ catalog, diagnostics }) => catalog?.listsBaseModels && !hasErrors(diagnostics));
  const unproven = unique(onAzure.map(({ model }) => model ?? 'inherit'));
  if (unproven.length > 0) {
    const problem = `Azure lists base models, not deployments, so ${quoteAll(unproven)} passed unchecked.`;
    const fix =
      'Set catalog to a file that lists your deployments, as in {"data": [{"id": "my-deployment"}]}, or try them with "codex-roles doctor --live".';
    yield warning('catalog_inconclusive', problem, fix);
  }
  const routed = unique(resolutions.flatMap(({ model, isRouted }) => (isRouted && model) || []));
  if (routed.length > 0) {
    const problem = `The catalog has only a wildcard route for ${quoteAll(routed)}, which takes any id, so that passed unchecked.`;
    yield warning('catalog_inconclusive', problem, 'Try it with "codex-roles doctor --live".');
  }
  if (
    ownProvider &&
    !ownProvider.reachesOpenAi &&
    resolutions.some(({ catalog }) => catalog?.publicListOf === 'openai')
  ) {
    const problem = `Codex is set up for a provider of its own (${quote(ownProvider.id)} in ${quote(ownProvider.file, 1000)}), but the models were checked against OpenAI's list.`;
    yield warning('provider_mismatch', problem, 'Set "provider: codex" to ask that provider.');
  }
}

/** `resolutions` has one entry for each of `requests`, in the same order. */
export function unusedAliases(requests: ModelRequest[], resolutions: Resolution[]): Diagnostic[] {
  const catalog = resolutions.find((each) => each.catalog)?.catalog;
  if (!catalog || catalog.listsBaseModels) return [];
  const scopes = groupBy(requests.entries(), ([, { scope }]) => scope);
  const suspects = unique([...scopes.keys()].flatMap(({ aliases }) => aliases.own)).filter((alias) =>
    isHiddenByModel(alias, catalog),
  );
  if (suspects.length === 0) return [];

  // Another alias can still lead to it, as the built-in `small` leads to `gpt-5-mini`.
  const passedOver = new Set<Alias | undefined>();
  const reached = new Set<Alias>();
  for (const [{ aliases }, members] of scopes) {
    for (const [index, { model }] of members) {
      const selectors = parsePreference(model ?? '') ?? [];
      if (resolutions[index]?.record?.status !== 'exact') {
        for (const alias of aliases.reachedFrom(selectors)) reached.add(alias);
      } else for (const { target } of selectors) passedOver.add(aliases.named(target));
    }
  }
  const warnings = suspects
    .filter((alias) => passedOver.has(alias) || !reached.has(alias))
    .map(({ name, place }) => {
      const problem = `The alias ${quote(name)} is not used: a live model has that id, and an id wins over an alias.`;
      return warning('alias_unused', problem, "Rename the alias, or change the agent's model.", place?.());
    });
  // Each workflow reads a shared import again, so its warnings repeat.
  return uniqueBy(warnings, JSON.stringify);
}

/**
 * An alias that starts with its own name, as in `gpt-5.4: [gpt-5.4, gpt-5.5]`,
 * is a deliberate fallback and does not count.
 */
function isHiddenByModel(alias: Alias, catalog: Catalog): boolean {
  const modelOf = ({ target, name }: Selector) => catalog.loose(target) ?? catalog.loose(name);
  const named = parseSelector(alias.name);
  const model = providerNamed(named.prefix) ? modelOf(named) : catalog.loose(alias.name);
  const [first] = alias.entries();
  if (!model || (alias.origin === 'input' && model.responses === 'no')) return false;
  return first === undefined || modelOf(first) !== model;
}
