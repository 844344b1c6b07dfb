// The settings in Codex's configuration that decide whether roles and hooks work.
import { parseArgs } from 'node:util';
import { type Diagnostic, error, type Place, warning } from '../diagnostics.ts';
import type { Role } from '../role.ts';
import { quote, quoteAll } from '../text/phrases.ts';
import { asMapping, asText, type Mapping } from '../values.ts';

export interface CodexConfig {
  values: Mapping;
  place: Place;
}

/** Codex gives these main models its v2 tools, whatever the settings say. */
const V2_MODEL = /gpt-(5\.6-(sol|terra)|[6-9]|daybreak)/i;

/** `configs` go from the strongest to the weakest. */
export const configuredModel = (configs: CodexConfig[]): string | undefined =>
  configs.map(({ values }) => asText(values.model)).find(Boolean);

/** The main model that a command gives Codex, which beats every configuration. */
export function modelOfCommand(words: string[]): string | undefined {
  const codex = words.findIndex((word) => /(^|\/)codex(\.js|@.+)?$/.test(word));
  if (codex < 0) return undefined;
  const options = { model: { type: 'string', short: 'm' }, config: { type: 'string', short: 'c' } } as const;
  return asText(parseArgs({ args: words.slice(codex + 1), options, strict: false }).values.model);
}

/** Undefined when the main model is not known. */
export function usesV2(configs: CodexConfig[], mainModel = configuredModel(configs)): boolean | undefined {
  const forcesV2 = ({ values }: CodexConfig) => {
    const feature = asMapping(values.features).multi_agent_v2;
    return feature === true || asMapping(feature).enabled === true;
  };
  if (configs.some(forcesV2)) return true;
  // A catalog of the user's own can put any model on either surface.
  if (mainModel === undefined || configs.some(({ values }) => values.model_catalog_json)) return undefined;
  return V2_MODEL.test(mainModel);
}

export function* disabledFeatures(
  configs: CodexConfig[],
  run: { hasHook: boolean; isV2?: boolean },
): Generator<Diagnostic> {
  for (const { values, place } of configs) {
    const features = asMapping(values.features);
    const agents = asMapping(values.agents);
    const among = (settings: Record<string, boolean>) =>
      Object.keys(settings)
        .filter((setting) => settings[setting])
        .map((setting) => `${setting} in ${quote(place.file, 1000)}`);
    const hooksOff = among({
      'features.hooks = false': features.hooks === false,
      'features.codex_hooks = false': features.codex_hooks === false,
      'allow_managed_hooks_only = true': values.allow_managed_hooks_only === true,
    });
    const v1Off = among({
      'agents.max_depth = 0': agents.max_depth === 0,
      'features.multi_agent = false': features.multi_agent === false,
      'features.collab = false': features.collab === false,
    });
    const agentsOff = [
      ...among({ 'agents.enabled = false': agents.enabled === false }),
      ...(run.isV2 === false ? v1Off : []),
    ];

    for (const setting of run.hasHook ? hooksOff : [])
      yield error('feature_disabled', `${setting} turns hooks off. Remove it.`, place);
    for (const setting of agentsOff)
      yield error('feature_disabled', `${setting} turns sub-agents off. Remove it.`, place);
    for (const setting of run.isV2 === undefined ? v1Off : []) {
      const message = `${setting} turns sub-agents off for main models such as gpt-5.5, though not for those such as gpt-5.6-sol. Remove it, or name the main model in the model input.`;
      yield warning('feature_disabled', message, place);
    }
  }
}

export function* overriddenHeirs(roles: Role[], configs: CodexConfig[]): Generator<Diagnostic> {
  const heirs = roles.filter(({ model }) => model === null).map(({ name }) => name);
  for (const { values, place } of configs) {
    const model = asText(asMapping(values.agents).default_subagent_model);
    if (!model || heirs.length === 0) continue;
    const message = `agents.default_subagent_model runs ${quoteAll(heirs)} on ${quote(model)}, and verify fails unless that is the parent's model. Remove the setting, or declare a model.`;
    yield warning('role_may_be_overridden', message, place);
  }
}
