// The arguments that turn a user's Codex into one that talks to a loopback model, and starts and writes nothing.
import type { Variables } from '../environment.ts';
import { asList, asMapping, isMapping, type Mapping, unique } from '../values.ts';
import { isOurCommand } from './hook-command.ts';
import { type CodexCommand, isOlder } from './rehearsal-command.ts';
import { type CodexSetUp, type Layer, namesMainModel, ownLayers, settingIn, valueAt } from './rehearsal-layers.ts';

const PROVIDER = 'codex_roles_rehearsal';
const PROMPT = 'This is a rehearsal by codex-roles.';
/** The first version that is known not to trust a project just because it may write there. */
const ASKS_FOR_TRUST_SINCE = '0.177.0';

const AMPLE = 100_000_000;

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

/** Code mode leaves a long list of roles out of the tool's declaration, and cuts a long output short. */
function wholeRoleList(setUp: CodexSetUp): Mapping {
  const codeMode = settingIn(ownLayers(setUp), 'features', 'code_mode')?.value;
  return {
    // The feature's table takes the place of its switch.
    ...(typeof codeMode === 'boolean' && { 'features.code_mode': { enabled: codeMode } }),
    'features.code_mode.tool_input_schema_max_bytes': AMPLE,
    tool_output_token_limit: AMPLE,
  };
}

function inlineToml(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value).replaceAll('\x7f', '\\u007f');
  if (Array.isArray(value)) return `[${value.map(inlineToml)}]`;
  if (!isMapping(value)) return String(value);
  return `{${Object.entries(value).map(([key, each]) => `${inlineToml(key)}=${inlineToml(each)}`)}}`;
}

const asOverrides = (settings: Mapping): string[] =>
  Object.entries(settings).map(([key, value]) => `${key}=${inlineToml(value)}`);

/** The command as it would run with these values in the place of the home's config.toml. */
export const withConfig = (command: CodexCommand, values: Mapping): CodexCommand => ({
  ...command,
  flags: unique([...command.flags, '--ignore-user-config']),
  overrides: [...asOverrides(values), ...command.overrides],
  ignoresUserConfig: true,
});

/**
 * Tables are merged, so each server is turned off by name. Codex refuses an entry with no transport, as that of an
 * untrusted project's server would be, and one with two.
 */
function serversOff(setUp: CodexSetUp, origin: string): Mapping {
  const servers = new Map<string, Mapping>();
  // The user's own layers come again, last, so that their transport wins: they always load, and a project's may not.
  for (const { values } of [...setUp.layers, ...ownLayers(setUp)]) {
    for (const [name, server] of Object.entries(asMapping(values.mcp_servers))) {
      const { url, command } = asMapping(server);
      if (url !== undefined) servers.set(name, { enabled: false, url: origin });
      else if (command !== undefined || !servers.has(name)) servers.set(name, { enabled: false, command: 'false' });
    }
  }
  return Object.fromEntries(servers);
}

interface DeclaredHook {
  event: string;
  key: string;
  command: unknown;
}

const hooksOf = ({ file, values }: Layer): DeclaredHook[] =>
  Object.entries(asMapping(values.hooks)).flatMap(([event, groups]) =>
    asList(groups).flatMap((group, groupIndex) =>
      asList(asMapping(group).hooks).map((handler, index) => ({
        event,
        key: `${file}:${event.replace(/\B[A-Z]/g, '_$&').toLowerCase()}:${groupIndex}:${index}`,
        command: asMapping(handler).command,
      })),
    ),
  );

/** Our hooks, and the others that a flag can turn off. */
export function declaredHooks({ layers }: CodexSetUp): { ours: DeclaredHook[]; others: DeclaredHook[] } {
  const hooks = layers.filter(({ kind }) => kind !== 'system' && kind !== 'managed').flatMap(hooksOf);
  return {
    ours: hooks.filter(({ command }) => isOurCommand(command)),
    others: hooks.filter(({ command }) => !isOurCommand(command)),
  };
}

/** `by-the-run` when the real command would save the trust, and then load the project's own .codex. */
export type ProjectTrust = 'trusted' | 'untrusted' | 'by-the-run' | 'undecided';

export function projectTrust(setUp: CodexSetUp, version: string): ProjectTrust {
  const { command, project, trustRoot } = setUp;
  const own = ownLayers(setUp);
  const [level] = [project.directory, project.root, trustRoot].flatMap(
    (folder) => settingIn(own, 'projects', folder, 'trust_level')?.value ?? [],
  );
  if (level) return level === 'trusted' ? 'trusted' : 'untrusted';
  const sandbox = command.sandbox ?? (settingIn(own, 'default_permissions') ?? settingIn(own, 'sandbox_mode'))?.value;
  const mayWrite = /workspace|full-access/.test(String(sandbox));
  const trustsSilently = isOlder(version, ASKS_FOR_TRUST_SINCE);
  return command.savesTrust || (mayWrite && trustsSilently) ? 'by-the-run' : 'undecided';
}

interface Choices {
  /** The loopback model's. */
  origin: string;
  /** Trusts the project for this run alone. */
  trustsProject: boolean;
  runsHooks: boolean;
  /** The main model, where nothing else names one. */
  model?: string;
}

export function rehearsalArguments(setUp: CodexSetUp, { origin, trustsProject, runsHooks, model }: Choices): string[] {
  const { command, layers, project, trustRoot } = setUp;
  const given = layers.find(({ kind }) => kind === 'flags')?.values ?? {};
  // A flag replaces an earlier flag's table, and these keys hold dots, so the user's entries are repeated.
  const extended = (path: string[], more: [string, Mapping][]) =>
    more.length > 0 && { [path.join('.')]: { ...asMapping(valueAt(given, path)), ...Object.fromEntries(more) } };
  const settings: Mapping = {
    ...quietSettings(origin),
    ...wholeRoleList(setUp),
    mcp_servers: serversOff(setUp, origin),
    ...extended(
      ['hooks', 'state'],
      declaredHooks(setUp).others.map(({ key }) => [key, { enabled: false }]),
    ),
    ...extended(['projects'], trustsProject ? [[trustRoot, { trust_level: 'trusted' }]] : []),
    ...(runsHooks ? {} : { 'features.hooks': false }),
  };
  return [
    // With any other sandbox, an older Codex would save the project's trust in config.toml.
    ...['exec', '--json', '--ephemeral', '--sandbox=read-only', `--cd=${project.directory}`],
    ...(command.needsRepository ? [] : ['--skip-git-repo-check']),
    ...command.flags,
    ...(model && !namesMainModel(setUp) ? [`--model=${model}`] : []),
    ...[...command.overrides, ...asOverrides(settings)].flatMap((override) => ['-c', override]),
    PROMPT,
  ];
}

/** A managed file beats every flag, so with these settings a rehearsal would reach a real provider or program. */
export function whatForbidsRehearsal({ layers }: CodexSetUp): { key: string; file: string } | undefined {
  const managed = layers.find(({ kind }) => kind === 'managed');
  const key = ['model_provider', 'notify'].find((each) => managed?.values[each] !== undefined);
  return managed && key ? { key, file: managed.file } : undefined;
}

const WITHHELD = /^(INPUT_.*|(OPENAI|CODEX|CODEX_ROLES)_API_KEY|CODEX_ACCESS_TOKEN|CODEX_EXEC_SERVER_URL)$/;

/** Without keys, and with no proxy between Codex and the loopback model. */
export function rehearsalVariables(variables: Variables): Variables {
  const direct = [variables.NO_PROXY ?? variables.no_proxy, '127.0.0.1'].filter(Boolean).join(',');
  const kept = Object.entries(variables).filter(([name]) => !WITHHELD.test(name));
  return { ...Object.fromEntries(kept), NO_PROXY: direct, no_proxy: direct };
}
