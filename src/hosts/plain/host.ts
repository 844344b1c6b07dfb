// A laptop, or any machine where the user starts Codex.
import { join, resolve } from 'node:path';
import { shellWord } from '../../codex/hook-command.ts';
import type { Environment } from '../../environment.ts';
import { realPath } from '../../files/paths.ts';
import { isOff, unique } from '../../values.ts';
import { providerEndpoint } from '../endpoint.ts';
import type { Host } from '../host.ts';

export function plainHost({ variables, userHome }: Environment): Host {
  const defaultHome = join(userHome, '.codex');
  const usualHome = variables.CODEX_HOME ? resolve(variables.CODEX_HOME) : defaultHome;
  const isDefault = (path: string) => realPath(defaultHome) === path;
  return {
    origin: {},
    canAskCodex: true,
    ownWorkflow: () => undefined,
    inlineAgents: ({ declarations }) => ({ value: declarations, diagnostics: [] }),
    mainModel: () => undefined,
    hasCopied: () => false,
    builtInAliases: () => undefined,
    catalogEndpoint: (provider, workflow) => providerEndpoint(provider, variables, workflow, false),
    publishRecords: () => {},
    homeFor: () => usualHome,
    stagedHome: () => usualHome,
    exportsFor: (home) => ({ CODEX_HOME: home }),
    isEverydayHome: (path) => isOff(variables.CI || undefined) && isDefault(path),
    hookPlacement: ({ path, own }) => ({
      folder: own,
      launch: { node: shellWord(process.execPath), script: shellWord(join(own, 'hook.cjs')) },
      // With CODEX_HOME unset, Codex spells the default home without resolving its links.
      homeSpellings: unique([path, isDefault(path) ? defaultHome : path]),
      takesToken: true,
    }),
    codexConfig: () => ({ value: undefined, diagnostics: [] }),
    codexFlags: () => [],
    trustProblems: () => [],
    trafficSince: () => ({}),
  };
}
