// Which list speaks for the provider that the user's command would reach. A profile or a flag may change the home's.
import { isDeepStrictEqual } from 'node:util';
import type { HomeProvider } from '../codex/provider.ts';
import { type CodexSetUp, providerOf } from '../codex/rehearsal-layers.ts';
import { catalogFor, type Scene } from '../compile/catalog.ts';
import type { Config } from '../config/config.ts';
import type { Host } from '../hosts/host.ts';
import { type CatalogSource, homeProviderSource } from '../models/catalog-source.ts';
import { quote } from '../text/phrases.ts';
import type { Judge } from './listed-checks.ts';

export interface CommandCatalog {
  judge: Judge;
  /** Whether the command leaves the provider by which a staging judges the roles. */
  changesProvider: boolean;
  /** Whether the list is that of `codex debug models`. */
  isCodexList: boolean;
}

export const WITH_OSS = 'with --oss, Codex chooses a local provider and its model, which is not rehearsed';
const NO_CATALOG = { whyNone: 'there is no catalog to ask' };

const isSame = (one?: HomeProvider, other?: HomeProvider): boolean =>
  isDeepStrictEqual({ ...one, file: '' }, { ...other, file: '' });

const notItsList = ({ id }: HomeProvider): Judge => ({
  whyNone: `Codex would use the provider ${quote(id)}. Set "provider: codex" to ask that one`,
});

export async function commandCatalog(
  config: Config,
  host: Host,
  { setUp, sources, wasStaged }: { setUp: CodexSetUp; sources: Scene; wasStaged: boolean },
): Promise<CommandCatalog> {
  const { asksCodex, catalog: access } = config;
  const { source, ownProvider } = catalogFor(config, host, sources).value;
  const ofCommand = providerOf(setUp, config.environment.variables);
  // A host that starts Codex chooses its provider too.
  const changesProvider = !host.startsCodex && !isSame(ofCommand, ownProvider);
  const provider = changesProvider ? ofCommand : ownProvider;
  const foreign = provider && !provider.reachesOpenAi ? provider : undefined;

  const ask = async (list: CatalogSource): Promise<Judge> => {
    const catalog = await list?.();
    // A provider's public list says nothing of the names that another provider serves.
    return catalog?.publicListOf && foreign ? notItsList(foreign) : (catalog ?? NO_CATALOG);
  };
  const choose = (): Judge | Promise<Judge> => {
    if (setUp.command.usesOss) return { whyNone: WITH_OSS };
    if (access.location !== undefined) return ask(source);
    // What is staged already is rehearsed without any request, unless the user asks for one.
    if (wasStaged && !asksCodex) return NO_CATALOG;
    if (!changesProvider) return ask(source);
    if (!asksCodex) return foreign ? notItsList(foreign) : ask(source);
    if (provider) return ask(homeProviderSource(provider, access));
    return { whyNone: "the command leaves the home's provider for Codex's default one, which was not asked" };
  };
  const isCodexList = asksCodex && access.location === undefined && !provider;
  return { judge: await choose(), changesProvider, isCodexList };
}
