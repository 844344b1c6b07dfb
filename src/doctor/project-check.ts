import { whatTurnsAgentsOff, whatTurnsHooksOff } from '../codex/rehearsal-causes.ts';
import type { CodexSetUp } from '../codex/rehearsal-layers.ts';
import type { ProjectTrust } from '../codex/rehearsal-settings.ts';
import { isWithin } from '../files/paths.ts';
import { type Checked, checked, doubt, fault, skipped, together } from './checkpoint.ts';

const TITLE = "The project's own Codex settings were rehearsed";
const NOT_LOADED =
  'Codex does not trust this project yet, so it did not load them. It will once you trust the project, and older versions do so by themselves when a command may write.';

/** Says whether the project's config.toml took part. Its roles are compared by name in any case. */
export function projectCheck(setUp: CodexSetUp, trust: ProjectTrust, needsHooks: boolean): Checked {
  const layers = setUp.layers.filter(({ kind, file }) => kind === 'project' && isWithin(setUp.project.root, file));
  if (layers.length === 0) return together();
  if (trust === 'trusted') return checked(TITLE, []);
  if (trust === 'by-the-run')
    return checked(TITLE, [], 'this command would trust the project, so the rehearsal did too');
  if (trust === 'untrusted') return skipped(TITLE, 'the project is marked as untrusted, so Codex ignores them');

  const ofProject = { ...setUp, layers };
  const setting = (needsHooks && whatTurnsHooksOff(ofProject)) || whatTurnsAgentsOff(ofProject);
  if (!setting)
    return skipped(TITLE, `${NOT_LOADED} To rehearse them, trust the project, or give doctor the command that would.`);
  const problem = `${NOT_LOADED} Then ${setting.text} applies.`;
  return checked(TITLE, [doubt(fault('feature_disabled', problem, 'Remove that setting.', setting.place))]);
}
