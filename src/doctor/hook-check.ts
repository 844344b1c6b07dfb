// Whether Codex ran the hook at each event that verify needs.
import { hasFlag } from '../codex/command.ts';
import { whatTurnsHooksOff } from '../codex/features.ts';
import { describeSetting, type Setup } from '../codex/setup.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import type { LedgerEntry } from '../run/ledger.ts';
import { quote } from '../text/phrases.ts';
import { type Checked, checked, skipped } from './checkpoint.ts';
import { declaredHooks } from './rehearsal/hooks.ts';
import { type Seen, wasDeniedByHook } from './rehearsal/script.ts';
import type { Subject } from './subject.ts';

const TITLE = 'The hook runs, and denies a spawn that names no role';

export function hookCheck({ hook, setup }: Subject, seen: Seen, ledger: LedgerEntry[]): Checked {
  if (hook === 'none') return skipped(TITLE, 'no hook is staged');
  if (hook === 'outdated') {
    const problem =
      'The staged hook is from an earlier codex-roles, and would count a rehearsal as a run, so it was not tried.';
    return checked(TITLE, [error('rehearsal_failed', problem, 'Stage again with this release, then run doctor.')]);
  }
  if (!seen.spawnTool) return skipped(TITLE, 'Codex offers no way to spawn');

  const missed = missedEvents(seen, ledger);
  if (missed.length > 0) return checked(TITLE, [whyMissed(missed, seen, setup)]);
  const hasOthers = declaredHooks(setup).others.length > 0;
  return checked(TITLE, [], hasOthers ? 'your own hooks were turned off for the rehearsal' : undefined);
}

/** Codex trusts the hook separately for each event, and verify needs them all. */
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

function whyMissed(events: string[], { spawns }: Seen, setup: Setup): Diagnostic {
  const untyped = spawns.find(({ role }) => role === null);
  const what = untyped?.request
    ? 'Codex did not run the hook, and let a spawn through that names no role'
    : `The hook left no trace of ${events.join(', ')}`;
  const setting = whatTurnsHooksOff(setup.loaded);
  if (setting) {
    const problem = `${what}: hooks are turned off by ${describeSetting(setting)}.`;
    return error('hook_not_run', problem, 'Remove that setting.', setting.layer.place);
  }
  if (lacksTrust(setup, events)) {
    const cause = hasFlag(setup.command, 'ignore-user-config')
      ? 'skipped by --ignore-user-config'
      : 'missing or disabled';
    const fix = 'Stage again, and check that nothing replaces or ignores config.toml afterwards.';
    return error('hook_not_run', `${what}: its trust entries in config.toml are ${cause}.`, fix);
  }
  const answer =
    untyped?.refusal && events.includes('PreToolUse') ? ` Codex answered ${quote(untyped.refusal, 400)}.` : '';
  const fix =
    "Stage again, which renews hooks.json and its trust entries. Check that Codex can run Node, and that no administrator's setting forbids hooks.";
  return error('hook_not_run', `${what}.${answer}`, fix);
}

/** Whether the hook of one of these events has no usable trust entry, under any spelling of the home. */
function lacksTrust(setup: Setup, events: string[]): boolean {
  const state = (key: string, name: string) => setup.without('project').setting('hooks', 'state', key, name)?.value;
  const isBypassed = hasFlag(setup.command, 'dangerously-bypass-hook-trust');
  const isUsable = ({ key }: { key: string }) =>
    state(key, 'enabled') !== false && (isBypassed || state(key, 'trusted_hash') !== undefined);
  const { ours } = declaredHooks(setup);
  return events.some((event) => {
    const hooks = ours.filter((hook) => hook.event === event);
    return hooks.length > 0 && !hooks.some(isUsable);
  });
}
