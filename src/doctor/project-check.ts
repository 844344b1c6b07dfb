// Whether the project's config.toml took part. Its roles are compared by name in any case.
import { FULL_ACCESS, flagValue, hasFlag, WORKSPACE_WRITE } from '../codex/command.ts';
import { whatTurnsAgentsOff, whatTurnsHooksOff } from '../codex/features.ts';
import { describeSetting, type Setup } from '../codex/setup.ts';
import { isOlder } from '../codex/version.ts';
import { warning } from '../diagnostics.ts';
import { type Checked, checked, skipped, together } from './checkpoint.ts';
import type { Subject } from './subject.ts';

const TITLE = "The project's own Codex settings were rehearsed";
const NOT_LOADED =
  'Codex does not trust this project yet, so it did not load them. It will once you trust the project, and older versions do so by themselves when a command may write.';
/** The first version that is known not to trust a project just because it may write there. */
const ASKS_FOR_TRUST_SINCE = '0.177.0';

/** `by-the-run` when the real command would save the trust, and then load the project's own .codex. */
export function projectTrust(setup: Setup, version: string): 'trusted' | 'untrusted' | 'by-the-run' | 'undecided' {
  const { command, trustsProject } = setup;
  if (trustsProject !== undefined) return trustsProject ? 'trusted' : 'untrusted';
  const own = setup.without('project').values;
  const sandbox = flagValue(command, 'sandbox') ?? own.default_permissions ?? own.sandbox_mode;
  const mayWrite =
    hasFlag(command, ...FULL_ACCESS, ...WORKSPACE_WRITE) || /workspace|full-access/.test(String(sandbox));
  return hasFlag(command, 'trust') || (mayWrite && isOlder(version, ASKS_FOR_TRUST_SINCE)) ? 'by-the-run' : 'undecided';
}

export function projectCheck({ setup, codex, hook }: Subject): Checked {
  const ofProject = setup.only('project');
  if (Object.keys(ofProject.values).length === 0) return together();
  const trust = projectTrust(setup, codex.version);
  if (trust === 'trusted') return checked(TITLE, []);
  if (trust === 'by-the-run')
    return checked(TITLE, [], 'this command would trust the project, so the rehearsal did too');
  if (trust === 'untrusted') return skipped(TITLE, 'the project is marked as untrusted, so Codex ignores them');

  const setting = (hook !== 'none' && whatTurnsHooksOff(ofProject)) || whatTurnsAgentsOff(ofProject);
  if (!setting)
    return skipped(TITLE, `${NOT_LOADED} To rehearse them, trust the project, or give doctor the command that would.`);
  const problem = `${NOT_LOADED} Then ${describeSetting(setting)} applies.`;
  return checked(TITLE, [warning('feature_disabled', problem, 'Remove that setting.', setting.layer.place)]);
}
