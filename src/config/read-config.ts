import { resolve } from 'node:path';
import type { Diagnosed, Diagnostic } from '../diagnostics.ts';
import { take } from '../diagnostics.ts';
import type { Environment } from '../environment.ts';
import { isFolder } from '../files/paths.ts';
import { Project } from '../files/project.ts';
import { whyNotACode } from '../severities.ts';
import { quote } from '../text/phrases.ts';
import { redactor, secretsIn } from '../text/redact.ts';
import { catalogAccess } from './catalog-access.ts';
import type { Config, Request } from './config.ts';
import { CONFIG_FILE, CONFIG_FILES, findConfigFile, lockFileOf } from './find-file.ts';
import { Given } from './given.ts';
import { CONFIGURED, RUNNING_A_COMMAND, SURVEYING } from './inputs.ts';
import { providerFields, withSettings } from './merge.ts';

/** After an error, the config is not to be acted on. */
export async function readConfig(request: Request, environment: Environment): Promise<Diagnosed<Config>> {
  const diagnostics: Diagnostic[] = [];
  const given = new Given(request, environment.userHome, diagnostics);
  const { mode } = given;
  const { command } = request;
  if (command && !RUNNING_A_COMMAND.includes(mode)) given.misuse(`Only stage and doctor run a command, not ${mode}.`);
  if (command?.length === 0) given.misuse('The command is empty.');

  const project = projectOf(given, request, environment);
  const workflows = given.paths('workflow');
  if (!SURVEYING.includes(mode) && workflows.length > 1) given.misuse(`${mode} takes one workflow. check takes many.`);
  const catalog = catalogAccess(given, request, environment.variables);
  const provider = given.oneOf('provider', ['openai', 'github', 'copilot', 'codex']);
  const configFile = configFileOf(given, project);
  const home = given.path('codex-home');
  const sarif = given.path('sarif');
  const config: Config = {
    mode,
    project,
    rules: project,
    rulesFrom: given.text('rules-from'),
    base: given.text('base'),
    environment,
    workflows,
    agents: given.paths('agents'),
    catalog,
    ...providerFields(provider),
    model: given.text('model'),
    aliases: given.yaml('aliases'),
    prices: given.yaml('prices'),
    file: {},
    namesConfigFile:
      given.path('config') !== undefined && !CONFIG_FILES.some((name) => project.resolve(name) === configFile),
    lockFile: lockFileOf(configFile ?? project.resolve(CONFIG_FILE)),
    update: given.isOn('update') ?? false,
    require: given.names('require'),
    policyFile: given.path('policy-file'),
    orgPolicy: given.path('org-policy'),
    severities: { failOn: codesIn(given, 'fail-on'), ignore: codesIn(given, 'ignore') },
    hook: given.isOn('hook') ?? true,
    verify: given.oneOf('verify', ['fail', 'warn', 'off']) ?? 'fail',
    sarif: sarif && project.resolve(sarif),
    transcript: given.isOn('transcript') ?? false,
    live: given.isOn('live') ?? false,
    command,
    home: home && project.resolve(home),
    redact: redactor(environment.variables, [catalog.apiKey, ...secretsIn(catalog.headers)]),
  };
  if (!configFile) return { value: config, diagnostics };
  const { readConfigFile } = await import('./file.ts');
  const source = project.read(project.locate(configFile));
  return { value: withSettings(config, take(diagnostics, readConfigFile(source, project))), diagnostics };
}

function configFileOf(given: Given, project: Project): string | undefined {
  const named = given.path('config');
  if (!CONFIGURED.includes(given.mode) || named?.toLowerCase() === 'none') return undefined;
  return named ? project.resolve(named) : findConfigFile(project, given.path('policy-file'));
}

function projectOf(given: Given, request: Request, { variables }: Environment): Project {
  const named = given.path('working-directory');
  const directory = resolve(request.directory, named ?? '.');
  if (named && !isFolder(directory)) given.misuse(`working-directory ${quote(directory, 1000)} is not a folder.`);
  return new Project(directory, variables.GITHUB_WORKSPACE);
}

function codesIn(given: Given, name: 'fail-on' | 'ignore'): string[] {
  const codes = given.names(name).flatMap((text) => text.toLowerCase().split(/\s+/));
  for (const mistake of codes.flatMap((code) => whyNotACode(name, code) ?? [])) given.misuse(mistake);
  return codes;
}
