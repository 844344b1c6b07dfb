// Whether Codex ran at all, under the hook, and to its end.
import { TOKEN_VARIABLE } from '../../codex/hook-command.ts';
import { isTooOld, OLDEST_CODEX } from '../../codex/version.ts';
import { type Diagnostic, error, warning } from '../../diagnostics.ts';
import { nameWorkers } from '../../policy/phrases.ts';
import { wasRefused } from '../../policy/rule.ts';
import { neededCompletions } from '../../policy/rules/require.ts';
import { successfulStop } from '../../run/ledger.ts';
import { type Activity, type Run, wasRunAgain } from '../../run/run.ts';
import { contextsSince } from '../../run/thread.ts';
import { quote, quoteAll } from '../../text/phrases.ts';
import { unique } from '../../values.ts';
import type { Expected } from '../expected.ts';
import type { Evidence } from '../run-reader.ts';

const unhookedRuns = ({ unclaimed, since }: Evidence): string[] =>
  unclaimed.filter((thread) => contextsSince(thread, since).length > 0).map(({ id }) => id);

export function noTrace(evidence: Evidence, expected: Expected): Diagnostic {
  const { home, scope, hasHook, mayBeSkippedBy, policy } = expected;
  const unhooked = unhookedRuns(evidence);
  if (hasHook && unhooked.length > 0) {
    const problem = `Codex ran in this directory (thread ${quoteAll(unhooked, 3)}), but the hook left no trace of it, so the policy was not enforced and nothing was judged.`;
    const fix =
      'Check that hooks are not turned off (--disable hooks), that config.toml keeps the trust entries, and that Codex does not run in a shared daemon (start it with --no-daemon). If that thread belongs to another Codex, then the command did not start Codex at all.';
    return error('hook_not_run', problem, fix);
  }
  const fact = `There is no trace of Codex in ${quote(home, 1000)} since the staging.`;
  if (mayBeSkippedBy && neededCompletions(policy).size === 0) {
    return warning(
      'codex_skipped',
      `${fact} ${mayBeSkippedBy} may have skipped it on purpose.`,
      'To make that a failure, set require.',
    );
  }
  const causes = [
    'Codex used another home (check CODEX_HOME)',
    'it ran as another user',
    'its step was skipped, or it was given no prompt',
    !hasHook && 'it ran with --ephemeral, which leaves no evidence without the hook',
    scope === 'token' && 'the hook did not run, or ran in a shared daemon (start Codex with --no-daemon)',
    scope === 'directory' && 'it ran in another directory than working-directory',
  ];
  return error('no_codex_trace', fact, `The usual causes: ${causes.filter(Boolean).join('; ')}.`);
}

/**
 * For when another run was judged. An unrelated Codex looks the same as one that the command started without the hook.
 */
export function unjudgedDiagnostics(evidence: Evidence): Diagnostic[] {
  const unhooked = unhookedRuns(evidence);
  if (unhooked.length === 0) return [];
  const problem = `Codex also ran in this directory without the hook (thread ${quoteAll(unhooked, 3)}), and that run was neither guarded nor judged. That is expected if it was an unrelated Codex.`;
  const fix = `If the command started it, check that it has hooks on and keeps ${TOKEN_VARIABLE}.`;
  return [warning('run_not_judged', problem, fix)];
}

/** Used when a run failed. If no thread is known to be ours, the threads that the hook never saw are checked. */
export function oldVersionDiagnostics({ threads, unclaimed }: Evidence): Diagnostic[] {
  const versions = unique((threads.length > 0 ? threads : unclaimed).flatMap(({ version }) => version ?? []));
  const old = versions.filter(isTooOld);
  if (old.length === 0) return [];
  const problem = `This run used Codex ${quoteAll(old, 3)}, and codex-roles needs ${OLDEST_CODEX} or later. That may be why it failed.`;
  return [warning('codex_too_old', problem, 'Upgrade Codex.')];
}

export function escapeDiagnostics({ runs, workers }: Activity, { hasHook }: Expected): Diagnostic[] {
  const threads = runs.filter(({ escapedHook }) => escapedHook).map(({ id }) => id);
  const missed = workers.filter(({ missedByHook }) => missedByHook);
  if (!hasHook || threads.length + missed.length === 0) return [];
  const subjects = [
    threads.length > 0 && `the main thread ${quoteAll(threads, 3)}`,
    missed.length > 0 && `${nameWorkers(missed)} of ${quoteAll(unique(missed.map(({ role }) => role ?? 'no role')))}`,
  ];
  const problem = `The hook was installed, but its ledger has no full trace of ${subjects.filter(Boolean).join(' or of ')}, so the policy was not enforced.`;
  const fix =
    'Check that no later step replaces config.toml, which has the trust entries, or moves our entries in hooks.json, that hooks are not turned off, and that Codex can run Node and write the ledger.';
  return [error('hook_not_run', problem, fix)];
}

/** A person's interrupt is not a failure, and a hard stop is reported by the limit that caused it. */
function endedEarly({ ending, isInteractive, hardStops }: Run): boolean {
  if (ending.how === 'ended' || (ending.how === 'interrupted' && isInteractive)) return false;
  return ending.how === 'failed' || !successfulStop(hardStops);
}

export function mainDiagnostics({ runs }: Activity, { redact }: Expected): Diagnostic[] {
  const begun = runs.filter((run) => !wasRefused(run));
  return begun
    .filter((run) => endedEarly(run) && !wasRunAgain(run, begun))
    .map(({ id, ending, hasRollouts }) => {
      const whose = runs.length > 1 ? `The main agent of thread ${quote(id)}` : 'The main agent';
      if (ending.how === 'failed') {
        const problem = `${whose} failed with ${quote(redact(ending.reason ?? ''), 500)}, so the run did not finish.`;
        return error('main_failed', problem, 'Remove that cause, and run the same prompt again.');
      }
      const what = ending.how === 'interrupted' ? 'was interrupted' : 'never ended its turn';
      const fix = hasRollouts
        ? 'Check whether the step was cancelled, ran out of time or was killed, or whether Codex is still running.'
        : "No rollout says why (as with --ephemeral): see the output of Codex's step.";
      return error('main_failed', `${whose} ${what}, so the run did not finish.`, fix);
    });
}
