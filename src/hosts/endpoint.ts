// Which host a key is for, and so where the list of models may be asked for.
import type { WorkflowSettings } from '../agents/workflow-settings.ts';
import type { Variables } from '../environment.ts';
import type { CatalogEndpoint } from '../models/catalog-request.ts';
import type { Provider } from '../models/provider.ts';
import { asMapping, asText } from '../values.ts';

const BASE_URL_VARIABLE: Record<Provider, string> = { openai: 'OPENAI_BASE_URL', github: 'GITHUB_COPILOT_BASE_URL' };
const HEADERS: Record<Provider, Record<string, string>> = {
  openai: {},
  github: { 'x-github-api-version': '2026-07-01' },
};

/** The setting of a workflow that sends Codex to another host than the provider's own. */
export function gatewayOf(provider: Provider, workflow: WorkflowSettings | undefined) {
  const engine = workflow?.engineSettings?.value ?? {};
  const variable = BASE_URL_VARIABLE[provider];
  const target = asText(engine['api-target']);
  const baseUrl = asText(asMapping(engine.env)[variable]);
  if (baseUrl && !target) return { setting: `engine.env.${variable}`, baseUrl };
  if (!target) return undefined;
  // With both, gh-aw takes the host from one and may take the path from the other.
  if (baseUrl) return { setting: `engine.api-target and engine.env.${variable}` };
  const origin = target.includes('://') ? target : `https://${target}`;
  return {
    setting: 'engine.api-target',
    baseUrl: provider === 'openai' ? origin.replace(/^([^/]*\/\/[^/]*)\/?$/, '$1/v1') : origin,
  };
}

/** Whether a workflow gives Codex a URL through Codex's own settings. We cannot know which requests use it. */
export function setsBaseUrl(workflow: WorkflowSettings | undefined): boolean {
  const { config, args } = workflow?.engineSettings?.value ?? {};
  return /base_url/.test(JSON.stringify([config, args]));
}

function listBelow(baseUrl: string | undefined): URL | undefined {
  // An expression or a variable is not evaluated here.
  if (!baseUrl || !/^https?:\/\/[^\s$]+$/i.test(baseUrl) || !URL.canParse(baseUrl)) return undefined;
  const url = new URL(baseUrl);
  url.pathname = `${url.pathname.replace(/\/+$/, '')}/models`;
  return url;
}

function copilotBaseUrl({ GITHUB_SERVER_URL, GH_HOST }: Variables): string | undefined {
  const server = (GITHUB_SERVER_URL || GH_HOST || 'github.com').toLowerCase().replace(/^https:\/\/|\/$/g, '');
  if (server === 'github.com') return 'https://api.githubcopilot.com';
  return /^[\w-]+\.ghe\.com$/.test(server) ? `https://copilot-api.${server}` : undefined;
}

/** A pull request can change a workflow, so its gateway gets the key only where the host itself `trustsWorkflow` with it. */
export function providerEndpoint(
  provider: Provider,
  variables: Variables,
  workflow: WorkflowSettings | undefined,
  trustsWorkflow: boolean,
): CatalogEndpoint {
  const below = (baseUrl: string | undefined, whyUnknown: string): CatalogEndpoint => {
    const url = listBelow(baseUrl);
    return url ? { url, headers: HEADERS[provider] } : { headers: {}, whyUnknown };
  };
  const gateway = gatewayOf(provider, workflow);
  if (gateway) {
    const why = `the workflow sends Codex to a gateway with ${gateway.setting}, and it is not known here which host the key is for`;
    return below(trustsWorkflow ? gateway.baseUrl : undefined, why);
  }
  const variable = BASE_URL_VARIABLE[provider];
  if (variables[variable]) return below(asText(variables[variable]), `${variable} is set, but is not a URL`);
  const own = provider === 'openai' ? 'https://api.openai.com/v1' : copilotBaseUrl(variables);
  return below(own, "Copilot's host on this GitHub Enterprise Server is not known");
}
