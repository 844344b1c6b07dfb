// The files and flags from which Codex builds the configuration of one command.
import { join, resolve } from 'node:path';
import { unlessRefused } from '../diagnostics.ts';
import type { Variables } from '../environment.ts';
import { ancestors, realPath } from '../files/paths.ts';
import { Project } from '../files/project.ts';
import { NO_LIMIT, readText } from '../files/read.ts';
import { asMapping, isMapping, type Mapping, parseJson, unique } from '../values.ts';
import { type HomeProvider, providerIn } from './provider.ts';
import type { CodexCommand } from './rehearsal-command.ts';
import { tryToml } from './toml.ts';

export interface Layer {
  kind: 'system' | 'home' | 'profile' | 'project' | 'flags' | 'managed';
  /** The file, as the keys of its hooks spell it. */
  file: string;
  values: Mapping;
}

export interface CodexSetUp {
  command: CodexCommand;
  /** Where the command would work. */
  project: Project;
  /** The folder by which Codex looks up the project's trust. */
  trustRoot: string;
  /** From the weakest to the strongest, whether or not Codex trusts the project. */
  layers: Layer[];
  /** A project's or a profile's TOML file that could not be parsed. Codex may still load it, with its servers. */
  unparsed?: string;
}

const SYSTEM = '/etc/codex';

const textOf = (file: string): string => unlessRefused(() => readText(file, file, NO_LIMIT)) ?? '';

/** A file that does not parse counts as empty. */
function layer(kind: Layer['kind'], file: string): Layer {
  const text = textOf(file);
  return { kind, file, values: asMapping(file.endsWith('.json') ? parseJson(text) : tryToml(text)) };
}

/** As Codex does it: a key is split at every dot, and a value that is no TOML is a string. */
function flagValues(overrides: string[]): Mapping {
  const values: Mapping = Object.create(null);
  for (const override of overrides) {
    const [key = '', text = ''] = override.split(/=(.*)/s).map((part) => part.trim());
    const path = key.split('.');
    let table = values;
    for (const name of path.slice(0, -1)) {
      if (!Object.hasOwn(table, name) || !isMapping(table[name])) table[name] = Object.create(null);
      table = asMapping(table[name]);
    }
    table[path.at(-1) ?? ''] = tryToml(`value = ${text}`)?.value ?? text.replace(/^["']+|["']+$/g, '');
  }
  return values;
}

/** A linked worktree shares the trust of its repository. */
function trustRootOf({ root }: Project): string {
  const [, repository] = /^gitdir: (.*)\/\.git\/worktrees\/[^/]+$/m.exec(textOf(join(root, '.git'))) ?? [];
  return repository ? realPath(resolve(root, repository)) : root;
}

export function readSetUp(command: CodexCommand, home: string, directory: string): CodexSetUp {
  const project = new Project(resolve(directory, command.directory ?? '.'));
  const trustRoot = trustRootOf(project);
  const homes = unique([realPath(home), home]);
  const homeFiles = command.ignoresUserConfig ? ['hooks.json'] : ['config.toml', 'hooks.json'];
  // Every ancestor, since project_root_markers can move the root.
  const projectFolders = unique([...ancestors(project.directory), trustRoot])
    .map((folder) => join(folder, '.codex'))
    .filter((folder) => realPath(folder) !== homes[0])
    .reverse();
  const inEach = (kind: Layer['kind'], folders: string[], names: string[]) =>
    folders.flatMap((folder) => names.map((name) => layer(kind, join(folder, name))));
  const layers: Layer[] = [
    layer('system', join(SYSTEM, 'config.toml')),
    ...inEach('home', homes, homeFiles),
    ...inEach('profile', homes, command.profile ? [`${command.profile}.config.toml`] : []),
    ...inEach('project', projectFolders, ['config.toml', 'hooks.json']),
    { kind: 'flags', file: '/<session-flags>/config.toml', values: flagValues(command.overrides) },
    layer('managed', join(SYSTEM, 'managed_config.toml')),
  ];
  const isEmpty = ({ values }: Layer) => Object.keys(values).length === 0;
  const unparsed = layers
    .filter((each) => ['project', 'profile'].includes(each.kind) && each.file.endsWith('.toml') && isEmpty(each))
    .find(({ file }) => !tryToml(textOf(file)))?.file;
  return { command, project, trustRoot, layers: layers.filter((each) => !isEmpty(each)), unparsed };
}

export const valueAt = (values: Mapping, path: string[]): unknown =>
  path.reduce<unknown>((value, key) => asMapping(value)[key], values);

/** The strongest of the layers that sets the key, with what it says. */
export function settingIn(layers: Layer[], ...path: string[]): { layer: Layer; value: unknown } | undefined {
  const layer = layers.findLast(({ values }) => valueAt(values, path) !== undefined);
  return layer && { layer, value: valueAt(layer.values, path) };
}

/** The layers that a pull request cannot change. */
export const ownLayers = ({ layers }: CodexSetUp): Layer[] => layers.filter(({ kind }) => kind !== 'project');

export const namesMainModel = ({ command, layers }: CodexSetUp): boolean =>
  command.model !== undefined || settingIn(layers, 'model') !== undefined;

/** The provider that the real command would use. A project's config is never read for it. */
export function providerOf(setUp: CodexSetUp, variables: Variables): HomeProvider | undefined {
  const layers = ownLayers(setUp);
  const chosen = settingIn(layers, 'model_provider');
  const id = String(chosen?.value);
  const tables = layers.map(({ values }) => valueAt(values, ['model_providers', id])).filter(isMapping);
  const config = {
    model_provider: chosen?.value,
    openai_base_url: settingIn(layers, 'openai_base_url')?.value,
    model_providers: tables.length > 0 ? { [id]: Object.assign({}, ...tables) } : {},
  };
  return providerIn(config, chosen?.layer.file ?? '', variables);
}

/** The chosen provider, when it is neither built in nor defined. Codex then refuses to start. */
export function unusableProvider(setUp: CodexSetUp): HomeProvider | undefined {
  const provider = providerOf(setUp, {});
  if (!provider?.whyUnknown || /^(openai$|amazon-bedrock)/.test(provider.id)) return undefined;
  return settingIn(setUp.layers, 'model_providers', provider.id) ? undefined : provider;
}
