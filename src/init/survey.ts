// Looks at a project, and works out the settings with which `check` would pass.
import { relative } from 'node:path';
import { compile } from '../compile/compile.ts';
import type { Compiled } from '../compile/compiled.ts';
import { duplicateExclusions } from '../compile/duplicates.ts';
import type { Config } from '../config/config.ts';
import { withSettings } from '../config/merge.ts';
import { isWithin } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import type { Host } from '../hosts/host.ts';
import { standInAliases } from '../models/stand-ins.ts';
import { isUrl } from '../text/url.ts';
import type { Draft } from './draft.ts';

const resolutionsOf = ({ teams }: Compiled) => teams.flatMap(({ resolutions }) => resolutions);

/** As the config file may name it. Undefined for what lies outside the repository. */
function inRepository(written: string, project: Project): string | undefined {
  const [, exclusion = '', path = ''] = /^(!?)(.*)$/s.exec(written) ?? [];
  const whole = project.resolve(path);
  return !isUrl(path) && isWithin(project.root, whole)
    ? exclusion + (relative(project.directory, whole) || '.')
    : undefined;
}

/** With no catalog and no key, the installed Codex is asked. Failing that, there is no list. */
async function compileWithAnyCatalog(config: Config, host: Host) {
  const { location, apiKey, providerKeys } = config.catalog;
  const lacksCatalog = (compiled: Compiled) =>
    resolutionsOf(compiled).some(({ record }) => record?.cause === 'catalog_unavailable');
  const given = await compile(config, host);
  if (!lacksCatalog(given) || location || apiKey || providerKeys[given.provider] || config.asksCodex)
    return { compiled: given };
  if (!config.provider) {
    const asked = await compile(withSettings(config, { provider: 'codex' }), host);
    if (!lacksCatalog(asked)) return { compiled: asked, provider: 'codex' };
  }
  return { compiled: await compile(withSettings(config, { catalog: 'none' }), host), catalog: 'none' };
}

export async function surveyProject(config: Config, host: Host): Promise<Draft> {
  const { project } = config;
  const { compiled, provider, catalog } = await compileWithAnyCatalog(config, host);
  const named = (paths: string[]) => paths.map((path) => inRepository(path, project) ?? path);
  const { location } = config.catalog;
  return {
    agents: named(compiled.paths.agents),
    duplicates: duplicateExclusions(compiled.teams),
    skipped: compiled.diagnostics.flatMap(({ code, file }) => (code === 'file_skipped' && file ? `!${file}` : [])),
    workflows: named(compiled.paths.workflows),
    catalog: catalog ?? (location && inRepository(location, project)),
    provider: provider ?? (config.asksCodex ? 'codex' : config.provider),
    aliases: standInAliases(resolutionsOf(compiled)),
  };
}
