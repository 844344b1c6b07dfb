// The part of a plan that keeps the checkout's changed instructions and settings from Codex.
import { addToConfig, addToInstructions, type Withheld } from '../codex/withheld.ts';
import { attempt, type Diagnosed, type Diagnostic } from '../diagnostics.ts';
import type { FileChange } from '../files/writing.ts';
import type { Manifest } from './manifest.ts';
import { rewritten } from './plan-hook.ts';
import type { HomeState } from './state.ts';

interface WithheldPlan {
  /** With our entries in config.toml. The hook's part adds to that text, and writes it. */
  state: HomeState;
  changes: FileChange[];
  edit?: Manifest['edits']['withheld'];
}

/** Without `withheld`, it takes away what an earlier staging added. */
export function planWithheld(state: HomeState, withheld: Withheld | undefined): Diagnosed<WithheldPlan> {
  const { configFile, overrideFile, agentsMd } = state;
  const diagnostics: Diagnostic[] = [];
  const own = overrideFile?.pristine ?? null;
  const override = withheld?.instructions ? addToInstructions(own, agentsMd, withheld.instructions) : own;
  const changes = rewritten(overrideFile, override);
  if (!withheld) return { value: { state, changes }, diagnostics };

  const withEntries =
    configFile &&
    attempt(diagnostics, () => ({
      ...configFile,
      pristine: addToConfig(configFile.pristine, configFile.path, withheld),
    }));
  const edit = { createdConfig: configFile?.pristine === null, createdOverride: own === null };
  return { value: { state: { ...state, configFile: withEntries }, changes, edit }, diagnostics };
}
