// A run that left no trace, and a Codex that is too old to be trusted with one.
import { TOKEN_VARIABLE } from '../../codex/hook-command.ts';
import { isTooOld, OLDEST_CODEX } from '../../codex/version.ts';
import { type Diagnostic, error, warning } from '../../diagnostics.ts';
import { neededCompletions } from '../../policy/limits.ts';
import { quote, quoteAll } from '../../text/phrases.ts';
import { unique } from '../../values.ts';
import { contextsSince, type Evidence } from '../evidence.ts';
import type { Expected } from '../expected.ts';

const unhookedRuns = ({ unclaimed, since }: Evidence): string[] =>
  unclaimed.filter((thread) => contextsSince(thread, since).length > 0).map(({ id }) => id);

export function noTrace(evidence: Evidence, expected: Expected): Diagnostic {
  const { home, scope, hasHook, mayBeSkippedBy, policy } = expected;
  const unhooked = unhookedRuns(evidence);
  if (hasHook && unhooked.length > 0) {
    const message = `Codex ran in this directory (thread ${quoteAll(unhooked, 3)}), but the hook left no trace of it, so the policy was not enforced and nothing was judged. See that hooks are not turned off (--disable hooks), that config.toml keeps the trust entries, and that Codex does not run in a shared daemon (start it with --no-daemon). If that thread is another Codex's, the command started none.`;
    return error('hook_not_run', message);
  }
  const fact = `There is no trace of Codex in ${quote(home, 1000)} since the staging.`;
  if (mayBeSkippedBy && neededCompletions(policy).size === 0) {
    const message = `${fact} ${mayBeSkippedBy} may rightly skip it. To make that a failure, set require.`;
    return warning('codex_skipped', message);
  }
  const causes = [
    'Codex used another home (check CODEX_HOME)',
    'it ran as another user',
    'its step was skipped, or it was given no prompt',
    !hasHook && 'it ran with --ephemeral, which leaves no evidence without the hook',
    scope === 'token' && 'the hook did not run, or ran in a shared daemon (start Codex with --no-daemon)',
    scope === 'directory' && 'it ran in another directory than working-directory',
  ];
  return error('no_codex_trace', `${fact} The usual causes: ${causes.filter(Boolean).join('; ')}.`);
}

/** Beside a run that was judged. Nothing tells another Codex's run from one of the command's that had no hook. */
export function unjudgedFindings(evidence: Evidence): Diagnostic[] {
  const unhooked = unhookedRuns(evidence);
  if (unhooked.length === 0) return [];
  const message = `Codex also ran in this directory without the hook (thread ${quoteAll(unhooked, 3)}), and that run was neither guarded nor judged. That is right for another Codex. If the command started it, see that it has hooks on and keeps ${TOKEN_VARIABLE}.`;
  return [warning('run_not_judged', message)];
}

/** For a run that failed. Where no thread is known to be ours, one that no hook vouches for may be. */
export function oldVersionFindings({ threads, unclaimed }: Evidence): Diagnostic[] {
  const versions = unique((threads.length > 0 ? threads : unclaimed).flatMap(({ version }) => version ?? []));
  const old = versions.filter(isTooOld);
  if (old.length === 0) return [];
  const message = `This run used Codex ${quoteAll(old, 3)}, and codex-roles needs ${OLDEST_CODEX} or later. That may be why it failed. Upgrade Codex.`;
  return [warning('codex_too_old', message)];
}
