import type { Place } from '../diagnostics.ts';
import type { Environment } from '../environment.ts';
import type { Project } from '../files/project.ts';
import type { CatalogAccess } from '../models/catalog-request.ts';
import { type Provider, providerNamed } from '../models/provider.ts';
import type { VerifyLevel } from '../outcome.ts';
import type { Severities } from '../severities.ts';
import type { YamlDocument } from '../text/yaml.ts';
import type { InputName, Mode } from './inputs.ts';

/** What the action or the command was given. */
export interface Request {
  mode: string;
  inputs: Partial<Record<InputName, string>>;
  command?: string[];
  /** Set in a job that must do nothing, and so has no checkout. */
  isIdle?: boolean;
  /** Where a relative working-directory starts. */
  directory: string;
  apiKey?: string;
  githubToken?: string;
  providerKeys: CatalogAccess['providerKeys'];
}

/** What the config file says. */
export interface Settings extends Partial<Severities> {
  workflows?: string[];
  agents?: string[];
  catalog?: string;
  provider?: string;
  model?: string;
  require?: string[];
  placeOfRequire?: Place;
  aliases?: YamlDocument;
  prices?: YamlDocument;
  policy?: YamlDocument;
}

/** Everything that the user asked for, in one shape for the action and the command. Inputs override the config file. */
export interface Config {
  mode: Mode;
  /** The checkout: where Codex runs, what it reads, and what we write to. */
  project: Project;
  /**
   * The same folder, at the commit of `rules-from`.
   * The agents, config file, lock, policies and catalog are read through it.
   */
  rules: Project;
  /** Set under `rules-from`: the short id of that commit. */
  rulesCommit?: string;
  /** Under `rules-from`, reads what the same inputs would give without it. Undefined where that has errors. */
  ofCheckout?(): Promise<Config | undefined>;
  /** Without it, the base is the pull request's. */
  base?: string;
  environment: Environment;
  /** The config file that was read. */
  configFile?: string;
  /** Where the lock is, or would be. */
  lockFile: string;
  /** `workflows` and `agents` come from the inputs only. `compile` chooses between them, the file's and the host's. */
  workflows: string[];
  agents: string[];
  file: Settings;
  /** Whether the `config` input replaces the project's own file. */
  namesConfigFile: boolean;
  catalog: CatalogAccess;
  provider?: Provider;
  /** `provider: codex`. The selectors' provider is then openai. */
  asksCodex: boolean;
  model?: string;
  /** Inline YAML, which overrides the file's entries. */
  aliases: string;
  prices: string;
  require: string[];
  policyFile?: string;
  orgPolicy?: string;
  /** The content of `orgPolicy`. */
  orgDocument?: YamlDocument;
  severities: Severities;
  hook: boolean;
  verify: VerifyLevel;
  /** An absolute path. */
  sarif?: string;
  transcript: boolean;
  /** For `run`: an absolute path. */
  memory?: string;
  /** For `comment`: an absolute path. */
  report?: string;
  /** Only for GitHub's API. It is never stored, and no program that we start gets it. */
  githubToken?: string;
  live: boolean;
  update: boolean;
  /** For `init`: what to write, and the account that hosts the action. */
  template?: 'review';
  owner?: string;
  command?: string[];
  /** The codex-home input. */
  home?: string;
  /** Hides every key that this process knows, since a provider's error may echo one. */
  redact(text: string): string;
}

export const providerFields = (name: string | undefined): Pick<Config, 'provider' | 'asksCodex'> => ({
  provider: name === 'codex' ? 'openai' : providerNamed(name),
  asksCodex: name === 'codex',
});

const unlessEmpty = (given: string[], otherwise: string[] = []): string[] => (given.length > 0 ? given : otherwise);

/** Fills in what the inputs leave open. */
export const withSettings = (inputs: Config, file: Settings): Config => ({
  ...inputs,
  ...(inputs.provider ? {} : providerFields(file.provider)),
  file,
  catalog: { ...inputs.catalog, location: inputs.catalog.location ?? file.catalog },
  model: inputs.model ?? file.model,
  require: unlessEmpty(inputs.require, file.require),
  severities: {
    failOn: unlessEmpty(inputs.severities.failOn, file.failOn),
    ignore: unlessEmpty(inputs.severities.ignore, file.ignore),
  },
});
