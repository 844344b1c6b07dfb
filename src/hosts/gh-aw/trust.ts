import type { WorkflowSettings } from '../../agents/workflow-settings.ts';
import type { CodexConfig } from '../../codex/setup.ts';
import { isTrusted, type TrustEntry, trustLines, trustStates } from '../../codex/trust.ts';
import { type Diagnostic, error } from '../../diagnostics.ts';
import { engineArguments } from './engine.ts';
import type { GhAwPaths } from './paths.ts';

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
  return [error('hook_not_trusted', `${cause}, and Codex would skip the hook in silence.`, fix, config.place)];
}
