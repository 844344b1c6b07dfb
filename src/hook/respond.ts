// What the hook does at each of Codex's events.
import { brief, callOf, type Payload, PROCEED, repeatsShellEdit, sendBack, spawnedWorker } from '../codex/payloads.ts';
import { taskDigest } from '../codex/thread-task.ts';
import { hasCalledTool } from '../codex/usage.ts';
import { hasLimits, isSpawnable, type Policy } from '../policy/policy.ts';
import type { HookEvent } from '../policy/rule.ts';
import type { SpawnCounts } from '../run/run.ts';
import { ask } from './ask.ts';
import { mainBriefing, workerBriefing } from './briefings.ts';
import { guard } from './guard.ts';
import type { LedgerFile } from './ledger-file.ts';
import { isRunStopped, meterCall, ownRollout, startMeter, stopMeter } from './metering.ts';

const MOST_SEND_BACKS = 2;

const ANSWER_REQUEST =
  'codex-roles: you ended without an answer, so the agent that spawned you gets nothing. Reply now with your result, or with why you have none.';

function eventOf(payload: Payload, policy: Policy, ledger: LedgerFile): HookEvent {
  const call = callOf(payload);
  let counts: SpawnCounts | undefined;
  function spawns() {
    const { callId, model, input, thread } = payload;
    const role = call.spawn?.role ?? null;
    const tally =
      role === null || !isSpawnable(policy, role)
        ? ledger.tally()
        : ledger.takePlace({ event: 'spawn', call: callId, role, model, task: taskDigest(input) });
    tally.moveOn(thread);
    return tally.spawns;
  }
  const live = {
    spawns: () => (counts ??= spawns()),
    limitStop: () =>
      hasLimits(policy) && !repeatsShellEdit(payload) ? meterCall(payload, call, policy, ledger) : undefined,
    missing: () => ledger.tally().missing(),
  };
  return { payload, policy, live } as HookEvent;
}

export async function afterEvent(payload: Payload, policy: Policy, ledger: LedgerFile): Promise<void> {
  for (const { answer } of ask(eventOf(payload, policy, ledger), (rule, each) => rule.afterEvent?.(each))) await answer;
}

type Handler = (payload: Payload, policy: Policy, ledger: LedgerFile) => object;

const startSession: Handler = (payload, policy, ledger) => {
  ledger.append({ event: 'session', model: payload.model });
  return brief(payload, mainBriefing(eventOf(payload, policy, ledger)));
};

const confirmSpawn: Handler = (payload, _policy, ledger) => {
  const role = callOf(payload).spawn?.role;
  if (role) ledger.append({ event: 'spawned', call: payload.callId, role, worker: spawnedWorker(payload) });
  return PROCEED;
};

const startWorker: Handler = (payload, policy, ledger) => {
  const { role, model } = payload;
  if (role === null) return PROCEED;
  ledger.append({ event: 'started', role, model });
  startMeter(payload, policy, ledger);
  const limits = workerBriefing(eventOf(payload, policy, ledger));
  return limits ? brief(payload, limits) : PROCEED;
};

const stopWorker: Handler = (payload, policy, ledger) => {
  const { role, model, isSilent, wasSentBack } = payload;
  if (role === null) return PROCEED;
  const rollout = isSilent ? ownRollout(payload) : undefined;
  const silence = isSilent && ({ silent: true, calledTool: rollout ? hasCalledTool(rollout) : undefined } as const);
  ledger.append({ event: 'completed', role, model, ...silence });
  stopMeter(payload, policy, ledger);
  // Only a worker with no answer is sent back, because the parent gets the later answer alone, even an empty one.
  if (!isSilent || wasSentBack || !isSpawnable(policy, role) || isRunStopped(payload, policy, ledger)) return PROCEED;
  ledger.append({ event: 'asked', role });
  return sendBack(ANSWER_REQUEST);
};

const stopSession: Handler = (payload, policy, ledger) => {
  const reasons = [...ask(eventOf(payload, policy, ledger), (rule, each) => rule.sendMainBack?.(each))];
  const sentBack =
    reasons.length > 0 && ledger.tally().sentBack < MOST_SEND_BACKS && !isRunStopped(payload, policy, ledger);
  // Recorded first: a send-back that could not be counted would repeat forever.
  ledger.append({ event: 'stop', sentBack });
  return sentBack ? sendBack(`codex-roles: ${reasons.map(({ answer }) => answer).join('\n')}`) : PROCEED;
};

const HANDLERS: Record<string, Handler> = {
  SessionStart: startSession,
  PreToolUse: (payload, policy, ledger) => guard(eventOf(payload, policy, ledger), ledger),
  PostToolUse: confirmSpawn,
  SubagentStart: startWorker,
  SubagentStop: stopWorker,
  Stop: stopSession,
};

export const respond: Handler = (payload, policy, ledger) =>
  HANDLERS[payload.event]?.(payload, policy, ledger) ?? PROCEED;
