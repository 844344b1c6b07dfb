// The arguments that turn a user's Codex into one that talks to a loopback model, and starts and writes nothing.
import { asOverrides, type CodexCommand, FULL_ACCESS, hasFlag, WORKSPACE_WRITE } from '../../codex/command.ts';
import type { Setting, Setup } from '../../codex/setup.ts';
import { isOlder } from '../../codex/version.ts';
import { noProxyForLoopback, type Variables } from '../../environment.ts';
import { asMapping, type Mapping, unique } from '../../values.ts';
import { declaredHooks } from './hooks.ts';

const PROVIDER = 'codex_roles_rehearsal';
const PROMPT = 'This is a rehearsal by codex-roles.';
/** The first version that is known to obey `allowed_model_providers`. */
const LIMITS_PROVIDERS_SINCE = '0.177.0';
const AMPLE = 100_000_000;

const PASSED_ON = ['model', 'profile', 'strict-config', 'ignore-user-config', 'dangerously-bypass-hook-trust'];
/** These reach the rehearsal through the set-up, or they write files, or shape the prompt, the output or the sandbox. */
const NOT_NEEDED = [
  ...['config', 'enable', 'disable', 'cd', 'trust', 'sandbox', 'ask-for-approval', ...FULL_ACCESS, ...WORKSPACE_WRITE],
  ...['image', 'output-last-message', 'output-schema', 'color', 'add-dir', 'thread-source', 'json', 'ephemeral'],
  ...['skip-git-repo-check', 'ignore-rules', 'search', 'no-alt-screen', 'no-daemon'],
  ...['base', 'commit', 'title', 'last', 'all', 'uncommitted'],
];

/** The flags that a rehearsal leaves out although they might matter. */
export const flagsLeftOut = ({ flags }: CodexCommand): string[] =>
  unique(flags.filter(({ name }) => ![...PASSED_ON, ...NOT_NEEDED].includes(name)).map(({ rawName }) => rawName));

const FEATURES_OFF = [
  // These contact outside hosts.
  ...['plugins', 'remote_plugin', 'apps', 'tool_suggest', 'api_key_model_discovery', 'daemon_auto_start'],
  ...['skill_mcp_dependency_install', 'unbounded_connection_retries'],
  // Memories would be written from the loopback model's answers, and a snapshot runs the user's shell profile.
  ...['memories', 'shell_snapshot'],
];

const quietSettings = (origin: string): Mapping => ({
  model_provider: PROVIDER,
  [`model_providers.${PROVIDER}`]: {
    name: 'codex-roles rehearsal',
    base_url: `${origin}/v1`,
    wire_api: 'responses',
    request_max_retries: 0,
    stream_max_retries: 0,
  },
  check_for_update_on_startup: false,
  // The user's login is then never read, so it is not refreshed either.
  cli_auth_credentials_store: 'ephemeral',
  mcp_oauth_credentials_store: 'file',
  chatgpt_base_url: `${origin}/chatgpt/`,
  'analytics.enabled': false,
  'feedback.enabled': false,
  'otel.exporter': 'none',
  'otel.trace_exporter': 'none',
  'otel.metrics_exporter': 'none',
  ...Object.fromEntries(FEATURES_OFF.map((feature) => [`features.${feature}`, false])),
  notify: [],
});

/** The command as it would run with these values in the place of the home's config.toml. */
export const withConfig = (command: CodexCommand, values: Mapping): CodexCommand => ({
  ...command,
  flags: [...command.flags, { name: 'ignore-user-config', rawName: '--ignore-user-config' }],
  overrides: [...asOverrides(values), ...command.overrides],
});

/**
 * Tables are merged, so each server is turned off by name. Codex refuses an entry with no transport, as that of an
 * untrusted project's server would be, and one with two.
 */
function serversOff(setup: Setup, origin: string): Mapping {
  const servers = new Map<string, Mapping>();
  // The user's own layers are repeated last, so that their transport wins: they always load, and a project's may not.
  for (const { values } of [...setup.layers, ...setup.without('project').layers]) {
    for (const [name, server] of Object.entries(asMapping(values.mcp_servers))) {
      const { url, command } = asMapping(server);
      if (url !== undefined) servers.set(name, { enabled: false, url: origin });
      else if (command !== undefined || !servers.has(name)) servers.set(name, { enabled: false, command: 'false' });
    }
  }
  return Object.fromEntries(servers);
}

interface Choices {
  /** The loopback model's origin. */
  origin: string;
  /** Trusts the project for this run alone. */
  trustsProject: boolean;
  runsHooks: boolean;
  /** The main model, where nothing else names one. */
  model?: string;
}

export function rehearsalArguments(setup: Setup, { origin, trustsProject, runsHooks, model }: Choices): string[] {
  const { command, project, trustRoot } = setup;
  // A flag replaces an earlier flag's table, and these keys hold dots, so the user's entries are repeated.
  const extended = (path: string[], more: [string, Mapping][]) => {
    const given = asMapping(setup.only('flags').setting(...path)?.value);
    return more.length > 0 && { [path.join('.')]: { ...given, ...Object.fromEntries(more) } };
  };
  const codeMode = setup.without('project').setting('features', 'code_mode')?.value;
  const settings: Mapping = {
    ...quietSettings(origin),
    // Code mode leaves a long list of roles out of the tool's declaration, and cuts a long output short.
    // The feature's table takes the place of its switch.
    ...(typeof codeMode === 'boolean' && { 'features.code_mode': { enabled: codeMode } }),
    'features.code_mode.tool_input_schema_max_bytes': AMPLE,
    tool_output_token_limit: AMPLE,
    mcp_servers: serversOff(setup, origin),
    ...extended(
      ['hooks', 'state'],
      declaredHooks(setup).others.map(({ key }) => [key, { enabled: false }]),
    ),
    ...extended(['projects'], trustsProject ? [[trustRoot, { trust_level: 'trusted' }]] : []),
    ...(runsHooks ? {} : { 'features.hooks': false }),
  };
  const needsRepository = command?.subcommand === 'exec' && !hasFlag(command, 'skip-git-repo-check', ...FULL_ACCESS);
  const passedOn = PASSED_ON.flatMap((name) => command?.flags.findLast((flag) => flag.name === name) ?? []);
  return [
    // With any other sandbox, an older Codex would save the project's trust in config.toml.
    ...['exec', '--json', '--ephemeral', '--sandbox=read-only', `--cd=${project.directory}`],
    ...(needsRepository ? [] : ['--skip-git-repo-check']),
    ...passedOn.map(({ name, value }) => (value === undefined ? `--${name}` : `--${name}=${value}`)),
    ...(model && !setup.mainModel() ? [`--model=${model}`] : []),
    ...[...(command?.overrides ?? []), ...asOverrides(settings)].flatMap((override) => ['-c', override]),
    PROMPT,
  ];
}

/** The administrator's files beat every flag, so with this setting a rehearsal would reach a real provider or program. */
export function whatForbidsRehearsal(setup: Setup, version: string): Setting | undefined {
  const managed = setup.only('managed', 'requirements');
  const servers = Object.keys(asMapping(managed.values.mcp_servers));
  return (
    managed.setting('model_provider') ??
    managed.setting('notify') ??
    servers.map((name) => managed.setting('mcp_servers', name, 'enabled')).find((each) => each?.value === true) ??
    (isOlder(version, LIMITS_PROVIDERS_SINCE) ? undefined : managed.setting('allowed_model_providers'))
  );
}

const WITHHELD = /^(INPUT_.*|(OPENAI|CODEX|CODEX_ROLES)_API_KEY|CODEX_ACCESS_TOKEN|CODEX_EXEC_SERVER_URL)$/;

/** Without keys, and with no proxy between Codex and the loopback model. */
export function rehearsalVariables(variables: Variables): Variables {
  const kept = Object.entries(variables).filter(([name]) => !WITHHELD.test(name));
  return { ...Object.fromEntries(kept), ...noProxyForLoopback(variables) };
}
