import type { Config } from '../config/config.ts';
import { readPolicyFile } from '../config/policy-file.ts';
import { append, collect, type Diagnosed, type Diagnostic, take } from '../diagnostics.ts';
import { modelProblems, saidByOrg } from '../policy/apply.ts';
import type { Policy } from '../policy/policy.ts';
import { type PolicyReading, readPolicy } from '../policy/read-policy.ts';
import type { Pricing } from '../prices/cost.ts';
import type { YamlDocument } from '../text/yaml.ts';
import type { CompiledTeam, Team } from './compiled.ts';
import { pricesOfAliases, readPricing } from './prices.ts';

function policyDocument({ policyFile, rules, file: settings }: Config): YamlDocument | undefined {
  if (policyFile === undefined) return settings.policy;
  return readPolicyFile(rules, policyFile);
}

export function compilePolicy(config: Config, teams: Team[]): Diagnosed<PolicyReading> {
  const { value: document, diagnostics } = collect(() => policyDocument(config));
  const { require, file, hook } = config;
  const place = require === file.require ? file.placeOfRequire : undefined;
  const source = { document, orgDocument: config.orgDocument, require, placeOfRequire: place, hasHook: hook };
  return {
    value: take(
      diagnostics,
      readPolicy(
        source,
        teams.flatMap(({ agents }) => agents),
      ),
    ),
    diagnostics,
  };
}

/** The prices of the run, and the policy with those that its `max-cost` is judged by. */
export function priced(
  policy: Policy,
  config: Config,
  teams: CompiledTeam[],
  hasListPrices: boolean,
): Diagnosed<{ policy: Policy; pricing: Pricing }> {
  const diagnostics: Diagnostic[] = [];
  const resolutions = teams.flatMap((team) => team.resolutions);
  const pricing = take(diagnostics, readPricing(config, resolutions, hasListPrices));
  const { org, maxCost } = policy;
  const placeInOrg = (name: string) => config.orgDocument?.placeOf('prices', name);
  if (org?.pricing) append(diagnostics, [...pricesOfAliases(org.pricing, resolutions, placeInOrg)].map(saidByOrg));
  const withPrices = {
    ...policy,
    pricing: maxCost === undefined ? undefined : pricing,
    org: org && { ...org, pricing: org.pricing && { ...org.pricing, list: hasListPrices } },
  };
  const uses = teams.flatMap(({ resolutions, roles }) => {
    const places = new Map(roles.map(({ name, place }) => [name, place]));
    return resolutions.flatMap(({ role, model }) => (model === null ? [] : { role, model, place: places.get(role) }));
  });
  return { value: { policy: withPrices, pricing }, diagnostics: [...diagnostics, ...modelProblems(withPrices, uses)] };
}
