// When doctor rehearses an earlier staging, the staging inputs have no effect. We warn only if they differ from it.
import { resolve } from 'node:path';
import type { Sources } from '../compile/compiled.ts';
import { compilePolicy } from '../compile/policy.ts';
import type { Config } from '../config/config.ts';
import type { InputName } from '../config/inputs.ts';
import { type Diagnosed, type Diagnostic, hasErrors, warning } from '../diagnostics.ts';
import type { Staged } from '../home/manifest.ts';
import { inherits, isGatewaysChoice, parseSelector } from '../models/selector.ts';
import type { Policy } from '../policy/policy.ts';
import { readPricesInput } from '../prices/overrides.ts';
import { MAIN } from '../role.ts';
import { asMapping } from '../values.ts';

/** `reading` is absent if the sources were refused. */
export function ignoredInputs(config: Config, staged: Staged, reading?: Diagnosed<Sources>): Diagnostic[] {
  const { agents, workflows, require, file } = config;
  const { policy } = compilePolicy(config, []).value;
  const differs: Partial<Record<InputName, boolean>> = {
    [agents.length > 0 ? 'agents' : 'workflow']:
      agents.length + workflows.length > 0 && hasOtherAgents(config, staged, reading),
    require: require !== file.require && require.some((role) => !staged.policy.require.includes(role)),
    model: hasOtherModel(config, staged),
    'policy-file': config.policyFile !== undefined && differ(policy, staged.policy),
    'org-policy': differ(policy.org, staged.policy.org),
    prices: hasOtherPrices(config, staged),
    hook: !config.hook && staged.hook !== undefined,
  };
  return Object.entries(differs)
    .filter(([, isOther]) => isOther)
    .map(([name]) =>
      warning(
        'input_ignored',
        `${name} has no effect, since doctor rehearses the earlier staging, which differs from it.`,
        'Give it to stage, or clean first.',
      ),
    );
}

function hasOtherAgents(
  config: Config,
  { roles, captured: { directory } }: Staged,
  reading?: Diagnosed<Sources>,
): boolean {
  if (!reading || hasErrors(reading.diagnostics)) return true;
  const sourceOf = new Map(roles.map(({ name, source }) => [name, resolve(directory, source)]));
  return reading.value.teams
    .flatMap(({ agents }) => agents)
    .some(({ name, place }) => sourceOf.get(name) !== config.project.resolve(place.file));
}

function hasOtherModel({ model, file }: Config, { resolutions }: Staged): boolean {
  if (model === undefined || model === file.model) return false;
  const declared = resolutions.find(({ role }) => role === MAIN);
  // A main model that the gateway chooses, or that is inherited, leaves no record.
  if (!declared) return ![isGatewaysChoice, inherits].some((is) => is(parseSelector(model)));
  return model !== declared.configured_model && model !== declared.resolved_model;
}

/** Only the other keys, which are the rules for the whole run, can be compared. */
const DEPENDS_ON_OTHER_INPUTS = ['declared', 'roles', 'require', 'barred', 'org', 'pricing'];

const differ = (given: Policy | undefined, staged: Policy | undefined): boolean =>
  Object.entries(given ?? {}).some(
    ([key, value]) =>
      !DEPENDS_ON_OTHER_INPUTS.includes(key) && JSON.stringify(value) !== JSON.stringify(asMapping(staged)[key]),
  );

const hasOtherPrices = ({ prices }: Config, { pricing }: Staged): boolean =>
  Object.entries(readPricesInput(prices).value).some(
    ([model, price]) => JSON.stringify(price) !== JSON.stringify(pricing?.overrides[model]),
  );
