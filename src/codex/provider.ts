// The model provider that Codex is set up for, and what Codex sends to it.
import type { Variables } from '../environment.ts';
import { quote } from '../text/phrases.ts';
import { secretsIn } from '../text/redact.ts';
import { asMapping, asText, isMapping, isUrl, type Mapping } from '../values.ts';
import type { Setup } from './setup.ts';

export interface CodexProvider {
  /** The value of `model_provider`. */
  id: string;
  /** The file that chooses it, or `-c`. */
  file: string;
  /** Undefined when the provider cannot be asked. `whyUnknown` then says why. */
  baseUrl?: string;
  whyUnknown?: string;
  /** Where Codex sends its requests, even if no models are listed there. If absent, `whyUnknown` says why. */
  address?: string;
  /** How long Codex lets a stream be silent. */
  idleMs: number;
  /** False if Codex has no such provider, and so refuses to start. */
  exists: boolean;
  /** Header names are in lower case. The key is included. */
  headers: Record<string, string>;
  /** Without the `?`. Codex does not escape it. */
  query: string;
  /** Set when the provider needs a key that we do not have. Completes "it needs a key, and ...". */
  missingKey?: string;
  /** To be hidden in all output. */
  secrets: string[];
  isAzure: boolean;
  /** Whether requests still end up at OpenAI, so that its model list and prices apply. */
  reachesOpenAi: boolean;
}

const LOCAL_PORTS = new Map([
  ['ollama', '11434'],
  ['lmstudio', '1234'],
]);
/** Providers that are built into Codex and use a cloud's credentials. */
const CLOUD_PROVIDER = /^(amazon-bedrock.*|gcp)$/;
export const OPENAI_BASE_URL = 'https://api.openai.com/v1';
const CODEX_ACTION_PROXY = 'codex-action-responses-proxy';
const USUAL_IDLE_MS = 300_000;

/** Undefined for Codex's default provider. Codex ignores a provider in a project's config. */
export function providerOf(setup: Setup, variables: Variables): CodexProvider | undefined {
  const own = setup.without('project');
  const { values } = own;
  // A table in requirements.toml replaces the one with that name, and is not merged with it.
  const required = own.only('requirements').values.model_providers;
  const model_providers = { ...asMapping(values.model_providers), ...asMapping(required) };
  const chosen = own.setting('model_provider') ?? own.setting('openai_base_url');
  return providerIn({ ...values, model_providers }, chosen?.layer.place?.file ?? '-c', variables);
}

/** As `providerOf`, but Codex's default provider is described too. */
export const anyProviderOf = (setup: Setup, variables: Variables): CodexProvider =>
  providerOf(setup, variables) ?? describeProvider('openai', { openai_base_url: OPENAI_BASE_URL }, '-c', variables);

export function providerIn(config: Mapping, file: string, variables: Variables): CodexProvider | undefined {
  const id = asText(config.model_provider) ?? 'openai';
  return id === 'openai' && !asText(config.openai_base_url) ? undefined : describeProvider(id, config, file, variables);
}

function describeProvider(id: string, config: Mapping, file: string, variables: Variables): CodexProvider {
  const table = builtInTable(id, config, variables) ?? asMapping(config.model_providers)[id];
  const settings = asMapping(table);
  const baseUrl = asText(settings.base_url) ?? OPENAI_BASE_URL;
  const url = isUrl(baseUrl) && URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
  const whyNot = whyNoAddress(id, table, url);
  const isProxy = id === CODEX_ACTION_PROXY;
  const whyUnknown = isProxy ? `the provider ${quote(id)} is codex-action's proxy, which lists no models` : whyNot;
  const { key, missingKey } = keyOf(settings, variables);
  const headers = headersOf(settings, variables);
  if (key) headers.authorization = `Bearer ${key}`;
  const query = textsOf(settings.query_params);
  return {
    id,
    file,
    ...(whyUnknown ? { whyUnknown } : { baseUrl }),
    address: whyNot ? undefined : baseUrl,
    idleMs: Number(settings.stream_idle_timeout_ms ?? USUAL_IDLE_MS),
    exists: isMapping(table) || CLOUD_PROVIDER.test(id),
    headers,
    query: query.map((pair) => pair.join('=')).join('&'),
    missingKey,
    secrets: [headers, Object.fromEntries(query), { password: url?.password ?? '' }]
      .flatMap(secretsIn)
      .filter(Boolean)
      .map((secret) => secret.replace(/^(Bearer|Basic) +/i, '')),
    isAzure: /^azure$/i.test(asText(settings.name) ?? '') || /\.azure\.(com|us|cn)$/.test(url?.hostname ?? ''),
    reachesOpenAi: isProxy || (!whyUnknown && /(^|\.)api\.openai\.com$/.test(url?.hostname ?? '')),
  };
}

/** Where Codex would ask for `path`, such as "responses". */
export function providerUrl({ baseUrl, query }: CodexProvider, path: string): URL | undefined {
  return baseUrl === undefined ? undefined : new URL(`${baseUrl.replace(/\/+$/, '')}/${path}${query && `?${query}`}`);
}

/** Whether its address comes from `CODEX_OSS_BASE_URL`. */
export const isLocalProvider = ({ id }: CodexProvider): boolean => LOCAL_PORTS.has(id);

/** These ids cannot be defined under `model_providers`. */
function builtInTable(id: string, config: Mapping, variables: Variables): Mapping | undefined {
  if (id === 'openai') {
    const env_http_headers = { 'openai-organization': 'OPENAI_ORGANIZATION', 'openai-project': 'OPENAI_PROJECT' };
    return { base_url: config.openai_base_url, requires_openai_auth: true, env_http_headers };
  }
  if (!LOCAL_PORTS.has(id)) return undefined;
  const port = asText(variables.CODEX_OSS_PORT) ?? LOCAL_PORTS.get(id);
  return { base_url: asText(variables.CODEX_OSS_BASE_URL) ?? `http://localhost:${port}/v1` };
}

function whyNoAddress(id: string, table: unknown, url: URL | undefined): string | undefined {
  const provider = `the provider ${quote(id)}`;
  if (id.startsWith('amazon-bedrock') || asMapping(table).aws) return `${provider} takes only requests signed for AWS`;
  if (CLOUD_PROVIDER.test(id)) return `${provider} is built into Codex, and only Codex can sign in to it`;
  if (!isMapping(table)) return `${provider} is not defined under model_providers`;
  // Such a table only adjusts a provider that some Codex version has built in. It does not mean OpenAI.
  if (table.base_url === undefined && table.name === undefined) return `the address of ${provider} is not known`;
  return url ? undefined : `the base_url of ${provider} is not an http or https URL`;
}

function keyOf(settings: Mapping, variables: Variables): { key?: string; missingKey?: string } {
  const fromVariable = (name: string) => {
    const key = asText(variables[name]);
    return key ? { key } : { missingKey: `the variable ${quote(name)} is not set` };
  };
  const variable = asText(settings.env_key);
  if (variable) return fromVariable(variable);
  const key = asText(settings.experimental_bearer_token);
  if (key) return { key };
  if (settings.gateway_oauth) return { missingKey: 'only Codex can sign in to its gateway' };
  if (settings.auth) return { missingKey: 'its auth command is run only by Codex' };
  return settings.requires_openai_auth === true ? fromVariable('CODEX_API_KEY') : {};
}

/** As in Codex, a variable beats a fixed value, and a header that is blank or not valid is left out. */
function headersOf(settings: Mapping, variables: Variables): Record<string, string> {
  const fromVariables = textsOf(settings.env_http_headers).map(([name, variable]) => [name, variables[variable]]);
  return Object.fromEntries(
    [...textsOf(settings.http_headers), ...fromVariables]
      .map(([name = '', value = '']) => [name.toLowerCase(), value.trim()] as const)
      .filter(([name, value]) => /^[\w!#$%&'*+.^`|~-]+$/.test(name) && /^[\t -~]+$/.test(value)),
  );
}

const textsOf = (table: unknown): [string, string][] =>
  Object.entries(asMapping(table)).filter((pair): pair is [string, string] => typeof pair[1] === 'string');
