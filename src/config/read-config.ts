import { resolve } from 'node:path';
import { append, type Diagnosed, type Diagnostic, hasErrors, Refusal, type Sink, take } from '../diagnostics.ts';
import type { Environment, Variables } from '../environment.ts';
import { isFolder } from '../files/paths.ts';
import { Project } from '../files/project.ts';
import { pullRequestOf } from '../github/event.ts';
import type { CatalogAccess } from '../models/catalog-request.ts';
import { whyNotACode } from '../severities.ts';
import { quote } from '../text/phrases.ts';
import { redactor, secretsIn } from '../text/redact.ts';
import { isUrl } from '../values.ts';
import { type Config, providerFields, type Request, withSettings } from './config.ts';
import { CONFIG_FILE, CONFIG_FILES, findConfigFile, lockFileOf } from './find-file.ts';
import { InputReader } from './given.ts';
import { COMPILING, CONFIGURED, RUNNING_A_COMMAND, SURVEYING } from './inputs.ts';

const CATALOG_TIMEOUT_SECONDS = 15;
/** The value of `rules-from` that names no commit. */
const CHECKOUT = 'checkout';

/** If there is an error, the config must not be used. */
export async function readConfig(request: Request, environment: Environment): Promise<Diagnosed<Config>> {
  const diagnostics: Diagnostic[] = [];
  const given = new InputReader(request, environment.userHome, diagnostics);
  const { mode } = given;
  const { command } = request;
  if (command && !RUNNING_A_COMMAND.includes(mode))
    given.misuse(`Only run, stage and doctor take a command, not ${mode}.`);
  if (command?.length === 0) given.misuse('The command is empty.');

  const { project, rules, rulesCommit } = await projectsOf(given, request, environment.variables, diagnostics);
  const workflows = given.paths('workflow');
  if (!SURVEYING.includes(mode) && workflows.length > 1)
    given.misuse(`${mode} takes one workflow.`, 'check takes many.');
  const catalog = catalogAccess(given, request, environment.variables);
  const provider = given.oneOf('provider', ['openai', 'github', 'copilot', 'codex']);
  const configFile = configFileOf(given, project, rules);
  const home = given.path('codex-home');
  const sarif = given.path('sarif');
  const memory = given.path('memory');
  const report = given.path('report');
  const config: Config = {
    mode,
    project,
    rules,
    rulesCommit,
    ofCheckout: rulesCommit ? () => configOfCheckout(request, environment) : undefined,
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
    configFile,
    lockFile: lockFileOf(configFile ?? project.resolve(CONFIG_FILE)),
    update: given.isOn('update') ?? false,
    template: given.oneOf('template', ['review']),
    owner: given.text('owner'),
    require: given.names('require'),
    policyFile: given.path('policy-file'),
    orgPolicy: given.path('org-policy'),
    severities: { failOn: codesIn(given, 'fail-on'), ignore: codesIn(given, 'ignore') },
    hook: given.isOn('hook') ?? true,
    verify: given.oneOf('verify', ['fail', 'warn', 'off']) ?? 'fail',
    sarif: sarif && project.resolve(sarif),
    transcript: given.isOn('transcript') ?? false,
    memory: memory && project.resolve(memory),
    report: report && project.resolve(report),
    githubToken: request.githubToken,
    live: given.isOn('live') ?? false,
    command,
    home: home && project.resolve(home),
    redact: redactor(environment.variables, [catalog.apiKey, request.githubToken, ...secretsIn(catalog.headers)]),
  };
  if (config.aliases) append(diagnostics, (await import('./misplaced.ts')).checkAliasesInput(config.aliases));
  const settings =
    configFile && (await import('./file.ts')).readConfigFile(rules.read(rules.locate(configFile)), project);
  const whole = settings ? withSettings(config, take(diagnostics, settings)) : config;
  return { value: config.orgPolicy ? (await import('./policy-file.ts')).withOrgPolicy(whole) : whole, diagnostics };
}

async function configOfCheckout(request: Request, environment: Environment): Promise<Config | undefined> {
  const inputs = { ...request.inputs, 'rules-from': CHECKOUT, 'org-policy': '' };
  const reading = await readConfig({ ...request, inputs }, environment).catch(() => undefined);
  return reading && !hasErrors(reading.diagnostics) ? reading.value : undefined;
}

async function projectsOf(
  given: InputReader,
  request: Request,
  variables: Variables,
  diagnostics: Sink,
): Promise<Pick<Config, 'project' | 'rules' | 'rulesCommit'>> {
  const named = given.path('working-directory');
  const directory = resolve(request.directory, named ?? '.');
  if (named && !isFolder(directory)) given.misuse(`working-directory ${quote(directory, 1000)} is not a folder.`);
  const project = new Project(directory, variables.GITHUB_WORKSPACE);
  const rulesFrom = given.text('rules-from');
  const asked = { base: given.text('base'), directory };
  const ownRules = { project, rules: project };
  if (!isFolder(directory) || rulesFrom?.toLowerCase() === CHECKOUT) return ownRules;
  if (rulesFrom) {
    const { readRulesFrom } = await import('./rules-from.ts');
    return { project, ...(await readRulesFrom({ ...asked, rulesFrom }, project, variables)) };
  }
  // `check` is there to test the pull request's own rules.
  if (!RUNNING_A_COMMAND.includes(given.mode) || request.isIdle || !pullRequestOf(variables)) return ownRules;
  const paths = {
    configFileIn: (each: Project) => configFileOf(given, each, each),
    policyFile: given.path('policy-file'),
    orgPolicy: given.path('org-policy'),
  };
  const { defaultRules } = await import('./default-rules.ts');
  return {
    ...ownRules,
    ...(await defaultRules(asked, paths, project, { directory: project.root, variables }, diagnostics)),
  };
}

function configFileOf(given: InputReader, project: Project, rules: Project): string | undefined {
  const named = given.path('config');
  if (!CONFIGURED.includes(given.mode) || named?.toLowerCase() === 'none') return undefined;
  if (named) return project.resolve(named);
  const findIn = (each: Project) => findConfigFile(each, given.path('policy-file'), given.path('org-policy'));
  const found = findIn(rules);
  // A job that names no sources relies on the config file. Without it, the job would pass with no rules at all.
  const added = !found && !given.text('agents') && !given.text('workflow') && findIn(project);
  if (!added) return found;
  const file = project.label(added);
  throw new Refusal('file_not_found', `${quote(file)} is only in the checkout.`, rules.files.whenMissing ?? '', {
    file,
  });
}

/** No message here repeats a value: each may be a secret. */
function catalogAccess(given: InputReader, { apiKey, providerKeys }: Request, variables: Variables): CatalogAccess {
  const location = given.path('catalog');
  if (location && isUrl(location) && !URL.canParse(location)) given.misuse('catalog is not a valid URL.');
  const headers = given.lines('catalog-headers').flatMap((line, index) => {
    const [, name, value] = /^([\w!#$%&'*+.^`|~-]+)[ \t]*:[ \t]*(.*)$/.exec(line) ?? [];
    if (name === undefined) given.misuse(`Line ${index + 1} of catalog-headers is not "Name: value".`);
    return name === undefined ? [] : [[name.toLowerCase(), value]];
  });
  const timeoutSeconds = Number(variables.CODEX_ROLES_CATALOG_TIMEOUT || CATALOG_TIMEOUT_SECONDS);
  if (COMPILING.includes(given.mode) && !(timeoutSeconds > 0 && timeoutSeconds <= 3600)) {
    given.misuse('CODEX_ROLES_CATALOG_TIMEOUT must be a number of seconds, above 0 and at most 3600.');
  }
  return { location, apiKey, providerKeys, headers: Object.fromEntries(headers), timeoutSeconds };
}

function codesIn(given: InputReader, name: 'fail-on' | 'ignore'): string[] {
  const codes = given.names(name).flatMap((text) => text.toLowerCase().split(/\s+/));
  for (const mistake of codes.flatMap((code) => whyNotACode(name, code) ?? [])) given.misuse(mistake);
  return codes;
}
