// The settings under a workflow's `engine:`.

import { isAbsolute } from 'node:path';
import type { WorkflowSettings } from '../../agents/workflow-settings.ts';
import type { CodexConfig } from '../../codex/setup.ts';
import { parseConfig } from '../../codex/toml.ts';
import { isTrusted, type TrustEntry, trustLines, trustStates } from '../../codex/trust.ts';
import { type Diagnostic, error, type Place, Refusal } from '../../diagnostics.ts';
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

/** The user's settings that will be in config.toml after gh-aw has overwritten it. */
export const engineConfig = (workflow: WorkflowSettings | undefined, place: Place): Mapping =>
  parseConfig(asText(workflow?.engineSettings?.value.config) ?? '', place);

/** gh-aw joins them by spaces, with no quoting. */
export const engineArguments = (workflow: WorkflowSettings | undefined): string[] =>
  asList(workflow?.engineSettings?.value.args).flatMap((argument) => String(argument).split(/\s+/));

const BYPASS_FLAG = '--dangerously-bypass-hook-trust';

/** gh-aw overwrites config.toml after this step, so only the workflow can make Codex trust the hook. */
export function missingTrust(
  needed: TrustEntry[],
  workflow: WorkflowSettings,
  config: CodexConfig,
  paths: GhAwPaths,
): Diagnostic[] {
  if (engineArguments(workflow).includes(BYPASS_FLAG) || needed.every((entry) => isTrusted(config.values, entry)))
    return [];

  const isStale = Object.keys(trustStates(config.values)).length > 0;
  const [cause, lines] = paths.hasRandomRoot
    ? ['This gh-aw gives each job a folder of its own, so no trust entry can last', ['args:', `  - ${BYPASS_FLAG}`]]
    : [
        isStale ? 'The trust entries in engine.config do not match the hook' : 'The workflow does not trust the hook',
        ['config: |', ...needed.flatMap(trustLines).map((line) => `  ${line}`)],
      ];
  const paste = ['engine:', ...['id: codex', ...lines].map((line) => `  ${line}`)].join('\n');
  const fix = `Merge these lines into the workflow's frontmatter and recompile it:\n${paste}`;
  return [error('hook_not_trusted', `${cause}, and Codex would silently skip the hook.`, fix, config.place)];
}
