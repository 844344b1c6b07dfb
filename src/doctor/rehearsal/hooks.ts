// The hooks that a flag can turn off, each under the key by which Codex keeps its trust.
import { basename, dirname, join } from 'node:path';
import { isOurCommand } from '../../codex/hook-command.ts';
import type { Setup } from '../../codex/setup.ts';
import { tryToml } from '../../codex/toml.ts';
import { trustKey } from '../../codex/trust.ts';
import { unlessRefused } from '../../diagnostics.ts';
import { NO_LIMIT, readText } from '../../files/read.ts';
import { asList, asMapping, parseJson, unique } from '../../values.ts';

interface DeclaredHook {
  event: string;
  key: string;
  isOurs: boolean;
}

const hooksIn = (file: string, values: unknown): DeclaredHook[] =>
  Object.entries(asMapping(asMapping(values).hooks)).flatMap(([event, groups]) =>
    asList(groups).flatMap((group, groupIndex) =>
      asList(asMapping(group).hooks).map((handler, index) => ({
        event,
        key: trustKey(file, event, groupIndex, index),
        isOurs: isOurCommand(asMapping(handler).command),
      })),
    ),
  );

function hooksOfFile(file: string): DeclaredHook[] {
  const text = unlessRefused(() => readText(file, file, NO_LIMIT)) ?? '';
  return hooksIn(file, file.endsWith('.json') ? parseJson(text) : tryToml(text));
}

export function declaredHooks(setup: Setup): { ours: DeclaredHook[]; others: DeclaredHook[] } {
  const pathsOf = ({ layers }: Setup) => layers.flatMap(({ path }) => path ?? []);
  const inHome = pathsOf(setup.only('home', 'profile'));
  const configs = [
    // Codex may spell the home either way.
    ...inHome.flatMap((path) => [path, join(setup.start.home, basename(path))]),
    ...pathsOf(setup.only('project')),
    // A linked worktree takes its hooks from the repository.
    join(setup.trustRoot, '.codex', 'config.toml'),
  ];
  const hooks = [
    ...unique(configs.flatMap((path) => [path, join(dirname(path), 'hooks.json')])).flatMap(hooksOfFile),
    ...hooksIn('/<session-flags>/config.toml', setup.only('flags').values),
  ];
  return { ours: hooks.filter(({ isOurs }) => isOurs), others: hooks.filter(({ isOurs }) => !isOurs) };
}
