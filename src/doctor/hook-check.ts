import { lacksTrust, whatTurnsHooksOff } from '../codex/rehearsal-causes.ts';
import type { CodexSetUp } from '../codex/rehearsal-layers.ts';
import { type Seen, wasDeniedByHook } from '../codex/rehearsal-script.ts';
import { declaredHooks } from '../codex/rehearsal-settings.ts';
import type { LedgerEntry } from '../policy/ledger.ts';
import { quote } from '../text/phrases.ts';
import { unique } from '../values.ts';
import { type Checked, checked, type Fault, fault, skipped } from './checkpoint.ts';

/** An `outdated` hook is from a release that knows no rehearsals. */
export type StagedHook = 'none' | 'outdated' | 'current';

const TITLE = 'The hook runs, and denies a spawn that names no role';

export function hookCheck(hook: StagedHook, seen: Seen, ledger: LedgerEntry[], setUp: CodexSetUp): Checked {
  if (hook === 'none') return skipped(TITLE, 'no hook is staged');
  if (hook === 'outdated') {
    const problem =
      'The staged hook is from an earlier codex-roles, and would count a rehearsal as a run, so it was not tried.';
    return checked(TITLE, [fault('rehearsal_failed', problem, 'Stage again with this release, then run doctor.')]);
  }
  if (!seen.spawnTool) return skipped(TITLE, 'Codex offers no way to spawn');

  const missed = missedEvents(seen, ledger);
  if (missed.length > 0) return checked(TITLE, [whyMissed(missed, seen, setUp)]);
  const hasOthers = declaredHooks(setUp).others.length > 0;
  return checked(TITLE, [], hasOthers ? 'your own hooks were turned off for the rehearsal' : undefined);
}

/** Codex trusts the hook for each event apart, and verify needs them all. */
function missedEvents({ spawns }: Seen, ledger: LedgerEntry[]): string[] {
  const has = (event: LedgerEntry['event']) => ledger.some((entry) => entry.event === event);
  const deniedUntyped =
    spawns.some((spawn) => spawn.role === null && wasDeniedByHook(spawn)) &&
    ledger.some((entry) => entry.event === 'denied' && entry.reason === 'no_role');
  const hadNoWorker = !spawns.some(({ role, request }) => role !== null && request);
  const traces = {
    SessionStart: has('session'),
    PreToolUse: deniedUntyped,
    PostToolUse: hadNoWorker || has('spawned'),
    SubagentStart: hadNoWorker || has('started'),
    SubagentStop: hadNoWorker || has('completed'),
    Stop: has('stop'),
  };
  return Object.entries(traces).flatMap(([event, isThere]) => (isThere ? [] : event));
}

function whyMissed(events: string[], { spawns }: Seen, setUp: CodexSetUp): Fault {
  const untyped = spawns.find(({ role }) => role === null);
  const what = untyped?.request
    ? 'Codex did not run the hook, and let a spawn through that names no role'
    : `The hook left no trace of ${unique(events).join(', ')}`;
  const setting = whatTurnsHooksOff(setUp);
  if (setting)
    return fault(
      'hook_not_run',
      `${what}: hooks are turned off by ${setting.text}.`,
      'Remove that setting.',
      setting.place,
    );
  if (lacksTrust(setUp, events)) {
    const cause = setUp.command.ignoresUserConfig ? 'skipped by --ignore-user-config' : 'missing or disabled';
    const fix = 'Stage again, and see that nothing replaces or ignores config.toml afterwards.';
    return fault('hook_not_run', `${what}: its trust entries in config.toml are ${cause}.`, fix);
  }
  const answer =
    untyped?.refusal && events.includes('PreToolUse') ? ` Codex answered ${quote(untyped.refusal, 400)}.` : '';
  const fix =
    "Stage again, which renews hooks.json and its trust entries. See that Codex can run Node, and that no administrator's setting forbids hooks.";
  return fault('hook_not_run', `${what}.${answer}`, fix);
}
