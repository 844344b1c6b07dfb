// Turns the text of the inputs into typed options, the same way for the action and the command.
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Diagnostic, error, warning } from '../diagnostics.ts';
import type { Environment } from '../environment.ts';
import { realPath } from '../files/paths.ts';
import { Project } from '../files/project.ts';
import type { CatalogAccess } from '../models/catalog-request.ts';
import { isUrl } from '../models/catalog-source.ts';
import { type Provider, providerNamed } from '../models/provider.ts';
import type { VerifyLevel } from '../outcome.ts';
import { didYouMean } from '../text/nearest.ts';
import { quote } from '../text/phrases.ts';
import { asText } from '../values.ts';
import { INPUT_NAMES, type InputName, inputOf, isMode, MODES, type Mode } from './inputs.ts';

const CATALOG_TIMEOUT_SECONDS = 15;

/** What an entry was given. */
export interface Request {
  mode: string;
  inputs: Partial<Record<InputName, string>>;
  command?: string[];
  /** Where a relative working-directory starts. */
  directory: string;
  apiKey?: string;
  providerKeys: CatalogAccess['providerKeys'];
}

export interface Options {
  mode: Mode;
  project: Project;
  workflows: string[];
  agents: string[];
  catalog: CatalogAccess;
  provider?: Provider;
  model?: string;
  aliases: string;
  require: string[];
  policyFile?: string;
  hook: boolean;
  verify: VerifyLevel;
  command?: string[];
  home?: string;
}

const split = (text: string | undefined, separator: RegExp): string[] =>
  (text ?? '').split(separator).flatMap((part) => asText(part) ?? []);

const LINES = /[\r\n]/;

/** Wrong usage is reported as `usage` errors, and the options are then not to be used. */
export function readOptions(request: Request, environment: Environment, diagnostics: Diagnostic[]): Options {
  const misuse = (message: string) => void diagnostics.push(error('usage', message));
  const text = (name: InputName) => asText(request.inputs[name]);
  const oneOf = <T extends string>(name: string, value: string | undefined, choices: readonly T[]): T | undefined => {
    const choice = choices.find((each) => each === value?.toLowerCase());
    if (value === undefined || choice) return choice;
    return misuse(
      `${name} must be one of ${choices.join(', ')}, not ${quote(value)}.${didYouMean(value, [...choices])}`,
    );
  };
  const path = (name: InputName) => {
    const given = text(name);
    return given && /^~(\/|$)/.test(given) ? join(environment.userHome, given.slice(1)) : given;
  };

  const mode = oneOf('mode', request.mode, Object.keys(MODES).filter(isMode)) ?? 'stage';
  for (const name of INPUT_NAMES) {
    if (text(name) === undefined || inputOf(name).modes.includes(mode)) continue;
    diagnostics.push(warning('input_ignored', `${name} has no effect on ${mode}. Give it to stage.`));
  }
  if (request.command && mode !== 'stage') misuse(`Only stage runs a command, not ${mode}.`);
  if (request.command?.length === 0) misuse('The command is empty.');

  const directory = resolve(request.directory, path('working-directory') ?? '.');
  if (!isFolder(directory)) misuse(`working-directory ${quote(directory, 1000)} is not a folder.`);
  const project = new Project(directory, environment.variables.GITHUB_WORKSPACE);
  const workflows = split(text('workflow'), LINES);
  if (mode === 'stage' && workflows.length > 1) misuse('stage takes one workflow. check takes many.');
  const home = path('codex-home');

  return {
    mode,
    project,
    workflows,
    agents: split(text('agents'), LINES),
    catalog: catalogAccess(request, path('catalog'), environment, misuse),
    provider: providerNamed(oneOf('provider', text('provider'), ['openai', 'github', 'copilot'])),
    model: text('model'),
    aliases: request.inputs.aliases ?? '',
    require: split(text('require'), /[,\r\n]/),
    policyFile: path('policy-file'),
    hook: oneOf('hook', text('hook'), ['true', 'false']) !== 'false',
    verify: oneOf('verify', text('verify'), ['fail', 'warn', 'off']) ?? 'fail',
    command: request.command,
    home: home && project.resolve(home),
  };
}

function isFolder(path: string): boolean {
  try {
    return statSync(realPath(path)).isDirectory();
  } catch {
    return false;
  }
}

/** No message here repeats a value: each may be a secret. */
function catalogAccess(
  { inputs, apiKey, providerKeys }: Request,
  location: string | undefined,
  { variables }: Environment,
  misuse: (message: string) => void,
): CatalogAccess {
  if (location && isUrl(location) && !URL.canParse(location)) misuse('catalog is not a valid URL.');
  const headers = split(inputs['catalog-headers'], LINES).flatMap((line, index) => {
    const [, name, value] = /^([\w!#$%&'*+.^`|~-]+)[ \t]*:[ \t]*(.*)$/.exec(line) ?? [];
    if (name === undefined) misuse(`Line ${index + 1} of catalog-headers is not "Name: value".`);
    return name === undefined ? [] : [[name.toLowerCase(), value]];
  });
  const timeoutSeconds = Number(variables.CODEX_ROLES_CATALOG_TIMEOUT || CATALOG_TIMEOUT_SECONDS);
  if (!(timeoutSeconds > 0 && timeoutSeconds <= 3600)) {
    misuse('CODEX_ROLES_CATALOG_TIMEOUT must be a number of seconds, above 0 and at most 3600.');
  }
  return { location, apiKey, providerKeys, headers: Object.fromEntries(headers), timeoutSeconds };
}
