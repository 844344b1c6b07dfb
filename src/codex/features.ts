// The settings that decide whether roles and hooks work.
import { type Diagnostic, error, warning } from '../diagnostics.ts';
import type { Role } from '../role.ts';
import { quote, quoteAll } from '../text/phrases.ts';
import { asText, uniqueBy } from '../values.ts';
import { describeSetting, type Setting, type Setup } from './setup.ts';

/** Codex gives these main models its v2 tools, whatever the features say. */
const V2_MODEL = /gpt-(5\.6-(sol|terra)|[6-9]|daybreak)/i;

const ifSetTo = (value: unknown, setting: Setting | undefined) => (setting?.value === value ? setting : undefined);

const forcesV2 = (setup: Setup): boolean => setup.feature('multi_agent_v2')?.value === true;

/** Undefined when the main model is not known. */
function usesV2(setup: Setup, mainModel: string | undefined): boolean | undefined {
  if (forcesV2(setup)) return true;
  // A catalog of the user's own can put any model on either surface.
  if (mainModel === undefined || setup.setting('model_catalog_json')) return undefined;
  return V2_MODEL.test(mainModel);
}

export const whatTurnsHooksOff = (setup: Setup): Setting | undefined =>
  ifSetTo(false, setup.feature('hooks')) ??
  ifSetTo(true, setup.only('requirements').setting('allow_managed_hooks_only'));

export function whatTurnsAgentsOff(setup: Setup, isV2?: boolean): Setting | undefined {
  if (forcesV2(setup)) return undefined;
  const onV1 = ifSetTo(0, setup.setting('agents', 'max_depth')) ?? ifSetTo(false, setup.feature('multi_agent'));
  return ifSetTo(false, setup.setting('agents', 'enabled')) ?? (isV2 ? undefined : onV1);
}

interface Run {
  roles: Role[];
  /** The main model that the user declared. */
  mainModel?: string;
  hasHook: boolean;
}

/** What would keep Codex from running the roles as declared, or the hook. */
export function settingConflicts(setup: Setup, { roles, mainModel, hasHook }: Run): Diagnostic[] {
  const { loaded } = setup;
  const isV2 = usesV2(loaded, setup.mainModel(mainModel));
  // A project that may stay untrusted cannot be relied on to turn something back on.
  const mayLoad = setup.trustsProject === undefined ? [loaded, setup.without('project')] : [loaded];
  const found = mayLoad.flatMap((each) => [
    ...overriddenInheritance(each, roles),
    ...(hasHook ? hooksOff(each) : []),
    ...agentsOff(each, isV2),
  ]);
  return uniqueBy(found, ({ message }) => message);
}

function turnedOff(what: string, setting: Setting): Diagnostic {
  const { kind, place } = setting.layer;
  const fix =
    kind === 'managed' || kind === 'requirements' ? "Ask the machine's administrator to remove it." : 'Remove it.';
  return error('feature_disabled', `${describeSetting(setting)} turns ${what} off.`, fix, place);
}

function hooksOff(setup: Setup): Diagnostic[] {
  const setting = whatTurnsHooksOff(setup);
  return setting ? [turnedOff('hooks', setting)] : [];
}

function agentsOff(setup: Setup, isV2: boolean | undefined): Diagnostic[] {
  const setting = whatTurnsAgentsOff(setup, isV2);
  if (!setting) return [];
  if (isV2 !== undefined || whatTurnsAgentsOff(setup, true)) return [turnedOff('sub-agents', setting)];
  const problem = `${describeSetting(setting)} turns sub-agents off for main models such as gpt-5.5, though not for those such as gpt-5.6-sol.`;
  const fix = 'Remove it, or name the main model in the model input.';
  return [warning('feature_disabled', problem, fix, setting.layer.place)];
}

function overriddenInheritance(setup: Setup, roles: Role[]): Diagnostic[] {
  const inheriting = roles.filter(({ model }) => model === null).map(({ name }) => name);
  const setting = setup.setting('agents', 'default_subagent_model');
  const model = asText(setting?.value);
  if (!model || inheriting.length === 0) return [];
  const problem = `agents.default_subagent_model runs ${quoteAll(inheriting)} on ${quote(model)}, and verify fails unless that is the parent's model.`;
  return [warning('role_may_be_overridden', problem, 'Remove the setting, or declare a model.', setting?.layer.place)];
}
