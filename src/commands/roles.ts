// The steps that stage and check share: from declared agents to roles with resolved models.

import type { Agent } from '../agents/agent.ts';
import type { WorkflowSettings } from '../agents/workflow-settings.ts';
import { append, attempt, type Diagnostic, error, take, warning } from '../diagnostics.ts';
import { providerEndpoint } from '../hosts/endpoint.ts';
import { runningAliases } from '../hosts/gh-aw/source.ts';
import { type Alias, Aliases, builtInAliases, readAliases } from '../models/aliases.ts';
import { BUILT_IN_ALIASES } from '../models/built-in-aliases.ts';
import { catalogSource } from '../models/catalog-source.ts';
import { type Provider, providerNamed } from '../models/provider.ts';
import { type ModelRequest, type Resolution, resolveModels } from '../models/resolve.ts';
import { parseSelector } from '../models/selector.ts';
import { readPolicy } from '../policy/read.ts';
import type { Role } from '../role.ts';
import { MAIN } from '../role.ts';
import { quote } from '../text/phrases.ts';
import { parseYaml } from '../text/yaml.ts';
import type { Context } from './context.ts';

/** Agents that are staged together, and so share their names, aliases and main model. */
export interface Team {
  agents: Agent[];
  workflow?: WorkflowSettings;
}

export interface ResolvedTeam {
  roles: Role[];
  resolutions: Resolution[];
}

const isExpression = (value: unknown): boolean => /\$\{\{|__GH_AW_/.test(JSON.stringify(value) ?? '');

export const providerOfModel = (selector: string | undefined): Provider | undefined =>
  providerNamed(parseSelector(selector ?? '').prefix);

function mainRequest({ options }: Context, workflow: WorkflowSettings | undefined) {
  const main = options.model === undefined ? workflow?.model : { value: options.model, place: undefined };
  // For the main model, `auto` is the gateway's own choice.
  const isOpen =
    !main || (main.place && isExpression(main.value)) || parseSelector(main.value).name.toLowerCase() === 'auto';
  return isOpen ? [] : [{ role: MAIN, model: main.value, place: main.place }];
}

/** What cannot be evaluated here cannot be resolved. `check` only says so, since gh-aw evaluates it later. */
function agentRequests({ options }: Context, agents: Agent[], diagnostics: Diagnostic[]) {
  return agents.flatMap(({ name, model, effort }) => {
    const open = [model, effort].find((field) => field && isExpression(field.value));
    const request = { role: name, model: model?.value, place: model?.place, effort };
    if (!open) return [request];
    const message = `The ${open === model ? 'model' : 'effort'} of ${quote(name)} holds an expression, which is not evaluated, so it cannot be checked. Write an alias here, and set it with the aliases input.`;
    diagnostics.push((options.mode === 'check' ? warning : error)('expression_not_evaluated', message, open.place));
    return open === model ? [] : [{ ...request, effort: undefined }];
  });
}

/** Resolves all teams against one catalog, each with its own aliases. */
export async function resolveTeams(
  context: Context,
  teams: Team[],
  { provider, inputAliases }: { provider: Provider; inputAliases: Alias[] },
  diagnostics: Diagnostic[],
): Promise<ResolvedTeam[]> {
  const { options, environment, ghAw } = context;
  const builtIn = builtInAliases((ghAw && runningAliases(ghAw)) ?? BUILT_IN_ALIASES);
  const requests = teams.map(({ agents, workflow }): ModelRequest[] => {
    const own = (workflow?.aliases ?? []).flatMap((field) => take(diagnostics, readAliases(field, 'workflow')));
    const scope = { provider, aliases: new Aliases([...builtIn, ...own, ...inputAliases]) };
    const all = [...mainRequest(context, workflow), ...agentRequests(context, agents, diagnostics)];
    return all.map((request) => ({ ...request, scope }));
  });

  const endpoint = providerEndpoint(provider, environment.variables);
  if (ghAw && provider === 'github') endpoint.headers['copilot-integration-id'] = 'agentic-workflows';
  const source = catalogSource(options.catalog, provider, options.project, endpoint);
  if (!source) {
    diagnostics.push(
      warning('catalog_skipped', 'catalog is none, so no model was checked. A dead one shows only after the run.'),
    );
  }
  const pending = await resolveModels(requests.flat(), source);
  append(
    diagnostics,
    pending.flatMap((resolution) => resolution.diagnostics),
  );

  return teams.map(({ agents }, index) => {
    const resolutions = pending.splice(0, requests[index]?.length);
    const byRole = new Map(resolutions.map((resolution) => [resolution.role, resolution]));
    const roles = agents.map(({ name, description, instructions, place }) => {
      const { model = null, effort = null } = byRole.get(name) ?? {};
      return { name, description, instructions, place, model, effort };
    });
    return { roles, resolutions };
  });
}

export function policyFor({ options }: Context, agents: Agent[], diagnostics: Diagnostic[]) {
  const { policyFile, project } = options;
  const read = (path: string) => {
    const source = project.read(project.locate(project.resolve(path)));
    const { file } = source.placeAt(0);
    return parseYaml(source.text, { code: 'invalid_policy', placeOfLine: (line) => ({ file, line }), typed: true });
  };
  const document = policyFile ? attempt(diagnostics, () => read(policyFile)) : undefined;
  return take(diagnostics, readPolicy({ document, require: options.require, hasHook: options.hook }, agents)).policy;
}
