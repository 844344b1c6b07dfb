// The settings under a workflow's `engine:`.

import { isAbsolute } from 'node:path';
import type { WorkflowSettings } from '../../agents/workflow-settings.ts';
import { parseConfig } from '../../codex/toml.ts';
import { type Place, Refusal } from '../../diagnostics.ts';
import { quote } from '../../text/phrases.ts';
import { asList, asMapping, asText, isOff, type Mapping } from '../../values.ts';
import type { GhAwPaths } from './paths.ts';

export function homeOf({ engineSettings }: WorkflowSettings, paths: GhAwPaths): string {
  const { env, durable } = engineSettings?.value ?? {};
  const named = asText(asMapping(env).CODEX_HOME);
  if (named === undefined) return isOff(durable) ? paths.defaultHome : paths.durableHome;
  if (isAbsolute(named) && !named.includes('$')) return named;
  const problem = `engine.env.CODEX_HOME is ${quote(named)}, which is not evaluated here.`;
  throw new Refusal('expression_not_evaluated', problem, 'Give the same path as codex-home.', engineSettings?.place);
}

/** All that will be in config.toml of the user's choosing, once gh-aw has overwritten it. */
export const engineConfig = (workflow: WorkflowSettings | undefined, place: Place): Mapping =>
  parseConfig(asText(workflow?.engineSettings?.value.config) ?? '', place);

/** gh-aw joins them by spaces, with no quoting. */
export const engineArguments = (workflow: WorkflowSettings | undefined): string[] =>
  asList(workflow?.engineSettings?.value.args).flatMap((argument) => String(argument).split(/\s+/));
