import type { Config } from '../config/config.ts';
import type { Diagnostic } from '../diagnostics.ts';
import { collect, type Diagnosed, take } from '../diagnostics.ts';
import type { Policy } from '../policy/policy.ts';
import { withPricing } from '../policy/pricing.ts';
import { type PolicyReading, readPolicy } from '../policy/read-policy.ts';
import type { Pricing } from '../prices/cost.ts';
import { readPrices, readPricesInput } from '../prices/overrides.ts';
import { parseYaml, type YamlDocument } from '../text/yaml.ts';
import type { CompiledTeam, Team } from './compiled.ts';

function policyDocument({ policyFile, project, file: settings }: Config): YamlDocument | undefined {
  if (policyFile === undefined) return settings.policy;
  const source = project.read(project.locate(project.resolve(policyFile)));
  const { file } = source.placeAt(0);
  return parseYaml(source.text, { code: 'invalid_policy', placeOfLine: (line) => ({ file, line }), typed: true });
}

export function compilePolicy(config: Config, teams: Team[]): Diagnosed<PolicyReading> {
  const { value: document, diagnostics } = collect(() => policyDocument(config));
  const { require, file, hook } = config;
  const place = require === file.require ? file.placeOfRequire : undefined;
  const source = { document, require, placeOfRequire: place, hasHook: hook };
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
  const overrides = {
    ...(config.file.prices && take(diagnostics, readPrices(config.file.prices))),
    ...take(diagnostics, readPricesInput(config.prices)),
  };
  const pricing = { overrides, list: hasListPrices };
  const models = teams.flatMap(({ resolutions }) => resolutions.map(({ model }) => model));
  return { value: { policy: take(diagnostics, withPricing(policy, pricing, models)), pricing }, diagnostics };
}
