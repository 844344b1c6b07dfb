import { admit, brief, callOf, deny, type Payload, PROCEED, sendBack, spawnedWorker } from '../codex/payloads.ts';
import { decide, noSpawns } from '../policy/decide.ts';
import { briefing, explainDenial, reminder } from '../policy/instructions.ts';
import { isSpawnable, type Policy } from '../policy/policy.ts';
import { clip } from '../text/phrases.ts';
import type { LedgerFile } from './ledger-file.ts';

const MOST_SEND_BACKS = 2;

export function respond(payload: Payload, policy: Policy, ledger: LedgerFile): object {
  const { event, model, role, callId } = payload;
  if (event === 'PreToolUse') return guard(payload, policy, ledger);
  if (event === 'Stop') return stop(policy, ledger);
  if (event === 'SessionStart') {
    ledger.append({ event: 'session', model });
    return brief(briefing(policy));
  }
  const spawned = event === 'PostToolUse' ? callOf(payload).spawn?.role : undefined;
  if (spawned) ledger.append({ event: 'spawned', call: callId, role: spawned, worker: spawnedWorker(payload) });
  if (event === 'SubagentStart' && role) ledger.append({ event: 'started', role, model });
  if (event === 'SubagentStop' && role) ledger.append({ event: 'completed', role, model });
  return PROCEED;
}

function guard(payload: Payload, policy: Policy, ledger: LedgerFile): object {
  const call = callOf(payload);
  const role = call.spawn?.role ?? null;
  const broken = decide(policy, call, noSpawns());
  if (!broken && role === null) return PROCEED;

  // A spawn takes its place in the ledger first and is judged by what precedes it, so a race has one outcome.
  const place =
    broken || role === null
      ? undefined
      : ledger.append({ event: 'spawn', call: payload.callId, role, model: payload.model });
  const tally = ledger.tally(policy, place);
  tally.moveOn(payload.thread);
  const reason = decide(policy, call, tally.spawns);
  if (!reason) return admit(payload);

  const subject = call.spawn ? role : call.caller;
  ledger.append({
    event: 'denied',
    call: payload.callId,
    // The model wrote an undeclared name, and could have written anything.
    role: subject === null || isSpawnable(policy, subject) ? subject : clip(subject, 64),
    reason,
    tool: call.spawn ? undefined : call.tool,
  });
  return deny(explainDenial(reason, call, policy, tally.spawns));
}

function stop(policy: Policy, ledger: LedgerFile): object {
  const tally = policy.require.length > 0 ? ledger.tally(policy) : undefined;
  const missing = policy.require.filter((role) => !tally?.completed.has(role));
  const sentBack = missing.length > 0 && (tally?.sentBack ?? 0) < MOST_SEND_BACKS;
  // Recorded first: a send-back that could not be counted would repeat forever.
  ledger.append({ event: 'stop', sentBack });
  return sentBack ? sendBack(reminder(missing)) : PROCEED;
}
