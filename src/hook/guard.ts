// Decides one tool call.
import { admit, type Call, callOf, deny, type Payload, PROCEED, repeatsShellEdit } from '../codex/payloads.ts';
import { taskDigest } from '../codex/thread-task.ts';
import { decide, noSpawns } from '../policy/decide.ts';
import { explainDenial, explainLimit } from '../policy/instructions.ts';
import type { LedgerEvent } from '../policy/ledger.ts';
import { hasLimits, isSpawnable, type Policy, rulesOf } from '../policy/policy.ts';
import { judgeToolCall } from '../policy/tools/judge.ts';
import { clip } from '../text/phrases.ts';
import type { LedgerFile } from './ledger-file.ts';
import { meterCall } from './metering.ts';

/** `text` goes to the model only, since it may quote the call. */
type Verdict = Pick<LedgerEvent & { event: 'denied' }, 'reason' | 'limit' | 'rule'> & { text: string };

export function guard(payload: Payload, policy: Policy, ledger: LedgerFile): object {
  const call = callOf(payload);
  const verdict =
    byLimits(payload, call, policy, ledger) ??
    byToolLimits(payload, policy) ??
    byDispatchRules(payload, call, policy, ledger);
  if (!verdict) return call.spawn ? admit(payload) : PROCEED;

  const { text, ...why } = verdict;
  const role = call.spawn ? call.spawn.role : call.caller;
  ledger.append({
    event: 'denied',
    call: payload.callId,
    // The model wrote an undeclared name, and could have written anything.
    role: role === null || isSpawnable(policy, role) ? role : clip(role, 64),
    ...why,
    tool: call.spawn ? undefined : call.tool,
  });
  return deny(`codex-roles: ${text}`);
}

function byLimits(payload: Payload, call: Call, policy: Policy, ledger: LedgerFile): Verdict | undefined {
  const stop = hasLimits(policy) && !repeatsShellEdit(payload) ? meterCall(payload, call, policy, ledger) : undefined;
  return stop && { reason: stop.reason, limit: stop.key, text: explainLimit(stop, call) };
}

function byToolLimits({ role, tool, input }: Payload, policy: Policy): Verdict | undefined {
  const limits = rulesOf(policy, role)?.toolLimits;
  const denial = limits && judgeToolCall(limits, tool, input);
  return denial && { reason: 'tool', rule: denial.key, text: denial.text };
}

function byDispatchRules(payload: Payload, call: Call, policy: Policy, ledger: LedgerFile): Verdict | undefined {
  const { callId, model, input, thread } = payload;
  const role = call.spawn?.role ?? null;
  const broken = decide(policy, call, noSpawns());
  if (!broken && role === null) return undefined;

  const tally =
    broken || role === null
      ? ledger.tally()
      : ledger.takePlace({ event: 'spawn', call: callId, role, model, task: taskDigest(input) });
  tally.moveOn(thread);
  const reason = decide(policy, call, tally.spawns);
  return reason && { reason, text: explainDenial(reason, call, policy, tally.spawns) };
}
