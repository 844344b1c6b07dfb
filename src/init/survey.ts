// Looks at a project, and works out the settings with which `check` would pass.
import { relative } from 'node:path';
import { catalogFor } from '../compile/catalog.ts';
import { compile } from '../compile/compile.ts';
import type { Compiled } from '../compile/compiled.ts';
import { duplicateExclusions } from '../compile/duplicates.ts';
import type { Purpose } from '../compile/purpose.ts';
import { type Config, withSettings } from '../config/config.ts';
import type { Diagnosed } from '../diagnostics.ts';
import { isWithin } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import type { Host } from '../hosts/host.ts';
import { standInAliases } from '../models/stand-ins.ts';
import { hasPrice } from '../prices/cost.ts';
import { isUrl, unique } from '../values.ts';
import type { Draft } from './draft.ts';

/** `init` writes the aliases that a lock will be made from. */
export const FOR_INIT: Purpose = { reads: 'survey', lock: 'ignore', checksSynced: false };

const resolutionsOf = ({ teams }: Compiled) => teams.flatMap(({ resolutions }) => resolutions);

/** The path as the config file would write it. Undefined for a path outside the repository. */
function inRepository(written: string, project: Project): string | undefined {
  const [, exclusion = '', path = ''] = /^(!?)(.*)$/s.exec(written) ?? [];
  const whole = project.resolve(path);
  return !isUrl(path) && isWithin(project.root, whole)
    ? exclusion + (relative(project.directory, whole) || '.')
    : undefined;
}

/** What went wrong with a list that was needed and did not come. */
const listProblems = (compiled: Compiled) =>
  resolutionsOf(compiled).flatMap(({ record, catalog, diagnostics }) =>
    record?.cause === 'catalog_unavailable' && catalog?.problem ? { ...catalog.problem, diagnostics } : [],
  );

/** Whether Codex, or the provider that its home names, is there and failed to give its list. */
function hasFailedToList(asked: Compiled, config: Config, host: Host): boolean {
  const namesProvider = catalogFor(config, host, asked).value.ownProvider !== undefined;
  // A Codex that is not installed counts as a missing key.
  return listProblems(asked).some(({ kind }) => namesProvider || kind !== 'no-key');
}

/** With no catalog and no key, asks Codex's own set-up, and reports a failure there. Without Codex, checks no model. */
async function compileWithAnyCatalog(config: Config, host: Host) {
  const { location, apiKey, providerKeys } = config.catalog;
  const lacksCatalog = (compiled: Compiled) =>
    resolutionsOf(compiled).some(({ record }) => record?.cause === 'catalog_unavailable');
  const given = await compile(config, host, FOR_INIT);
  if (!lacksCatalog(given) || location || apiKey || providerKeys[given.provider] || config.asksCodex)
    return { compiled: given };
  if (!config.provider) {
    const asked = await compile(withSettings(config, { provider: 'codex' }), host, FOR_INIT);
    if (!lacksCatalog(asked) || hasFailedToList(asked, config, host)) return { compiled: asked, provider: 'codex' };
  }
  return { compiled: await compile(withSettings(config, { catalog: 'none' }), host, FOR_INIT), isUnchecked: true };
}

function unpricedModels(compiled: Compiled): string[] {
  const resolutions = resolutionsOf(compiled);
  const declared = compiled.teams.find(({ mainModel }) => mainModel)?.mainModel;
  const main = compiled.setup.mainModel(declared) ?? resolutions.find(({ catalog }) => catalog)?.catalog?.defaultModel;
  const models = [main, ...resolutions.map(({ model, standIn }) => model ?? standIn?.model)];
  return unique(models.flatMap((id) => (!id || id === 'inherit' || hasPrice(compiled.pricing, id) ? [] : id)));
}

/**
 * The diagnostics say why a model list could not be fetched.
 * Stand-ins chosen without it would wrongly let the draft pass.
 */
export async function surveyProject(config: Config, host: Host): Promise<Diagnosed<Draft>> {
  const { project } = config;
  const { compiled, provider, isUnchecked } = await compileWithAnyCatalog(config, host);
  const named = (paths: string[]) => paths.map((path) => inRepository(path, project) ?? path);
  const { location } = config.catalog;
  const value = {
    agents: named(compiled.paths.agents),
    duplicates: duplicateExclusions(compiled.teams),
    skipped: compiled.diagnostics.flatMap(({ code, file }) => (code === 'file_skipped' && file ? `!${file}` : [])),
    workflows: named(compiled.paths.workflows),
    catalog: location && inRepository(location, project),
    isUnchecked,
    provider: provider ?? (config.asksCodex ? 'codex' : config.provider),
    aliases: standInAliases(resolutionsOf(compiled)),
    unpriced: unpricedModels(compiled),
  };
  return { value, diagnostics: listProblems(compiled).flatMap(({ diagnostics }) => diagnostics) };
}
