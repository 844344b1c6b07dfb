// Puts the relay between Codex and the provider that its set-up names. Codex keeps the key, the headers and the query.
import type { IncomingHttpHeaders } from 'node:http';
import { hasFlag } from '../codex/command.ts';
import { anyProviderOf, type CodexProvider, isLocalProvider, OPENAI_BASE_URL } from '../codex/provider.ts';
import type { Setup } from '../codex/setup.ts';
import { Refusal } from '../diagnostics.ts';
import type { Variables } from '../environment.ts';
import { quote } from '../text/phrases.ts';
import { asMapping, type Mapping } from '../values.ts';

export type RelayedProvider = CodexProvider & { address: string };

const USE_STAGE = 'Use stage, where Codex reaches its provider itself: codex-roles stage -- codex exec "<your task>"';

const refusal = (why: string, fix = USE_STAGE) =>
  new Refusal('unsupported_provider', `run cannot relay the workers' requests, because ${why}.`, fix);

export function relayedProvider(setup: Setup, variables: Variables): RelayedProvider {
  if (hasFlag(setup.command, 'oss')) {
    throw refusal('--oss would download the main model', `Write -c model_provider=ollama instead. ${USE_STAGE}`);
  }
  const provider = anyProviderOf(setup, variables);
  const { id, address, whyUnknown = '' } = provider;
  if (address === undefined) throw refusal(whyUnknown);
  // These files beat every flag, so the main thread's requests would go to the provider.
  const fixed =
    setup.only('requirements').setting('model_providers', id) ??
    setup.only('managed').setting(...(id === 'openai' ? ['openai_base_url'] : ['model_providers', id, 'base_url']));
  if (fixed) throw refusal(`${quote(fixed.layer.path ?? '')} sets ${fixed.key}, which no flag can override`);
  return { ...provider, address };
}

/** With a ChatGPT login Codex would have chosen another address than OpenAI's API. Only its first request tells. */
export function refuseChatGptLogin({ address }: RelayedProvider, headers: IncomingHttpHeaders): void {
  if (address !== OPENAI_BASE_URL || !headers['chatgpt-account-id']) return;
  throw refusal('Codex is signed in with ChatGPT', `Set CODEX_API_KEY. ${USE_STAGE}`);
}

/** The settings and the variables that send the provider's requests to `baseUrl` instead. */
export function redirected(provider: RelayedProvider, setup: Setup, baseUrl: string) {
  const { id, isAzure } = provider;
  const settings: Mapping = {};
  const variables: Record<string, string> = {};
  if (id === 'openai') settings.openai_base_url = baseUrl;
  else if (isLocalProvider(provider)) variables.CODEX_OSS_BASE_URL = baseUrl;
  else {
    // An id may hold a dot, so the whole table is given. It replaces that of earlier flags, which is why they are repeated.
    const given = asMapping(setup.only('flags').values.model_providers);
    // Codex knows Azure by its address or by this name.
    const own = { base_url: baseUrl, supports_websockets: false, ...(isAzure && { name: 'Azure' }) };
    settings.model_providers = { ...given, [id]: { ...asMapping(given[id]), ...own } };
  }
  return { settings, variables };
}
