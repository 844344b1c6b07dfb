// Reads how Codex will start: the files and flags from which it builds its configuration.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { collect, type Diagnostic, type Place, unlessRefused } from '../diagnostics.ts';
import { ancestors, isWithin, realPath } from '../files/paths.ts';
import { Project } from '../files/project.ts';
import { NO_LIMIT, readText } from '../files/read.ts';
import { quote } from '../text/phrases.ts';
import { asList, asMapping, asText, isMapping, type Mapping, unique } from '../values.ts';
import { type CodexCommand, flagValue, hasFlag } from './command.ts';
import { parseConfig, tryToml } from './toml.ts';
import { removeFromConfig } from './withheld.ts';

export interface CodexConfig {
  values: Mapping;
  place: Place;
}

/** In order of precedence, lowest first. */
type LayerKind = 'system' | 'home' | 'profile' | 'project' | 'flags' | 'managed' | 'requirements';

export interface Layer {
  kind: LayerKind;
  /** Empty where the file is missing or cannot be read. */
  values: Mapping;
  /** A layer of flags has no path and no place. */
  path?: string;
  place?: Place;
  /** Why the file could not be read. Codex may still load it. */
  problems: Diagnostic[];
}

/** The effective value of a key, and where it comes from. */
export interface Setting {
  key: string;
  value: unknown;
  layer: Layer;
}

interface Start {
  /** The path as it is given to Codex, with links unresolved. */
  home: string;
  /** Where the command is typed. */
  project: Project;
  command?: CodexCommand;
  /** What a host will replace the home's config.toml with. */
  homeConfig?: CodexConfig;
  /** Whether to read the home without what an earlier staging withholds. */
  stagesAnew?: boolean;
}

const SYSTEM = '/etc/codex';
const FORMER_FEATURE_NAMES: Record<string, string> = { hooks: 'codex_hooks', multi_agent: 'collab' };

const valueAt = (values: Mapping, path: string[]): unknown =>
  path.reduce<unknown>((value, key) => asMapping(value)[key], values);

function merged(weak: unknown, strong: unknown): unknown {
  if (!isMapping(weak) || !isMapping(strong)) return strong ?? weak;
  const keys = unique([...Object.keys(weak), ...Object.keys(strong)]);
  return Object.fromEntries(keys.map((key) => [key, merged(weak[key], strong[key])]));
}

export class Setup {
  constructor(
    readonly start: Start,
    /** Where Codex will work, which `-C` can change. */
    readonly project: Project,
    /** In order of precedence, lowest first. The project's layers are included even if Codex does not trust it. */
    readonly layers: Layer[],
  ) {}

  get command(): CodexCommand | undefined {
    return this.start.command;
  }

  get values(): Mapping {
    return asMapping(this.layers.reduce<unknown>((weak, { values }) => merged(weak, values), {}));
  }

  get problems(): Diagnostic[] {
    return this.layers.flatMap(({ problems }) => problems);
  }

  only(...kinds: LayerKind[]): Setup {
    const layers = this.layers.filter(({ kind }) => kinds.includes(kind));
    return new Setup(this.start, this.project, layers);
  }

  without(...kinds: LayerKind[]): Setup {
    const layers = this.layers.filter(({ kind }) => !kinds.includes(kind));
    return new Setup(this.start, this.project, layers);
  }

  setting(...path: string[]): Setting | undefined {
    const layer = this.layers.findLast(({ values }) => valueAt(values, path) !== undefined);
    return layer && { key: path.join('.'), value: valueAt(layer.values, path), layer };
  }

  /** A feature is a switch, or a table with `enabled`. Its former name counts where the present one is not set. */
  feature(name: string): Setting | undefined {
    for (const { layers } of [this.only('requirements'), this]) {
      for (const key of [name, FORMER_FEATURE_NAMES[name] ?? name]) {
        for (const layer of layers.toReversed()) {
          const given = valueAt(layer.values, ['features', key]);
          const value = isMapping(given) ? given.enabled : given;
          if (value !== undefined) return { key: `features.${key}`, value, layer };
        }
      }
    }
    return undefined;
  }

  /** The folder by which Codex looks up the project's trust. A linked worktree shares that of its repository. */
  get trustRoot(): string {
    const { root } = this.project;
    const link = unlessRefused(() => readText(join(root, '.git'))) ?? '';
    const [, repository] = /^gitdir: (.*)\/\.git\/worktrees\/[^/]+$/m.exec(link) ?? [];
    return repository ? realPath(resolve(root, repository)) : root;
  }

  /** Undefined if no entry decides it yet. A run may then trust the project by itself. */
  get trustsProject(): boolean | undefined {
    const own = this.without('project');
    const [level] = [this.project.directory, this.project.root, this.trustRoot].flatMap(
      (folder) => own.setting('projects', folder, 'trust_level')?.value ?? [],
    );
    return level === undefined ? undefined : level === 'trusted';
  }

  /** Without the layers of a project that is marked as untrusted. */
  get loaded(): Setup {
    return this.trustsProject === false ? this.without('project') : this;
  }

  /** `declared` represents a flag that we cannot see, so only the command's own flags or profile override it. */
  mainModel(declared?: string): string | undefined {
    const model = asText(this.loaded.setting('model')?.value);
    return this.only('profile', 'flags').setting('model') ? model : (declared ?? model);
  }
}

/** Such as `features.hooks = false in "config.toml"`. */
export function describeSetting({ key, value, layer: { place } }: Setting): string {
  const where = place ? `in ${quote(place.file, 1000)}` : "among the command's flags";
  return `${key} = ${typeof value === 'string' ? quote(value) : JSON.stringify(value)} ${where}`;
}

/** Never throws a refusal: each layer lists its own `problems`. */
export function readSetup(start: Start): Setup {
  const { command, homeConfig, stagesAnew } = start;
  const directory = flagValue(command, 'cd');
  const project = directory ? new Project(start.project.resolve(directory)) : start.project;
  const home = realPath(start.home);
  const profile = flagValue(command, 'profile');

  let isWithholding = false;
  const read = (kind: LayerKind, path: string, open = () => path): Layer => {
    const place = { file: kind === 'project' ? start.project.label(path) : path };
    const { value = {}, diagnostics } = collect(() => {
      const text = existsSync(path) ? readText(open(), place.file, NO_LIMIT) : '';
      const unmarked = kind === 'home' ? removeFromConfig(text) : text;
      isWithholding ||= !stagesAnew && unmarked !== text;
      return parseConfig(stagesAnew ? unmarked : text, place);
    });
    return { kind, path, place, values: value, problems: diagnostics };
  };
  const homePath = join(home, 'config.toml');
  const homeLayer: Layer = homeConfig
    ? { kind: 'home', path: homePath, problems: [], ...homeConfig }
    : read('home', homePath);
  const below = [
    read('system', join(SYSTEM, 'config.toml')),
    hasFlag(command, 'ignore-user-config') ? { ...homeLayer, values: {}, problems: [] } : homeLayer,
    ...(profile ? [read('profile', join(home, `${profile}.config.toml`))] : []),
  ];
  const above: Layer[] = [
    { kind: 'flags', values: overriddenValues(command?.overrides ?? []), problems: [] },
    read('managed', join(SYSTEM, 'managed_config.toml')),
  ];
  const own = new Setup(start, project, [...below, ...above]);
  const root = rootOf(project, own.setting('project_root_markers'));
  const inProject = [...ancestors(project.directory)]
    .filter((folder) => isWithin(root, folder) && realPath(join(folder, '.codex')) !== home)
    .map((folder) => join(folder, '.codex', 'config.toml'))
    .map((path) => read('project', path, () => start.project.locate(path, root).real))
    .reverse();
  return new Setup(start, project, [
    ...below,
    ...(isWithholding && own.trustsProject === false ? [] : inProject),
    ...above,
    { kind: 'flags', values: optionValues(own), problems: [] },
    enforced(read('requirements', join(SYSTEM, 'requirements.toml'))),
  ]);
}

/** Codex loads each `.codex` from here down to its working directory. */
function rootOf({ directory, root }: Project, markers: Setting | undefined): string {
  if (!markers) return root;
  const isMarked = (folder: string) => asList(markers.value).some((name) => existsSync(join(folder, String(name))));
  return [...ancestors(directory)].find(isMarked) ?? directory;
}

/** As in Codex, a key is split at every dot, and a value that is not valid TOML is a string. */
function overriddenValues(overrides: string[]): Mapping {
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

/** Unlike `-c`, these flags also beat the managed file. */
function optionValues(own: Setup): Mapping {
  const { command } = own;
  const localProvider = flagValue(command, 'local-provider') ?? own.setting('oss_provider')?.value;
  return { model: flagValue(command, 'model'), model_provider: hasFlag(command, 'oss') ? localProvider : undefined };
}

/** requirements.toml is not a config file, but these keys of it act as settings and override all others. */
function enforced(layer: Layer): Layer {
  const { model_provider, model_providers, allowed_model_providers, allow_managed_hooks_only } = layer.values;
  const features = layer.values.features ?? layer.values.feature_requirements;
  return {
    ...layer,
    values: { model_provider, model_providers, allowed_model_providers, allow_managed_hooks_only, features },
  };
}
