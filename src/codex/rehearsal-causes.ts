// The settings behind what a rehearsal saw. They only name the cause: the rehearsal decides.
import { dirname, resolve } from 'node:path';
import type { Place } from '../diagnostics.ts';
import { realPath } from '../files/paths.ts';
import { quote } from '../text/phrases.ts';
import { asMapping, asText, isMapping } from '../values.ts';
import { type CodexSetUp, type Layer, ownLayers, settingIn, valueAt } from './rehearsal-layers.ts';
import { declaredHooks } from './rehearsal-settings.ts';

export interface Setting {
  /** Such as `features.hooks = false in "config.toml"`. */
  text: string;
  place?: Place;
}

function inLayer(setting: string, { kind, file }: Layer, { project }: CodexSetUp): Setting {
  if (kind === 'flags') return { text: `${setting} among the command's flags` };
  const label = kind === 'project' ? project.label(file) : file;
  return { text: `${setting} in ${quote(label, 1000)}`, place: { file: label } };
}

/** The first of the keys that is set, to the given value if there is one. */
function firstSet(setUp: CodexSetUp, candidates: [key: string, value?: unknown][]): Setting | undefined {
  for (const [key, wanted] of candidates) {
    const found = settingIn(setUp.layers, ...key.split('.'));
    if (found && (wanted === undefined || found.value === wanted))
      return inLayer(
        `${key} = ${typeof found.value === 'string' ? quote(found.value) : found.value}`,
        found.layer,
        setUp,
      );
  }
  return undefined;
}

export const whatTurnsHooksOff = (setUp: CodexSetUp) =>
  firstSet(setUp, [
    ['features.hooks', false],
    ['features.codex_hooks', false],
    ['allow_managed_hooks_only', true],
  ]);

export const whatTurnsAgentsOff = (setUp: CodexSetUp) =>
  firstSet(setUp, [
    ['agents.enabled', false],
    ['agents.max_depth', 0],
    ['features.multi_agent', false],
    ['features.collab', false],
  ]);

export const whatSetsWorkerModel = (setUp: CodexSetUp) => firstSet(setUp, [['agents.default_subagent_model']]);

export const whatSetsWorkerEffort = (setUp: CodexSetUp) =>
  firstSet(setUp, [['agents.default_subagent_reasoning_effort'], ['model_reasoning_effort']]);

/** Whether the hook of one of these events has no usable trust entry, under any spelling of the home. */
export function lacksTrust(setUp: CodexSetUp, events: string[]): boolean {
  const state = (key: string, name: string) => settingIn(ownLayers(setUp), 'hooks', 'state', key, name)?.value;
  const isUsable = ({ key }: { key: string }) =>
    state(key, 'enabled') !== false && (setUp.command.bypassesHookTrust || state(key, 'trusted_hash') !== undefined);
  const { ours } = declaredHooks(setUp);
  return events.some((event) => {
    const hooks = ours.filter((hook) => hook.event === event);
    return hooks.length > 0 && !hooks.some(isUsable);
  });
}

/** An `[agents]` entry of the profile or the flags that takes the place of a role's file. */
export function entryReplacing(setUp: CodexSetUp, name: string, roleFile: string): Setting | undefined {
  const layer = setUp.layers.findLast(
    ({ kind, values }) => (kind === 'profile' || kind === 'flags') && isMapping(valueAt(values, ['agents', name])),
  );
  if (!layer) return undefined;
  const file = asText(asMapping(valueAt(layer.values, ['agents', name])).config_file);
  const base = layer.kind === 'flags' ? setUp.project.directory : dirname(layer.file);
  return file && realPath(resolve(base, file)) === roleFile ? undefined : inLayer('an [agents] entry', layer, setUp);
}
